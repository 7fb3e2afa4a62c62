#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/files.h"

namespace snakepit {

// The one folder that a confined program may write to. It can make plain files there, and some
// tools folders. It can make no link, and we follow none all the same.
class WorkFolder {
 public:
  struct Usage {
    std::size_t files = 0;
    std::size_t bytes = 0;
  };

  WorkFolder(const std::filesystem::path& parent, std::optional<uid_t> owner);
  WorkFolder(WorkFolder&&) = default;
  ~WorkFolder();

  int descriptor() const { return folder_.get(); }
  const std::filesystem::path& path() const { return path_; }

  // It makes the folders that `name` has.
  void write(std::string_view name, std::string_view bytes, mode_t mode = 0644) const;
  Descriptor open_file(const char* name) const;
  // Passes over those that the program has made unreadable, and stops at the limits.
  Files read_all(Usage limits) const;
  // With those in its folders, once the program has ended. None if they pass the limits.
  std::optional<Files> read_tree(Usage limits) const;
  // Stops counting once past `max_files`.
  Usage usage(std::size_t max_files) const;
  void clear() const;

 private:
  template <typename Visit>
  void for_each_name(Visit visit) const;

  std::filesystem::path path_;
  std::optional<uid_t> owner_;
  Descriptor folder_;
};

}  // namespace snakepit
