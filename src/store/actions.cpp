#include "store/actions.h"

namespace snakepit::store {

void log_action(const Connection& db, std::string_view teacher, std::string_view name,
                const Json& details) {
  db.run("INSERT INTO actions (teacher, name, details) VALUES (?, ?, ?)", teacher, name,
         json_text(details));
}

std::vector<Action> actions_before(const Connection& db, std::int64_t before, int most) {
  return db
      .query(
          "SELECT id, at, teacher, name, details FROM actions WHERE id < ? ORDER BY id DESC LIMIT "
          "?",
          before, most)
      .all([](const Query& row) {
        return Action{row.number(0), row.number(1), row.text(2), row.text(3), row.text(4)};
      });
}

}  // namespace snakepit::store
