#include "service/games/seating.h"

#include <algorithm>
#include <charconv>

#include "core/text.h"
#include "game/ruleset.h"
#include "store/term/veterans.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

using store::PlannedSeat;

PlannedSeat older_seat(const store::Connection& db, const Caller& caller,
                       const store::Account& account, const Rules& rules, std::string_view digits) {
  if (!caller.may_see_private(account.id)) {
    throw Refusal(Reason::forbidden, {"you can choose older versions only of your own bot",
                                      "只能选择你自己程序的旧版本"});
  }
  int number = 0;
  if (std::from_chars(digits.begin(), digits.end(), number).ptr != digits.end()) number = 0;
  if (number == 0) throw_not_found(tr("version {}", "版本 {}", quote(digits)));
  return version_seat(db, account.id, number, rules);
}

}  // namespace

PlannedSeat version_seat(const store::Connection& db, const std::string& account, int version,
                         const Rules& rules) {
  if (!store::can_play(db, account, version, rules.ruleset->name))
    throw_not_found(tr("compiled version {} of {}", "{1} 已通过编译的版本 {0}", version, account));
  return store::seat_of(db, account, version);
}

PlannedSeat newest_seat(const store::Connection& db, const store::Account& account,
                        const Rules& rules) {
  const std::vector<store::Version> versions =
      store::versions_of(db, account.id, rules.ruleset->name);
  const auto newest = std::find_if(versions.rbegin(), versions.rend(),
                                   [](const store::Version& each) { return each.compiled; });
  return newest == versions.rend() ? active_seat(db, account, rules)  // which says that it has none
                                   : store::seat_of(db, account.id, newest->number);
}

PlannedSeat active_seat(const store::Connection& db, const store::Account& account,
                        const Rules& rules) {
  if (const std::optional<int> version =
          store::active_version(db, account.id, rules.ruleset->name)) {
    return store::seat_of(db, account.id, *version);
  }
  throw Refusal(Reason::conflict, tr("{} has no bot yet; one that compiles must be uploaded first",
                                     "{} 还没有程序；需要先上传一个能通过编译的程序", account.id));
}

void seat_house_bot(store::Plan& plan, std::string_view name) {
  const auto is_taken = [&](SnakeId id) {
    return std::ranges::count(plan.seats, id, &PlannedSeat::id) > 0;
  };
  plan.seats.push_back(
      {made_up_id(is_taken), std::string(plan.rules.ruleset->house_bot(name).name), ""});
}

void seat_opponent(const store::Connection& db, const Caller& caller, store::Plan& plan,
                   std::string_view name) {
  if (const auto veteran = store::find_veteran(db, plan.rules.ruleset->name,
                                               name.substr(name.starts_with('@') ? 1 : 0))) {
    plan.seats.push_back({veteran->snake, veteran->name, ""});
    return;
  }
  if (name.starts_with('@')) return seat_house_bot(plan, name.substr(1));
  const std::size_t colon = name.find(':');
  const std::optional<store::Account> account = store::find_account(db, name.substr(0, colon));
  if (!account) throw_not_found(tr("opponent {}", "对手 {}", quote(name)));
  plan.seats.push_back(colon == std::string_view::npos
                           ? active_seat(db, *account, plan.rules)
                           : older_seat(db, caller, *account, plan.rules, name.substr(colon + 1)));
}

void seat_random_opponents(const store::Connection& db, store::Plan& plan, std::size_t count) {
  if (count == 0) return;
  const std::size_t size = plan.seats.size() + count;
  Random random(plan.seed);
  std::vector<store::ActiveBot> classmates = store::active_bots(db, plan.rules.ruleset->name);
  random.shuffle(classmates);
  for (const store::ActiveBot& bot : classmates) {
    if (plan.seats.size() == size) return;
    if (std::ranges::count(plan.seats, bot.account, &PlannedSeat::account) > 0) continue;
    plan.seats.push_back(bot.seat());
  }
  // The champion is for those who ask for it.
  std::span<const HouseBot> fillers = plan.rules.ruleset->house_bots;
  if (fillers.size() > 1) fillers = fillers.first(fillers.size() - 1);
  for (std::size_t next = random.below(fillers.size()); plan.seats.size() < size; ++next) {
    seat_house_bot(plan, fillers[next % fillers.size()].name);
  }
}

}  // namespace snakepit::service
