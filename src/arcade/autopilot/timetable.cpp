#include "arcade/autopilot/timetable.h"

#include <algorithm>

#include "arcade/autopilot/vectorised.h"

namespace snakepit::autopilot {
namespace {

SNAKEPIT_VECTORISED void count_down(const Time* from, Time* to, std::size_t count, Time steps) {
  for (std::size_t spot = 0; spot < count; ++spot) {
    to[spot] = std::max<Time>(static_cast<Time>(from[spot] - steps), 0);
  }
}

}  // namespace

Timetable::Timetable(const Town& town, const Board& board) : opens(town.spot_count()) {
  body.resize(board.body().size());
  std::size_t time = body.size();
  for (const Cell cell : board.body()) {
    body[time - 1] = town.spot_of(cell);
    opens[town.spot_of(cell)] = static_cast<Time>(time--);
  }
}

void Timetable::follow(const Timetable& before, const Route& route) {
  const auto steps = static_cast<int>(route.size()) - 1;
  const int kept = std::max(before.length() - (steps - 1), 0);
  body.assign(before.body.end() - kept, before.body.end());
  body.insert(body.end(), route.end() - (before.length() + 1 - kept), route.end());

  opens.resize(before.opens.size());
  count_down(before.opens.data(), opens.data(), opens.size(),
             static_cast<Time>(before.length() - kept));
  for (auto index = static_cast<std::size_t>(kept); index < body.size(); ++index) {
    opens[body[index]] = static_cast<Time>(index + 1);
  }
}

}  // namespace snakepit::autopilot
