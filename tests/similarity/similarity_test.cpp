#include <nlohmann/json.hpp>

#include "core/text.h"
#include "game/position_json.h"
#include "similarity/sample_bots.h"
#include "support/bot_test.h"

namespace snakepit::similarity {
namespace {

const std::string kSmeller = "2026110004";
const std::string kSmellerReordered = "2026110105";
const std::string kSmellerRetyped = "2026110114";

std::vector<Bot> honest_bots() {
  return {sample_bot("2026110003"), sample_bot("2026110007"), sample_bot("2026110010")};
}

Comparison compared(std::vector<Bot> bots, std::vector<Source> templates = {}) {
  return *Comparison::run(std::move(bots), {Rules::standard(), std::move(templates)});
}

TEST(SimilarSource, FlagsADisguisedCopyAndShowsWhere) {
  std::vector<Bot> bots = honest_bots();
  bots.insert(bots.end(), {sample_bot(kSmeller), sample_bot(kSmellerReordered)});
  const Comparison comparison = compared(bots);
  EXPECT_THAT(flagged_in(comparison), ElementsAre(kSmeller + " " + kSmellerReordered));
  ASSERT_EQ(comparison.pairs().size(), 10U);
  EXPECT_GT(comparison.pairs()[0].source, 0.9);
  EXPECT_EQ(comparison.pairs()[0].play, std::nullopt);

  const std::string original = contents(sample_file("2026110007"));
  bots.push_back(bot_with("2026000001", std::string(200, '\n') + original));
  const Json parts = compared(bots).evidence("2026110007", "2026000001")["parts"];
  int matched = 0;
  for (const Json& part : parts) {
    EXPECT_GT(part["a"][0], 24) << "these lines are the template's, or do nothing";
    EXPECT_NEAR(part["b"][0].get<int>(), part["a"][0].get<int>() + 200, 3);
    matched += part["a"][1].get<int>() - part["a"][0].get<int>() + 1;
  }
  EXPECT_GT(matched, 30);
}

TEST(SimilarSource, CountsNothingThatWasHandedOutOrThatMostHave) {
  const std::string skeleton = contents(sample_file(kSmeller));
  const auto class_with = [&](int count) {
    std::vector<Bot> bots = honest_bots();
    while (count-- > 0) bots.push_back(bot_with(std::to_string(2026000000 + count), skeleton));
    return bots;
  };
  EXPECT_EQ(flagged_in(compared(class_with(2))).size(), 1U);
  EXPECT_THAT(flagged_in(compared(class_with(2), {{"given.c", Language::c, skeleton}})), IsEmpty());
  EXPECT_THAT(flagged_in(compared(class_with(9))), IsEmpty());

  for (const char* file : {"examples/forager.c", "docs/tutorial/step6.c"}) {
    const std::string ours = contents(project_file(file));
    const Comparison both = compared({bot_with("2026000001", ours), bot_with("2026000002", ours)});
    EXPECT_EQ(both.pairs().at(0).source, std::nullopt) << file;
  }
}

TEST(SimilarSource, TakesAnAuthorsVersionsAsOneAndTellsTheFirstThatMatches) {
  const std::string original = contents(sample_file(kSmeller));
  const std::string copy = contents(sample_file(kSmellerReordered));
  std::vector<Bot> bots = honest_bots();
  for (int version = 1; version <= 20; ++version)
    bots.push_back(bot_with(kSmeller, original, fmt::format("/{}", version)));
  bots.push_back(bot_with(kSmellerReordered, contents(sample_file("2026110008")), "/1"));
  bots.push_back(bot_with(kSmellerReordered, copy, "/2"));
  bots.push_back(bot_with(kSmellerReordered, original, "/3"));
  bots.push_back(bot_with(kSmellerReordered, contents(sample_file("2026110006")), "/4"));
  const Comparison comparison = compared(bots);
  EXPECT_EQ(comparison.pairs().size(), 10U);
  EXPECT_THAT(flagged_in(comparison), ElementsAre(kSmeller + "/20 " + kSmellerReordered + "/3"));
  EXPECT_EQ(comparison.pairs()[0].first_a, kSmeller + "/1");
  EXPECT_EQ(comparison.pairs()[0].first_b, kSmellerReordered + "/2");
}

TEST(SimilarSource, KeepsTheMostAlikeAndCanBeStopped) {
  std::vector<Bot> bots = honest_bots();
  bots.insert(bots.end(), {sample_bot(kSmeller), sample_bot(kSmellerReordered)});
  const auto few = Comparison::run(bots, {.rules = Rules::standard(), .jobs = 2, .most_pairs = 1});
  ASSERT_EQ(few->pairs().size(), 1U);
  EXPECT_TRUE(few->pairs()[0].flagged);

  std::stop_source stop;
  EXPECT_FALSE(Comparison::run(bots, {.rules = Rules::standard(),
                                      .stop = stop.get_token(),
                                      .progress = [&](auto, auto) { stop.request_stop(); }}));
}

class SimilarPlay : public BotTest {
 protected:
  // By play alone: the comparison gets no source.
  Bot playing(const std::string& id, const std::string& code) const {
    Bot bot = bot_with(id, "");
    bot.entrant = Entrant::built(compiler, {"bot.c", Language::c, code});
    return bot;
  }
  Bot playing(const std::string& id) const { return playing(id, contents(sample_file(id))); }
};

TEST_F(SimilarPlay, FlagsARetypedCopyAndNoHonestKind) {
  const std::string greedy = contents(sample_file("2026110001"));
  const std::string wanderer = replace_all(contents(project_file("examples/demo.c")),
                                           "rand() % count", "rand() / 7 % count");
  const std::string example = contents(project_file("examples/forager.c"));
  const std::string popular = contents(sample_file("2026110007"));
  std::vector<Bot> bots{playing(kSmeller),
                        playing(kSmellerRetyped),
                        playing("2026000011", greedy),
                        playing("2026000012", greedy),
                        playing("2026000021", wanderer),
                        playing("2026000022", wanderer),
                        playing("2026000031", example),
                        playing("2026000032", example),
                        playing("2026000041", "int main() { return *(int*)0; }")};
  for (int number = 1; number <= 5; ++number)
    bots.push_back(playing(fmt::format("202600005{}", number), popular));
  const Comparison comparison =
      *Comparison::run(bots, {.rules = Rules::standard(), .compiler = &compiler, .jobs = 2});

  EXPECT_THAT(flagged_in(comparison), ElementsAre(kSmeller + " " + kSmellerRetyped));
  EXPECT_EQ(comparison.pairs()[0].play, 1);
  EXPECT_EQ(pair_in(comparison, "2026000011", "2026000012").play, std::nullopt);
  EXPECT_EQ(pair_in(comparison, "2026000051", "2026000052").play, 1);
  EXPECT_EQ(comparison.evidence("2026000011", "2026000012")["same"], 256);

  const Json evidence = comparison.evidence(kSmeller, kSmellerRetyped);
  ASSERT_THAT(evidence["odd_moves"], Not(IsEmpty()));
  const Json& odd = evidence["odd_moves"][0];
  const SavedPosition saved = read_position(JsonField(odd["position"]));
  std::string input;
  saved.rules.wire(ids_of(saved.position))
      ->write_input(saved.position, odd["seat"], Dialect::usual, input);
  const std::vector entrants{Entrant{"", bots[0].id, bots[0].entrant->bot}};
  const Players again = make_players(entrants, saved.rules, &sandbox, RunnerKind::fresh);
  EXPECT_EQ(trim(again[0]->move({input, 0, Random(0)}).output), odd["move"].dump());
  EXPECT_LT(odd["others"][odd["move"].get<std::size_t>()], 3);
}

TEST(SimilarHouseBots, AreToldApartInEachRuleset) {
  for (const Ruleset* ruleset : all_rulesets()) {
    if (ruleset == Rules::standard().ruleset) continue;
    std::vector<Bot> bots;
    for (const char* name : {"hunter", "cautious", "hunter"}) {
      Bot& bot = bots.emplace_back(bot_with(std::to_string(2026000001 + bots.size()), ""));
      bot.entrant = Entrant{name, bot.id, &ruleset->house_bot_like(name)};
    }
    const Comparison comparison = *Comparison::run(bots, {Rules::named(ruleset->name)});
    EXPECT_THAT(flagged_in(comparison), ElementsAre("2026000001 2026000003")) << ruleset->name;
  }
}

}  // namespace
}  // namespace snakepit::similarity
