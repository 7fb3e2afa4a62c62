#include "store/practice/checks.h"

namespace snakepit::store {

std::string findings_of(const Connection& db, std::string_view account, int version) {
  return db.text("SELECT findings FROM checks WHERE account = ? AND version = ?", account, version);
}

void set_findings(const Connection& db, std::string_view account, int version,
                  std::string_view findings) {
  db.run("REPLACE INTO checks VALUES (?, ?, ?)", account, version, findings);
}

}  // namespace snakepit::store
