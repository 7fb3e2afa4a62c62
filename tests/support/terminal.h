#pragma once

#include <fmt/core.h>

#include "support/programs.h"

namespace snakepit {

// A real terminal, in which a shell runs one command and then says how it left things.
class Terminal {
 public:
  Terminal(int columns, int rows, const std::string& command) {
    const std::string script = fmt::format(
        "trap : INT; before=$(stty -g); {}; echo \"status $?\"; [ \"$before\" = \"$(stty -g)\" ] "
        "&& echo restored; sleep 60",
        command);
    tmux({"new-session", "-d", "-x", std::to_string(columns), "-y", std::to_string(rows), "sh",
          "-c", script});
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() { tmux({"kill-server"}); }

  std::string tmux(Words arguments) const {
    arguments.insert(arguments.begin(),
                     {"tmux", "-u", "-f", "/dev/null", "-S", folder_.path() / "socket"});
    return run(arguments).out;
  }

  const Terminal& press(Words keys) const {
    keys.insert(keys.begin(), "send-keys");
    tmux(keys);
    return *this;
  }

  std::string screen() const { return tmux({"capture-pane", "-p"}); }

  testing::AssertionResult shows(const std::string& text) const {
    std::string last;
    const bool seen = eventually([&] {
      last = screen();
      return last.find(text) != std::string::npos;
    });
    return seen ? testing::AssertionSuccess()
                : testing::AssertionFailure() << "no \"" << text << "\" in\n"
                                              << last;
  }

 private:
  TempFolder folder_;
};

inline const std::string kProgram = "'" SNAKEPIT_PROGRAM "'";

}  // namespace snakepit
