#include "check/check.h"

#include <algorithm>

#include "check/misreadings.h"
#include "check/never_set.h"
#include "check/sighting_words.h"
#include "check/windows_habits.h"
#include "toolchain/windows_c.h"

namespace snakepit {
namespace {

void append(Findings& findings, Findings more) {
  std::ranges::move(more, std::back_inserter(findings));
}

bool reads_a_clock(const Tokens& tokens) {
  return std::ranges::any_of(std::array{"clock", "clock_gettime", "gettimeofday", "chrono",
                                        "random_device", "getpid", "times"},
                             [&](const char* name) { return tokens.has(name); });
}

Findings settle(const std::vector<Suspicion>& suspicions, const CheckedRun& run) {
  Findings found;
  for (std::size_t number = 0; number < suspicions.size(); ++number) {
    const auto reached = std::ranges::find_if(run.sightings, [&](const Sighting& each) {
      return each.event.kind == checking::Kind::reached && std::cmp_equal(each.event.left, number);
    });
    const Suspicion& suspicion = suspicions[number];
    if (reached != run.sightings.end()) {
      found.emplace_back(suspicion.finding).when = reached->when;
    } else if (suspicion.if_unreached) {
      found.emplace_back(suspicion.finding).severity = *suspicion.if_unreached;
    }
  }
  return found;
}

class SourceCheck {
 public:
  SourceCheck(const Compiler& compiler, const Rules& rules, const Entrant& bot,
              const TrialGames& games, const BeforeWork& before_work)
      : compiler_(compiler), rules_(rules), bot_(bot), games_(games), before_work_(before_work) {}

  Findings run(bool repeats) const {
    const std::string text = with_standard_formats(bot_.source->text());
    const Tokens tokens(text);
    before_work_(Work::build);
    Warnings warnings = warnings_for(compiler_, *bot_.source, text, tokens);
    std::vector<Suspicion> suspicions = misreadings_in(text, tokens);
    std::ranges::move(warnings.suspicions, std::back_inserter(suspicions));

    // A probe does not compile in every place, such as a constexpr function.
    std::string built = with_probes(text, suspicions);
    std::optional<CheckedRun> checked = try_run(built, Fill::pattern);
    if (!checked && built != text) checked = try_run(built = text, Fill::pattern);
    const CheckedRun patterned = checked.value_or(CheckedRun());

    Findings found = settle(suspicions, patterned);
    const Findings seen = findings_in(patterned, Tokens(built));
    const bool needs_zeroed = checked && may_use_unset(patterned, games_, warnings.unset);
    const CheckedRun zeroed = (needs_zeroed ? try_run(built, Fill::zero, &patterned) : std::nullopt)
                                  .value_or(CheckedRun());
    // What lies outside an array, or is left by a function with no return, is garbage too.
    const bool is_steady = repeats && !reads_a_clock(tokens) && seen.empty() &&
                           std::ranges::count(found, Severity::bug, &Finding::severity) == 0;
    append(found, never_set(patterned, zeroed, warnings.unset, tokens, is_steady));
    append(found, seen);
    append(found, windows_habits_in(tokens));
    if (!checked) {
      found.push_back(
          {"partly-checked",
           Severity::advice,
           std::nullopt,
           {"The run-time checks could not be built into this program, so mistakes with arrays and "
            "unset values may have gone unseen.",
            "无法给这个程序加上运行时检查，所以数组越界、变量未赋值之类的错误可能没有被发现。"}});
    }
    return found;
  }

 private:
  std::optional<CheckedRun> try_run(const std::string& text, Fill fill,
                                    const CheckedRun* like = nullptr) const try {
    before_work_(Work::build);
    // The mark keeps it from being taken for another encoding.
    const Program program = compiler_.build(
        {bot_.source->name, bot_.source->language, "\uFEFF" + text}, checking_instruments(fill));
    return run_checked(compiler_.sandbox(), rules_, program, bot_.id, fill, games_, before_work_,
                       like);
  } catch (const CompileError&) {
    return std::nullopt;
  }

  Findings findings_in(const CheckedRun& run, const Tokens& tokens) const {
    Findings found;
    for (const Sighting& each : run.sightings) {
      const bool has_answered = games_.replays[each.when.game]
                                    .answers[static_cast<std::size_t>(each.when.tick - 1)][0]
                                    .has_value();
      if (each.event.kind == checking::Kind::freopen && each.event.left != 0 && has_answered)
        continue;
      if (std::optional<Finding> finding = finding_for(each, tokens))
        found.push_back(std::move(*finding));
    }
    return found;
  }

  const Compiler& compiler_;
  const Rules& rules_;
  const Entrant& bot_;
  const TrialGames& games_;
  const BeforeWork& before_work_;
};

Finding unrepeated(When when) {
  return {"unrepeatable",
          Severity::advice,
          std::nullopt,
          {"The bot gave another answer when this move was run again, so its games cannot be "
           "repeated; it may depend on a clock other than time(), on true random numbers or on "
           "memory that it has not set.",
           "把这一步重新运行一遍，程序给出了不同的答案，所以它的对局无法重现；它可能依赖 time() "
           "以外的时钟、真随机数或没有赋值的内存。"},
          when};
}

// One for each line, since a second there mostly follows from the first. That one may lend its
// tick.
Findings tidied(Findings all) {
  constexpr int kMostOfAKind = 3;
  std::ranges::stable_sort(all, {}, &Finding::severity);
  Findings kept;
  for (Finding& finding : all) {
    const auto known = std::ranges::find(kept, finding.line, &Finding::line);
    if (finding.line && known != kept.end()) {
      if (!known->when) known->when = finding.when;
    } else if (std::ranges::count(kept, finding.kind, &Finding::kind) < kMostOfAKind) {
      kept.push_back(std::move(finding));
    }
  }
  return kept;
}

}  // namespace

CheckReport check_bot(const Compiler& compiler, const Rules& rules, const Entrant& bot,
                      std::uint64_t seed, const BeforeWork& before_work) {
  TrialGames games = play_trial_games(compiler.sandbox(), rules, bot, seed, before_work);
  const std::optional<When> changed =
      first_unrepeated(compiler.sandbox(), rules, bot, games, before_work);
  Findings found;
  const auto& program = std::get<Program>(bot.bot);
  if (program.kind == Program::Kind::compiled && program.is_one_file)
    found = SourceCheck(compiler, rules, bot, games, before_work).run(!changed);
  append(found, findings_in_play(games, bot));
  // A bug is the likelier cause of such a death than what the advice guesses.
  if (std::ranges::count(found, Severity::bug, &Finding::severity) > 0)
    std::erase_if(found, [](const Finding& each) { return each.kind == "wall"; });
  if (changed) found.push_back(unrepeated(*changed));
  return {tidied(std::move(found)), std::move(games.replays)};
}

Findings compile_findings(const InputError& error, const Source& source) {
  Findings found;
  if (const auto* refusal = dynamic_cast<const CompileError*>(&error)) {
    for (const auto& [line, message] : refusal->placed_hints())
      found.push_back({"compile", Severity::bug, line, message});
  }
  if (!found.empty()) return found;
  const std::vector<Diagnostic> errors = diagnostics_in(error.what(), source.name);
  if (errors.empty()) return {{"compile", Severity::bug, std::nullopt, error.message()}};
  return {{"compile", Severity::bug, errors[0].line,
           tr("The compiler says: {}", "编译器报错：{}", errors[0].message)}};
}

}  // namespace snakepit
