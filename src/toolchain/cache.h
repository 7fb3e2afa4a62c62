#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

#include "core/files.h"

namespace snakepit {

// Built programs, each in a file named by a hash of all that went into it. Any number of threads
// and processes may share the folder, and it may be deleted at any time.
class Cache {
 public:
  static constexpr std::uintmax_t kMaxBytes = std::uintmax_t{2} << 30U;

  // $SNAKEPIT_CACHE, or snakepit/ in the user's cache folder, or where neither will do, `fallback`.
  static std::filesystem::path usual_folder(const std::filesystem::path& fallback);

  explicit Cache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }

  std::filesystem::path path_for(std::initializer_list<std::string_view> ingredients) const;
  // Closed if it is not there. Also marks the entry as used just now.
  static Descriptor open(const std::filesystem::path& entry);
  // Returns it open. Drops the entries that have gone unused longest: past `max_bytes` in all, but
  // none used today, and any at all while the disk is nearly full.
  Descriptor store(const std::filesystem::path& entry, Content content,
                   std::uintmax_t max_bytes = kMaxBytes) const;
  // Whether so much can be stored with nothing dropped for it.
  bool has_room_for(std::uintmax_t bytes) const;
  // For when the disk that holds `place` is full. Returns whether it had anything there to drop.
  bool make_room(const std::filesystem::path& place) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace snakepit
