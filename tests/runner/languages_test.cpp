// Bots in Python, Java and JavaScript, and those that persist, with the real tools and sandbox.
#include <thread>

#include "core/text.h"
#include "core/zip.h"
#include "support/bot_test.h"

namespace snakepit {
namespace {

using namespace std::chrono_literals;

class Languages : public BotTest {
 protected:
  Program program_of(const std::string& name, const std::string& bytes) const {
    return compiler.build({name, language_of_bot(name).value(), bytes});
  }
  std::string answer(Runner& runner, const std::string& input = "x") const {
    const Outcome outcome = runner.run(input, 0);
    return std::string(trim(outcome.output)) + trouble_in(outcome);
  }
  std::string complaint(const std::string& name, const std::string& bytes) const {
    return input_error([&] { program_of(name, bytes); });
  }

  static constexpr Limits kShortLimits{100ms, 64 * kMegabyte, 100};
  TempFolder outside;
};

TEST_F(Languages, PythonStartsAfreshInOneInterpreter) {
  const Program program = program_of("mine.zip", write_zip({{"main.py", R"(
import os, counter
counter.runs += 1
seen = globals().get("seen", 0) + 1
print(input(), counter.runs, seen, os.getpid()))"},
                                                            {"counter.py", "runs = 0"}}));
  const auto runner = runner_for(program, RunnerKind::rewind);
  const std::string first = answer(*runner, "a");
  EXPECT_THAT(first, testing::StartsWith("a 1 1 "));
  EXPECT_EQ(answer(*runner, "b"), "b" + first.substr(1));
}

TEST_F(Languages, PythonIsReadAsSavedAndItsMistakesHaveTheirLine) {
  const Program program = program_of(
      "mine.py",
      encoded("# coding: gbk\r\n# 这是一条贪吃蛇\r\nprint(len('你好') // int(input()))\r\n",
              "GBK"));
  const auto runner = runner_for(program, RunnerKind::rewind);
  EXPECT_EQ(answer(*runner, "1"), "2");
  EXPECT_THAT(answer(*runner, "0"), AllOf(HasSubstr("ZeroDivisionError"), HasSubstr("mine.py:3")));
  EXPECT_EQ(answer(*runner, "2"), "1");
}

TEST_F(Languages, JavaHasAnyClassNameAndStaysInItsFolder) {
  const Program program = program_of("2019101404.java", R"(package snake.bots;
import java.nio.file.*;
class Helper {}
public class Player {
  public static void main(String[] words) throws Exception {
    var in = new java.util.Scanner(System.in);
    for (int move = 1; in.hasNextLine(); move++) {
      Path path = Path.of(in.nextLine());
      try { Files.readString(path); System.out.println("read"); }
      catch (AccessDeniedException denied) { System.out.println(move); }
    }
  }
})");
  const auto runner = runner_for(program, RunnerKind::persistent);
  EXPECT_EQ(answer(*runner, outside.write("secret", "x")), "1");
  EXPECT_EQ(answer(*runner, outside.write("secret", "x")), "2");
}

TEST_F(Languages, JavaScriptStaysInItsFolderAndStartsNoProcess) {
  const Program program = program_of("mine.js", R"(import fs from "fs";
import { spawnSync } from "child_process";
let read = true, ran = true;
try { fs.readFileSync(fs.readFileSync(0, "utf8")); } catch (error) { read = error.code; }
try { ran = spawnSync(process.execPath, ["-e", ""]).status === 0; } catch { ran = false; }
console.log(read, ran);)");
  EXPECT_EQ(answer(*runner_for(program, RunnerKind::fresh), outside.write("secret", "x")),
            "EACCES false");
  EXPECT_THAT(complaint("mine.js", "\nlet = = 1"), HasSubstr("mine.js:2: SyntaxError"));
}

TEST_F(Languages, AZipOfCFilesIsLinkedAndNamesTheFileOfAMistake) {
  Files files{{"main.c",
               "#include <stdio.h>\n#include \"lib/way.h\"\nint main() { printf(\"%d\", way()); }"},
              {"lib/way.h", "int way(void);"},
              {"lib/way.c", "int way(void) { return 3; }"}};
  const Program program = program_of("mine.zip", write_zip(files));
  EXPECT_EQ(answer(*runner_for(program, RunnerKind::rewind)), "3");
  files["lib/way.c"] = "\nint way(void) { return missing; }";
  EXPECT_THAT(complaint("mine.zip", write_zip(files)), HasSubstr("lib/way.c:2:"));
}

TEST_F(Languages, APersistentBotStartsForNothingAndCannotThinkBetweenMoves) {
  const Program program = program_of("mine.py", R"(import sys, threading, time
while time.process_time() < 0.3: pass
def think():
    while True: pass
for move, line in enumerate(sys.stdin):
    if move == 0: threading.Thread(target=think).start()
    print(time.process_time()))");
  const auto runner = runner_for(program, RunnerKind::persistent, {250ms, 64 * kMegabyte, 100});
  const double before = std::stod(answer(*runner));
  std::this_thread::sleep_for(400ms);
  EXPECT_LT(std::stod(answer(*runner)) - before, 0.2);
}

TEST_F(Languages, TheTimeOfAllThreadsCountsAndTheirNumberIsLimited) {
  const Program program = build(kUsualHeaders + R"(
void *think(void *none) { for (;;) {} }
void *doze(void *none) { pause(); }
int main() {
  pthread_t thread;
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 65536);
  for (int count, moves = 1; scanf("%d", &count) == 1; moves++) {
    if (count == 1) pthread_create(&thread, 0, think, 0), pthread_join(thread, 0);
    for (int each = 0; each < count; each++) pthread_create(&thread, &small, doze, 0);
    if (count > 1) think(0);
    printf("%d\n", moves);
  }
})");
  const auto runner = runner_for(program, RunnerKind::persistent, kShortLimits);
  EXPECT_EQ(answer(*runner, "0"), "1");
  EXPECT_EQ(answer(*runner, "0"), "2");
  EXPECT_THAT(answer(*runner, "1"), testing::StartsWith("timeout"));
  EXPECT_THAT(answer(*runner, "100"), HasSubstr("threads"));
  EXPECT_EQ(answer(*runner, "0"), "1");
}

TEST_F(Languages, APersistentBotThatEndsOrCrashesIsStartedAgain) {
  const Program program = build(kUsualHeaders + R"(int main() {
  int number;
  scanf("%d", &number);
  printf("%d\n", 6 / number);
})");
  const auto runner = runner_for(program, RunnerKind::persistent);
  for (int round = 0; round < 20; ++round) EXPECT_EQ(answer(*runner, "2"), "3");
  EXPECT_THAT(answer(*runner, "0"), AllOf(testing::StartsWith("crash"), HasSubstr("mine.c:4")));
  EXPECT_EQ(answer(*runner, "3"), "2");
}

}  // namespace
}  // namespace snakepit
