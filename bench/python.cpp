// A move of a Python bot that starts afresh, beside starting the interpreter.
#include <fmt/core.h>

#include "bench.h"

namespace snakepit::bench {

bool python() {
  constexpr const char* kBot = R"(import random, sys
cells = sys.stdin.read().split()
print(len(cells) // 300)
)";
  const Sandbox sandbox(Trust::untrusted);
  const Rules rules = Rules::standard();
  const std::vector<SnakeId> ids = some_ids(1);
  const Program program = Compiler(sandbox).build({"bot.py", Language::python, kBot});
  std::string input;
  rules.wire(ids)->write_input(rules.start(ids, 1), 0, Dialect::usual, input);
  const auto one_game = [&](RunnerKind kind, int moves) {
    const auto runner = make_runner(kind, runner_setup(sandbox, program, rules, ids[0]));
    for (int move = 0; move < moves; ++move) {
      if (runner->run(input, move).output != "4\n") throw std::runtime_error("the bot is wrong");
    }
    return static_cast<std::size_t>(moves);
  };
  const auto start = [] {
    Spawned({tool_for(Language::python).path(), "-c", ""}, own_environment()).finish();
    return 1;
  };
  std::map<std::string, double> rate =
      rates({{"start", start},
             {"move", [&] { return one_game(RunnerKind::rewind, rules.settings.ticks); }},
             {"fresh", [&] { return one_game(RunnerKind::fresh, 5); }}});
  return goal(
      rate["move"] >= 10 * rate["start"],
      fmt::format("a move that reads 1200 numbers takes {:.2f} ms, 1/{:.0f} of starting python3 "
                  "(goal 1/10); in a new process it takes {:.1f} ms",
                  1000 / rate["move"], rate["move"] / rate["start"], 1000 / rate["fresh"]));
}

}  // namespace snakepit::bench
