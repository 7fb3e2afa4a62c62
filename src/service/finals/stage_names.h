#pragma once

#include "store/roster.h"
#include "store/stage/finals.h"

// What bots are called on the stage.
namespace snakepit::service {

inline constexpr int kMaxStageNameColumns = 16;

// As the ladder shows it to any account: the name on the roster, or else the ID.
const std::string& default_stage_name(const store::Member& member);

// Trimmed, with single spaces. Throws InputError if it is too long, could pass for a house bot's,
// or holds anything that hides or reorders text.
std::string checked_stage_name(std::string_view typed);
// The same for names that differ only in case, width or spaces.
std::string stage_name_key(std::string_view name);

// By player, each {"name", "colour"}. No two have the same name.
Json players_json(const store::Connection& db, const store::StoredFinal& stored);

}  // namespace snakepit::service
