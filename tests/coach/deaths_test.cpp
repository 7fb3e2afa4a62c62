#include "coach/deaths.h"

#include <gmock/gmock.h>

#include "coach/scorecard.h"
#include "match/job.h"
#include "support/positions.h"

namespace snakepit::coach {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Plays on with `answer(position, seat)` until the first snake dies.
template <typename Answer>
Replay scripted(const Position& start, Answer answer, const Rules& rules = Rules::standard()) {
  Replay replay = Replay::unplayed({rules, start, rules.settings.ticks, 0});
  for (Position now = start; !replay.setup.is_over(now);) {
    Answers& answers = replay.answers.emplace_back(now.snakes.size());
    for (Seat seat = 0; seat < answers.size(); ++seat) {
      if (now.snakes[seat].alive()) answers[seat] = answer(now, seat);
    }
    rules.play_tick(now, answers);
  }
  return replay;
}

std::optional<Move> straight_on(const Position& now, Seat seat) {
  return toward(now.snakes[seat].heading);
}

ExplainedDeath death_at_top(std::optional<Move> answer) {
  const Position start = position_of({straight_snake({0, 20}, Heading::up)});
  return explain_death(scripted(start, [&](auto&&...) { return answer; }), 0).value();
}

TEST(Deaths, NameTheLastMoveWhereThatWasTheMistake) {
  const ExplainedDeath death = death_at_top(Move::up);
  EXPECT_EQ(death.kind.name, "wall");
  EXPECT_EQ(death.tick, 4);
  EXPECT_EQ(death.rescue.value().tick, 4);
  EXPECT_THAT(death.rescue.value().moves, ElementsAre(Move::left, Move::right));
  EXPECT_EQ(death_at_top(Move::down).kind.name, "reversed");
  EXPECT_EQ(death_at_top(Move::shield).kind.name, "lacked_shield");
}

TEST(Deaths, ByAFaultAreSavedByAnySafeDirection) {
  Replay replay = scripted(position_of({straight_snake({0, 20}, Heading::right)}),
                           [](auto&&...) { return std::optional<Move>(); });
  replay.bots[0].faults.emplace(4, Fault{FaultKind::timeout, {}});
  const ExplainedDeath death = explain_death(replay, 0).value();
  EXPECT_EQ(death.kind.name, "fault_timeout");
  EXPECT_THAT(death.rescue.value().moves, ElementsAre(Move::right, Move::down));
}

TEST(Deaths, AreNotSavedByAShieldWhereATurnWillDo) {
  for (const char* name : {"classic", "zone"}) {
    const Rules rules = Rules::named(name);
    Position start = MatchSetup::fresh(rules, distinct_ids(1), 1).start;
    start.snakes[0].shields = 1;
    start.snakes[0].score = 1000;  // enough to buy one
    const Replay replay = scripted(start, straight_on, rules);
    const Rescue rescue = find_rescue(replay, 0).value();
    EXPECT_TRUE(
        rules.after(replay.position_at(rescue.tick - 1), {Move::shield}).snakes[0].shielded());
    EXPECT_THAT(rescue.moves, testing::Not(testing::Contains(Move::shield))) << name;
  }
}

// A long snake lies along the second row from column 10, so the top row there is a lane.
Position before_a_lane(int column, int shields = 0) {
  Snake wall = straight_snake({1, 10}, Heading::left, 30);
  wall.shields = 1000;
  Snake own = straight_snake({0, column}, Heading::right);
  own.shields = shields;
  return position_of({own, wall});
}

std::optional<Move> into_the_lane(const Position& /*now*/, Seat seat) {
  return seat == 0 ? Move::right : Move::shield;
}

TEST(Deaths, InATrapGoBackToItsEntrance) {
  const ExplainedDeath death = explain_death(scripted(before_a_lane(5), into_the_lane), 0).value();
  EXPECT_EQ(death.kind.name, "trapped");
  EXPECT_EQ(death.tick, 3 + 35);
  EXPECT_EQ(death.rescue.value().tick, 3 + 5);  // chosen in column 9
  EXPECT_THAT(death.rescue.value().moves, ElementsAre(Move::down));
}

TEST(Deaths, ClaimNoRescueWhereThereIsNone) {
  const ExplainedDeath death = explain_death(scripted(before_a_lane(30), into_the_lane), 0).value();
  EXPECT_EQ(death.kind.name, "no_rescue");
  EXPECT_FALSE(death.rescue);
}

TEST(Deaths, TellAnUnusedShieldFromOneThatRanOut) {
  const ExplainedDeath death =
      explain_death(scripted(before_a_lane(30, 1), into_the_lane), 0).value();
  EXPECT_EQ(death.kind.name, "unused_shield");
  EXPECT_EQ(death.rescue.value().tick, death.tick);

  Position shielded = before_a_lane(20);
  shielded.snakes[0].shield_ticks = 2;
  const ExplainedDeath late = explain_death(scripted(shielded, into_the_lane), 0).value();
  EXPECT_EQ(late.kind.name, "shield_ran_out");
  EXPECT_EQ(late.rescue.value().tick, 5);
  EXPECT_THAT(late.rescue.value().moves, ElementsAre(Move::down));
}

TEST(Deaths, AreNoneForASnakeThatLives) {
  const Position start = position_of({straight_snake({5, 5}, Heading::right)});
  Rules brief = Rules::standard();
  brief.settings.ticks = 10;
  EXPECT_FALSE(explain_death(scripted(start, straight_on, brief), 0));
}

// Each claim is played again here, with no part of the search.
TEST(Deaths, HaveRescuesThatTheRulesBearOutInEveryRuleset) {
  for (const Ruleset* ruleset : all_rulesets()) {
    Rules rules = Rules::named(ruleset->name);
    rules.settings.ticks = 60;
    std::vector<Entrant> entrants;
    for (const SnakeId id : distinct_ids(std::min<std::size_t>(20, ruleset->max_snakes)))
      entrants.push_back({"", id, &ruleset->house_bots.front()});
    const Replay replay =
        play_here(nullptr)(Job::whole(MatchSetup::fresh(rules, ids_of(entrants), 1), entrants));
    int rescues = 0;
    for (Seat seat = 0; seat < entrants.size(); ++seat) {
      const std::optional<ExplainedDeath> death = explain_death(replay, seat);
      if (!death || !death->rescue) continue;
      EXPECT_THAT(death->kind.title.english, testing::Not(testing::ContainsRegex("\\(.*-")));
      ++rescues;
      Position now = replay.position_at(death->rescue->tick - 1);
      EXPECT_NE(death->played, death->rescue->escape.at(0));
      for (const Move move : death->rescue->escape) {
        Answers answers(entrants.size());
        if (now.tick < replay.ticks_played())
          answers = replay.answers[static_cast<std::size_t>(now.tick)];
        for (Seat other = 0; other < answers.size(); ++other)
          answers[other] = answers[other] ? answers[other] : straight_on(now, other);
        answers[seat] = move;
        rules.play_tick(now, answers);
      }
      EXPECT_TRUE(now.snakes[seat].alive());
      EXPECT_EQ(now.tick, std::min(death->tick + kTicksToOutlive, 60));
    }
    EXPECT_GE(rescues, 10) << ruleset->name;
  }
}

// Each snake runs right along a row of beans, and the first leaves the board on `last_tick`.
std::vector<std::string> findings_of(int own_worth, int rival_worth, int last_tick) {
  Rules rules = Rules::standard();
  rules.settings.ticks = 30;
  rules.set("food_count", "0");
  Position start = position_of(
      {straight_snake({0, 4}, Heading::right), straight_snake({9, 4}, Heading::right)}, rules);
  start.tick = 0;
  for (int column = 5; column < 40; ++column) {
    start.food[{0, column}] = bean(own_worth);
    start.food[{9, column}] = bean(rival_worth);
  }
  Replay replay = Replay::unplayed({rules, start, 30});
  replay.bots[1].name = "@rival";
  for (int tick = 1; tick <= 30; ++tick)
    replay.answers.push_back({tick == last_tick ? Move::up : Move::right, Move::right});
  Scorecard scorecard(rules);
  scorecard.add(replay);
  scorecard.add(replay);
  std::vector<std::string> texts;
  for (const Message& finding : scorecard.findings()) texts.push_back(finding.english);
  return texts;
}

TEST(Scorecard, TellsAnEarlyDeathFromSlowScoring) {
  EXPECT_THAT(findings_of(2, 2, 21),
              ElementsAre("You scored 40 points a game. The best opponent, @rival, scored 20 more.",
                          HasSubstr("lived 20 ticks a game, and @rival lived 30. Dying sooner "
                                    "cost you about 20 "),
                          HasSubstr("ticks 21 to 30, where you scored 0 and @rival scored 20"),
                          HasSubstr("staying alive")));
  EXPECT_THAT(
      findings_of(1, 3, 99),
      ElementsAre(HasSubstr("60 more"), HasSubstr("100 points in 100 ticks, and @rival scored 300"),
                  HasSubstr("The gap grew"), HasSubstr("scoring faster")));
  EXPECT_THAT(findings_of(3, 1, 1),
              ElementsAre(HasSubstr("30 more"), HasSubstr("Dying sooner cost you about 30 "),
                          HasSubstr("The gap grew"), HasSubstr("staying alive")));
  EXPECT_THAT(findings_of(3, 1, 21), ElementsAre(HasSubstr("no opponent")));
}

}  // namespace
}  // namespace snakepit::coach
