#pragma once

#include <cstdint>
#include "store/accounts.h"

// Teachers, assistants, and the links that invite them.
namespace snakepit::store {

// Without those who were dismissed.
std::vector<Account> staff(const Connection& db);
// Makes an account staff: an assistant for these classes, or with none given a teacher.
void set_sections(const Connection& db, std::string_view id, const Sections& sections);
// The account keeps its work, but can no longer log in.
void dismiss(const Connection& db, std::string_view id);

struct Invitation {
  std::int64_t id = 0;
  Sections sections;
  std::int64_t expires = 0;
};

void add_invitation(const Connection& db, std::string_view code_hash, const Invitation& invitation);
// Those that have not expired.
std::vector<Invitation> invitations(const Connection& db);
std::optional<Invitation> find_invitation(const Connection& db, std::string_view code_hash);
bool drop_invitation(const Connection& db, std::int64_t id);

}  // namespace snakepit::store
