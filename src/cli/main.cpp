#include <exception>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/console.h"
#include "toolchain/compiler.h"

namespace snakepit {
namespace {

Status complain(const std::exception& error, Status status) {
  console::note("snakepit: " + message_of(error).in(console::user_reads_chinese()));
  return status;
}

Status run(int argc, char** argv) {
  try {
    const Status status = run_command(
        {add_serve_command, add_match_command, add_dev_command, add_check_command,
         add_replay_command, add_compare_command, add_tune_command, add_tournament_command,
         add_final_command, add_similar_command, add_roster_command, add_play_command,
         add_map_command, add_solve_command, add_rules_command, add_worker_command,
         add_backup_command, add_restore_command, add_doctor_command},
        argc, argv);
    console::flush();
    return status;
  } catch (const CompileError& error) {
    complain(error, Status::bad_input);
    for (const Message& hint : error.hints()) {
      console::note("hint: " + hint.english);
      if (console::user_reads_chinese()) console::note("提示：" + hint.chinese);
    }
    return Status::bad_input;
  } catch (const InputError& error) {
    return complain(error, Status::bad_input);
  } catch (const std::exception& error) {
    return complain(error, Status::failed);
  }
}

}  // namespace
}  // namespace snakepit

int main(int argc, char** argv) {
  std::vector<char*> words(argv, argv + argc);
  std::string play = "play";
  // The name by which some players know the terminal game.
  if (argc > 0 && std::string_view(argv[0]).ends_with("MySnakeGame")) {
    words.insert(words.begin() + 1, play.data());
  }
  return static_cast<int>(snakepit::run(static_cast<int>(words.size()), words.data()));
}
