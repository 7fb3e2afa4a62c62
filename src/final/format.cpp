#include "final/format.h"

#include <algorithm>
#include <bit>

#include "core/error.h"

namespace snakepit::finals {
namespace {

constexpr std::size_t kCourseSeats = 20;

Message first_prize() {
  return {"First prize", "一等奖"};
}

Message second_prize() {
  return {"Second prize", "二等奖"};
}

Message third_prize() {
  return {"Third prize", "三等奖"};
}

Message merit_prize() {
  return {"Merit prize", "优胜奖"};
}

std::size_t rounded_up(std::size_t count, std::size_t share) {
  return (count + share - 1) / share;
}

std::size_t fifths(std::size_t count, std::size_t how_many) {
  return std::max<std::size_t>(1, (count * how_many + 2) / 5);
}

std::vector<int> down_from(std::size_t most) {
  std::vector<int> points;
  points.reserve(most);
  for (std::size_t value = most; value > 0; --value) points.push_back(static_cast<int>(value));
  return points;
}

// Of those with a prize, a fifth get the first and two fifths the second.
Stage last_stage(std::size_t bots, std::size_t prizes) {
  Stage stage{.name = {"Final", "决赛"}, .rounds = 3, .points = down_from(bots)};
  const std::size_t firsts = fifths(prizes, 1);
  const std::size_t seconds = fifths(prizes, 2);
  stage.outcomes = {{.places = firsts, .prize = first_prize()},
                    {.places = seconds, .prize = second_prize()}};
  if (prizes > firsts + seconds)
    stage.outcomes.push_back({.places = prizes - firsts - seconds, .prize = third_prize()});
  return stage;
}

// Until two from each group of those left would fit in the final. Returns how many are left.
std::size_t add_heats(std::vector<Stage>& stages, std::size_t bots, std::size_t seats) {
  const std::size_t room = seats / 2 * seats;
  while (bots > room) {
    const std::size_t groups = rounded_up(bots, seats);
    const std::size_t going_on = std::clamp<std::size_t>(room / groups, 2, seats / 2);
    stages.push_back({.name = tr("Heats {}", "预赛第 {} 阶段", stages.size() + 1),
                      .groups = groups,
                      .points = down_from(seats),
                      .outcomes = {{.places = going_on, .goes_to = stages.size() + 1}}});
    bots = groups * going_on;
  }
  if (stages.size() == 1) stages[0].name = {"Heats", "预赛"};
  return bots;
}

Message knockout_name(std::size_t bots) {
  if (bots == 4) return {"Semi-finals", "半决赛"};
  if (bots == 8) return {"Quarter-finals", "四分之一决赛"};
  return tr("Round of {}", "{} 强赛", bots);
}

void check_seats(const Stage& stage, std::size_t bots, std::size_t seats) {
  if (bots < stage.byes + 2 * stage.groups) {
    throw InputError(tr("it needs at least {} bots, two for each group and its byes, and has {}",
                        "至少需要 {} 个程序（每组两个，另加轮空的），现在只有 {} 个",
                        stage.byes + 2 * stage.groups, bots));
  }
  if (const std::size_t needed = rounded_up(bots - stage.byes, seats); needed > stage.groups) {
    throw InputError(tr("a game has {} seats, so its {} bots need at least {} groups, not {}",
                        "一局最多 {} 条蛇，所以 {} 个程序至少要分 {} 组，而不是 {} 组", seats,
                        bots - stage.byes, needed, stage.groups));
  }
}

}  // namespace

std::optional<std::size_t> Stage::outcome_at(std::size_t place) const {
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    if (outcomes[index].places == 0 || place < outcomes[index].places) return index;
    place -= outcomes[index].places;
  }
  return std::nullopt;
}

