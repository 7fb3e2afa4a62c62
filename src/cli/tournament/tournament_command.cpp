#include <memory>
#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "cli/queue_flags.h"
#include "cli/rules_flags.h"
#include "cli/text_table.h"
#include "cli/tournament/tournament_field.h"
#include "cli/tournament/tournament_review.h"
#include "core/parallel.h"
#include "core/short_seed.h"
#include "core/text.h"
#include "core/zip.h"
#include "course/estimate.h"
#include "course/grade_sheets.h"
#include "course/html_report.h"
#include "course/journal.h"
#include "queue/coordinator.h"

namespace snakepit {
namespace tournament_command {

namespace fs = std::filesystem;

constexpr const char* kExamples =
    R"(Each argument is a folder, a ZIP, a bot's file as PATH[=ID], a URL, or @HOUSE[=ID]. If it is
killed, the same command goes on where it stopped. Run again with another --grades, it replays
nothing, unless --settle has spent the games on the first table.

Examples:
  snakepit tournament homework.zip --roster class.xlsx --preview
  snakepit tournament homework.zip --out final --assign 2019101404/new.c=2019101404
  snakepit tournament homework.zip --out final --roster class.xlsx --grades "20%=A,60%=B,rest=C"
  snakepit tournament homework.zip --grades "20%=A,60%=B,rest=C" --settle --estimate
  snakepit tournament bots/ @champion --games 30 --seats 8 --seed 7 --json)";

struct Options {
  std::vector<std::string> bots;
  RulesFlags rules;
  QueueFlags queue;
  std::optional<std::uint64_t> games;
  std::optional<std::uint64_t> seats;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> jobs;
  std::optional<std::string> out;
  std::optional<std::string> roster;
  std::optional<std::string> grades;
  std::vector<std::string> choices;
  bool settle = false;
  bool estimate = false;
  bool preview = false;
  bool yes = false;
  bool chinese = false;
  bool trusted = false;
  bool json = false;

