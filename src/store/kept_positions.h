#pragma once

#include <cstdint>

#include "game/position.h"
#include "store/database.h"

// Positions that a student keeps as tests, and what each version of their bot answered to them.
namespace snakepit::store {

// It stands alone: `match` only says where it came from.
struct KeptPosition {
  std::int64_t id = 0;
  std::string rules;
  std::string name;
  std::string accepted;  // the moves that pass, as digits
  std::int64_t match = 0;
  int seat = 0;
  std::string position;  // JSON, in the position format

  bool accepts(std::optional<Move> move) const {
    return move &&
           accepted.find(static_cast<char>('0' + static_cast<int>(*move))) != std::string::npos;
  }
};

// `files` is JSON: the bot's folder then, as a change from an empty one.
std::int64_t keep_position(const Connection& db, std::string_view account, const KeptPosition& kept,
                           std::string_view files);
std::vector<KeptPosition> kept_positions(const Connection& db, std::string_view account,
                                         std::string_view rules);
// Empty if the position is gone.
std::string files_of_position(const Connection& db, std::int64_t position);

// These return whether the account has such a position.
bool change_position(const Connection& db, std::string_view account, const KeptPosition& kept);
bool drop_position(const Connection& db, std::string_view account, std::int64_t position);

// An answer is JSON. One for a position that is gone is dropped.
void set_answer(const Connection& db, std::int64_t position, int version, std::string_view answer);
void forget_answers(const Connection& db, std::string_view account, int version);
std::optional<std::string> find_answer(const Connection& db, std::int64_t position, int version);

}  // namespace snakepit::store
