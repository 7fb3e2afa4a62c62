#include <fcntl.h>
#include <sys/mman.h>

#include <csignal>
#include <numeric>

#include "core/text.h"
#include "core/zip.h"
#include "course/roster.h"
#include "sandbox/child_process.h"
#include "sheets/sheet_reader.h"
#include "sheets/sheet_writer.h"
#include "support/rosters.h"
#include "support/support.h"

namespace snakepit {
namespace {

constexpr std::string_view kTwoStudents = "2019101404|张三|计科1班;0019101405|Li Si|计科2班;";

TEST(Roster, ReadsTheSameHoweverItWasSaved) {
  const std::string clean = "学号,姓名,班级\n2019101404,张三,计科1班\n0019101405,Li Si,计科2班\n";
  const std::vector<std::string> saved{
      clean,
      encoded(replace_all(clean, "\n", "\r\n"), "GBK"),
      encoded("\uFEFF" + replace_all(clean, ",", "\t"), "UTF-16LE"),
      "sep=;\n" + replace_all(clean, ",", ";"),
      replace_all(clean, ",", "，"),
      "2019 级程序设计 学生名单,,\n班级：,全部,\n\n" + clean + "\n合计,2,\n任课教师签名：,,\n",
      std::string(
          "No.,Class,Phone,Student "
          "ID,NAME\n1,计科1班,13800000000,\"2,019,101,404\",张三\n2,计科2班,1380000001,'0019101405,"
          "\"Li\nSi\""),
      std::string("ID,学 号（Student No.）,姓　名,行政班\n1,2.019101404E+09,张三 "
                  ",计科1班\n2,=\"0019101405\",Li\u00a0Si,计科2班"),
      std::string(
          "学号,姓名,班级\n2019101404.0,张三,计科1班\n学号,姓名,班级\n００１９１０１４０５\t,Li "
          "Si,计科2班"),
      "1\t计科1班\t2019101404\t张三\n2\t计科2班\t0019101405\tLi Si",
      "ID number,First name,Surname,Group\n2019101404,张三,,计科1班\n0019101405,Li,Si,计科2班",
      contents(project_file("tests/data/roster.xlsx")),
      contents(project_file("tests/data/roster.xls")),
  };
  for (const std::string& bytes : saved)
    EXPECT_EQ(read_as(bytes), kTwoStudents) << printable(bytes.substr(0, 80));
  EXPECT_EQ(read_as("2019101404  张三\n2019101405"), "2019101404|张三|;2019101405||;");
}

TEST(Roster, NamesTheRowOfEachProblemAndKeepsTheRest) {
  const std::string text = read_as(
      "名单\n\n学号,姓名\n2.0191E+09,甲\n2019101404,乙\n,丙\n19101405,丁\n2019101404,戊\n019101406,"
      "己\n20191O1407,庚\n");
  EXPECT_THAT(
      text,
      AllOf(testing::StartsWith("2019101404|乙|;[4] row 4: the ID \"2.0191E+09\" has been rounded"),
            HasSubstr("[6] row 6: \"丙\" has no ID"),
            HasSubstr("[7] row 7: the ID \"19101405\" is not ten"),
            HasSubstr("[8] row 8: the ID 2019101404 stands in row 5 too"),
            HasSubstr("[9] row 9: the ID \"019101406\" has nine"),
            HasSubstr("[10] row 10: the ID \"20191O1407\" is not ten")));
  EXPECT_THAT(read_as("id,name\n2019101404,\"甲\n2019101405,乙\n"), HasSubstr("quotation mark"));
  for (const std::string& bytes :
       {std::string(), std::string("name\n甲\n"), std::string("<table>"), std::string("PK\3\4"),
        std::string("\xD0\xCF\x11\xE0"), write_zip({{"a.xml", ""}})}) {
    EXPECT_NE(input_error([&] { read_roster(bytes); }), "no error");
  }
}

TEST(Roster, ReadsEachSheetAndSeesARoundedNumber) {
  const SheetRow header{std::string("学号"), std::string("姓名")};
  const std::string book = xlsx_of({{"一班", {header, {2019101404.0, std::string("甲")}}},
                                    {"说明", {{std::string("没有学生")}}},
                                    {"二班",
                                     {header,
                                      {2019101410.0, std::string("乙")},
                                      {2019100000.0, std::string("丙")},
                                      {2019100000.0, std::string("丁")}}}});
  EXPECT_THAT(read_as(book),
              testing::StartsWith("2019101404|甲|;2019101410|乙|;[3] sheet \"二班\", row 3: the ID "
                                  "\"2019100000\" has been rounded"));
}

std::string repeated_xml(std::string_view xml, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += xml;
  return all;
}

// Its sheet N is the part `listed[N]`. Every part has `cells` in one row.
std::string typed_workbook(const std::vector<int>& listed, const std::string& cells,
                           const std::string& shared_text = "a") {
  Files files{{"xl/sharedStrings.xml", "<sst><si><t>" + shared_text + "</t></si></sst>"}};
  std::string sheets;
  std::string links;
  for (const int part : listed) {
    sheets += fmt::format(R"(<sheet r:id="{}"/>)", part);
    links += fmt::format(R"(<Relationship Id="{0}" Target="{0}.xml"/>)", part);
    files[fmt::format("xl/{}.xml", part)] =
        "<worksheet><sheetData><row>" + cells + "</row></sheetData></worksheet>";
  }
  files["xl/workbook.xml"] = "<workbook><sheets>" + sheets + "</sheets></workbook>";
  files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  return write_zip(files);
}

std::string workbook_error(const std::string& bytes) {
  return input_error([&] { read_sheets(bytes, {}); });
}

TEST(Workbook, MayNotListOnePartTwice) {
  EXPECT_EQ(read_sheets(typed_workbook({1, 2}, ""), {}).size(), 2U);
  EXPECT_THAT(workbook_error(typed_workbook({1, 1}, "")), HasSubstr("damaged at \"xl/1.xml\""));
}

TEST(Workbook, HasOneLimitForAllItsSheets) {
  ReadSheet sheet;
  sheet.put(1, 0, std::string(kMegabyte, 'a'), false);
  std::vector<ReadSheet> sheets;
  while (sheets.size() < 63) add_sheet(sheets, sheet);
  EXPECT_EQ(input_error([&] { add_sheet(sheets, sheet); }), kTooManyCells.english);
}

TEST(Workbook, HasUpTo200Sheets) {
  std::vector<int> parts(200);
  std::iota(parts.begin(), parts.end(), 1);
  EXPECT_EQ(workbook_error(typed_workbook(parts, "")), "no error");
  parts.push_back(0);
  EXPECT_EQ(workbook_error(typed_workbook(parts, "")), "it has more than 200 sheets");
}

TEST(Workbook, WithMillionsOfEmptyTagsIsRefused) {
  EXPECT_EQ(workbook_error(typed_workbook({1}, repeated_xml("<c/>", 3'000'000))),
            kTooManyCells.english);
}

TEST(Workbook, CountsASharedTextWithoutItsPadding) {
  const std::string cells = repeated_xml(R"(<c t="s"><v>0</v></c>)", 1000);
  const std::string book = typed_workbook({1}, cells, std::string(kMegabyte, ' ') + "a");
  const ReadSheet sheet = read_sheets(book, {}).at(0);
  EXPECT_EQ(sheet.rows.at(1).size(), kMaxSheetColumns);
  EXPECT_EQ(sheet.rows.at(1).at(255).text, "a");
}

TEST(Workbook, WithARecordOfTheWrongSizeIsCalledDamaged) {
  std::string book = contents(project_file("tests/data/roster.xls"));
  book.at(0x6A3) = 6;  // the footer's record is then a byte too long
  EXPECT_THAT(workbook_error(book), HasSubstr("has a password or is damaged"));
}

std::string child_answer(const std::function<std::string(const char*)>& convert) {
  return convert_in_child("bytes", std::chrono::seconds(1), convert);
}

TEST(ChildProcess, GivesItsResultOrNothing) {
  EXPECT_EQ(child_answer([](const char* path) { return contents(path) + "!"; }), "bytes!");
  EXPECT_EQ(child_answer([](const char*) { return std::to_string(std::raise(SIGSEGV)); }), "");
  EXPECT_EQ(child_answer([](const char*) -> std::string { throw InputError(Message{"no"}); }), "");
  const auto spin = [](const char*) {
    while (std::clock() < 3 * CLOCKS_PER_SEC) continue;
    return "not stopped";
  };
  EXPECT_EQ(child_answer(spin), "");
}

TEST(ChildProcess, HasLittleMemoryAndNoneOfOurFiles) {
  const auto swell = [](const char*) {
    void* room = mmap(nullptr, 1024 * kMegabyte, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return room == MAP_FAILED ? "refused" : "given";
  };
  EXPECT_EQ(child_answer(swell), "refused");
  const Descriptor ours(fcntl(STDERR_FILENO, F_DUPFD, 100));
  const auto look = [&](const char*) { return fcntl(ours.get(), F_GETFD) < 0 ? "shut" : "open"; };
  EXPECT_STREQ(look(""), "open");
  EXPECT_EQ(child_answer(look), "shut");
}

const Sheet kAwkwardSheet{"S",
                          {{std::string("学号"), std::string("姓名"), std::string("x")},
                           {SnakeId(19101404), std::string("=1+\"1\""), -1.5},
                           {SnakeId(2019101405), std::string(" @SUM(A1)"), std::string("1-2")}}};

TEST(Sheets, CsvKeepsIdsTextAndHasNoFormula) {
  EXPECT_EQ(csv_of(kAwkwardSheet),
            "\uFEFF\"学号\",\"姓名\",\"x\"\r\n\"0019101404\t\",\"'=1+\"\"1\"\"\",-1.5\r\n"
            "\"2019101405\t\",\"' @SUM(A1)\",\"1-2\t\"\r\n");
}

TEST(Sheets, XlsxKeepsIdsTextAndHasNoFormula) {
  const std::string book = xlsx_of({kAwkwardSheet});
  const ReadSheet read = read_sheets(book, {}).at(0);
  EXPECT_EQ(read.rows.at(2).at(0).text, "0019101404");
  EXPECT_FALSE(read.rows.at(3).at(0).is_number);
  EXPECT_EQ(read.rows.at(2).at(1).text, "=1+\"1\"");
  EXPECT_TRUE(read.rows.at(2).at(2).is_number);
  ZipAllowance allowance;
  read_zip(book, allowance, [](const ZipEntry& entry) {
    EXPECT_THAT(entry.read(kMegabyte), Not(HasSubstr("<f>")));
  });
}

}  // namespace
}  // namespace snakepit
