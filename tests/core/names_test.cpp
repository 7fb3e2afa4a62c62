#include "core/names.h"

#include <rapidcheck.h>

#include "core/text.h"
#include "support/support.h"

namespace snakepit {
namespace {

std::string name_alone(const std::string& bytes) {
  return decode_names(std::vector{bytes}).at(0);
}

TEST(DecodeNames, SeesGbkThatIsAlsoValidUtf8) {
  for (const std::string name : {"郑伟", "谢强", "魏伟", "韦伟", "肖芯", "钱强", "陆露", "叶颖",
                                 "肖小", "郑 伟", "谢志强", "lab3郑伟bot"}) {
    const std::string bytes = encoded("2023201111_" + name + ".c", "GBK");
    ASSERT_EQ(valid_utf8(bytes), bytes) << name;
    EXPECT_EQ(name_alone(bytes), "2023201111_" + name + ".c");
  }
}

TEST(DecodeNames, LeavesRealUtf8) {
  for (const std::string name :
       {"José",    "Müller", "Иван", "Яна",  "Ян",    "Төв",         "ʻIolana", "дима",
        "Ζωή",     "Σοφία",  "Անի",  "سعد",  "Hương", "Lê",          "é",       "Franc\u0327ois",
        "O´Neill", "90°",    "··",   "张三", "蛇",    "买买提·艾力", "🐍"}) {
    EXPECT_EQ(name_alone(name + ".c"), name + ".c");
  }
}

TEST(DecodeNames, ReadsAFolderThatWasFilledFromSeveralSystems) {
  const std::vector<std::string> raw{"作业/" + encoded("张三.c", "GBK"),
                                     "José.c",
                                     encoded("郑伟.c", "GBK"),
                                     "李四.c",
                                     "caf\xE9",
                                     ""};
  EXPECT_THAT(decode_names(raw),
              ElementsAre("作业/张三.c", "José.c", "郑伟.c", "李四.c", "caf\uFFFD", ""));
}

TEST(DecodeList, DecidesItsLinesTogetherUnlessItHasAMark) {
  const std::string bytes = encoded("1 郑伟\r\n2 毛毛", "GBK");
  EXPECT_EQ(decode_list(bytes), "1 郑伟\n2 毛毛");
  EXPECT_EQ(decode_list("\uFEFF" + bytes), decode_text(bytes));
  EXPECT_EQ(decode_list(encoded("\uFEFF郑伟", "UTF-16LE")), "郑伟");
  EXPECT_EQ(decode_list("张三\n" + encoded("李四\n", "GBK")), "张三\n李四\n");
}

TEST(DecodeNames, GivesValidUtf8ForAnyBytes) {
  setenv("RC_PARAMS", "seed=1 max_success=300", 1);
  EXPECT_TRUE(rc::check([](const std::vector<std::string>& raw) {
    const std::vector<std::string> names = decode_names(raw);
    RC_ASSERT(names.size() == raw.size());
    for (const std::string& name : names) RC_ASSERT(valid_utf8(name) == name);
  }));
}

}  // namespace
}  // namespace snakepit
