#include "similarity/similarity.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "core/parallel.h"
#include "match/dialect_probe.h"
#include "similarity/findings.h"
#include "similarity/play/textbook.h"
#include "similarity/published_bots.h"
#include "similarity/source/fingerprints.h"

namespace snakepit::similarity {
namespace {

Authors authors_of(const std::vector<Bot>& bots) {
  Authors authors;
  std::map<std::string_view, std::size_t> numbers;
  for (std::size_t bot = 0; bot < bots.size(); ++bot) {
    const auto [entry, is_new] = numbers.emplace(bots[bot].author, authors.size());
    if (is_new) authors.emplace_back();
    authors[entry->second].push_back(bot);
  }
  return authors;
}

// As bots, so that they are read and asked like the class's.
std::vector<Bot> handed_out(const Options& options) {
  std::vector<Bot> templates;
  const auto add = [&](Source source) {
    templates.push_back({"", "", kExampleIds[0], std::move(source)});
  };
  std::ranges::for_each(options.templates, add);
  std::ranges::for_each(published_bots(*options.rules.ruleset), add);
  return templates;
}

// None for a skeleton that does not compile. Its source is still a template.
std::optional<Entrant> built_template(const Bot& bot, const Options& options) try {
  if (options.compiler == nullptr) return std::nullopt;
  Entrant entrant = Entrant::built(*options.compiler, bot.source, bot.id);
  fit_dialect(entrant, *options.rules.ruleset, *options.compiler);
  return entrant;
} catch (const InputError&) {
  return std::nullopt;
}

struct Examined {
  Hashes hashes;
  Replies replies;  // empty if it does not play
};

Examined examine(const Bot& bot, std::optional<Entrant> entrant,
                 std::span<const Question> questions, const Options& options) {
  if (options.stop.stop_requested()) return {};
  Examined examined{hashes_of(fingerprints_of(bot.source, bot.id, *options.rules.ruleset)), {}};
  if (!entrant) return examined;
  entrant->id = bot.id;
  const Sandbox* sandbox = options.compiler != nullptr ? &options.compiler->sandbox() : nullptr;
  examined.replies = ask(*entrant, questions, options.rules, sandbox,
                         std::hash<std::string>()(bot.author), options.stop);
  return examined;
}

KnownReplies known_replies(std::span<const Question> questions, const Rules& rules) {
  if (questions.empty()) return {};
  KnownReplies known{.house = {}, .templates = {}, .textbook = textbook_replies(questions)};
  for (const std::string_view name : {"greedy", "hunter", "cautious"}) {
    const Entrant house{"", kExampleIds[0], &rules.ruleset->house_bot_like(name)};
    known.house.push_back(ask(house, questions, rules, nullptr, 0, {}));
  }
  return known;
}

std::size_t number_of(const std::vector<Bot>& bots, const std::string& key) {
  const auto found = std::ranges::find(bots, key, &Bot::key);
  if (found == bots.end()) throw std::out_of_range("no bot of this comparison is " + key);
  return static_cast<std::size_t>(found - bots.begin());
}

}  // namespace

std::optional<Comparison> Comparison::run(std::vector<Bot> bots, const Options& options) {
  const bool has_play = std::ranges::any_of(bots, [](const Bot& bot) { return !!bot.entrant; });
  std::vector<Question> questions =
      has_play ? make_questions(options.rules) : std::vector<Question>();
  KnownReplies known = known_replies(questions, options.rules);

  const std::vector<Bot> templates = handed_out(options);
  Hashes template_hashes;
  map_in_order(
      templates.size(), options.jobs,
      [&](std::size_t index) {
        const Bot& bot = templates[index];
        return examine(bot, has_play ? built_template(bot, options) : std::nullopt, questions,
                       options);
      },
      [&](Examined examined) {
        std::ranges::copy(examined.hashes, std::back_inserter(template_hashes));
        if (!examined.replies.empty()) known.templates.push_back(std::move(examined.replies));
      });

  std::vector<Hashes> hashes;
  std::vector<Replies> replies;
  map_in_order(
      bots.size(), options.jobs,
      [&](std::size_t bot) { return examine(bots[bot], bots[bot].entrant, questions, options); },
      [&](Examined examined) {
        hashes.push_back(std::move(examined.hashes));
        replies.push_back(std::move(examined.replies));
        if (options.progress) options.progress(hashes.size(), bots.size());
      });
  if (options.stop.stop_requested()) return std::nullopt;

  for (Bot& bot : bots) bot.entrant.reset();  // it refers to the compiler
  const Authors authors = authors_of(bots);
  const auto findings = std::make_shared<Findings>(
      Findings{options.rules, std::move(bots), authors, std::move(questions),
               SourceScores(hashes, authors, template_hashes),
               PlayScores(std::move(replies), authors, known)});
  findings->pairs = find_pairs(*findings, options);
  if (options.stop.stop_requested()) return std::nullopt;
  return Comparison(findings);
}

const std::vector<Pair>& Comparison::pairs() const {
  return findings_->pairs;
}

Json Comparison::evidence(const std::string& a, const std::string& b) const {
  return evidence_json(*findings_, number_of(findings_->bots, a), number_of(findings_->bots, b));
}

}  // namespace snakepit::similarity
