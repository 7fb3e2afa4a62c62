#include "core/text.h"
#include "similarity/sample_bots.h"
#include "support/programs.h"

namespace snakepit {
namespace {

TEST(SimilarCommand, ReadsAClassFolderAndWritesTheEvidenceAsText) {
  const TempFolder folder;
  const auto sample = [](const char* id) { return contents(similarity::sample_file(id)); };
  const std::string bots = folder.make_folder("bots");
  folder.write("bots/2026110004 <b>.c", "// <script>alert(1)</script>\n" + sample("2026110004"));
  folder.write("bots/2026110114.c", encoded("// 贪吃蛇\r\n" + sample("2026110114"), "GBK"));
  folder.write("bots/2026110007.c", sample("2026110007"));
  folder.write("bots/2026110008.c", sample("2026110007") + "int unused = undeclared;");
  folder.write("bots/notes.txt", "");
  const std::string out = folder.path() / "out";

  const Finished finished = snakepit({"similar", bots, "--out", out, "--json"});
  ASSERT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.err, HasSubstr("2026110008.c does not compile, so only its source"));
  const nlohmann::json pairs = finished.json()["pairs"];
  ASSERT_EQ(pairs.size(), 6U);
  EXPECT_EQ(pairs[0], nlohmann::json::parse(R"({"a": "2026110007", "b": "2026110008",
      "source": 1.0, "play": null, "flagged": true,
      "file_a": "2026110007.c", "file_b": "2026110008.c"})"));
  EXPECT_EQ(pairs[1]["b"], "2026110114");
  EXPECT_LT(pairs[1]["source"], 0.3);
  EXPECT_EQ(pairs[1]["play"], 1);
  EXPECT_EQ(pairs[1]["flagged"], true);
  EXPECT_EQ(pairs[2]["flagged"], false);

  EXPECT_THAT(contents(out + "/similar.html"),
              AllOf(HasSubstr("&lt;script&gt;"), HasSubstr("2026110004 &lt;b&gt;.c"),
                    Not(HasSubstr("<script")), HasSubstr("贪吃蛇"), HasSubstr("class=p0"),
                    HasSubstr("<svg")));
}

TEST(SimilarCommand, NamesWhatIsWrongWithItsArguments) {
  const TempFolder folder;
  const std::string bot = folder.write("2026110004.c", "int main() {}");
  const auto refusal = [](const Words& arguments) {
    const Finished finished = snakepit(arguments);
    EXPECT_EQ(finished.status, 2);
    return finished.err;
  };
  EXPECT_THAT(refusal({"similar", bot}), HasSubstr("two students"));
  EXPECT_THAT(refusal({"similar", bot, "--template", "lost.c"}), HasSubstr("--template: lost.c"));
  EXPECT_THAT(refusal({"similar", bot, "--out", bot}), HasSubstr("--out: " + bot));
}

}  // namespace
}  // namespace snakepit
