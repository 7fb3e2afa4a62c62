#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "core/message.h"
#include "game/snake_id.h"
#include "toolchain/source.h"

// The bots in a folder or a ZIP, as a course site exports it.
namespace snakepit {

struct HandIn {
  Source source;  // named by its path
  std::int64_t modified = 0;
  std::optional<SnakeId> id{};        // where the user or an account says whose it is
  std::optional<SnakeId> plays_as{};  // the ID that it was written for, if that has been corrected
  bool is_named = false;              // by the user, rather than found
  std::size_t origin = 0;             // which of several folders or ZIPs it came in
  std::size_t parents = 0;            // the folders of its path that lie above that one
};

// A file that takes no part.
struct Rejection {
  std::string file;
  Message reason;
  std::optional<SnakeId> id{};  // whose it is
};

struct HandIns {
  std::vector<HandIn> found;
  std::vector<Rejection> rejected;

  // Adds those of one more folder or ZIP, under its path.
  void add(const std::filesystem::path& origin, HandIns more);
};

// Whether a ZIP holds the parts of one program, and not a class's bots or one student's attempts.
bool is_one_bot(std::string_view zip);

// These throw InputError if the whole is unreadable or past a limit. ZIPs inside are opened too.
HandIns hand_ins_in_folder(const std::filesystem::path& folder);
HandIns hand_ins_in_zip(std::string_view bytes);

}  // namespace snakepit
