#include "final/final.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "core/random.h"

namespace snakepit::finals {
namespace {

// Bots that never score would otherwise play on for ever.
constexpr int kMaxExtraGames = 3;
constexpr int kPodiumPlaces = 3;

enum Stream : std::uint8_t { kEntrants = 1, kTable, kLot };

// What orders a group: the greater is the better.
std::vector<std::int64_t> merits_of(const Standing& standing, const Stage& stage) {
  std::vector<std::int64_t> merits{standing.points};
  for (const TieBreak tie_break : stage.tie_breaks) {
    merits.push_back(tie_break == TieBreak::score  ? standing.score
                     : tie_break == TieBreak::wins ? standing.wins
                                                   : standing.best_score);
  }
  merits.push_back(standing.extra_score);
  return merits;
}

void rank(std::vector<Standing>& standings, const Stage& stage) {
  std::ranges::stable_sort(standings, std::greater(),
                           [&](const Standing& each) { return merits_of(each, stage); });
  for (std::size_t place = 0; place < standings.size(); ++place) {
    const bool is_level =
        place > 0 && merits_of(standings[place], stage) == merits_of(standings[place - 1], stage);
    standings[place].rank = is_level ? standings[place - 1].rank : static_cast<int>(place) + 1;
  }
}

// The best of those who share a place that reaches into two outcomes. Empty if there are none.
template <typename Standings>
auto open_tie(Standings& standings, const Stage& stage) {
  const std::span all(standings);
  for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
    while (end < all.size() && all[end].rank == all[first].rank) ++end;
    if (stage.outcome_at(first) != stage.outcome_at(end - 1))
      return all.subspan(first, end - first);
  }
  return all.first(0);
}

void draw_lots(std::span<Standing> level, Random& random) {
  int place = level.front().rank;
  random.shuffle(level);
  for (Standing& standing : level) {
    standing.rank = place++;
    standing.by_lot = true;
  }
}

void count_game(Group& group, const PlayedGame& played) {
  for (std::size_t seat = 0; seat < played.result.size(); ++seat) {
    const SeatResult& own = played.result[seat];
    Standing& standing = *std::ranges::find(group.standings, own.player, &Standing::player);
    standing.score += own.ranked_by();
    if (played.game.is_extra) {
      standing.extra_score += own.ranked_by();
      ++standing.extra_games;
      continue;
    }
    standing.points += played.points[seat];
    standing.wins += place_in(played.result, own) == 1 ? 1 : 0;
    standing.best_score =
        group.games.empty() ? own.ranked_by() : std::max(standing.best_score, own.ranked_by());
  }
}

// Lots are drawn only once no extra game is left to play, since a game ranks the group anew.
void close_if_settled(Group& group, const Stage& stage, Random lot) {
  std::vector<Standing> standings = group.standings;
  std::ranges::sort(standings, {},
                    [](const Standing& each) { return std::pair(each.rank, each.player); });
  for (auto level = open_tie(standings, stage); !level.empty();
       level = open_tie(standings, stage)) {
    if (std::ranges::min(level, {}, &Standing::extra_games).extra_games < kMaxExtraGames) {
      group.level.clear();
      for (const Standing& standing : level) group.level.push_back(standing.player);
      return;
    }
    draw_lots(level, lot);
  }
  for (std::size_t place = 0; place < standings.size(); ++place)
    standings[place].outcome = stage.outcome_at(place);
  group.standings = std::move(standings);
  group.is_over = true;
}

bool stage_is_over(const StageState& stage) {
  return !stage.groups.empty() && std::ranges::all_of(stage.groups, &Group::is_over);
}

}  // namespace

Final::Final(Draw draw, std::size_t seats)
    : draw_(std::move(draw)), stages_(draw_.format.sizes(draw_.bots, seats).size()) {
  std::vector<PlayerIndex> entrants(draw_.bots);
  std::iota(entrants.begin(), entrants.end(), 0);
  Random(draw_.seed, {kEntrants}).shuffle(entrants);
  std::vector<std::size_t> seeds(draw_.bots, SIZE_MAX);
  for (std::size_t seed = draw_.seeding.size(); seed-- > 0;) seeds.at(draw_.seeding[seed]) = seed;
  std::ranges::stable_sort(entrants, {}, [&](PlayerIndex player) { return seeds[player]; });
  deal(entrants);
}

// To and fro over the groups, so that each gets strong and weak bots.
void Final::deal(std::span<const PlayerIndex> entrants) {
  const Stage& stage = draw_.format.stages[present_];
  StageState& state = stages_[present_];
  for (const PlayerIndex player : entrants.first(stage.byes)) state.byes.push_back(player);
  entrants = entrants.subspan(stage.byes);
  state.groups.resize(stage.groups);
  for (std::size_t index = 0; index < entrants.size(); ++index) {
    const std::size_t along = index % (2 * stage.groups);
    state.groups[std::min(along, 2 * stage.groups - 1 - along)].standings.push_back(
        {.player = entrants[index]});
  }
}

