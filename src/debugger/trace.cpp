#include "debugger/trace.h"

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "game/position_json.h"
#include "match/reading.h"
#include "replay/replay_file.h"

namespace snakepit::debugger {
namespace {

using tracing::Halt;
using tracing::Notes;

// The runner lets a move go on for twice this.
constexpr std::chrono::seconds kTracingTime(3);

std::string_view ending_of(Halt halt, bool broke_limit) {
  if (halt == Halt::none && !broke_limit) return "finished";
  return halt == Halt::crash ? "crashed" : "cut_off";
}

}  // namespace

Trace::Trace(const Sandbox& sandbox, std::shared_ptr<const TracedBuild> build, Question question,
             std::uint32_t step_limit)
    : sandbox_(sandbox),
      build_(std::move(build)),
      question_(std::move(question)),
      step_limit_(step_limit) {
  const SharedMemory memory(sizeof(Notes));
  Outcome outcome = run(build_->program, {step_limit_}, memory);
  const Notes& notes = memory.as<Notes>();
  const bool has_halted = notes.halt != Halt::none;
  last_step_ = std::min(notes.steps, step_limit_) + (has_halted ? 1 : 0);

  // This run's time says nothing of a game's.
  std::optional<Fault> fault = std::exchange(outcome.broken_limit, {});
  if (fault && fault->kind == FaultKind::timeout) fault.reset();
  const std::string_view ending = ending_of(notes.halt, fault.has_value());
  if (!fault && (!has_halted || notes.halt == Halt::crash)) {
    const AnswerFormat& format = question_.rules.ruleset->answers;
    Reading reading = read_outcome(outcome, format, question_.heading);
    answer_ = reading.move;
    // Where a printed move may yet be a fault, its owner needs the reason.
    if (format.needs_clean_exit) fault = std::move(reading.fault);
  }
  if (!fault) fault = outcome.crash;
  summary_ = json_text({{"steps", last_step_},
                        {"ending", ending},
                        {"move", move_json(answer_)},
                        {"fault", fault ? fault_json(*fault) : Json()},
                        {"uses_clock", notes.used_stand_in != 0},
                        {"lacks_notes", question_.lacks_notes},
                        {"lines", lines_json(notes)}});
}

Outcome Trace::run(const Program& program, tracing::Goal goal, const SharedMemory& notes) const {
  notes.as<Notes>().goal = goal;
  notes.as<Notes>().step_limit = step_limit_;
  RunnerSetup setup = runner_setup(sandbox_, program, question_.rules, question_.id);
  setup.limits.cpu = kTracingTime;
  setup.limits.clock_factor = 1;
  setup.limits.memory_bytes += tracing::kTracingBytes;
  // The first run is killed a little after it has printed too much. The others must get as far.
  if (last_step_ > 0) setup.limits.output_bytes += 4 * kMegabyte;
  setup.notes = &notes;
  setup.persists = false;  // it reads this one input, and then the end
  const std::unique_ptr<Runner> runner = make_runner(RunnerKind::fresh, std::move(setup));
  runner->put_files(question_.files);
  return runner->run(question_.input, question_.game_time);
}

Json Trace::summary_json() const {
  Json json = parse_json(summary_);
  json["source"] = build_->text;
  return json;
}

Json Trace::step_json(tracing::Goal goal, const Focus& focus) const {
  if (goal.step >= last_step_) goal = {last_step_};
  const SharedMemory memory(sizeof(Notes));
  const Outcome outcome = run(build_->program, goal, memory);
  const Notes& notes = memory.as<Notes>();
  if (notes.halt == Halt::none) {
    if (goal.step < last_step_ && (goal.line != 0 || goal.depth != tracing::Goal().depth))
      return step_json({last_step_}, focus);
    if (outcome.broken_limit) {
      throw InputError(tr("before step {}, the bot {}", "在第 {} 步之前，程序{}", goal.step,
                          outcome.broken_limit->message));
    }
    throw InputError(
        tr("this run ended before step {}, so the bot does not do the same each time; look for a "
           "variable that is never set",
           "这次运行在第 {} 步之前就结束了，说明程序每次的行为不一样；请检查是否有变量没有赋初值",
           goal.step));
  }
  Json json = halt_json(notes, build_->symbols, question_.board, focus);
  json["step"] = std::min(notes.steps, step_limit_) + 1;
  json["has_crashed"] = notes.halt == Halt::crash;
  json["output"] = cut_utf8(valid_utf8(outcome.output), kMaxLogBytes);
  json["log"] = outcome.log;
  return json;
}

std::optional<std::uint32_t> Trace::step_of(const Compiler& compiler,
                                            const Mistake& mistake) const {
  const std::optional<Program> watching = build_->watching_for(compiler, mistake);
  if (!watching) return std::nullopt;
  const SharedMemory watched_memory(sizeof(Notes));
  auto& watched = watched_memory.as<Notes>();
  watched.watched_line = mistake.line;
  run(*watching, {step_limit_}, watched_memory);
  if (watched.halt != Halt::crash || watched.depth == 0) return std::nullopt;
  const tracing::Frame& call =
      watched.frames[std::min<std::size_t>(watched.depth, watched.frames.size()) - 1];
  if ((call.site & tracing::kLineMask) != mistake.line) return std::nullopt;

  // Its steps count only if the program that is shown has come the same way.
  const SharedMemory shown(sizeof(Notes));
  run(build_->program, {watched.steps + 1}, shown);
  if (lines_json(shown.as<Notes>()) != lines_json(watched)) return std::nullopt;
  return call.step;
}

}  // namespace snakepit::debugger
