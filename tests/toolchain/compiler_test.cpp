#include <fcntl.h>
#include <fmt/core.h>

#include <thread>

#include "core/text.h"
#include "support/bot_test.h"
#include "support/programs.h"

namespace snakepit {
namespace {

namespace fs = std::filesystem;

class Compiling : public BotTest {
 protected:
  std::string output_of(const Program& program) const {
    const Outcome outcome = runner_for(program, RunnerKind::rewind)->run("6 7\n", 0);
    return trouble_in(outcome) + outcome.output;
  }

  // The message, and then the hints.
  std::string complaint(const std::string& code, Language language = Language::c) const {
    try {
      build(code, language);
    } catch (const CompileError& error) {
      std::string text = error.what();
      for (const Message& hint : error.hints()) text += "\nhint: " + hint.english;
      return text;
    }
    return "it compiles";
  }

  const TempFolder folder;
};

TEST_F(Compiling, RunsAProgramThatIsStillOpenForWriting) {
  const Program program = build(R"(int main() { puts("was busy"); })");
  Descriptor writer(open(program.file.c_str(), O_WRONLY | O_CLOEXEC));
  ASSERT_TRUE(writer);
  const std::jthread closer([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    writer.reset();
  });
  EXPECT_EQ(output_of(program), "was busy\n");
}

TEST_F(Compiling, TakesOldStyleC) {
  EXPECT_EQ(output_of(build(R"(
twice(n) int n; { return 2 * n; }
int shared; int shared; int* pointer = 5;
void main() { int a, b; char rest[9]; scanf("%d%d", &a, &b); gets(rest); printf("%d", later(twice(a)) + (int)sqrt(b + 2.0)); }
later(n) { return n + abs(-1); }
nothing() { return; })")),
            "16");
}

TEST_F(Compiling, TakesGlobalsNamedLikeLibcs) {
  EXPECT_EQ(output_of(build(R"(
int time = 1, clock, read[3], y1, index, mmap, signal, environ; int remove() { return 4; } int free() { return 2; }
int main() { printf("%d", time + clock + read[1] + y1 + index + mmap + signal + environ + remove() + free()); })")),
            "7");
}

TEST_F(Compiling, GivesTheSameProgramHoweverTheFileIsSaved) {
  // In GBK the comment ends in a backslash, which would swallow the next line.
  const std::string code =
      "#include <stdio.h>\nint main() {\n  int move = 1; // 誠\n  move = 2;\n  printf(\"%d 蛇\", "
      "move);\n}\n";
  ASSERT_THAT(encoded(code, "GBK"), HasSubstr("\\\n"));
  const Program clean = build(code);
  EXPECT_EQ(output_of(clean), "2 蛇");
  const std::string windows = replace_all(code, "\n", "\r\n");
  for (const std::string& saved :
       {encoded(code, "GBK"), encoded(windows, "GBK"), "\uFEFF" + windows,
        encoded("\uFEFF" + windows, "UTF-16LE"), encoded("\uFEFF" + code, "UTF-16BE")}) {
    EXPECT_EQ(build(saved).file, clean.file);
  }
}

TEST_F(Compiling, ReportsUnderTheStudentsFileNameAndLine) {
  EXPECT_THAT(
      complaint("int main() {\n  return missing;\n}"),
      AllOf(HasSubstr("\nmine.c:2:10: error: 'missing' undeclared"), Not(HasSubstr("bot.c"))));
  EXPECT_THAT(complaint("int main() {\n\n  missing();\n}"),
              AllOf(HasSubstr("mine.c:3"), HasSubstr("undefined reference to `missing'"),
                    Not(HasSubstr("snakepit-run")), Not(HasSubstr("collect2"))));
  EXPECT_THAT(complaint("\nint main() { return missing; }", Language::cpp),
              HasSubstr("\nmine.cpp:2:21: error"));
  EXPECT_THAT(complaint("\nprint(1", Language::python), HasSubstr("mine.py:2:6: SyntaxError"));
  EXPECT_THAT(complaint("#error \x1b[2J"), Not(HasSubstr("\x1b")));
}

TEST_F(Compiling, HintsAtTheUsualMistakes) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"int main() { return 0； }", "full-width"},
      {"int main() { puts（\"a\"）; }", "full-width"},
      {"int main() { puts(“a”); }", "full-width"},
      {"int main() {\u3000return 0; }", "full-width"},
      {"int main() {\n int n = 1；\n return n; }", "Line 2: “；” is a full-width"},
      {"int main() {\n 向左走\n return 0; }", "Line 2: \"向左走\" stands outside a comment"},
      {"int main() {\n int n = 0\n\n for (;;) {} }", "Line 2: A ; is missing at the end"},
      {"int main() {\n puts(\"1\")\n return x; }", "Line 2: A ; is missing at the end"},
      {"struct a { int n; }\nint main() {}", "Line 1: A ; is missing at the end"},
      {"int main() {\n  if (1) {\n    puts(\"1\");\n  return 0;\n}", "Line 2: A } is missing"},
      {"int main() {\n  puts(\"1\");\n  }\n  return 0;\n}", "Line 3: The function has ended"},
      {"int main() {\n if (1 > (2) return 0; }", "Line 2: A ) or a comma is missing"},
      {"int main() { int count;\n return cuont; }",
       "Line 2: Nothing is called cuont here; did you mean count?"},
      {"int main() {\n prinft(\"1\"); }",
       "Line 2: Nothing is called prinft here; did you mean printf?"},
      {"int main() { int a; if (a);\n a = 1;\n else a = 2; }", "Line 3: This else has no if"},
      {"#include <graphics.h>", "only on Windows"},
      {"int main() { char s[9]; int n; scanf_s(\"%s%d\", s, 9, &n); }", "Visual Studio"},
      {"#include <Windows.h>\nint main() { Sleep(5); }", "never needs to wait"},
      {"#include <iostream>\nusing namespace std;", "looks like C++"},
      {"void swap(int& a) {}", "looks like C++"},
      {"int mian() {}", "no main function"},
      {"#include \"my_queue.h\"", "one file"},
      {"char a[3000000000]; int b; int main() { return a[0] + b; }", "huge array"},
  };
  for (const auto& [code, hint] : cases) {
    const std::string text = complaint(code);
    EXPECT_THAT(text.substr(std::min(text.find("\nhint:"), text.size())), HasSubstr(hint)) << text;
    EXPECT_EQ(text.find("\nhint:"), text.rfind("\nhint:")) << text;
  }
  EXPECT_THAT(
      complaint("int main() { return x; } // 注意：全角，scanf_s"),
      testing::EndsWith("hint: Line 1: x is not declared here; check its spelling, and that it is "
                        "declared above this line and not inside another block."));
}

TEST_F(Compiling, TakesCFromWindows) {
  const std::string code = R"(#include "stdafx.h"
#include <Windows.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#define BIG "%I64d"
int y1 = 1, index[2], j0;
void main() { unsigned __int64 a; __int64 b; scanf_s("%I64u" BIG, &a, &b);
  printf(BIG " %3I64d 100%%I64d %d", (a << 32) + b, b, __max(y1, index[0]) + (int)sqrt(4.0 + j0)); })";
  for (const Language language : {Language::c, Language::cpp})
    EXPECT_EQ(output_of(build(code, language)), "25769803783   7 100%I64d 3");
  EXPECT_EQ(output_of(build("int main() { printf(\"%d\", max(1, min(2, 3))); }")), "2");
  // Its own mistake is still reported, on its line.
  EXPECT_THAT(
      complaint(
          "#include <math.h>\ntypedef long long __int64; __int64 y1;\nint main() { return y; }"),
      AllOf(HasSubstr("mine.c:3:21: error: 'y' undeclared"), Not(HasSubstr("redeclared"))));
}

