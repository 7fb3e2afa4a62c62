#include "check/trial_games.h"

#include <algorithm>
#include <charconv>
#include <set>

#include "core/text.h"
#include "game/death_report.h"

namespace snakepit {
namespace {

constexpr std::size_t kTrialGames = 8;
constexpr std::size_t kMostTrialMoves = 1200;
constexpr std::chrono::seconds kTrialCpu(4);
constexpr std::size_t kRepeatedMoves = 100;
constexpr std::chrono::seconds kRepeatCpu(1);
constexpr int kEarlyTicks = 50;

class RecordedPlayer : public Player {
 public:
  RecordedPlayer(std::unique_ptr<Player> player, std::vector<PlayedMove>& moves)
      : player_(std::move(player)), moves_(moves) {}

  Outcome move(const Turn& turn) override {
    Outcome outcome = player_->move(turn);
    // A flood is a fault, and the start of it tells enough.
    moves_.push_back({{},
                      std::string(turn.input),
                      turn.game_time,
                      outcome.output.substr(0, kMaxOutputBytes),
                      outcome.crash || outcome.broken_limit});
    return outcome;
  }
  Report end() override { return player_->end(); }
  void recover() override { player_->recover(); }
  bool is_remote() const override { return player_->is_remote(); }
  std::string looks() override { return player_->looks(); }
  void tell(News news, std::string_view input) override { player_->tell(news, input); }
  Dialect dialect() const override { return player_->dialect(); }
  Files files() const override { return player_->files(); }

