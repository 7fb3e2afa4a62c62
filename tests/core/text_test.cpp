#include "core/text.h"

#include <rapidcheck.h>

#include "core/random.h"
#include "support/support.h"

namespace snakepit {
namespace {

using namespace std::string_literals;

// In GBK the last character ends in the byte of a backslash.
const std::string kText = "int a; // 贪吃蛇 誠\nint b;\n";

TEST(DecodeText, ReadsEveryUsualEncoding) {
  EXPECT_EQ(decode_text(kText), kText);
  EXPECT_EQ(decode_text(encoded(kText, "GBK")), kText);
  for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
    EXPECT_EQ(decode_text(encoded("\uFEFF" + kText, encoding)), kText) << encoding;
  }
  for (const char* unmarked : {"UTF-16LE", "UTF-16BE"})
    EXPECT_EQ(decode_text(encoded(kText, unmarked)), kText);
}

TEST(DecodeText, ReadsEveryLineEnd) {
  for (const char* end : {"\r\n", "\r", "\r\r\n"})
    EXPECT_EQ(decode_text(replace_all(kText, "\n", end)), kText);
  EXPECT_EQ(decode_text(kText + "\x1A"), kText);
}

TEST(DecodeText, ReadsAFileOfMixedEncodings) {
  EXPECT_EQ(decode_text(kText + encoded(kText, "GBK") + "caf\xE9\n"),
            kText + kText + "caf\uFFFD\n");
}

TEST(Printable, SpellsOutWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("\x1b[2J\a\r\0\x7f\u009b 蛇\t\n\xff"s),
            "\\x1b[2J\\x07\\x0d\\x00\\x7f\\u009b 蛇\t\n\uFFFD");
}

TEST(Quote, CutsBetweenCharacters) {
  EXPECT_EQ(quote("蛇蛇蛇", 7), "\"蛇蛇...\"");
  EXPECT_EQ(quote("a\nb"), "\"a\\nb\"");
}

TEST(TextProperty, AnyBytesBecomeValidUtf8WithoutControls) {
  setenv("RC_PARAMS", "seed=1 max_success=1000", 1);
  EXPECT_TRUE(rc::check([](const std::string& bytes) {
    const std::string text = decode_text(bytes);
    RC_ASSERT(valid_utf8(text) == text);
    RC_ASSERT(text.find('\r') == std::string::npos);
    RC_ASSERT(printable(bytes).find('\x1b') == std::string::npos);
  }));
}

// The reference values of SplitMix64. Stored replays depend on them.
TEST(Random, NeverChanges) {
  Random random(1234567);
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

}  // namespace
}  // namespace snakepit
