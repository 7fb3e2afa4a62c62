#pragma once

#include <filesystem>
#include <string>

#include "replay/replay.h"

// The .pit format; docs/formats.md describes it.
namespace snakepit {

inline constexpr int kReplayVersion = 1;

Json fault_json(const Fault& fault);
Fault read_fault(const JsonField& field);
// The keys "earlier" and "forced", where the bot has any such ticks.
Json fork_notes_json(const BotNotes& notes);

std::string encode_replay(const Replay& replay);

// These throw InputError.
Replay decode_replay(std::string_view bytes);
Replay read_replay(const std::filesystem::path& path);

// Throws InputError unless a replay can be written there without overwriting anything but a replay.
void check_replay_target(const std::filesystem::path& path);

// A replay, or by its ending the file of another engine.
void check_game_target(const std::filesystem::path& path, const Ruleset& ruleset);
void save_game(const std::filesystem::path& path, const Replay& replay);

}  // namespace snakepit
