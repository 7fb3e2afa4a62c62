#include <memory>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/console.h"
#include "cli/rules_flags.h"
#include "cli/similar/class_bots.h"
#include "cli/similar/similar_report.h"
#include "cli/text_table.h"
#include "core/parallel.h"

namespace snakepit {
namespace similar_command {

namespace fs = std::filesystem;

constexpr const char* kExamples =
    R"(Each argument is a folder, a ZIP or a bot's file as PATH[=ID], read as by tournament. All files of
one student are compared with those of the others. A flag is a reason to look, and no proof.

Examples:
  snakepit similar homework.zip --template skeleton.c --out copies
  snakepit similar this-year/ last-year.zip --rules zone2025 --json)";

struct Options {
  std::vector<std::string> bots;
  std::vector<std::string> templates;
  std::vector<std::string> choices;
  RulesFlags rules;
  std::optional<std::string> out;
  std::optional<std::uint64_t> jobs;
  bool chinese = false;
  bool trusted = false;
  bool json = false;

  bool in_chinese() const { return chinese || console::user_reads_chinese(); }
};

// Before the work, which may be long.
fs::path report_path_in(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw InputError(tr("{}: {}", "{}：{}", folder.string(), error.message()));
  fs::path path = folder / "similar.html";
  check_target(path, {".html", kSimilarReportStart, "a report of similar bots"});
  return path;
}

void check_two_students(std::span<const similarity::Bot> bots) {
  std::set<std::string_view> students;
  for (const similarity::Bot& bot : bots) students.insert(bot.author);
  if (students.size() >= 2) return;
  throw InputError(tr("it takes the bots of two students to compare, and these are of {}",
                      "至少要有两名学生的程序才能比较，现在只有 {} 名", students.size()));
}

Json pairs_json(const similarity::Comparison& comparison, std::span<const similarity::Bot> bots) {
  const auto score = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
  Json pairs = Json::array();
  for (const similarity::Pair& pair : comparison.pairs()) {
    pairs.push_back({{"a", bot_at(bots, pair.a).author},
                     {"b", bot_at(bots, pair.b).author},
                     {"source", score(pair.source)},
                     {"play", score(pair.play)},
                     {"flagged", pair.flagged},
                     {"file_a", bot_at(bots, pair.a).source.name},
                     {"file_b", bot_at(bots, pair.b).source.name}});
  }
  return {{"pairs", std::move(pairs)}};
}

void print_pairs(const similarity::Comparison& comparison, std::span<const similarity::Bot> bots,
                 bool in_chinese) {
  TextTable table{{"a", "b", "source", "play", "flagged", "files"}};
  std::size_t flagged = 0;
  for (const similarity::Pair& pair : pairs_to_show(comparison)) {
    const similarity::Bot& a = bot_at(bots, pair.a);
    const similarity::Bot& b = bot_at(bots, pair.b);
    table.push_back({a.author, b.author, score_text(pair.source), score_text(pair.play),
                     pair.flagged ? "yes" : "no", a.source.name + ", " + b.source.name});
    if (pair.flagged) ++flagged;
  }
  print_table(table);
  console::say(tr("\n{} bots, {} flagged. A flag is a reason to look, and no proof.",
                  "\n共 {} 个程序，标记了 {} 对。标记只表示值得查看，并不是证据。", bots.size(),
                  flagged == 1 ? Message{"1 pair", "1"} : tr("{} pairs", "{}", flagged))
                   .in(in_chinese));
}

Status run(const Options& options) {
  similarity::Options settings{.rules = options.rules.rules(),
                               .jobs = options.jobs.value_or(available_cores())};
  for (const std::string& path : options.templates)
    settings.templates.push_back(at_place("--template", [&] { return Source::read(path); }));
  const Choices choices = at_place("--assign", [&] { return parse_choices(options.choices); });
  NamedBots named = NamedBots::read(options.bots, *settings.rules.ruleset);
  const fs::path report =
      options.out ? at_place("--out", [&] { return report_path_in(*options.out); }) : fs::path();

  const Sandbox sandbox(options.trusted ? Trust::trusted : Trust::untrusted);
  const Compiler compiler(sandbox);
  const std::vector<similarity::Bot> bots =
      class_bots(std::move(named), choices, *settings.rules.ruleset, compiler, settings.jobs,
                 options.in_chinese());
  check_two_students(bots);
  console::Progress progress(bots.size(), "examined");
  settings.compiler = &compiler;
  settings.progress = [&](std::size_t, std::size_t) { progress.advance(); };
  const similarity::Comparison comparison = *similarity::Comparison::run(bots, settings);
  progress.hide();

  if (options.out) replace_file(report, similar_report(comparison, bots, options.in_chinese()));
  if (options.json) {
    console::emit(json_text(pairs_json(comparison, bots)) + "\n");
  } else {
    print_pairs(comparison, bots, options.in_chinese());
  }
  console::flush();
  if (options.out) {
    console::note(tr("note: {} shows each pair side by side", "note: {} 并排列出了每一对程序",
                     report.string())
                      .in(options.in_chinese()));
  }
  return Status::done;
}

}  // namespace similar_command

void add_similar_command(CLI::App& parent) {
  using namespace similar_command;
  Command command(parent, "similar", "Find bots that may be copies, by source and by play",
                  kExamples);
  const auto options = std::make_shared<Options>();
  command.arguments("DIR|ZIP|BOT", options->bots, "The bots");
  command.repeated("--template FILE", options->templates,
                   "Code that was handed out, which counts for nothing");
  options->rules.add_to(command);
  command.option("--out DIR", options->out, "For similar.html, which shows the evidence");
  command.repeated("--assign FILE=ID", options->choices,
                   "Take this file as that student's, or with FILE=none leave it out");
  command.number("--jobs N", options->jobs, 1, kMaxJobs, "Bots at once; one a core if not given");
  command.flag("--chinese", options->chinese, "Write the report in Chinese, whatever the locale");
  command.flag("--trusted", options->trusted, "Run bots even where the host lacks a sandbox layer");
  command.flag("--json", options->json, "Print the pairs as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
