#include "match/one_move.h"

namespace snakepit {

SeatRecord move_in(const SavedPosition& saved, Seat seat, const Entrant& bot,
                   const Sandbox* sandbox, const FolderChange& notes) {
  std::vector<Entrant> entrants(saved.position.snakes.size(), {"", {}, ByHand{}});
  entrants[seat] = bot;
  entrants[seat].id = saved.position.snakes[seat].id;
  const int tick = saved.position.tick;
  Replay past = Replay::unplayed({saved.rules, saved.position, tick + 1});
  past.bots[seat].folder.changes[tick] = notes;
  Match match(std::move(past), make_players(entrants, saved.rules, sandbox, RunnerKind::fresh));
  SeatRecord record = match.ask()[seat].value();
  match.cut_short();
  match.finish();
  return record;
}

}  // namespace snakepit
