#include "toolchain/bundle.h"

#include "core/zip.h"
#include "course/hand_ins.h"
#include "support/support.h"
#include "toolchain/commands/toolchain_file.h"
#include "toolchain/web_address.h"

namespace snakepit {
namespace {

TEST(Bundles, FindWhereABotStartsAsPeopleZipIt) {
  const Bundle bundle =
      Bundle::unpack(write_zip({{"蛇/src/play.c", "#include \"蛇.h\"\nint main() {}"},
                                {"蛇/src/蛇.h", encoded("// 你好，这是蛇的头文件\r\n", "GBK")},
                                {"蛇/src/path.cpp", "// not main()"},
                                {"__MACOSX/蛇/._play.c", "junk"}}));
  EXPECT_EQ(bundle.language, Language::cpp);
  EXPECT_EQ(bundle.main, "play.c");
  EXPECT_EQ(bundle.files.at("蛇.h"), "// 你好，这是蛇的头文件\n");
}

TEST(Bundles, DoNotGuess) {
  const auto complaint = [](const Files& files) {
    return input_error([&] { Bundle::unpack(write_zip(files)); });
  };
  EXPECT_THAT(complaint({{"a.py", ""}, {"b.py", ""}}), HasSubstr("could start in \"a.py\" or in"));
  EXPECT_THAT(complaint({{"a.py", ""}, {"b.c", ""}}), HasSubstr("two languages"));
  EXPECT_THAT(complaint({{"report.docx", ""}}), HasSubstr("no source code"));
  EXPECT_THAT(complaint({{"../a.py", ""}}), HasSubstr("leads out of the ZIP"));
  EXPECT_THAT(input_error([] { Bundle::unpack("Rar!"); }), HasSubstr("not a ZIP"));
}

TEST(Bundles, AreToldFromAttemptsAndFromAClass) {
  const Files parts{{"2019101404/main.py", "import a"}, {"2019101404/a.py", ""}};
  const Files attempts{{"2019101405.py", "class Path: pass"}, {"a.py", ""}};
  const HandIns found =
      hand_ins_in_zip(write_zip({{"one.zip", write_zip(parts)}, {"two.zip", write_zip(attempts)}}));
  Words names;
  for (const HandIn& file : found.found) names.push_back(file.source.name);
  EXPECT_THAT(names,
              ElementsAre("one.zip/2019101404.zip", "two.zip/2019101405.py", "two.zip/a.py"));
  EXPECT_FALSE(
      is_one_bot(write_zip({{"2019101404/main.py", "import a"}, {"2019101405/a.py", ""}})));
}

TEST(WebAddresses, KeepTheirPathAndQuery) {
  EXPECT_EQ(WebAddress::find_in("http://a.test").with("/move"), "http://a.test/move");
  EXPECT_EQ(
      WebAddress::find_in("[InternetShortcut]\r\nURL=https://a.test/b?c=/d#e\r\n").with("/end"),
      "https://a.test/b/end?c=/d");
}

TEST(WebAddresses, AreAtTheHostThatWouldBeCalled) {
  EXPECT_TRUE(WebAddress::find_in("https://Lab.test/x").is_at("lab.test:443"));
  for (const char* text : {"http://lab.test@other.test/", "http://lab.test.other.test",
                           "http://other.test/lab.test", "http://other.test#@lab.test"})
    EXPECT_FALSE(WebAddress::find_in(text).is_at("lab.test")) << text;
  EXPECT_FALSE(WebAddress::find_in("http://lab.test:81").is_at("lab.test:80"));
  EXPECT_THAT(input_error([] { WebAddress::find_in("file:///bot"); }),
              HasSubstr("must be an address"));
}

TEST(ToolchainFiles, AreReadAsSavedAndNameTheLineOfAMistake) {
  const auto with = [](const std::string& bytes) {
    std::vector<Toolchain> known(toolchains().begin(), toolchains().end());
    add_toolchains(bytes, "more.toml", known);
    return known.back();
  };
  const std::string sample = contents(project_file("tests/data/toolchains-v1.toml"));
  EXPECT_THAT(with(encoded(sample, "UTF-16")).run_command, ElementsAre("perl", "{main}"));
  const auto complaint = [&](const char* text) { return input_error([&] { with(text); }); };
  EXPECT_THAT(complaint("[go]\nendings = [\".c\"]"),
              AllOf(HasSubstr("more.toml:2"), HasSubstr("another language's")));
  EXPECT_THAT(complaint("[go]\nendings = [\".go\"]"), HasSubstr("needs endings, run and sample"));
  EXPECT_THAT(complaint("version = 2"), HasSubstr("expected version = 1"));
}

}  // namespace
}  // namespace snakepit
