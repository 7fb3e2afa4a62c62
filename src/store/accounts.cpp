#include "store/accounts.h"

#include <ctime>
#include <nlohmann/json.hpp>
#include "core/json.h"

namespace snakepit::store {
namespace {

constexpr int kMaxSessions = 100;

Account account_in(const Query& row) {
  return {row.text(0), SnakeId::parse(row.text(1)), row.integer(2) != 0, row.text(3),
          sections_in(row.text(4))};
}

}  // namespace

Sections sections_in(const std::string& stored) {
  return stored.empty() ? Sections() : parse_json(stored).get<std::set<std::string>>();
}

std::optional<Account> find_account(const Connection& db, std::string_view id) {
  return db
      .query("SELECT id, snake, is_staff, password_hash, sections FROM accounts WHERE id = ?", id)
      .first(account_in);
}

bool has_teacher(const Connection& db) {
  return db.number("SELECT 1 FROM accounts WHERE is_staff AND sections = ''") != 0;
}

bool is_snake_taken(const Connection& db, SnakeId snake) {
  return db.number("SELECT 1 FROM accounts WHERE snake = ?", snake.text()) != 0;
}

void add_account(const Connection& db, const Account& account) {
  db.run("INSERT INTO accounts (id, snake, is_staff, password_hash) VALUES (?, ?, ?, ?)",
         account.id, account.snake.text(), account.is_staff, account.password_hash);
}

void set_password_hash(const Connection& db, std::string_view id, std::string_view hash) {
  db.run("UPDATE accounts SET password_hash = ? WHERE id = ?", hash, id);
  db.run("DELETE FROM sessions WHERE account = ?", id);
}

void add_session(const Connection& db, std::string_view id, std::string_view token_hash) {
  db.run(
      "DELETE FROM sessions WHERE rowid IN (SELECT rowid FROM sessions WHERE account = ? "
      "ORDER BY expires DESC, rowid DESC LIMIT -1 OFFSET ?)",
      id, kMaxSessions - 1);
  db.run("INSERT INTO sessions VALUES (?, ?, ?)", Blob{token_hash}, id,
         std::time(nullptr) + kSessionSeconds);
}

std::optional<Account> account_of_session(const Connection& db, std::string_view token_hash) {
  std::optional<Account> account = db.query(
                                         "SELECT id, snake, is_staff, password_hash, sections FROM "
                                         "sessions JOIN accounts ON id = account "
                                         "WHERE token_hash = ? AND expires > ?",
                                         Blob{token_hash}, std::time(nullptr))
                                       .first(account_in);
  if (!account || !account->sections) return account;
  for (Query row = db.query("SELECT id FROM roster WHERE class IN (SELECT value FROM json_each(?)) "
                            "EXCEPT SELECT id FROM accounts WHERE is_staff",
                            json_text(*account->sections));
       row.next();)
    account->students.insert(row.text(0));
  return account;
}

void end_session(const Connection& db, std::string_view token_hash) {
  db.run("DELETE FROM sessions WHERE token_hash = ?", Blob{token_hash});
}

}  // namespace snakepit::store
