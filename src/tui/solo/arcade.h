#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace snakepit::tui {

enum class Mode : std::uint8_t { classic, word, sandbox };

struct ArcadeOptions {
  std::optional<Mode> mode{};   // played first, before the menu
  std::filesystem::path map{};  // in place of sand_box.map
  std::optional<std::uint64_t> seed{};
  bool spells_forwards = false;
  bool is_stepwise = false;
  bool wants_chinese = false;
};

// The terminal game, from its menu, until the player leaves. Throws InputError without a terminal.
void run_arcade(const ArcadeOptions& options);

// Only the editor, on `options.map`, which need not exist.
void run_editor(const ArcadeOptions& options);

}  // namespace snakepit::tui
