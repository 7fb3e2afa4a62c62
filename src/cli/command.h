#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace snakepit {

enum class Status : int { done = 0, failed = 1, bad_input = 2 };

// A subcommand's flags. It keeps CLI11, which is slow to compile, out of the commands' own files.
// A flag is declared as "--name VALUE".
class Command {
 public:
  Command(CLI::App& parent, const std::string& name, const std::string& summary,
          const std::string& examples);

  void argument(const std::string& name, std::string& target, const std::string& help);
  void arguments(const std::string& name, std::vector<std::string>& target,
                 const std::string& help);
  void flag(const std::string& name, bool& target, const std::string& help);
  void option(const std::string& usage, std::optional<std::string>& target,
              const std::string& help);
  void repeated(const std::string& usage, std::vector<std::string>& target,
                const std::string& help);
  // Takes all the words up to the next flag.
  void several(const std::string& usage, std::vector<std::string>& target, const std::string& help);
  void number(const std::string& usage, std::optional<std::uint64_t>& target, std::uint64_t least,
              std::uint64_t most, const std::string& help);
  void at_most_one_of(std::initializer_list<const char*> names);

  void on_run(std::function<Status()> run);

 private:
  CLI::App& app_;
};

using AddCommand = void (*)(CLI::App&);

// Parses the command line and runs the command that it names. Throws what the command throws.
Status run_command(std::initializer_list<AddCommand> commands, int argc, char** argv);

void add_serve_command(CLI::App& parent);
void add_worker_command(CLI::App& parent);
void add_backup_command(CLI::App& parent);
void add_restore_command(CLI::App& parent);
void add_match_command(CLI::App& parent);
void add_dev_command(CLI::App& parent);
void add_check_command(CLI::App& parent);
void add_replay_command(CLI::App& parent);
void add_compare_command(CLI::App& parent);
void add_tune_command(CLI::App& parent);
void add_tournament_command(CLI::App& parent);
void add_final_command(CLI::App& parent);
void add_similar_command(CLI::App& parent);
void add_roster_command(CLI::App& parent);
void add_play_command(CLI::App& parent);
void add_solve_command(CLI::App& parent);
void add_map_command(CLI::App& parent);
void add_rules_command(CLI::App& parent);
void add_doctor_command(CLI::App& parent);

}  // namespace snakepit
