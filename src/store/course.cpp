#include "store/course.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"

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
  Rules course = course_rules(db);
  if (course.ruleset == &ruleset) return course;
  const std::string text = value_of(db, "rules:" + std::string(ruleset.name));
  return text.empty() ? Rules{&ruleset, ruleset.defaults()}
                      : read_rules(JsonField(parse_json(text)));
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

}  // namespace snakepit::store
