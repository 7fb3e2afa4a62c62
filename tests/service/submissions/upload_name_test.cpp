#include "service/submissions/upload_name.h"
#include "support/refusals.h"

namespace snakepit::service {
namespace {

constexpr SnakeId kOwner(2'020'123'456);
constexpr std::array kUsual{Language::c, Language::cpp};

TEST(UploadName, TakesTheOwnersIdAsPeopleSaveIt) {
  for (const std::string& name :
       {std::string("2020123456.c"), std::string("2020123456.C"), std::string("2020123456 (12).c"),
        std::string("2020123456(1).c"), std::string(R"(C:\Users\a\2020123456.c)"),
        encoded("2020123456（1）.c", "GBK")}) {
    EXPECT_EQ(checked_upload_name(name, kOwner, kUsual), "2020123456.c") << name;
  }
  EXPECT_EQ(checked_upload_name("2020123456 (1).CPP", kOwner, kUsual), "2020123456.cpp");
}

TEST(UploadName, TakesAnyNameButAClassmatesInOtherLanguages) {
  constexpr std::array kAllowed{Language::python, Language::javascript, Language::zip};
  const auto name = [&](const char* given) {
    return outcome_of([&] { return checked_upload_name(given, kOwner, kAllowed); });
  };
  EXPECT_EQ(checked_upload_name("我的蛇.PY", kOwner, kAllowed), "2020123456.py");
  EXPECT_EQ(checked_upload_name("index.mjs", kOwner, kAllowed), "2020123456.mjs");
  EXPECT_EQ(checked_upload_name("bot (2).Zip", kOwner, kAllowed), "2020123456.zip");
  EXPECT_THAT(name("2019101404.py"), HasSubstr("is not your ID"));
  EXPECT_THAT(name("bot.py.txt"), HasSubstr("Windows may be hiding"));
  EXPECT_THAT(name("2020123456.c"), HasSubstr("takes only Python, JavaScript, ZIP"));
}

TEST(UploadName, ExplainsAnyOther) {
  const std::vector<std::array<std::string, 3>> cases{
      {"2019101404.c", "403", "2019101404 is not your ID"},
      {"snake.c", "400", "not a ten-digit ID"},
      {"20201234567.c", "400", "not a ten-digit ID"},
      {"2020123456 - 副本.c", "400", "more than your ID"},
      {"2020123456 ().c", "400", "more than your ID"},
      {"2020123456.c.txt", "400", "Windows may be hiding"},
      {"2020123456.exe", "400", "not a C or C++ source"},
      {"2020123456.py", "400", "not a C or C++ source"},
  };
  for (const auto& row : cases) {
    EXPECT_THAT(
        outcome_of([&] { return checked_upload_name(row[0], kOwner, kUsual); }),
        AllOf(testing::StartsWith(row[1]), HasSubstr(row[2]), HasSubstr("named 2020123456.c")));
  }
}

}  // namespace
}  // namespace snakepit::service
