#include "store/term/veterans.h"

#include "store/plan.h"

namespace snakepit::store {

void add_veteran(const Connection& db, std::string_view rules, SnakeId snake,
                 const Source& source) {
  db.run(
      "INSERT INTO veterans SELECT ?1, ?2 || (count(*) + 1), ?3, ?4, ?5, ?6 FROM veterans "
      "WHERE rules = ?1",
      rules, kVeteranPrefix, snake.text(), toolchain_of(source.language).name, source.protocol,
      Blob{source.bytes});
}

std::vector<std::string> veteran_names(const Connection& db, std::string_view rules) {
  return db.query("SELECT name FROM veterans WHERE rules = ? ORDER BY rowid", rules)
      .all([](const Query& row) { return row.text(0); });
}

std::optional<Veteran> find_veteran(const Connection& db, std::string_view rules,
                                    std::string_view name) {
  return db
      .query("SELECT snake, language, source, protocol FROM veterans WHERE rules = ? AND name = ?",
             rules, name)
      .first([&](const Query& row) {
        return Veteran{std::string(name),
                       SnakeId::parse(row.text(0)),
                       {row.text(0) + "." + row.text(1), language_named(row.text(1)), row.text(2),
                        row.text(3)}};
      });
}

}  // namespace snakepit::store
