#include "store/roster.h"

#include <fmt/core.h>

namespace snakepit::store {
namespace {

std::string select_members(std::string_view rest) {
  return "SELECT id, name, code, is_staff, class, roster.id FROM (SELECT id FROM roster UNION "
         "SELECT id FROM accounts) LEFT JOIN roster USING (id) LEFT JOIN codes USING (id) "
         "LEFT JOIN accounts USING (id) "
         "WHERE iif(is_staff, sections != '[]', id NOT IN (SELECT id FROM removed_students)) " +
         std::string(rest);
}

Member member_in(const Query& row) {
  return {row.text(0),         row.text(1), row.text(2),    !row.is_null(3),
          row.integer(3) != 0, row.text(4), !row.is_null(5)};
}

void move_account(const Connection& db, std::string_view from, std::string_view to) {
  db.run_script("PRAGMA defer_foreign_keys = ON");
  db.run("UPDATE accounts SET id = ?2, snake = ?2 WHERE id = ?1", from, to);
  db.run("UPDATE comparisons SET state = 'stopped' WHERE account = ? AND state = 'running'", from);
  for (const char* table : {"sessions", "versions", "builds", "activations", "active_versions",
                            "last_versions", "positions", "comparisons", "tournament_rosters",
                            "milestone_games", "progress", "studies", "checks", "final_players"}) {
    db.run(fmt::format("UPDATE {} SET account = ?2 WHERE account = ?1", table), from, to);
  }
  // Where the right ID has been marked as absent, the account's mark and overrides take that place.
  db.run("UPDATE OR REPLACE marks SET account = ?2 WHERE account = ?1", from, to);
  db.run("UPDATE OR REPLACE looks SET account = ?2 WHERE account = ?1", from, to);
  db.run("DELETE FROM adjustments WHERE account = ?", to);
  db.run("UPDATE adjustments SET account = ?2 WHERE account = ?1", from, to);
  db.run("UPDATE matches SET owner = ?2 WHERE owner = ?1", from, to);
  db.run("UPDATE past_ratings SET bot = ?2 WHERE bot = ?1", from, to);
  // A seat's account decides who may read its log. One from a ZIP has no version, and stays.
  const auto seat = [](std::string_view id) {
    return fmt::format(R"("account":"{}","version")", id);
  };
  db.run("UPDATE matches SET plan = replace(plan, ?1, ?2) WHERE instr(plan, ?1)", seat(from),
         seat(to));
  db.run("UPDATE ladder_games SET players = replace(players, ?1, ?2) WHERE instr(players, ?1)",
         fmt::format("\"{}:", from), fmt::format("\"{}:", to));
}

}  // namespace

std::vector<Member> members(const Connection& db) {
  return db.query(select_members("ORDER BY id")).all(member_in);
}

std::vector<Member> removed_members(const Connection& db) {
  return db
      .query(
          "SELECT id, name, '', is_staff, class, NULL FROM removed_students LEFT JOIN accounts "
          "USING (id) WHERE is_staff IS NOT 1 ORDER BY id")
      .all(member_in);
}

std::optional<Member> find_member(const Connection& db, std::string_view id) {
  return db.query(select_members("AND id = ?"), id).first(member_in);
}

bool is_removed(const Connection& db, std::string_view id) {
  return db.number("SELECT 1 FROM removed_students WHERE id = ?", id) != 0;
}

ClassList class_list(const Connection& db) {
  ClassList list;
  for (const Member& member : members(db)) {
    if (!member.is_staff)
      list.students.push_back({SnakeId::parse(member.id), member.name, member.group});
  }
  for (const Member& member : removed_members(db))
    list.removed.push_back(SnakeId::parse(member.id));
  return list;
}

std::int64_t roster_size(const Connection& db) {
  return db.number("SELECT count(*) FROM roster");
}

void put_on_roster(const Connection& db, std::string_view id, std::string_view name,
                   std::string_view group) {
  db.run("INSERT OR IGNORE INTO roster SELECT * FROM removed_students WHERE id = ?", id);
  db.run("DELETE FROM removed_students WHERE id = ?", id);
  db.run(
      "INSERT INTO roster VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE "
      "SET name = iif(?2 = '', name, ?2), class = iif(?3 = '', class, ?3)",
      id, name, group);
}

void take_off_roster(const Connection& db, const Member& member) {
  db.run("DELETE FROM roster WHERE id = ?", member.id);
  if (member.is_staff) return;
  db.run("INSERT INTO removed_students VALUES (?, ?, ?)", member.id, member.name, member.group);
  set_code(db, member.id, "");
}

void correct_id(const Connection& db, const Member& from, std::string_view to) {
  const std::optional<Member> listed = find_member(db, to);
  if (from.has_account) move_account(db, from.id, to);
  // A code that is waiting belongs to the person: it is printed, or ends a reset.
  if (from.has_account || !listed) set_code(db, to, from.code);
  set_code(db, from.id, "");
  db.run(
      "INSERT INTO deadlines SELECT assignment, rules, ?2, deadline FROM deadlines WHERE student = "
      "?1 "
      "ON CONFLICT DO UPDATE SET deadline = max(deadline, excluded.deadline)",
      from.id, to);
  if (listed && from.is_on_roster && from.has_account) return;

  if (from.is_on_roster || is_removed(db, to)) {
    put_on_roster(db, to, listed && !listed->name.empty() ? "" : from.name,
                  listed && !listed->group.empty() ? "" : from.group);
  }
  db.run("DELETE FROM roster WHERE id = ?", from.id);
  db.run("DELETE FROM deadlines WHERE student = ?", from.id);
  db.run("UPDATE OR IGNORE marks SET account = ?2 WHERE account = ?1", from.id, to);
  db.run("UPDATE adjustments SET account = ?2 WHERE account = ?1", from.id, to);
}

std::string code_for(const Connection& db, std::string_view id) {
  return db.text("SELECT code FROM codes WHERE id = ?", id);
}

void set_code(const Connection& db, std::string_view id, std::string_view code) {
  db.run("DELETE FROM codes WHERE id = ?", id);
  if (!code.empty()) db.run("INSERT INTO codes VALUES (?, ?)", id, code);
}

}  // namespace snakepit::store
