#include "coach/tuning.h"

#include <nlohmann/json.hpp>

#include "core/text.h"

namespace snakepit::coach {
namespace {

// The bot with other values, each built once.
class Candidates {
 public:
  Candidates(const Tuning& tuning, std::string_view text, std::span<const Constant> constants)
      : tuning_(tuning), text_(text), constants_(constants) {
    built_.emplace(own_values(constants), tuning.bot);
  }

  // None if it does not compile, as with a size below zero.
  const std::optional<Entrant>& with(const Values& values) {
    if (!built_.contains(values)) built_.emplace(values, build(values));
    return built_.at(values);
  }

 private:
  std::optional<Entrant> build(const Values& values) const try {
    Source source = *tuning_.bot.source;
    source.bytes = with_values(text_, constants_, values);
    Entrant bot = tuning_.build(source);
    bot.id = tuning_.bot.id;
    bot.dialect = tuning_.bot.dialect;
    return bot;
  } catch (const InputError&) {
    return std::nullopt;
  }

  const Tuning& tuning_;
  std::string_view text_;
  std::span<const Constant> constants_;
  std::map<Values, std::optional<Entrant>> built_;
};

}  // namespace

std::string_view Tuned::verdict() const {
  if (!comparison) return "unchanged";
  const Verdict reached = comparison->verdict();
  return reached == Verdict::better ? "better" : reached == Verdict::worse ? "worse" : "unclear";
}

Message Tuned::sentence() const {
  if (comparison) return comparison->sentence();
  if (found.tried < 2 && !found.is_cut_short) {
    return {"The bot did not compile with any other values in these ranges.",
            "换成这些范围里的其他值之后，程序都无法通过编译。"};
  }
  if (found.is_cut_short) {
    return {"Time ran out before any other values came out ahead of yours.",
            "时间用完了，还没有找到胜过原值的取值。"};
  }
  return tr("Of the {} sets of values that were tried, none came out ahead of yours.",
            "一共试了 {} 组取值，没有一组胜过你原来的值。", found.tried);
}

Json Tuned::json(bool in_chinese) const {
  Json told{{"verdict", verdict()},         {"sentence", sentence().in(in_chinese)},
            {"tried", found.tried},         {"not_compiled", found.unplayable},
            {"search_games", search_games}, {"is_cut_short", found.is_cut_short},
            {"comparison", nullptr}};
  if (comparison) {
    told["comparison"] = comparison->json(false);
    told["comparison"].erase("sentence");
  }
  for (std::size_t index = 0; index < constants.size(); ++index) {
    const Constant& constant = constants[index];
    Json& item = told["constants"].emplace_back(constant_json(constant));
    item["best"] = found.best[index];
    item["best_written"] = constant.spelling_of(found.best[index]);
  }
  return told;
}

Json constant_json(const Constant& constant) {
  return {{"name", constant.name},
          {"line", constant.line},
          {"written", constant.written},
          {"low", constant.value_at(constant.least)},
          {"high", constant.value_at(constant.most)}};
}

std::vector<Constant> constants_to_tune(std::string_view text) {
  TuneMarks marks = read_tune_marks(text);
  if (!marks.mistakes.empty()) throw InputError(marks.mistakes[0].message);
  if (marks.constants.empty()) {
    throw InputError({"no number is marked; mark one with a comment: #define FEAR 3 // tune 0..10",
                      "还没有标记要调的数；请用注释来标记：#define FEAR 3 // tune 0..10"});
  }
  return std::move(marks.constants);
}

Tuned tune(const Tuning& tuning) {
  const auto start = std::chrono::steady_clock::now();
  const auto elapsed = [&] { return std::chrono::steady_clock::now() - start; };
  const std::string text = decode_text(tuning.bot.source->bytes);
  Tuned tuned{constants_to_tune(text), {}};
  Candidates candidates(tuning, text, tuned.constants);

  const auto points = [&](const Values& values, std::size_t seed) -> std::optional<int> {
    tuning.on_progress(false, tuned.search_games);
    const std::optional<Entrant>& bot = candidates.with(values);
    if (!bot) return std::nullopt;
    ++tuned.search_games;
    return points_in(
        play_first_seat(tuning.rules, tuning.seed + seed, *bot, tuning.opponents, tuning.play_job));
  };
  tuned.found = search_values(tuned.constants, tuning.seed,
                              {points, [&] { return elapsed() < tuning.time * 2 / 3; }});
  if (tuned.found.best == own_values(tuned.constants)) return tuned;

  const Entrant& best = candidates.with(tuned.found.best).value();
  Comparison& comparison = tuned.comparison.emplace(kMostConfirmingPairs);
  for (std::uint64_t seed = tuning.seed + kSearchSeeds;
       !comparison.is_over() && elapsed() < tuning.time; ++seed) {
    tuning.on_progress(true, 2 * comparison.pairs());
    const PlayedPair pair =
        play_pair({tuning.rules, seed, best, tuning.bot, tuning.opponents}, tuning.play_job);
    comparison.add({seed, points_in(pair.newer), points_in(pair.older)});
  }
  return tuned;
}

}  // namespace snakepit::coach
