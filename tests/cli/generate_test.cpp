// `generate`. scripts/check-package tries what it prints in man and in the real shells.

#include <regex>

#include "core/text.h"
#include "support/programs.h"

namespace snakepit {
namespace {

// The first group of each line that matches.
Words listed_in_help(const Words& arguments, const char* pattern) {
  const std::string help = snakepit(arguments).out;
  const std::regex start(pattern);
  Words found;
  for (const std::string_view line : split_lines(help)) {
    std::cmatch parts;
    if (std::regex_search(line.data(), line.data() + line.size(), parts, start))
      found.push_back(parts[1]);
  }
  return found;
}

// From `start` up to the next `end`.
std::string part_of_generated(const std::string& text, const std::string& start, const char* end) {
  const std::size_t from = text.find(start);
  return from == std::string::npos ? "" : text.substr(from, text.find(end, from + 1) - from);
}

TEST(Generate, CoversEachFlagOfEachCommand) {
  const std::string man = replace_all(snakepit({"generate", "man"}).out, "\\-", "-");
  const std::string bash = snakepit({"generate", "bash"}).out;
  const std::string zsh = snakepit({"generate", "zsh"}).out;
  const std::string fish = snakepit({"generate", "fish"}).out;
  const Words commands = listed_in_help({"--help"}, "^  ([a-z-]+)  ");
  ASSERT_THAT(commands, testing::IsSupersetOf({"serve", "doctor"}));
  for (const std::string& command : commands) {
    SCOPED_TRACE(command);
    const Words flags = listed_in_help({command, "--help"}, "^  --([a-z-]+)");
    for (const std::string& flag : flags) {
      EXPECT_THAT(part_of_generated(man, ".SS " + command + "\n", ".SS"),
                  HasSubstr("\\fB--" + flag + "\\fR"));
      EXPECT_THAT(part_of_generated(bash, " " + command + ")\n", ";;"), HasSubstr("--" + flag));
      EXPECT_THAT(part_of_generated(zsh, " " + command + ") _arguments", ";;"),
                  HasSubstr("--" + flag));
      EXPECT_THAT(part_of_generated(fish, "_in " + command + "'", "\n\n"), HasSubstr("-l " + flag));
    }
    if (command == "serve") {
      EXPECT_THAT(flags, testing::Contains("teacher-link"));
    }
  }
}

TEST(Generate, IsNotListedAndRefusesOtherFormats) {
  EXPECT_THAT(snakepit({"--help"}).out, Not(HasSubstr("generate")));
  EXPECT_THAT(snakepit({"generate", "man"}).out, Not(HasSubstr("generate")));
  const Finished refused = snakepit({"generate", "csh"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("man, bash, zsh and fish"));
}

}  // namespace
}  // namespace snakepit
