#include "similarity/play/questions.h"

#include <algorithm>

#include "match/match.h"

namespace snakepit::similarity {
namespace {

constexpr std::size_t kSeatsInQuestions = 10;
constexpr std::uint64_t kMostChoosyGames = 200;

bool has_rival_near(const Position& position, Seat seat) {
  const Snake& own = position.snakes[seat];
  return std::ranges::any_of(position.snakes, [&](const Snake& other) {
    return &other != &own && other.alive() && distance(other.head(), own.head()) <= 4;
  });
}

// With one free step or none, all sound bots answer alike.
bool has_choice(const Snake& snake, const Board<bool>& taken) {
  return std::ranges::count_if(kHeadings, [&](Heading heading) {
           const Cell next = neighbour(snake.head(), heading);
           return taken.extent().contains(next) && !taken[next];
         }) > 1;
}

}  // namespace

Position Question::for_id(SnakeId id) const {
  Position seated = position;
  seated.snakes[seat].id = id;
  return seated;
}

std::vector<Question> make_questions(const Rules& rules) {
  const Ruleset& ruleset = *rules.ruleset;
  constexpr std::array kPlayers{"greedy", "hunter", "greedy", "cautious"};
  std::vector<Entrant> entrants;
  entrants.reserve(kSeatsInQuestions);
  for (Seat seat = 0; seat < std::min(kSeatsInQuestions, ruleset.usual_snakes); ++seat) {
    entrants.push_back({"", SnakeId(kFirstMadeUpId.number() + static_cast<std::int64_t>(seat)),
                        &ruleset.house_bot_like(kPlayers[seat % kPlayers.size()])});
  }
  std::vector<Question> questions;
  Random random(0);
  for (std::uint64_t seed = 0; questions.size() < kQuestions; ++seed) {
    Match match(MatchSetup::fresh(rules, ids_of(entrants), seed), entrants, nullptr,
                RunnerKind::fresh, Logs::drop);
    for (; !match.is_over() && questions.size() < kQuestions; match.play_tick()) {
      const Position& position = match.position();
      for (Seat seat = 0; seat < entrants.size() && questions.size() < kQuestions; ++seat) {
        const Snake& snake = position.snakes[seat];
        if (!snake.alive()) continue;
        // Bots differ most in how they treat each other. Rules that leave few choices give all.
        const bool is_choosy = seed < kMostChoosyGames;
        if (!is_choosy || (random.below(has_rival_near(position, seat) ? 6 : 18) == 0 &&
                           has_choice(snake, cells_under_snakes(position))))
          questions.push_back({position, seat});
      }
    }
  }
  random.shuffle(questions);
  return questions;
}

}  // namespace snakepit::similarity
