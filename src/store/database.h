#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace snakepit::store {

// The file is no database, or not a whole one.
struct Damaged : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Bytes that need not be text.
struct Blob {
  std::string_view bytes;
};

// Preparing a statement costs more than most runs of it, so a connection keeps those not in use.
using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;
using IdleStatements = std::multimap<std::string, Statement, std::less<>>;

// One statement, with its parameters bound. A failure throws std::runtime_error.
class Query {
 public:
  Query(sqlite3* connection, IdleStatements& idle, std::string_view sql);
  Query(Query&&) = default;
  ~Query();

  void bind(std::int64_t number);
  void bind(std::string_view text);
  void bind(Blob blob);

  // Moves to the next row, if there is one.
  bool next();
  bool is_null(int column) const;
  std::int64_t number(int column) const;
  int integer(int column) const { return static_cast<int>(number(column)); }
  std::string text(int column) const;  // a blob's bytes too

  template <typename Read>
  auto first(Read read) -> std::optional<decltype(read(*this))> {
    return next() ? std::optional(read(*this)) : std::nullopt;
  }
  template <typename Read>
  auto all(Read read) {
    std::vector<decltype(read(*this))> rows;
    while (next()) rows.push_back(read(*this));
    return rows;
  }

 private:
  sqlite3* connection_;
  IdleStatements& idle_;
  IdleStatements::node_type entry_;
  sqlite3_stmt* statement_;
  int bound_ = 0;
};

class Connection {
 public:
  // To look is to leave the files as they are.
  enum class Use : bool { look, write };

  explicit Connection(const std::filesystem::path& file, Use use = Use::write);

  template <typename... Values>
  Query query(std::string_view sql, const Values&... values) const {
    Query query(handle_.get(), idle_, sql);
    (query.bind(values), ...);
    return query;
  }
  // Returns how many rows it changed.
  template <typename... Values>
  int run(std::string_view sql, const Values&... values) const {
    query(sql, values...).next();
    return changes();
  }
  // The first column of the first row, or 0 if there is none.
  template <typename... Values>
  std::int64_t number(std::string_view sql, const Values&... values) const {
    Query rows = query(sql, values...);
    return rows.next() ? rows.number(0) : 0;
  }
  // The same as text, or empty.
  template <typename... Values>
  std::string text(std::string_view sql, const Values&... values) const {
    Query rows = query(sql, values...);
    return rows.next() ? rows.text(0) : "";
  }

  void run_script(const char* sql) const;
  // Replaces all that `target` holds. Others may go on writing to this one meanwhile.
  void copy_into(const Connection& target) const;
  std::int64_t last_row_id() const;

  // Ends the transaction, if there is one.
  void roll_back() const;

  // Rolls back unless it is committed.
  class Transaction {
   public:
    explicit Transaction(const Connection& connection);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction() { connection_.roll_back(); }

    void commit() const { connection_.run_script("COMMIT"); }

   private:
    const Connection& connection_;
  };

 private:
  int changes() const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  mutable IdleStatements idle_;
};

// The course's SQLite file. Safe to share between threads, and readers never wait for the writer.
class Database {
 public:
  // Makes or migrates it. One from a newer release is refused untouched.
  // `make_room` is asked when the disk is full, and says whether it freed anything.
  explicit Database(std::filesystem::path file, std::function<bool()> make_room = nullptr);

  const std::filesystem::path& file() const { return file_; }

  // A connection that sees one moment, that of its first query. It goes back to the pool with its
  // last copy.
  std::shared_ptr<const Connection> read() const;

  // Runs `change` in a transaction, which is on the disk when this returns. On a full disk it may
  // be run again.
  template <typename Change>
  auto write(Change change) {
    if constexpr (std::is_void_v<decltype(change(writer_))>) {
      transact(change);
    } else {
      std::optional<decltype(change(writer_))> result;
      transact([&](const Connection& db) { result.emplace(change(db)); });
      return std::move(*result);
    }
  }

 private:
  void transact(const std::function<void(const Connection&)>& change);

  std::filesystem::path file_;
  std::function<bool()> make_room_;
  std::mutex writing_;
  const Connection writer_;
  mutable std::mutex pool_mutex_;
  mutable std::vector<std::unique_ptr<const Connection>> idle_readers_;
};

}  // namespace snakepit::store
