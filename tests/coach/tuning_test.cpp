#include <gmock/gmock.h>

#include <cmath>

#include "coach/value_search.h"
#include "core/random.h"
#include "core/text.h"

namespace snakepit::coach {
namespace {

// "NAME LOW HIGH: the text with the lowest value", or the mistake.
std::string marked(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  const TuneMarks marks = read_tune_marks(text);
  if (!marks.mistakes.empty()) return marks.mistakes[0].message.english;
  if (marks.constants.empty()) return "none";
  const Constant& first = marks.constants[0];
  EXPECT_EQ(with_values(text, marks.constants, own_values(marks.constants)), text);
  const std::string low =
      with_values(text, marks.constants, std::vector{first.value_at(first.least)});
  return fmt::format("{} {:g} {:g}: {}", first.name, first.value, first.value_at(first.most),
                     trim(low.substr(0, std::min(low.rfind("//"), low.rfind("/*")))));
}

TEST(TuneMarks, AreReadAsStudentsWriteThem) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"#define FEAR 3 // tune 0..10\r\n", "FEAR 3 10: #define FEAR 0"},
      {"const double W = 0.5; /* tune 0..2 */", "W 0.5 2: const double W = 0.00;"},
      {"float w2=.5f; //TUNE: -1.5f ~ 1.5f", "w2 0.5 1.5: float w2=-1.50f;"},
      {"#define A -3 // tune -10..-1", "A -3 -1: #define A -10"},
      {"#define A (-3) // how far; tune [5, 1]", "A -3 5: #define A (1)"},
      {"#define A 1 // tune 0.0...1.0", "A 1 1: #define A 0.00"},
      {"double a = 1; // tune 0 to 100", "a 1 100: double a = 0.0;"},
      {"int a = 1; // tune 0.5-4.5", "a 1 4: int a = 1;"},
      {"long a = 0x10L; // tune 1..20", "a 16 20: long a = 1L;"},
      {"double e = 1e-3; // tune 1e-4..1e-2", "e 0.001 0.01: double e = 0.0001;"},
      {"#define A 3 // ｔｕｎｅ：－２。。１０", "A 3 10: #define A -2"},
      {"#define A 3 // \xb5\xf7\xb2\xce 1\xb5\xbd"
       "9 \xba\xa6\xc5\xc2\r\n",
       "A 3 9: #define A 1"},
      {"if (d[0] < x-3) { // tune -2..4", " 3 4: if (d[0] < x- -2) {"},
      {"return-3; // tune 1..4", " -3 4: return 1;"},
      {"f(\"7 //\", '8', 9); // tune 1..4", " 9 4: f(\"7 //\", '8', 1);"}};
  for (const auto& [source, expected] : cases) EXPECT_EQ(marked(source), expected) << source;
}

TEST(TuneMarks, AreNotSeenInProseStringsOrDeadCode) {
  for (const std::string_view source :
       {"int a = 3; // tune this later...", "int a = 3; // fortune 1..2", "int a = 3; // tuned",
        "// #define A 3 // tune 0..9", "/*\n#define A 3 // tune 0..9\n*/",
        "f(3, \"// tune 0..9\");"})
    EXPECT_EQ(marked(source), "none") << source;
}

TEST(TuneMarks, ThatAreWrongNameTheirLine) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"int a = 3; // tune", "two numbers"},
      {"int a = 3; // tune 10", "two numbers"},
      {"int a = 3; // tune LOW..HIGH", "two numbers"},
      {"int a = 3; // tune 0..inf", "two numbers"},
      {"// tune 0..9", "same line"},
      {"int a = B; // tune 0..9", "same line"},
      {"int a = 3, b = 4; // tune 0..9", "several numbers"},
      {"int a = 3; // tune 5..5", "too narrow"},
      {"int a = 3; // tune 0.1..0.9", "too narrow"},
      {"int a = 3; // tune 0..1e30", "must lie between"},
      {"int a = 09; // tune 0..9", "not a number"}};
  for (const auto& [source, expected] : cases) {
    EXPECT_THAT(marked("\r\n" + std::string(source)),
                testing::AllOf(testing::StartsWith("Line 2: "), testing::HasSubstr(expected)));
  }
  std::string nine;
  for (int line = 0; line < 9; ++line) nine += "a = 1; // tune 0..2\n";
  EXPECT_EQ(marked(nine), "Line 9: at most 8 numbers can be tuned at once.");
}

std::vector<Constant> gain_and_idle() {
  return read_tune_marks("#define GAIN 5 // tune 0..100\n#define IDLE 0.5 // tune 0..1").constants;
}

// The best gain is 70. A seed's luck is shared, and each gain has some of its own.
int noisy_points(const Values& values, std::uint64_t seed) {
  const auto luck =
      Random(seed).below(200) + Random(seed, {static_cast<std::uint64_t>(values[0])}).below(40);
  return static_cast<int>(luck) - static_cast<int>(std::abs(values[0] - 70));
}

TEST(ValueSearch, FindsAPlantedGainAndLeavesAnIdleConstantAlone) {
  for (std::uint64_t run = 0; run < 10; ++run) {
    const FoundValues found = search_values(gain_and_idle(), run,
                                            {[&](const Values& values, std::size_t seed) {
                                               return noisy_points(values, 99 * run + seed);
                                             },
                                             [] { return true; }});
    EXPECT_NEAR(found.best[0], 70, 6);
    EXPECT_EQ(found.best[1], 0.5);
    EXPECT_FALSE(found.is_cut_short);
  }
}

TEST(ValueSearch, KeepsTheOwnValuesWhereNoneMatter) {
  const auto points = [](const Values&, std::size_t seed) { return static_cast<int>(seed % 7); };
  EXPECT_EQ(search_values(gain_and_idle(), 1, {points, [] { return true; }}).best,
            Values({5, 0.5}));
}

TEST(ValueSearch, PassesOverWhatCannotPlayAndStopsInTime) {
  for (const int most_games : {0, 3, 100}) {
    int games = 0;
    const auto points = [&](const Values& values, std::size_t) -> std::optional<int> {
      if (values[0] > 50) return std::nullopt;
      ++games;
      return static_cast<int>(values[0]);
    };
    const FoundValues found =
        search_values(gain_and_idle(), 1, {points, [&] { return games < most_games; }});
    EXPECT_EQ(games, most_games);
    EXPECT_TRUE(found.is_cut_short);
    EXPECT_EQ(found.best[0], most_games < 100 ? 5 : 48);
  }
}

}  // namespace
}  // namespace snakepit::coach
