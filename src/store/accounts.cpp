#include "store/accounts.h"

#include <ctime>

namespace snakepit::store {
namespace {

constexpr int kMaxSessions = 100;

Account account_in(const Query& row) {
  return {row.text(0), SnakeId::parse(row.text(1)), row.integer(2) != 0, row.text(3)};
}

}  // namespace

std::optional<Account> find_account(const Connection& db, std::string_view id) {
  return db.query("SELECT id, snake, is_teacher, password_hash FROM accounts WHERE id = ?", id)
      .first(account_in);
}

bool has_teacher(const Connection& db) {
  return db.number("SELECT 1 FROM accounts WHERE is_teacher") != 0;
}

bool is_snake_taken(const Connection& db, SnakeId snake) {
  return db.number("SELECT 1 FROM accounts WHERE snake = ?", snake.text()) != 0;
}

void add_account(const Connection& db, const Account& account) {
  db.run("INSERT INTO accounts (id, snake, is_teacher, password_hash) VALUES (?, ?, ?, ?)",
         account.id, account.snake.text(), account.is_teacher, account.password_hash);
}

void make_teacher(const Connection& db, std::string_view id) {
  db.run("UPDATE accounts SET is_teacher = 1 WHERE id = ?", id);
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
  return db
      .query(
          "SELECT id, snake, is_teacher, password_hash FROM sessions JOIN accounts ON id = account "
          "WHERE token_hash = ? AND expires > ?",
          Blob{token_hash}, std::time(nullptr))
      .first(account_in);
}

void end_session(const Connection& db, std::string_view token_hash) {
  db.run("DELETE FROM sessions WHERE token_hash = ?", Blob{token_hash});
}

}  // namespace snakepit::store
