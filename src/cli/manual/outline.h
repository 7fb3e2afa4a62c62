#pragma once

#include <string>
#include <vector>

namespace snakepit {

// A flag or an argument, as `--help` gives it.
struct Parameter {
  std::string name;   // "--out" or "BOT"
  std::string value;  // "FILE.pit"; empty for a switch, and for most arguments
  std::string help;
  bool required = false;
  bool repeats = false;
  bool takes_several = false;  // all the words up to the next flag
};

// The program or one of its commands. The man page and the completions are written from it.
struct Outline {
  std::string name;
  std::string summary;
  std::string notes;  // paragraphs, in which the examples are indented
  std::vector<Parameter> arguments{};
  std::vector<Parameter> flags{};
  std::vector<Outline> commands{};
};

}  // namespace snakepit
