#include <memory>
#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "cli/final/final_folder.h"
#include "cli/final/final_report.h"
#include "cli/rules_flags.h"
#include "cli/text_table.h"
#include "cli/tournament/tournament_field.h"
#include "core/parallel.h"
#include "course/tournament.h"

namespace snakepit {
namespace final_command {

constexpr const char* kExamples =
    R"(Each argument is a folder, a ZIP, a bot's file as PATH[=ID], or @HOUSE[=ID]. If it is killed, the
same command goes on where it stopped. To show a final on a projector, use the Teacher page.

Examples:
  snakepit final homework.zip --rules zone2025 --roster class.xlsx --out final
  snakepit final bots/ --knockout --seeding ranking/standings.csv
  snakepit final bots/ --stages ours.toml --seed 7 --json)";

struct Options {
  std::vector<std::string> bots;
  RulesFlags rules;
  std::optional<std::string> stages;
  std::optional<std::string> seeding;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> jobs;
  std::optional<std::string> out;
  std::optional<std::string> roster;
  std::vector<std::string> choices;
  bool knockout = false;
  bool preview = false;
  bool chinese = false;
  bool trusted = false;
  bool json = false;
};

std::vector<PlayerIndex> seeding_of(std::span<const Student> ranking, const Field& field) {
  const std::vector<Contestant> bots = field.contestants();
  std::vector<PlayerIndex> seeding;
  for (const Student& student : ranking) {
    const auto bot = std::ranges::find(bots, student.id, &Contestant::id);
    if (bot != bots.end()) seeding.push_back(static_cast<PlayerIndex>(bot - bots.begin()));
  }
  if (seeding.empty() && !ranking.empty())
    throw InputError(
        Message{"--seeding: it lists none of these bots", "--seeding：名单里没有这些程序"});
  return seeding;
}

// The rules, the files left out and the doubts.
Json terms_json(const Rules& rules, const Field& field, bool in_chinese) {
  Json json = format_json({{rules}, {}, field.rejected, {}, field.doubts}, in_chinese);
  for (const char* key : {"games_each", "seats", "seed"}) json.erase(key);
  return json;
}

void preview(const finals::Format& format, std::span<const std::size_t> sizes, const Field& field,
             bool in_chinese) {
  TextTable table{{"id", "name", "file"}};
  for (const Contestant& bot : field.contestants())
    table.push_back({bot.id.text(), bot.name, bot.file});
  print_table(table);
  console::say("");
  print_stages(format, sizes, in_chinese);
}

void play_out(finals::Final& final, const FinalFolder& folder, const TournamentField& bots,
              const Rules& rules, std::size_t jobs) {
  console::Progress progress(final.draw().format.game_count(), "games");
  while (!final.is_over()) {
    const std::vector<finals::Game> due = final.due();
    auto next = due.begin();
    map_in_order(
        due.size(), jobs,
        [&](std::size_t index) {
          const finals::Game& game = due[index];
          const Job job = bots.field().job_at(game.table, rules);
          return result_of(folder.replay_of(game.key, job, bots.sandbox()), game.table.players);
        },
        [&](GameResult result) {
          if (!next->is_extra) progress.advance();
          final.add(next++->key, std::move(result));
        });
  }
}

Status run(const Options& options) {
  const bool in_chinese = options.chinese || console::user_reads_chinese();
  const Rules rules = options.rules.rules_for(options.bots);
  const std::size_t seats = rules.ruleset->max_snakes;
  const std::size_t jobs = options.jobs.value_or(available_cores());
  finals::Draw draw;
  if (options.stages)
    draw.format = finals::parse_stages_file(read_file(*options.stages, kMegabyte), *options.stages);
  const std::vector<Student> students = read_students(options.roster);
  const std::vector<Student> ranking = read_students(options.seeding);
  const Choices choices = at_place("--assign", [&] { return parse_choices(options.choices); });

  const TournamentField bots(options.bots, {students}, choices, *rules.ruleset,
                             options.trusted ? Trust::trusted : Trust::untrusted, jobs);
  const Field& field = bots.field();
  note_doubts(field.rejected, field.doubts, in_chinese);
  draw.bots = field.members.size();
  draw.seeding = seeding_of(ranking, field);
  if (!options.stages) {
    draw.format = options.knockout ? finals::Format::knockout(draw.bots)
                                   : finals::Format::course(draw.bots, rules.ruleset->usual_snakes);
  }
  const std::vector<std::size_t> sizes = at_place(
      options.stages.value_or("final"), [&] { return draw.format.sizes(draw.bots, seats); });
  if (options.preview) {
    preview(draw.format, sizes, field, in_chinese);
    return Status::done;
  }

  const FinalFolder folder(options.out, draw, rules, field, options.seed);
  draw.seed = folder.seed();
  replace_file(folder.path() / "played-stages.toml", finals::stages_file(draw.format));
  finals::Final final(std::move(draw), seats);
  play_out(final, folder, bots, rules, jobs);

  const FinalReport report{final, field.contestants(), in_chinese};
  replace_file(folder.path() / "prizes.csv", csv_of(report.prizes()));
  Json json = report.json();
  json.update(terms_json(rules, field, in_chinese));
  json["out"] = folder.path().string();
  replace_file(folder.path() / "final.json", json_text(json) + "\n");
  if (options.json) {
    console::emit(json_text(json) + "\n");
  } else {
    report.print();
  }
  console::flush();
  console::note(fmt::format(
      "note: seed {}; {} has prizes.csv, final.json, played-stages.toml and the replays in games/",
      folder.seed(), folder.path().string()));
  return Status::done;
}

}  // namespace final_command

void add_final_command(CLI::App& parent) {
  using namespace final_command;
  Command command(parent, "final", "Play a contest in stages, up to a podium", kExamples);
  const auto options = std::make_shared<Options>();
  command.arguments("DIR|ZIP|BOT", options->bots, "The bots");
  options->rules.add_to(command);
  command.option("--stages FILE", options->stages,
                 "Groups, rounds, points and prizes; the course's own format if not given");
  command.flag("--knockout", options->knockout, "One against one, and the loser is out");
  command.at_most_one_of({"--stages", "--knockout"});
  command.option("--seeding FILE", options->seeding,
                 "IDs, the best first, such as a tournament's standings.csv; by lot if not given");
  command.number("--seed N", options->seed, 0, UINT64_MAX,
                 "Decides the draw and the games; random if not given");
  command.number("--jobs N", options->jobs, 1, kMaxJobs, "Games at once; one a core if not given");
  command.option("--out DIR", options->out, "For the prizes and replays; final-HASH if not given");
  command.option("--roster FILE", options->roster, "Names and classes");
  command.flag("--preview", options->preview, "List the bots and the stages, and play nothing");
  command.repeated("--assign FILE=ID", options->choices,
                   "Have this file play for that student, or with FILE=none for nobody");
  command.flag("--chinese", options->chinese,
               "Name stages and prizes in Chinese, whatever the locale");
  command.flag("--trusted", options->trusted, "Run bots even where the host lacks a sandbox layer");
  command.flag("--json", options->json, "Print the stages and the podium as JSON");
  command.at_most_one_of({"--preview", "--json"});
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
