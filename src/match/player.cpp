#include "match/player.h"

#include <algorithm>

#include "match/web_player.h"

namespace snakepit {
namespace {

// Too much memory is cut off, and only a flood is a fault.
constexpr std::size_t kMaxOutputWithMemory = 4 * kMegabyte;

// Not timed, so that a match of house bots is the same to the byte each time.
class HousePlayer : public Player {
 public:
  HousePlayer(const HouseBot& bot, Rules rules, SnakeId id)
      : bot_(bot), rules_(std::move(rules)), id_(id) {}

  Outcome move(const Turn& turn) override {
    Outcome outcome;
    outcome.output =
        rules_.ruleset->answers.write(bot_.answer(rules_, turn.input, id_, turn.random));
    return outcome;
  }

  Report end() override { return {"house"}; }

 private:
  const HouseBot& bot_;
  Rules rules_;
  SnakeId id_;
};

class HandPlayer : public Player {
 public:
  Outcome move(const Turn& /*turn*/) override { return {}; }
  Report end() override { return {"hand"}; }
};

class ProgramPlayer : public Player {
 public:
  ProgramPlayer(std::unique_ptr<Runner> runner, Dialect dialect)
      : runner_(std::move(runner)), dialect_(dialect) {}

  Dialect dialect() const override { return dialect_; }

  Outcome move(const Turn& turn) override { return runner_->run(turn.input, turn.game_time); }

  bool start_thinking(const Turn& turn) override {
    return runner_->begin_if_quick(turn.input, turn.game_time);
  }
  void recover() override { runner_->start_anew(); }
  void rest() override { runner_->rest(); }
  Files files() const override { return runner_->files(); }
  void begin(const Files& files) override { runner_->put_files(files); }

  Report end() override {
    const std::unique_ptr<Runner> runner = std::move(runner_);
    return {std::string(kRunnerNames[static_cast<std::size_t>(runner->kind())]),
            runner->fallback_reason()};
  }

 private:
  std::unique_ptr<Runner> runner_;
  Dialect dialect_;
};

bool persists(const Program& program, const Rules& rules) {
  return program.is_persistent || rules.ruleset->answers.is_conversation();
}

}  // namespace

Entrant Entrant::built(const Compiler& compiler, const Source& source, SnakeId id) {
  auto kept = std::make_shared<const Source>(source);
  return {source.name, id, compiler.build(kept), dialect_named(source.protocol), kept};
}

std::vector<SnakeId> ids_of(std::span<const Entrant> entrants) {
  std::vector<SnakeId> ids(entrants.size());
  std::ranges::transform(entrants, ids.begin(), &Entrant::id);
  return ids;
}

bool persists(const Entrant& entrant, const Rules& rules) {
  const auto* program = std::get_if<Program>(&entrant.bot);
  return program != nullptr && !entrant.is_web_bot() && persists(*program, rules);
}

RunnerSetup runner_setup(const Sandbox& sandbox, const Program& program, const Rules& rules,
                         SnakeId id) {
  const Limits limits{
      std::chrono::milliseconds(rules.settings.move_ms),
      static_cast<std::size_t>(rules.settings.memory_mb) * kMegabyte, rules.ruleset->clock_factor,
      rules.ruleset->answers.memory_bytes > 0 ? kMaxOutputWithMemory : kMaxOutputBytes,
      rules.ruleset->has_folder};
  return {
      sandbox, program, limits, {"SNAKEPIT_ID=" + id.text()}, nullptr, persists(program, rules)};
}

Players make_players(std::span<const Entrant> entrants, const Rules& rules, const Sandbox* sandbox,
                     RunnerKind runner) {
  Players players;
  std::shared_ptr<WebSession> web;
  for (const Entrant& entrant : entrants) {
    const auto* program = std::get_if<Program>(&entrant.bot);
    if (program != nullptr && program->kind == Program::Kind::web) {
      if (!web) web = make_web_session();
      players.push_back(make_web_player(web, program->address, rules));
    } else if (program != nullptr) {
      assert(sandbox != nullptr);
      players.push_back(std::make_unique<ProgramPlayer>(
          make_runner(runner, runner_setup(*sandbox, *program, rules, entrant.id)),
          entrant.dialect));
    } else if (std::holds_alternative<ByHand>(entrant.bot)) {
      players.push_back(std::make_unique<HandPlayer>());
    } else {
      players.push_back(std::make_unique<HousePlayer>(*std::get<const HouseBot*>(entrant.bot),
                                                      rules, entrant.id));
    }
  }
  return players;
}

}  // namespace snakepit
