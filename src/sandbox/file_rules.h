#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "core/descriptor.h"

namespace snakepit {

// 0 if the kernel has no Landlock, or has it switched off.
int landlock_version();

// The files that a confined program may open, as a Landlock ruleset. Without Landlock it is empty.
class FileRules {
 public:
  enum class Access : std::uint8_t { read, read_and_run, device, own_folder, own_tree };

  FileRules();

  void allow(int descriptor, Access access);
  // A path that does not exist is passed over.
  void allow(const std::filesystem::path& path, Access access);
  // Libraries, headers and programs. Not all of /usr, where people keep other things too.
  void allow_system(const std::filesystem::path& prefix);

  // Whether `path` lies below one that was allowed by name.
  bool covers(const std::filesystem::path& path) const;

  int descriptor() const { return ruleset_.get(); }

 private:
  std::uint64_t handled_ = 0;
  Descriptor ruleset_;
  std::vector<std::filesystem::path> allowed_;
};

}  // namespace snakepit