  bool in_chinese() const { return chinese || console::user_reads_chinese(); }
};

// Named after the tournament, so that the same command finds it again and no other does.
fs::path usual_folder(const Options& options, const Format& format, const Field& field) {
  return fmt::format("tournament-{}{}", Journal::fingerprint(format, field).substr(0, 8),
                     options.seed ? fmt::format("-{}", *options.seed) : "");
}

void play_batch(Journal& journal, std::span<const Table> tables, const TournamentField& bots,
                Cores& cores, queue::Coordinator* workers) {
  const Results& results = journal.results();
  const std::size_t first = results.games.size();
  const std::string what = results.format.settles.empty() || first == 0
                               ? "games"
                               : fmt::format("games for grades in doubt, after {}", first);
  console::Progress progress(tables.size(), what);
  map_in_order(
      tables.size(), workers != nullptr ? queue::kJobsAtOnce : cores.count(),
      [&](std::size_t index, const std::stop_token& stop) {
        const Job job = bots.field().job_at(tables[index], results.format.rules);
        const queue::JobRequest request{fmt::format("game {}", first + index + 1),
                                        queue::Urgency::bulk,
                                        [&] {
                                          if (stop.stop_requested())
                                            throw std::runtime_error("an earlier game has failed");
                                          return true;
                                        },
                                        nullptr, first + index};
        const Replay replay = workers != nullptr ? workers->play(job, request)
                                                 : play_here(bots.sandbox(), cores)(job);
        journal.save_replay(first + index, replay);
        return result_of(replay, tables[index].players);
      },
      [&](GameResult game) {
        journal.add(tables[results.games.size() - first].seed, std::move(game));
        progress.advance();
      });
}

void play_on(Journal& journal, const TournamentField& bots, std::size_t jobs,
             queue::Coordinator* workers) {
  const Results& results = journal.results();
  Schedule schedule(results.format, results.contestants);
  std::vector<Table> tables = schedule.next(results.games);
  if (const std::size_t played = results.games.size(); played > 0) {
    console::note(
        results.format.settles.empty()
            ? fmt::format("note: {} of {} games were played before", played, played + tables.size())
            : fmt::format("note: {} games were played before", played));
  }
  for (Cores cores(jobs); !tables.empty(); tables = schedule.next(results.games))
    play_batch(journal, tables, bots, cores, workers);
}

Message span_of(double seconds) {
  if (seconds < 100) return tr("{:.0f} s", "{:.0f} 秒", std::ceil(seconds));
  if (seconds < 6000) return tr("{:.0f} min", "{:.0f} 分钟", seconds / 60);
  return tr("{:.1f} h", "{:.1f} 小时", seconds / 3600);
}

void print_estimate(const Options& options, const Format& format, const TournamentField& bots) {
  Cores cores(std::min(options.jobs.value_or(kMaxJobs), available_cores()));
  const Json json =
      Sample(bots.field(), format, bots.sandbox(), cores).estimate(format, cores.count());
  if (options.json) return console::emit(json_text(json) + "\n");
  console::say(
      tr("About {} ({} to {}) for some {} games. Cores in use: {}.",
         "大约需要 {}（{} 至 {}），约 {} 局，使用 {} 个核心。", span_of(json["seconds"]),
         span_of(json["low"]), span_of(json["high"]), json["games"].get<int>(), cores.count())
          .in(options.in_chinese()),
      console::Tone::strong);
  for (const Json& more : json["with_more_cores"]) {
    console::say(tr("With {} cores, here or in workers: {}", "本机或工作机共有 {} 个核心时：{}",
                    more["cores"].get<int>(), span_of(more["seconds"]))
                     .in(options.in_chinese()));
  }
}

void write_reports(const fs::path& folder, const GradeBook& book, const Field& field,
                   bool in_chinese) {
  const std::vector<Sheet> sheets = sheets_of(book, in_chinese);
  replace_file(folder / "standings.csv", csv_of(sheets[0]));
  replace_file(folder / "standings.xlsx", xlsx_of(sheets));
  replace_file(folder / "report.html", html_report(book, in_chinese, Journal::replay_name));
  Files sources;
  for (const Field::Member& member : field.members) {
    if (!member.source().empty()) sources[member.contestant.source_name()] = member.source();
  }
  replace_file(folder / "sources.zip", write_zip(sources));
}

void print_standings(const GradeBook& book) {
  TextTable table{{"rank", "range", "id", "rating", "95%", "wins", "score", "alive", "faults",
                   "ms/move", book.grades().empty() ? "" : "grade", "name"}};
  for (const GradeBook::Line& line : book.lines()) {
    const Standing& standing = line.standing;
    table.push_back({std::to_string(standing.rank),
                     fmt::format("{}-{}", standing.best_rank, standing.worst_rank),
                     line.contestant.id.text(), fmt::format("{:.0f}", standing.rating.value),
                     fmt::format("±{:.0f}", standing.rating.high - standing.rating.value),
                     std::to_string(standing.wins), fmt::format("{:.1f}", standing.mean_score()),
                     fmt::format("{:.0f}%", 100 * standing.survival()),
                     std::to_string(standing.faults),
                     fmt::format("{:.2f}", standing.cpu_ms_a_move()),
                     line.is_settled == false ? line.grade + " (on a boundary)" : line.grade,
                     line.contestant.name.empty() ? line.contestant.file : line.contestant.name});
  }
  print_table(table);
  const Format& format = book.results().format;
  console::say(fmt::format("\n{} games, {}{} for each bot; {}, seed {}",
                           book.results().games.size(), format.settles.empty() ? "" : "up to ",
                           format.games, format.rules.ruleset->name, format.seed));
  for (const Student& student : book.absent()) {
    console::say(fmt::format("no bot: {} {}", student.id.text(), student.name));
  }
}

Status run(const Options& options) {
  Format format{.rules = options.rules.rules_for(options.bots),
                .seed = options.seed.value_or(short_seed())};
  format.games = options.games.value_or(format.games);
  format.seats = options.seats.value_or(std::min(format.seats, format.rules.ruleset->usual_snakes));
  at_place("--seats", [&] { format.rules.check_snake_count(format.seats); });
  const Grades grades =
      at_place("--grades", [&] { return Grades::parse(options.grades.value_or("")); });
  if (options.settle) at_place("--settle", [&] { format.settle(grades); });
  const std::vector<Student> students = read_students(options.roster);
  const std::size_t jobs = options.jobs.value_or(available_cores());
  const Choices choices = at_place("--assign", [&] { return parse_choices(options.choices); });
  const std::optional<queue::BrokerSettings> broker = options.queue.broker();
  const auto workers = broker && !options.preview && !options.estimate
                           ? std::make_unique<queue::Coordinator>(*broker)
                           : nullptr;

  const TournamentField bots(options.bots, {students}, choices, *format.rules.ruleset,
                             options.trusted ? Trust::trusted : Trust::untrusted, jobs);
  const TournamentReview review(format, bots.field(), students, grades);
  const bool asks = review.has_doubts() && !options.preview && !options.estimate && !options.yes &&
                    console::can_ask();
  if (options.preview && options.json) {
    console::emit(json_text(review.json(options.in_chinese())) + "\n");
  } else if ((options.preview || asks) && !options.json) {
    review.print();
  }
  console::flush();
  review.note(options.in_chinese());
  if (options.estimate) print_estimate(options, format, bots);
  if (options.preview || options.estimate) return Status::done;
  if (asks && !console::agrees(Message{"Play with these files?", "就用这些文件比赛吗？"}.in(
                  options.in_chinese())))
    return Status::bad_input;
  const fs::path folder =
      options.out ? fs::path(*options.out) : usual_folder(options, format, bots.field());
  Journal journal(folder, format, options.seed.has_value(), bots.field());
  play_on(journal, bots, jobs, workers.get());

  const Results& results = journal.results();
  const GradeBook book(results, results.ratings(), grades,
                       Entries::of(results.contestants, students));
  write_reports(folder, book, bots.field(), options.in_chinese());
  if (options.json) {
    Json json = book.json(options.in_chinese());
    json["out"] = folder.string();
    console::emit(json_text(json) + "\n");
  } else {
    print_standings(book);
  }
  console::flush();
  console::note(
      fmt::format("note: {} has report.html, standings.csv, standings.xlsx, sources.zip and the "
                  "replays in games/",
                  folder.string()));
  return Status::done;
}

}  // namespace tournament_command