Format Format::course(std::size_t bots, std::size_t seats) {
  seats = std::min(seats, kCourseSeats);
  if (bots <= seats)
    return {{last_stage(bots, std::max(bots / 2, std::min<std::size_t>(bots, 3)))}};
  if (seats < 4) return knockout(bots);
  std::vector<Stage> stages;
  bots = add_heats(stages, bots, seats);
  if (bots <= seats) {
    stages.push_back(last_stage(bots, bots));
    return {std::move(stages)};
  }

  // As many groups as the final has room for, while they are half full.
  const std::size_t groups = std::clamp(bots / (seats / 2), rounded_up(bots, seats), seats / 2);
  const std::size_t smallest = bots / groups;
  const std::size_t going_on =
      std::min(std::max<std::size_t>(2, std::min<std::size_t>(6, seats) / groups), smallest - 1);
  const std::size_t play_off = stages.size() + 1;
  stages.push_back({.name = {"Groups", "小组赛"},
                    .groups = groups,
                    .rounds = 2,
                    .points = down_from(std::min<std::size_t>(8, rounded_up(bots, groups))),
                    .outcomes = {{.places = going_on, .goes_to = play_off + 1},
                                 {.places = 1, .goes_to = play_off}}});
  if (const std::size_t merits = groups == kCourseSeats / 2 ? 3 : smallest * 3 / kCourseSeats)
    stages.back().outcomes.push_back({.places = merits, .prize = merit_prize()});
  stages.push_back({.name = {"Play-off", "附加赛"},
                    .rounds = 2,
                    .points = down_from(groups),
                    .outcomes = {{.places = fifths(groups, 2), .prize = third_prize()},
                                 {.prize = merit_prize()}}});
  stages.push_back(last_stage(groups * going_on, groups * going_on));
  return {std::move(stages)};
}

Format Format::knockout(std::size_t bots) {
  std::vector<Stage> stages;
  for (std::size_t left = bots; left > 2; left = std::bit_ceil(left) / 2) {
    const std::size_t full = std::bit_ceil(left);
    stages.push_back({.name = knockout_name(full),
                      .groups = left - full / 2,
                      .points = {1},
                      .outcomes = {{.places = 1, .goes_to = stages.size() + 1}},
                      .byes = full - left});
  }
  if (bots == 3) stages.back().outcomes.push_back({.prize = third_prize()});
  if (bots > 3) {
    stages.back().outcomes = {{.places = 1, .goes_to = stages.size() + 1},
                              {.goes_to = stages.size()}};
    stages.push_back({.name = {"Third place", "季军赛"},
                      .points = {1},
                      .outcomes = {{.places = 1, .prize = third_prize()}}});
  }
  stages.push_back(last_stage(2, 2));
  stages.back().points = {1};
  return {std::move(stages)};
}

Format Format::one_game(std::size_t bots) {
  return {{{.name = {"Game", "表演赛"}, .points = down_from(bots)}}};
}

std::vector<std::size_t> Format::sizes(std::size_t bots, std::size_t seats) const {
  if (bots < 2 || bots > kMaxBots) {
    throw InputError(tr("a final needs from 2 to {} bots that compile, and has {}",
                        "决赛需要 2 到 {} 个能通过编译的程序，现在有 {} 个", kMaxBots, bots));
  }
  std::vector<std::size_t> sizes(stages.size());
  sizes.at(0) = bots;
  for (std::size_t index = 0; index < stages.size(); ++index) {
    const Stage& stage = stages[index];
    try {
      check_seats(stage, sizes[index], seats);
    } catch (const InputError& error) {
      throw InputError(tr("the stage \"{}\": {}", "阶段“{}”：{}", stage.name, error.message()));
    }
    const auto send_on = [&](std::size_t place, std::size_t count) {
      const std::optional<std::size_t> outcome = stage.outcome_at(place);
      if (!outcome) return;
      if (const auto next = stage.outcomes[*outcome].goes_to) sizes.at(*next) += count;
    };
    send_on(0, stage.byes);
    for (std::size_t bot = 0; bot < sizes[index] - stage.byes; ++bot)
      send_on(bot / stage.groups, 1);
  }
  return sizes;
}

std::size_t Format::game_count() const {
  std::size_t count = 0;
  for (const Stage& stage : stages) count += stage.groups * stage.rounds;
  return count;
}

}  // namespace snakepit::finals