 private:
  std::unique_ptr<Player> player_;
  std::vector<PlayedMove>& moves_;
};

std::vector<Entrant> trial_table(const Ruleset& ruleset, const Entrant& bot) {
  std::vector<Entrant> table{bot};
  for (const char* name : {"cautious", "greedy", "hunter"}) {
    if (table.size() == ruleset.max_snakes) break;
    const HouseBot& house = ruleset.house_bot_like(name);
    const SnakeId id = made_up_id(
        [&](SnakeId other) { return std::ranges::count(table, other, &Entrant::id) > 0; });
    table.push_back({fmt::format("@{}", house.name), id, &house});
  }
  return table;
}

// A fault's message has " at NAME:LINE".
std::optional<int> line_of(const Fault& fault, const Entrant& bot) {
  const std::string place =
      fmt::format(" at {}:", std::filesystem::path(bot.name).filename().string());
  const std::string_view message = fault.message.english;
  const std::size_t start = message.find(place);
  int line = 0;
  if (start != std::string_view::npos)
    std::from_chars(message.begin() + start + place.size(), message.end(), line);
  return line > 0 ? std::optional(line) : std::nullopt;
}

// One that another move would have avoided.
bool is_early_on_wall(const Replay& replay) {
  const int last = replay.ticks_played();
  if (last == 0 || last > kEarlyTicks) return false;
  const Rules& rules = replay.setup.rules;
  const Position before = replay.position_at(last - 1);
  const std::optional<Death> death = rules.after(before, replay.answers.back()).snakes[0].death;
  return death && death->cause == Cause::wall &&
         std::ranges::any_of(kHeadings, [&](Heading heading) {
           return survives(rules, before, replay.answers.back(), 0, toward(heading));
         });
}

std::optional<Finding> wall_advice(const TrialGames& games, const Entrant& bot) {
  const auto count = std::ranges::count_if(games.replays, is_early_on_wall);
  if (count == 0) return std::nullopt;
  const auto first = std::ranges::find_if(games.replays, is_early_on_wall);
  const bool needs_id = first->setup.rules.ruleset->answers.needs_id();
  const bool is_blind =
      needs_id && std::ranges::count(games.moves, games.moves[0].output, &PlayedMove::output) ==
                      std::ssize(games.moves);
  const Message cure =
      is_blind ? tr("it gave the same answer on every tick, so check that it finds its own head by "
                    "the ID {}",
                    "它每一秒的输出都一样，请检查它是否按学号 {} 找到了自己的蛇头", bot.id.text())
               : Message{"before it answers, check that the next cell is on the board",
                         "输出之前，请先检查下一格是否还在棋盘内"};
  return Finding{
      "wall", Severity::advice, std::nullopt,
      tr("The snake ran into the wall within {} ticks in {} of {} games, although it could have "
         "turned; {}.",
         "{2} 局里有 {1} 局，蛇在 {0} 秒之内就撞了墙，而它本可以转弯；{3}。", kEarlyTicks, count,
         games.replays.size(), cure),
      When{static_cast<std::size_t>(first - games.replays.begin()), first->ticks_played()}};
}

// Where such a line is no fault, nothing else would tell of it.
std::optional<Finding> answer_advice(const TrialGames& games) {
  const AnswerFormat& format = games.replays[0].setup.rules.ruleset->answers;
  if (!format.other_text_goes_straight) return std::nullopt;
  for (const PlayedMove& move : games.moves) {
    const std::string_view line =
        trim(std::string_view(move.output).substr(0, move.output.find_first_of("\r\n")));
    if (move.has_faulted || line.empty() || read_answer(line)) continue;
    const std::optional<Move> read = format.read(line);
    return Finding{
        "answer", Severity::advice, std::nullopt,
        tr("The first line of the output is {}, so {}; print one number from 0 to 4 there, and "
           "debugging to stderr.",
           "输出的第一行是 {}，所以{}；第一行请只输出一个 0 到 4 的数，调试信息请输出到 stderr。",
           quote(line),
           read ? tr("it counts as the move {}", "它被当作走法 {}", format.write(*read))
                : Message{"the snake goes straight on", "蛇会继续直行"}),
        move.when};
  }
  return std::nullopt;
}

}  // namespace

TrialGames play_trial_games(const Sandbox& sandbox, const Rules& rules, const Entrant& bot,
                            std::uint64_t seed, const BeforeWork& before_work) {
  const std::vector<Entrant> table = trial_table(*rules.ruleset, bot);
  TrialGames games;
  Duration cpu{};
  const auto goes_on = [&] { return cpu < kTrialCpu && games.moves.size() < kMostTrialMoves; };
  for (std::size_t game = 0; game < kTrialGames && goes_on(); ++game) {
    MatchSetup setup = MatchSetup::fresh(rules, ids_of(table), seed + game);
    setup.focus = 0;
    Players players = make_players(table, rules, &sandbox, RunnerKind::rewind);
    players[0] = std::make_unique<RecordedPlayer>(std::move(players[0]), games.moves);
    Match match(std::move(setup), std::move(players), Logs::keep);
    while (!match.is_over() && goes_on()) {
      before_work(Work::move);
      TickRecord record = match.ask();
      cpu += record[0]->cpu;
      match.apply(std::move(record));
      games.moves.back().when = {game, match.position().tick};
    }
    if (!match.is_over()) match.cut_short();
    Replay& replay = games.replays.emplace_back(match.finish());
    for (Seat seat = 0; seat < table.size(); ++seat) replay.bots[seat].name = table[seat].name;
  }
  return games;
}

std::optional<When> first_unrepeated(const Sandbox& sandbox, const Rules& rules, const Entrant& bot,
                                     const TrialGames& games, const BeforeWork& before_work) {
  if (bot.is_web_bot()) return std::nullopt;
  std::unique_ptr<Runner> runner;
  Duration cpu{};
  for (const PlayedMove& move :
       std::span(games.moves).first(std::min(games.moves.size(), kRepeatedMoves))) {
    if (cpu > kRepeatCpu) break;
    if (move.when.tick == 1)
      runner = make_runner(RunnerKind::rewind,
                           runner_setup(sandbox, std::get<Program>(bot.bot), rules, bot.id));
    before_work(Work::move);
    const Outcome again = runner->run(move.input, move.game_time);
    cpu += again.cpu;
    if (move.has_faulted) runner->start_anew();
    if (!move.has_faulted && !again.broken_limit &&
        again.output.substr(0, kMaxOutputBytes) != move.output)
      return move.when;
  }
  return std::nullopt;
}

Findings findings_in_play(const TrialGames& games, const Entrant& bot) {
  Findings found;
  std::set<FaultKind> seen;
  for (std::size_t game = 0; game < games.replays.size(); ++game) {
    for (const auto& [tick, fault] : games.replays[game].bots[0].faults) {
      if (!seen.insert(fault.kind).second) continue;
      found.push_back({name_of(fault.kind), Severity::bug, line_of(fault, bot),
                       tr("The bot {}.", "程序{}。", fault.message), When{game, tick}});
    }
  }
  if (std::optional<Finding> advice = answer_advice(games)) found.push_back(std::move(*advice));
  if (std::optional<Finding> advice = wall_advice(games, bot)) found.push_back(std::move(*advice));
  return found;
}

}  // namespace snakepit