TEST_F(Compiling, CannotIncludeADevice) {
  for (const std::string device : {"/dev/zero", "/dev/stdout", "/proc/self/fd/3"}) {
    EXPECT_THAT(complaint("#include \"" + device + "\"\nint main() {}"),
                HasSubstr("Permission denied"))
        << device;
  }
}

TEST_F(Compiling, StopsAMacroThatExhaustsIt) {
  std::string code = "#define A0 1,1,1,1,1,1,1,1\n";
  for (int level = 1; level < 12; ++level)
    code += replace_all(fmt::format("#define A{} @,@,@,@,@,@,@,@\n", level), "@",
                        fmt::format("A{}", level - 1));
  EXPECT_THAT(complaint(code + "#define SAME(...) __VA_ARGS__\nint a[] = {SAME(A11)};"),
              HasSubstr("mine.c: compiling it takes more than the limit of"));
}

TEST_F(Compiling, StopsAnArrayThatFillsTheDisk) {
  EXPECT_THAT(complaint("char a[1000000000] = {1}; int main() { return a[5]; }"),
              HasSubstr("the limit of 256 MB of disk"));
}

TEST_F(Compiling, RefusesWhatIsNoBot) {
  const auto error_for = [&](const std::string& name, const std::string& bytes) {
    return input_error([&] { compiler.build(Source::read(folder.write(name, bytes))); });
  };
  EXPECT_THAT(error_for("big.c", std::string(kMegabyte + 1, ' ')),
              HasSubstr("big.c: the file is larger than the limit of 1 MB"));
  EXPECT_EQ(error_for("full.C", "main() {}" + std::string(kMegabyte - 9, ' ')), "no error");
  EXPECT_THAT(error_for("empty.c", "\uFEFF\r\n"), HasSubstr("is empty"));
  EXPECT_THAT(error_for("word.c", "PK\3\4"), HasSubstr("not plain text"));
  EXPECT_THAT(error_for("a.c.txt", "main() {}"), HasSubstr("rename it to a.c"));
  EXPECT_THAT(error_for("a.exe", "MZ"), HasSubstr("Windows program"));
  EXPECT_THAT(error_for("cut", "\177ELF"), HasSubstr("not an executable"));
  EXPECT_THAT(error_for("script", "#!" + folder.write("interpreter", "") + "\n"),
              HasSubstr("script:1:"));
}

