#include "service/games/milestone_game.h"

#include "service/games/seating.h"

namespace snakepit::service {

MilestoneTable::MilestoneTable(Host& host, GameQueue& games, const Rules& rules,
                               const store::PlannedSeat& seat, const std::string& against,
                               std::int64_t secret)
    : games_(games), plan_{.rules = rules, .seats = {seat}, .play_out = true}, secret_(secret) {
  if (!against.empty()) seat_house_bot(plan_, against);
  entrants_ = entrants_of(host, plan_);
}

MilestoneGame MilestoneTable::play(std::size_t number,
                                   const std::function<bool()>& is_wanted) const {
  constexpr unsigned kBitsBeyondJavaScript = 11;
  constexpr std::array<PlayerIndex, 2> kPlayers{0, 1};
  store::Plan plan = plan_;
  plan.seed = Random(static_cast<std::uint64_t>(secret_), {number}).next() >> kBitsBeyondJavaScript;
  const Job job =
      Job::whole(MatchSetup::fresh(plan.rules, ids_of(entrants_), plan.seed), entrants_);
  const auto play_once = [&] {
    return games_.runner().play_for("a milestone of " + plan.seats[0].account, job, is_wanted);
  };
  Replay replay = play_once();
  if (std::ranges::any_of(replay.bots[0].faults, [](const auto& fault) {
        return fault.second.kind == FaultKind::timeout;
      }))
    replay = play_once();
  GameResult result = result_of(replay, std::span(kPlayers).first(entrants_.size()));
  return {std::move(plan), std::move(replay), std::move(result)};
}

}  // namespace snakepit::service
