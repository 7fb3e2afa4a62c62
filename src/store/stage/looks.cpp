#include "store/stage/looks.h"

namespace snakepit::store {

std::map<std::string, Look> all_looks(const Connection& db) {
  std::map<std::string, Look> looks;
  for (Query row = db.query("SELECT account, name, colour, is_locked FROM looks"); row.next();)
    looks[row.text(0)] = {row.text(1), row.text(2), row.integer(3) != 0};
  return looks;
}

void set_look(const Connection& db, std::string_view account, const Look& look) {
  db.run("REPLACE INTO looks VALUES (?, ?, ?, ?)", account, look.name, look.colour, look.is_locked);
}

}  // namespace snakepit::store
