#include "store/term/staff.h"

#include <ctime>
#include <nlohmann/json.hpp>

#include "core/json.h"
#include "store/roster.h"

namespace snakepit::store {
namespace {

std::string sections_text(const Sections& sections) {
  return sections ? json_text(*sections) : "";
}

Invitation invitation_in(const Query& row) {
  return {row.number(0), sections_in(row.text(1)), row.number(2)};
}

}  // namespace

std::vector<Account> staff(const Connection& db) {
  return db.query("SELECT id FROM accounts WHERE is_staff AND sections != '[]' ORDER BY id")
      .all([&](const Query& row) { return find_account(db, row.text(0)).value(); });
}

void set_sections(const Connection& db, std::string_view id, const Sections& sections) {
  db.run("UPDATE accounts SET is_staff = 1, sections = ? WHERE id = ?", sections_text(sections),
         id);
}

void dismiss(const Connection& db, std::string_view id) {
  set_sections(db, id, Sections(std::in_place));
  set_password_hash(db, id, "");
  set_code(db, id, "");
}

void add_invitation(const Connection& db, std::string_view code_hash,
                    const Invitation& invitation) {
  db.run("INSERT INTO invitations VALUES (NULL, ?, ?, ?)", code_hash,
         sections_text(invitation.sections), invitation.expires);
}

std::vector<Invitation> invitations(const Connection& db) {
  return db
      .query("SELECT id, sections, expires FROM invitations WHERE expires > ? ORDER BY id",
             std::time(nullptr))
      .all(invitation_in);
}

std::optional<Invitation> find_invitation(const Connection& db, std::string_view code_hash) {
  return db
      .query("SELECT id, sections, expires FROM invitations WHERE code_hash = ? AND expires > ?",
             code_hash, std::time(nullptr))
      .first(invitation_in);
}

bool drop_invitation(const Connection& db, std::int64_t id) {
  return db.run("DELETE FROM invitations WHERE id = ?", id) > 0;
}

}  // namespace snakepit::store