// Byes first, then the groups' winners, then their seconds.
std::vector<PlayerIndex> Final::qualified() const {
  std::vector<PlayerIndex> entrants;
  for (std::size_t earlier = 0; earlier < present_; ++earlier) {
    const Stage& stage = draw_.format.stages[earlier];
    const StageState& state = stages_[earlier];
    for (std::size_t place = 0; place < kMaxSeats; ++place) {
      const std::optional<std::size_t> outcome = stage.outcome_at(place);
      if (!outcome || stage.outcomes[*outcome].goes_to != present_) continue;
      if (place == 0) entrants.insert(entrants.end(), state.byes.begin(), state.byes.end());
      for (const Group& group : state.groups) {
        if (place < group.standings.size()) entrants.push_back(group.standings[place].player);
      }
    }
  }
  return entrants;
}

std::vector<Game> Final::due_in(std::size_t index) const {
  const Group& group = stages_[present_].groups.at(index);
  if (group.is_over) return {};
  const std::size_t rounds = draw_.format.stages[present_].rounds;
  std::vector<Game> games;
  const auto seat = [&](std::size_t round, std::vector<PlayerIndex> players) {
    // Sorted first, so that the seats do not depend on which rounds have been played.
    std::ranges::sort(players);
    Random random(draw_.seed, {kTable, present_, index, round});
    random.shuffle(players);
    games.push_back(
        {{present_, index, round}, {random.next() >> 32U, std::move(players)}, round >= rounds});
  };
  if (group.games.size() >= rounds) seat(group.games.size(), group.level);
  std::vector<PlayerIndex> all;
  all.reserve(group.standings.size());
  for (const Standing& standing : group.standings) all.push_back(standing.player);
  for (std::size_t round = 0; round < rounds; ++round) {
    const auto is_it = [&](const PlayedGame& played) { return played.game.key.round == round; };
    if (std::ranges::none_of(group.games, is_it)) seat(round, all);
  }
  return games;
}

std::vector<Game> Final::due() const {
  std::vector<Game> games;
  for (std::size_t group = 0; group < stages_[present_].groups.size(); ++group)
    std::ranges::move(due_in(group), std::back_inserter(games));
  return games;
}

void Final::add(const GameKey& key, GameResult result) {
  const std::vector<Game> games = due_in(key.group);
  const auto game = std::ranges::find(games, key, &Game::key);
  if (game == games.end() ||
      !std::ranges::equal(result, game->table.players, {}, &SeatResult::player))
    throw std::logic_error("this is no game that the final has due");

  const Stage& stage = draw_.format.stages[present_];
  PlayedGame played{*game, std::move(result), {}};
  for (const SeatResult& own : played.result) {
    const auto place = static_cast<std::size_t>(place_in(played.result, own));
    played.points.push_back(
        game->is_extra || place > stage.points.size() ? 0 : stage.points[place - 1]);
  }
  Group& group = stages_[present_].groups[key.group];
  count_game(group, played);
  group.games.push_back(std::move(played));
  std::ranges::sort(group.games, {}, [](const PlayedGame& each) { return each.game.key; });
  rank(group.standings, stage);
  if (group.games.size() >= stage.rounds)
    close_if_settled(group, stage, Random(draw_.seed, {kLot, key.stage, key.group}));
  if (stage_is_over(stages_[present_]) && !is_over()) {
    ++present_;
    deal(qualified());
  }
}

bool Final::is_over() const {
  return stage_is_over(stages_.back());
}

// One for each bot, since a later prize replaces what it had won on the way.
std::vector<Award> Final::awards() const {
  std::vector<Award> awards;
  std::vector<bool> has_one(draw_.bots);
  for (std::size_t index = stages_.size(); index-- > 0;) {
    const std::vector<Outcome>& outcomes = draw_.format.stages[index].outcomes;
    const auto award = [&](PlayerIndex player, std::optional<std::size_t> outcome) {
      if (!outcome || outcomes[*outcome].prize.english.empty() || has_one[player]) return;
      has_one[player] = true;
      awards.push_back({player, outcomes[*outcome].prize});
    };
    for (const PlayerIndex player : stages_[index].byes) award(player, 0);
    for (const Group& group : stages_[index].groups) {
      for (const Standing& standing : group.standings) award(standing.player, standing.outcome);
    }
  }
  return awards;
}

std::vector<PlayerIndex> Final::podium() const {
  if (!is_over()) return {};
  std::vector<PlayerIndex> podium;
  for (const Standing& standing : stages_.back().groups.front().standings) {
    if (standing.rank <= kPodiumPlaces) podium.push_back(standing.player);
  }
  // After a final of two, the third is the best of the others in the game before.
  if (podium.size() == 2 && present_ > 0 && stages_[present_ - 1].groups.size() == 1) {
    for (const Standing& standing : stages_[present_ - 1].groups.front().standings) {
      if (podium.size() == 2 && std::ranges::count(podium, standing.player) == 0)
        podium.push_back(standing.player);
    }
  }
  return podium;
}

}  // namespace snakepit::finals