TEST_F(Compiling, RunsScriptsAndReadyExecutables) {
  const std::string python =
      "# coding: gbk\r\n# 蛇\r\nimport random\r\nif __name__ == '__main__': print(sum(map(int, "
      "input().split())))";
  EXPECT_EQ(output_of(build(encoded(python, "GBK"), Language::python)), "13\n");
  EXPECT_EQ(output_of(compiler.build(
                Source::read(folder.write("sum", "#!/bin/sh\r\nread a b\r\necho $((a + b))\r\n")))),
            "13\n");
  EXPECT_EQ(output_of(compiler.build(
                Source::read(folder.write("env", "#!/usr/bin/env python3\nprint(2)")))),
            "2\n");
  const std::string ready = folder.path() / "ready";
  ASSERT_EQ(
      run({"gcc", folder.write("ready.c", "int puts(const char*); int main() { puts(\"3\"); }"),
           "-o", ready})
          .status,
      0);
  EXPECT_EQ(output_of(compiler.build(Source::read(ready))), "3\n");
}

TEST_F(Compiling, KeysItsCacheByContent) {
  const Compiler own(sandbox, Cache(folder.path()));
  const Program first = own.build({"a.c", Language::c, "main() { puts(\"1\"); }"});
  fs::create_hard_link(first.file, folder.path() / "same-file");
  EXPECT_TRUE(fs::equivalent(own.build({"b.c", Language::c, "main() { puts(\"1\"); }"}).file,
                             folder.path() / "same-file"));
  EXPECT_EQ(output_of(own.build({"a.c", Language::c, "main() { puts(\"2\"); }"})), "2\n");
  fs::resize_file(first.file, 0);
  EXPECT_EQ(output_of(own.build({"a.c", Language::c, "main() { puts(\"1\"); }"})), "1\n");
}

TEST_F(Compiling, OutlivesTheDeletionOfItsCache) {
  const fs::path cache = folder.path() / "cache";
  const Compiler own(sandbox, Cache(cache));
  for (const Source& source : {Source{"a.c", Language::c, "main() { puts(\"1\"); }"},
                               Source{"a.py", Language::python, "print(1)"}}) {
    const Program program = own.build(source);
    fs::remove_all(cache);
    const auto runner = runner_for(program, RunnerKind::fresh);
    fs::remove_all(cache);
    for (const int tick : {0, 1}) EXPECT_EQ(runner->run("", tick).output, "1\n");
  }
}

TEST(Cache, ClearsWhatAKillLeft) {
  const TempFolder folder;
  const Cache cache(folder.path());
  const fs::path stale = folder.write(".snakepit-draft-1", "half");
  const fs::path fresh = folder.write(".snakepit-draft-2", "half");
  fs::last_write_time(stale, fs::file_time_type::clock::now() - std::chrono::hours(1));
  cache.store(cache.path_for({"new"}), "12345");
  EXPECT_FALSE(exists(stale));
  EXPECT_TRUE(exists(fresh));
}

TEST(Cache, DropsWhatHasGoneUnusedLongest) {
  const TempFolder folder;
  const Cache cache(folder.path());
  int days_old = 4;
  for (const char* name : {"oldest", "old", "older-than-a-day"}) {
    cache.store(cache.path_for({name}), "12345");
    fs::last_write_time(cache.path_for({name}),
                        fs::file_time_type::clock::now() - std::chrono::days(days_old--));
  }
  ASSERT_TRUE(Cache::open(cache.path_for({"oldest"})));
  cache.store(cache.path_for({"new"}), "12345", 15);
  EXPECT_FALSE(Cache::open(cache.path_for({"old"})));
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 3);
}

}  // namespace
}  // namespace snakepit
