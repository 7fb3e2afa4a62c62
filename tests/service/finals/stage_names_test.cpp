#include "service/finals/stage_names.h"

#include "core/error.h"
#include "core/letters.h"
#include "support/support.h"

namespace snakepit::service {
namespace {

TEST(StageName, IsTidiedAndMeasuredInColumns) {
  EXPECT_EQ(checked_stage_name("  Big \u3000 Python "), "Big Python");
  EXPECT_EQ(checked_stage_name("一二三四五六七八"), "一二三四五六七八");
  EXPECT_EQ(checked_stage_name("<b>Zoe\u0308 🐍"), "<b>Zoe\u0308 🐍");
  EXPECT_THROW(checked_stage_name("一二三四五六七八9"), InputError);
  EXPECT_THROW(checked_stage_name("＠champion"), InputError);
}

TEST(StageName, HoldsNothingThatHidesOrReordersText) {
  for (const char32_t letter : {0x0, 0xA, 0x1B, 0x85, 0x200B, 0x202E, 0x2066, 0x3164, 0xE0041})
    EXPECT_THROW(checked_stage_name("a" + utf8_of(letter) + "b"), InputError) << int(letter);
  EXPECT_THROW(checked_stage_name("\u0301a"), InputError);
  EXPECT_THROW(checked_stage_name("a\u0301\u0301\u0301"), InputError);
}

TEST(StageName, IsTheSameInAnyCaseWidthOrSpacing) {
  EXPECT_EQ(stage_name_key("Ｌi  Lei"), stage_name_key("lilei"));
  EXPECT_NE(stage_name_key("李雷"), stage_name_key("李磊"));
}

}  // namespace
}  // namespace snakepit::service
