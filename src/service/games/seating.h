#pragma once

#include "service/common/caller.h"
#include "store/plan.h"

// Who sits at the table of a new game.
namespace snakepit::service {

// An account's seat, with its active version. Throws a Refusal if it has none.
store::PlannedSeat active_seat(const store::Connection& db, const store::Account& account,
                               const Rules& rules);

// The same with the last version that compiled, active or not, and with any that did.
store::PlannedSeat newest_seat(const store::Connection& db, const store::Account& account,
                               const Rules& rules);
store::PlannedSeat version_seat(const store::Connection& db, const std::string& account,
                                int version, const Rules& rules);

// Gives the house bot an ID that nobody at the table has.
void seat_house_bot(store::Plan& plan, std::string_view name);

// `name` is "@HOUSE", "ID", or "ID:VERSION" of a bot that the caller may look into.
void seat_opponent(const store::Connection& db, const Caller& caller, store::Plan& plan,
                   std::string_view name);

// Classmates who are not yet at the table, as the seed draws them, and house bots if they run out.
void seat_random_opponents(const store::Connection& db, store::Plan& plan, std::size_t count);

}  // namespace snakepit::service
