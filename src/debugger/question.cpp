#include "debugger/question.h"

namespace snakepit::debugger {
namespace {

constexpr std::chrono::seconds kReplayingTime(5);

// Notes what it is asked. It answers only if it has a runner.
class Listener : public Player {
 public:
  Listener(Question& question, Dialect dialect, const std::unique_ptr<Runner>& runner)
      : question_(question), dialect_(dialect), runner_(runner) {}

  void begin(const Files& files) override { question_.files = files; }
  Outcome move(const Turn& turn) override {
    question_.input = turn.input;
    question_.game_time = turn.game_time;
    return runner_ ? runner_->run(turn.input, turn.game_time) : Outcome();
  }
  Report end() override { return {}; }
  Dialect dialect() const override { return dialect_; }

 private:
  Question& question_;
  Dialect dialect_;
  const std::unique_ptr<Runner>& runner_;
};

Question blank_question(const Replay& replay, Seat seat) {
  const Rules& rules = replay.setup.rules;
  return {rules, replay.setup.start.snakes[seat].id, rules.ruleset->board(rules.settings)};
}

Match match_from(const Replay& replay, int tick, Seat seat, Question& question,
                 const std::unique_ptr<Runner>& runner) {
  const std::vector<Entrant> silent(replay.bots.size(), {"", {}, ByHand{}});
  Players players = make_players(silent, question.rules, nullptr, RunnerKind::fresh);
  players[seat] = std::make_unique<Listener>(question, replay.bots[seat].dialect, runner);
  return {replay.until(tick), std::move(players)};
}

}  // namespace

Question question_at(const Replay& replay, Seat seat, int tick) {
  Question question = blank_question(replay, seat);
  const std::unique_ptr<Runner> none;
  Match match = match_from(replay, tick, seat, question, none);
  question.heading = match.position().snakes[seat].heading;
  match.ask();
  question.lacks_notes = replay.bots[seat].folder.lost_at.value_or(INT32_MAX) <= tick;
  return question;
}

Question question_by_replaying(const Replay& replay, Seat seat, int tick, const Sandbox& sandbox,
                               const Program& program) {
  Question question = blank_question(replay, seat);
  std::unique_ptr<Runner> runner =
      make_runner(RunnerKind::rewind, runner_setup(sandbox, program, question.rules, question.id));
  const int first = replay.setup.start.tick;
  Match match = match_from(replay, first, seat, question, runner);
  const auto deadline = std::chrono::steady_clock::now() + kReplayingTime;
  bool is_faithful = true;
  while (match.position().tick < tick) {
    if (std::chrono::steady_clock::now() > deadline) {
      question = question_at(replay, seat, tick);
      question.lacks_notes = true;
      return question;
    }
    const Answers& given = replay.answers[static_cast<std::size_t>(match.position().tick - first)];
    TickRecord record = match.ask();
    is_faithful = is_faithful && record[seat] && record[seat]->answer == given[seat];
    for (Seat each = 0; each < record.size(); ++each) {
      if (record[each]) record[each]->answer = given[each];
    }
    match.apply(std::move(record));
  }
  question.heading = match.position().snakes[seat].heading;
  question.files = runner->files();
  question.lacks_notes = !is_faithful;
  runner.reset();
  match.ask();
  return question;
}

}  // namespace snakepit::debugger