void add_tournament_command(CLI::App& parent) {
  using namespace tournament_command;
  Command command(parent, "tournament", "Rank and grade a whole class", kExamples);
  const auto options = std::make_shared<Options>();
  command.arguments("DIR|ZIP|BOT", options->bots, "The bots");
  options->rules.add_to(command);
  command.number("--games N", options->games, 1, kMaxGamesEach,
                 "Games for each bot, or with --settle the most; 100 if not given");
  command.number("--seats N", options->seats, 2, kMaxSeats,
                 "Bots at a table; 10 if not given, and 4 in battlesnake");
  command.number("--seed N", options->seed, 0, UINT64_MAX,
                 "Decides tables and games; random if not given");
  command.number("--jobs N", options->jobs, 1, kMaxJobs, "Games at once; one a core if not given");
  command.option("--out DIR", options->out,
                 "For the reports and replays; tournament-HASH if not given");
  command.option("--roster FILE", options->roster, "Names and classes, and who handed in nothing");
  command.option("--grades TABLE", options->grades,
                 "From rank to grade: \"3=A+,20%=A,rest=B,absent=F\"");
  command.flag("--settle", options->settle,
               "Give further games only to bots whose grade is in doubt; needs --grades");
  command.flag("--estimate", options->estimate,
               "Play a small sample, say how long it would take, and write nothing");
  command.flag("--preview", options->preview,
               "List who gets which file, with each doubt, and play nothing");
  command.repeated("--assign FILE=ID", options->choices,
                   "Have this file play for that student, or with FILE=none for nobody");
  command.flag("--yes", options->yes, "Play without asking, even where there are doubts");
  options->queue.add_to(command, "Hand the games to workers through this NATS broker");
  command.flag("--chinese", options->chinese, "Write the reports in Chinese, whatever the locale");
  command.flag("--trusted", options->trusted, "Run bots even where the host lacks a sandbox layer");
  command.flag("--json", options->json, "Print the standings as JSON");
  command.at_most_one_of({"--preview", "--estimate"});
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
