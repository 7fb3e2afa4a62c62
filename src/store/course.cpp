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

Rules rules_in_force(const Connection& db, std::string_view ruleset) {
  const Rules usual = Rules::named(ruleset);
  const std::string text = value_of(db, "rules:" + std::string(usual.ruleset->name));
  return text.empty() ? usual : read_rules(JsonField(parse_json(text)));
}

void set_rules(const Connection& db, const Rules& rules) {
  set_value(db, "rules:" + std::string(rules.ruleset->name), json_text(rules_json(rules)));
}

Title course_title(const Connection& db) {
  return {value_of(db, "name"), value_of(db, "term")};
}

void set_course_title(const Connection& db, const Title& title) {
  set_value(db, "name", title.name);
  set_value(db, "term", title.term);
}

bool is_closed(const Connection& db) {
  return value_of(db, "state") == "closed";
}

void set_closed(const Connection& db, bool closed) {
  set_value(db, "state", closed ? "closed" : "open");
}

bool has_grading_under_way(const Connection& db) {
  return db.number(
             "SELECT 1 FROM builds UNION SELECT 1 FROM tournaments WHERE state = 'running' "
             "UNION SELECT 1 FROM markings WHERE state = 'running'") != 0;
}

bool is_sign_up_open(const Connection& db) {
  return value_of(db, "sign_up") == "open";
}

void set_sign_up_open(const Connection& db, bool open) {
  set_value(db, "sign_up", open ? "open" : "code");
}

std::vector<std::string> allowed_languages(const Connection& db) {
  const std::string text = value_of(db, "languages");
  return parse_json(text.empty() ? R"(["c", "cpp"])" : text).get<std::vector<std::string>>();
}

void set_allowed_languages(const Connection& db, const std::vector<std::string>& names) {
  set_value(db, "languages", json_text(names));
}

std::vector<std::string> bot_hosts(const Connection& db) {
  const std::string text = value_of(db, "bot_hosts");
  return parse_json(text.empty() ? "[]" : text).get<std::vector<std::string>>();
}

void set_bot_hosts(const Connection& db, const std::vector<std::string>& hosts) {
  set_value(db, "bot_hosts", json_text(hosts));
}

bool is_ladder_on(const Connection& db) {
  return value_of(db, "ladder") != "off";
}

void set_ladder_on(const Connection& db, bool on) {
  set_value(db, "ladder", on ? "on" : "off");
}

bool are_looks_locked(const Connection& db) {
  return value_of(db, "looks") == "locked";
}

void set_looks_locked(const Connection& db, bool locked) {
  set_value(db, "looks", locked ? "locked" : "free");
}

}  // namespace snakepit::store
