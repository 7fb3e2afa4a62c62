#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

#include "core/files.h"

namespace snakepit {

// Built programs, each in a file named by a hash of all that went into it. Any number of threads
// and processes may share the folder, and it may be deleted whenever none is running.
class Cache {
 public:
  static constexpr std::uintmax_t kMaxBytes = std::uintmax_t{2} << 30U;

  // $SNAKEPIT_CACHE, or snakepit/ in the user's cache folder, or where neither will do, `fallback`.
  static std::filesystem::path usual_folder(const std::filesystem::path& fallback);

  explicit Cache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }

  std::filesystem::path path_for(std::initializer_list<std::string_view> ingredients) const;
  // Also marks the entry as used just now.
  static bool has(const std::filesystem::path& entry);
  // Past `max_bytes` in all, drops the entries that have gone unused longest, but none used today.
  void store(const std::filesystem::path& entry, Content content,
             std::uintmax_t max_bytes = kMaxBytes) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace snakepit
