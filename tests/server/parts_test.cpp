// The server's small parts. web/test has the server as a whole.

#include <nlohmann/json.hpp>
#include <set>

#include "core/text.h"
#include "game/examples.h"
#include "server/assets.h"
#include "server/multipart.h"
#include "server/route.h"
#include "server/upload_name.h"
#include "support/support.h"

namespace snakepit::server {
namespace {

constexpr SnakeId kOwner(2'020'123'456);

// What it returns, or the status and the message of its refusal.
template <typename Action>
std::string outcome_of(Action action) {
  try {
    return action();
  } catch (const HttpError& error) {
    return fmt::format("{} {}", error.response(false).status, error.what());
  }
}

TEST(UploadName, TakesTheOwnersIdAsPeopleSaveIt) {
  for (const std::string& name :
       {std::string("2020123456.c"), std::string("2020123456.C"), std::string("2020123456 (12).c"),
        std::string("2020123456(1).c"), std::string(R"(C:\Users\a\2020123456.c)"),
        encoded("2020123456（1）.c", "GBK")}) {
    EXPECT_EQ(checked_upload_name(name, kOwner), "2020123456.c") << name;
  }
  EXPECT_EQ(checked_upload_name("2020123456 (1).CPP", kOwner), "2020123456.cpp");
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
        outcome_of([&] { return checked_upload_name(row[0], kOwner); }),
        AllOf(testing::StartsWith(row[1]), HasSubstr(row[2]), HasSubstr("named 2020123456.c")));
  }
}

TEST(Form, KeepsEveryByteOfAFile) {
  const std::string bytes("\r\n--xy\0\xff\r\n\r\n", 12);
  const std::string body =
      "preamble\r\n--xyz\r\ncontent-disposition: form-data; name=rules\r\n\r\nclassic\r\n--xyz\r\n"
      "Content-Type: text/plain\r\nContent-Disposition: form-data; filename=\"a; name=b.c\"; "
      "name=\"file\"\r\n\r\n" +
      bytes + "\r\n--xyz--";
  const std::string type = "Multipart/Form-Data; charset=utf-8; boundary=\"xyz\"";
  const Form form = parse_form(type, body);
  EXPECT_EQ(form.at("rules").bytes, "classic");
  EXPECT_EQ(form.at("file").file_name, "a; name=b.c");
  EXPECT_EQ(form.at("file").bytes, bytes);
  for (std::size_t size = 0; size < body.size(); ++size) {
    EXPECT_THAT(input_error([&] { parse_form(type, body.substr(0, size)); }),
                HasSubstr("cut short"));
  }
}

TEST(ExampleId, IsFoundInCodeAndNotInComments) {
  const auto found = [](std::string_view source) {
    return other_id_in(source, kOwner, kExampleIds).value_or(SnakeId()).number();
  };
  EXPECT_EQ(found("/* 2020123456 */ long id = 2019101404LL;"), 2'019'101'404);
  EXPECT_EQ(found("if (cell == 1222634) {}"), 2'012'202'634);
  EXPECT_EQ(found("// 2019101404\n/* 9404 */ int big = 2000000000, other = 194042;"), 0);
  EXPECT_EQ(found("long me = 2020123456, rival = 2019101404;"), 0);
}

TEST(RateLimit, AllowsABurstAndThenOneForEachInterval) {
  using std::chrono::seconds;
  RateLimit limit(2, seconds(10), {"tries"});
  const auto take = [&](const std::string& account, int second) {
    return outcome_of([&] {
      limit.take(account, RateLimit::Clock::time_point(seconds(second)));
      return "ok";
    });
  };
  EXPECT_THAT((std::vector{take("a", 0), take("a", 0), take("a", 3), take("b", 3), take("a", 10),
                           take("a", 10)}),
              ElementsAre("ok", "ok", "429 too many tries; try again in 7 s", "ok", "ok",
                          HasSubstr("10 s")));
  for (int other = 0; other < 1000; ++other) take(std::to_string(other), 10);
  EXPECT_THAT(take("a", 10), HasSubstr("429"));
  limit.forgive("a");
  EXPECT_EQ(take("a", 10), "ok");
}

TEST(OpenApi, DescribesEachRouteAndNoOther) {
  std::set<std::string> served;
  for (const Route& route : all_routes()) {
    if (route.path.starts_with("/api/") || route.path.starts_with("/examples") ||
        route.path == "/healthz" || route.path == "/metrics") {
      served.insert(fmt::format("{} {} {}", ascii_lower(route.method), route.path,
                                route.access == Access::anyone));
    }
  }
  std::set<std::string> described;
  const Json description = parse_json(find_asset("openapi.json")->bytes);
  for (const auto& path : description["paths"].items()) {
    for (const auto& method : path.value().items()) {
      described.insert(
          fmt::format("{} {} {}", method.key(), path.key(), method.value().contains("security")));
    }
  }
  EXPECT_EQ(described, served);
}

}  // namespace
}  // namespace snakepit::server
