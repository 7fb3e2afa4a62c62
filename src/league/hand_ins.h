#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "arena/snake_id.h"
#include "core/bilingual.h"
#include "sandbox/source.h"

// The bots in a folder or a ZIP, as a course site exports it.
namespace snakepit::league {

struct HandIn {
  std::optional<SnakeId> id;  // from the file's name, or else from the nearest folder's
  std::string student;        // what stands beside the ID there
  Source source;              // named by its path
  std::int64_t modified = 0;
  bool is_named = false;  // by the user, rather than found

  static HandIn of(Source source, std::int64_t modified);
};

// A file that takes no part.
struct Rejection {
  std::string file;
  Bilingual reason;
};

struct HandIns {
  std::vector<HandIn> found;
  std::vector<Rejection> rejected;
};

// These throw InputError if the whole is unreadable or past a limit. ZIPs inside are opened too.
HandIns hand_ins_in_folder(const std::filesystem::path& folder);
HandIns hand_ins_in_zip(std::string_view bytes);

}  // namespace snakepit::league
