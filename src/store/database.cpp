#include "store/database.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <system_error>

#include "core/files.h"
#include "store/schema.h"

namespace snakepit::store {
namespace {

void check(sqlite3* connection, int status) {
  if (status == SQLITE_OK) return;
  const char* file = sqlite3_db_filename(connection, "main");
  const std::string place = file != nullptr ? file : "the database";
  const int cause = sqlite3_system_errno(connection);
  if (status == SQLITE_FULL || ((status == SQLITE_IOERR || status == SQLITE_CANTOPEN) &&
                                (cause == ENOSPC || cause == EDQUOT))) {
    throw std::system_error(ENOSPC, std::generic_category(), "cannot write " + place);
  }
  const std::string message = fmt::format("{}: {}", place, sqlite3_errmsg(connection));
  if (status == SQLITE_NOTADB || status == SQLITE_CORRUPT) throw Damaged(message);
  throw std::runtime_error(message);
}

// SQLite would take the null pointer of an empty view for NULL.
const char* start_of(std::string_view bytes) {
  return bytes.empty() ? "" : bytes.data();
}

const std::filesystem::path& checked_file(const std::filesystem::path& file) {
  if (exists(file)) check_schema(Connection(file, Connection::Use::look), file);
  return file;
}

}  // namespace

Query::Query(sqlite3* connection, IdleStatements& idle, std::string_view sql)
    : connection_(connection), idle_(idle) {
  auto found = idle.find(sql);
  if (found == idle.end()) {
    sqlite3_stmt* statement = nullptr;
    check(connection, sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()),
                                         &statement, nullptr));
    found = idle.emplace(sql, Statement(statement, sqlite3_finalize));
  }
  entry_ = idle.extract(found);
  statement_ = entry_.mapped().get();
}

Query::~Query() {
  if (entry_.empty()) return;
  sqlite3_reset(statement_);
  sqlite3_clear_bindings(statement_);
  idle_.insert(std::move(entry_));
}

void Query::bind(std::int64_t number) {
  check(connection_, sqlite3_bind_int64(statement_, ++bound_, number));
}

void Query::bind(std::string_view text) {
  check(connection_, sqlite3_bind_text64(statement_, ++bound_, start_of(text), text.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Query::bind(Blob blob) {
  check(connection_, sqlite3_bind_blob64(statement_, ++bound_, start_of(blob.bytes),
                                         blob.bytes.size(), SQLITE_TRANSIENT));
}

bool Query::next() {
  const int status = sqlite3_step(statement_);
  if (status != SQLITE_ROW && status != SQLITE_DONE) check(connection_, status);
  return status == SQLITE_ROW;
}

bool Query::is_null(int column) const {
  return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

std::int64_t Query::number(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::string Query::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  if (bytes == nullptr) return "";
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

Connection::Connection(const std::filesystem::path& file, Use use)
    : handle_(nullptr, sqlite3_close) {
  constexpr int kBusyMilliseconds = 10'000;
  // On closing, a writer would merge a log that it found, and a reader would leave one that it
  // made.
  const int access = use == Use::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                     : std::filesystem::exists(file.string() + "-wal") ? SQLITE_OPEN_READONLY
                                                                       : SQLITE_OPEN_READWRITE;
  sqlite3* handle = nullptr;
  // In full, since SQLite has its own meaning for "file:x" and ":memory:".
  const int status =
      sqlite3_open_v2(absolute(file).c_str(), &handle, access | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(handle);
  if (status != SQLITE_OK) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), sqlite3_errstr(status)));
  }
  sqlite3_busy_timeout(handle, kBusyMilliseconds);
}

void Connection::run_script(const char* sql) const {
  check(handle_.get(), sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

void Connection::copy_into(const Connection& target) const {
  sqlite3* to = target.handle_.get();
  sqlite3_backup* backup = sqlite3_backup_init(to, "main", handle_.get(), "main");
  if (backup == nullptr) check(to, sqlite3_errcode(to));
  const int status = sqlite3_backup_step(backup, -1);  // all pages, and so all of one moment
  check(to, sqlite3_backup_finish(backup));
  if (status != SQLITE_DONE) check(to, status);
}

std::int64_t Connection::last_row_id() const {
  return sqlite3_last_insert_rowid(handle_.get());
}

int Connection::changes() const {
  return sqlite3_changes(handle_.get());
}

Connection::Transaction::Transaction(const Connection& connection) : connection_(connection) {
  connection.run_script("BEGIN IMMEDIATE");
}

void Connection::roll_back() const {
  if (sqlite3_get_autocommit(handle_.get()) == 0)
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

Database::Database(std::filesystem::path file, std::function<bool()> make_room)
    : file_(std::move(file)), make_room_(std::move(make_room)), writer_(checked_file(file_)) {
  // With FULL, a commit also survives a power cut.
  writer_.run_script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; "
      "PRAGMA journal_size_limit = 16000000");
  write(migrate);
}

void Database::transact(const std::function<void(const Connection&)>& change) {
  const std::lock_guard lock(writing_);
  while (true) {
    try {
      const Connection::Transaction transaction(writer_);
      change(writer_);
      return transaction.commit();
    } catch (const std::system_error& error) {
      if (!is_disk_full(error) || !make_room_ || !make_room_()) throw;
    }
  }
}

std::shared_ptr<const Connection> Database::read() const {
  std::unique_ptr<const Connection> reader;
  {
    const std::lock_guard lock(pool_mutex_);
    if (!idle_readers_.empty()) {
      reader = std::move(idle_readers_.back());
      idle_readers_.pop_back();
    }
  }
  if (!reader) reader = std::make_unique<const Connection>(file_);
  reader->run_script("BEGIN");
  return {reader.release(), [this](const Connection* returned) {
            returned->roll_back();
            const std::lock_guard lock(pool_mutex_);
            idle_readers_.emplace_back(returned);
          }};
}

}  // namespace snakepit::store
