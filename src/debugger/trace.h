#pragma once

#include <cstdint>

#include "debugger/question.h"
#include "debugger/step_json.h"
#include "debugger/traced_build.h"

namespace snakepit::debugger {

inline constexpr std::uint32_t kMaxSteps = 100'000'000;

// One move of a bot, as numbered steps. Nothing is recorded: each look runs the move again, in the
// sandbox, as far as that step. Safe to share between threads.
class Trace {
 public:
  // Runs the whole move once.
  Trace(const Sandbox& sandbox, std::shared_ptr<const TracedBuild> build, Question question,
        std::uint32_t step_limit = kMaxSteps);

  // How the move ends, and how often each line runs.
  Json summary_json() const;
  // The bot just before the step that meets the goal, or at its last if none does. A crash is a
  // step of its own.
  Json step_json(tracing::Goal goal, const Focus& focus = {}) const;
  // The step during which the bot first makes this mistake, if that can be told.
  std::optional<std::uint32_t> step_of(const Compiler& compiler, const Mistake& mistake) const;

  const std::shared_ptr<const TracedBuild>& build() const { return build_; }
  // None if it gave no answer that a game would take.
  std::optional<Move> answer() const { return answer_; }

 private:
  Outcome run(const Program& program, tracing::Goal goal, const SharedMemory& notes) const;

  const Sandbox& sandbox_;
  std::shared_ptr<const TracedBuild> build_;
  Question question_;
  std::uint32_t step_limit_;
  std::uint32_t last_step_ = 0;
  std::optional<Move> answer_;
  std::string summary_;
};

}  // namespace snakepit::debugger
