#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/files.h"
#include "core/json.h"

namespace snakepit {

inline constexpr std::size_t kMaxFolderHistoryBytes = 2 * kMegabyte;  // for each bot in a match

// A memory that a bot prints is kept as if it were a file, under a name that none can have.
inline const std::string kMemoryName = "/memory";

// Empty if there is none.
std::string_view memory_in(const Files& files);

// A file in terms of the one that had its name before, so that a growing file is stored once.
struct FileChange {
  std::size_t kept = 0;  // bytes at its start
  std::string added;

  friend bool operator==(const FileChange&, const FileChange&) = default;
};

// Names every file that is there now.
using FolderChange = std::map<std::string, FileChange>;

FolderChange change_between(const Files& before, const Files& after);
Files changed(Files before, const FolderChange& change);
std::size_t bytes_in(const FolderChange& change);

std::string to_base64(std::string_view bytes);
Json folder_change_json(const FolderChange& change);
FolderChange read_folder_change(const JsonField& list);

// What a bot kept in its folder, so that it can play on from any tick with its notes.
struct FolderHistory {
  std::map<int, FolderChange> changes;  // by tick
  std::optional<int> lost_at;           // the tick from which it was too much to keep

  // The last that is known, if `tick` is past `lost_at`.
  Files after(int tick) const;

  friend bool operator==(const FolderHistory&, const FolderHistory&) = default;
};

}  // namespace snakepit
