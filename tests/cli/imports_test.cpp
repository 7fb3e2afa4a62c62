// The build's check of what each room includes.

#include "support/programs.h"

namespace snakepit {
namespace {

std::string verdict_on_import(const std::string& line) {
  const TempFolder sources;
  sources.make_folder("game");
  sources.make_folder("api");
  sources.write("game/rules.h", "#include <vector>\n" + line + "\n");
  const Finished check =
      run({"cmake", "-DSOURCES=" + sources.path().string(), "-DROOM=game", "-DREACHABLE=game,core",
           "-DPURE=ON", "-P", project_file("cmake/check_imports.cmake")});
  return check.status == 0 ? "allowed" : check.err;
}

TEST(Imports, PointDownAndLibrariesStayAtHome) {
  EXPECT_EQ(verdict_on_import("#include \"core/random.h\""), "allowed");
  EXPECT_THAT(verdict_on_import("#include \"api/route.h\""), HasSubstr("may not use api"));
  EXPECT_THAT(verdict_on_import("#include <api/route.h>"), HasSubstr("may not use api"));
  EXPECT_THAT(verdict_on_import("#include <boost/any.hpp>"), HasSubstr("only src/http/"));
  EXPECT_THAT(verdict_on_import("#include <ncurses.h>"), HasSubstr("only src/tui/"));
  EXPECT_THAT(verdict_on_import("#include \"store/database.h\""),
              HasSubstr("only src/(store|service"));
  EXPECT_THAT(verdict_on_import("#include <fstream>"), HasSubstr("must stay pure"));
}

TEST(Imports, AHeaderBringsItsOwnIntegers) {
  EXPECT_THAT(verdict_on_import("std::uint8_t seat;"), HasSubstr("needs <cstdint>"));
  EXPECT_EQ(verdict_on_import("#include <cstdint>\nstd::uint8_t seat;"), "allowed");
}

}  // namespace
}  // namespace snakepit
