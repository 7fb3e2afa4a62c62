#include "store/comparisons.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"

namespace snakepit::store {
namespace {

std::string select_comparisons(std::string_view condition) {
  return "SELECT id, account, rules, newer, older, seed, state, outcome FROM comparisons WHERE " +
         std::string(condition);
}

StoredComparison comparison_in(const Query& row) {
  return {row.number(0),
          row.text(1),
          read_rules(JsonField(parse_json(row.text(2)))),
          row.integer(3),
          row.integer(4),
          row.number(5),
          job_state_named(row.text(6)),
          row.text(7)};
}

}  // namespace

std::int64_t add_comparison(const Connection& db, const StoredComparison& comparison) {
  db.run("UPDATE comparisons SET state = 'stopped' WHERE account = ? AND state = 'running'",
         comparison.account);
  db.run("INSERT INTO comparisons VALUES (NULL, ?, ?, ?, ?, ?, 'running', ?)", comparison.account,
         json_text(rules_json(comparison.rules)), comparison.newer, comparison.older,
         comparison.seed, comparison.outcome);
  return db.last_row_id();
}

std::optional<StoredComparison> find_comparison(const Connection& db, std::int64_t id) {
  return db.query(select_comparisons("id = ?"), id).first(comparison_in);
}

std::optional<StoredComparison> latest_comparison(const Connection& db, std::string_view account) {
  return db.query(select_comparisons("account = ? ORDER BY id DESC"), account).first(comparison_in);
}

std::vector<StoredComparison> running_comparisons(const Connection& db) {
  return db.query(select_comparisons("state = 'running'")).all(comparison_in);
}

void set_comparison_outcome(const Connection& db, std::int64_t id, std::string_view outcome) {
  db.run("UPDATE comparisons SET outcome = ? WHERE id = ? AND state = 'running'", outcome, id);
}

void end_comparison(const Connection& db, std::int64_t id, JobState state) {
  db.run("UPDATE comparisons SET state = ? WHERE id = ? AND state = 'running'", name_of(state), id);
}

}  // namespace snakepit::store
