#include "store/course.h"

#include <nlohmann/json.hpp>

#include "arena/position_json.h"

namespace snakepit::store {
namespace {

std::string value_of(const Connection& db, std::string_view key) {
  return db.text("SELECT value FROM course WHERE key = ?", key);
}

void set_value(const Connection& db, std::string_view key, std::string_view value) {
  db.run("REPLACE INTO course VALUES (?, ?)", key, value);
}

}  // namespace

Rules course_rules(const Connection& db) {
  const std::string text = value_of(db, "rules");
  return text.empty() ? Rules::standard() : read_rules(JsonField(parse_json(text)));
}

Rules rules_in_force(const Connection& db, const Ruleset& ruleset) {
  const Rules course = course_rules(db);
  if (course.ruleset == &ruleset) return course;
  const std::string text = value_of(db, "rules:" + std::string(ruleset.name));
  return text.empty() ? Rules{&ruleset, ruleset.defaults} : read_rules(JsonField(parse_json(text)));
}

void set_course_rules(const Connection& db, const Rules& rules) {
  const Rules before = course_rules(db);
  set_value(db, "rules:" + std::string(before.ruleset->name), json_text(rules_json(before)));
  set_value(db, "rules", json_text(rules_json(rules)));
}

bool is_sign_up_open(const Connection& db) {
  return value_of(db, "sign_up") == "open";
}

void set_sign_up_open(const Connection& db, bool open) {
  set_value(db, "sign_up", open ? "open" : "code");
}

bool is_ladder_on(const Connection& db) {
  return value_of(db, "ladder") != "off";
}

void set_ladder_on(const Connection& db, bool on) {
  set_value(db, "ladder", on ? "on" : "off");
}

std::vector<Member> members(const Connection& db) {
  return db
      .query(
          "SELECT id, name, code, is_teacher, class FROM (SELECT id FROM roster UNION SELECT id "
          "FROM "
          "accounts) LEFT JOIN roster USING (id) LEFT JOIN codes USING (id) LEFT JOIN accounts "
          "USING (id) ORDER BY id")
      .all([](const Query& row) {
        return Member{row.text(0),     row.text(1),         row.text(2),
                      !row.is_null(3), row.integer(3) != 0, row.text(4)};
      });
}

std::int64_t roster_size(const Connection& db) {
  return db.number("SELECT count(*) FROM roster");
}

void put_on_roster(const Connection& db, std::string_view id, std::string_view name,
                   std::string_view group) {
  db.run(
      "INSERT INTO roster VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE "
      "SET name = iif(?2 = '', name, ?2), class = iif(?3 = '', class, ?3)",
      id, name, group);
}

bool take_off_roster(const Connection& db, std::string_view id) {
  const bool was_there = db.run("DELETE FROM roster WHERE id = ?", id) > 0;
  if (was_there) set_code(db, id, "");
  return was_there;
}

std::string code_for(const Connection& db, std::string_view id) {
  return db.text("SELECT code FROM codes WHERE id = ?", id);
}

void set_code(const Connection& db, std::string_view id, std::string_view code) {
  db.run("DELETE FROM codes WHERE id = ?", id);
  if (!code.empty()) db.run("INSERT INTO codes VALUES (?, ?)", id, code);
}

}  // namespace snakepit::store
