#include "core/text.h"
#include "core/zip.h"
#include "sheets/sheet_writer.h"
#include "support/rosters.h"
#include "support/support.h"

namespace snakepit {
namespace {

using testing::StartsWith;

std::string class_list(const std::string& name) {
  return contents(project_file("tests/data/class-lists/" + name));
}

TEST(ClassList, InGbkMayHaveOnlyNamesThatAreValidUtf8) {
  EXPECT_EQ(read_as(encoded("ID,Name\r\n2023201111,郑伟\r\n2023201148,谢强\r\n", "GBK")),
            "2023201111|郑伟|;2023201148|谢强|;");
  EXPECT_EQ(read_as("2023201111,José\n2023201148,Иван"), "2023201111|José|;2023201148|Иван|;");
}

TEST(ClassList, InXlsMayHaveEmptyTextFormulasAndHiddenSheets) {
  for (const char* name : {"empty-text.xls", "formula-ids.xls", "hidden-sheet.xls"}) {
    EXPECT_EQ(read_as(class_list(name)),
              "2023201111|同学0|1;2023201148|同学1|1;2023201185|同学2|1;")
        << name;
  }
}

// It has a title, a header, a class and two students that take up several rows, a title between
// the classes, and text that a merged cell covers.
TEST(ClassList, WithMergedCellsIsReadAsItLooks) {
  for (const char* name : {"merged.xls", "merged.xlsx"}) {
    EXPECT_EQ(read_as(class_list(name)),
              "2023201111|张三|计科1班;2023201148|李四|计科1班;2023201185|王五|计科2班;")
        << name;
  }
}

TEST(ClassList, MayNotMergeOneIdOverTwoNames) {
  for (const char* name : {"merged-id.xls", "merged-id.xlsx"}) {
    EXPECT_THAT(read_as(class_list(name)),
                StartsWith("2023201111|张三|;[3] row 3: \"李四\" has no ID of their own"))
        << name;
  }
}

TEST(ClassList, FromCanvasHasOnlyItsStudents) {
  EXPECT_EQ(read_as(class_list("gradebook.csv")),
            "2023201111|同学, 0|CS1;2023201148|同学, 1|CS1;2023201185|同学, 2|CS1;");
  const std::string hash(40, 'a');
  for (const std::string& bytes : std::vector<std::string>{
           "Student,ID,SIS User ID,SIS Login ID,Section,Lab (7)\n,,,,,Manual Posting\n"
           "    Points Possible,,,,,10\nLi Si,1000000001,2023201111,li,CS1,9\n"
           "Test Student,1000000002,,,CS1,\n",
           "Student,ID,SIS Login ID,Section,Lab (7)\n,,,,Muted\n    Points Possible,,,,10\n"
           "Li Si,1000000001,2023201111,CS1,9\n\"学生, 测验\",1000000002,0a1b,CS1,\n",
           "LastName;FirstName;ID;SIS User ID;SIS Login ID;Section\n    Points Possible;;;;;\n"
           "Li;Si;41;u77;2023201111;CS1\nStudent;Test;42;;0a1b;CS1\n",
           "学生,ID,SIS 用户 ID,SIS 登录 ID,班级\n    满分,,,,\nLi Si,41,2023201111,li,CS1\n"
           "Testteilnehmer,42,," +
               hash + ",CS1\n"}) {
    EXPECT_EQ(read_as(bytes), "2023201111|Li Si|CS1;") << bytes;
  }
}

TEST(ClassList, FromCanvasStillNeedsAnIdForEachRealStudent) {
  EXPECT_EQ(read_as("Student,ID,SIS User ID,SIS Login ID\nLi Si,41,,li\n"
                    "Test Student,42,2023201111,t\nWang Wu,,,\n"),
            "2023201111|Test Student|;[2] row 2: \"Li Si\" has no ID;"
            "[4] row 4: \"Wang Wu\" has no ID;");
  EXPECT_EQ(read_as("Student,ID,SIS User ID,SIS Login ID\nLi Si,1000000001,,li\n"),
            "[2] row 2: \"Li Si\" has no ID;");
}

std::string with_stored_ids(const std::vector<double>& ids) {
  Sheet sheet{"S", {{std::string("学号")}}};
  for (const double id : ids) sheet.rows.push_back({id});
  return xlsx_of({sheet});
}

TEST(ClassList, MayHaveOneIdThatEndsInZerosAmongWholeOnes) {
  EXPECT_EQ(read_as(with_stored_ids({2023201111, 2023210000, 2023201185})),
            "2023201111||;2023210000||;2023201185||;");
}

TEST(ClassList, ThatWasRoundedGivesNoneOfThoseIds) {
  for (const std::string& bytes : {with_stored_ids({2023200000, 2023200000, 2023201185}),
                                   with_stored_ids({2023200000, 2019100000, 2023201185}),
                                   std::string("ID\n2.023200000E+09\n2.0191E+09\n2023201185"),
                                   std::string("ID\n2023200000\n2023200000\n2023201185")}) {
    EXPECT_THAT(
        read_as(bytes),
        testing::MatchesRegex(R"(2023201185\|\|;\[2\].*been rounded.*\[3\].*been rounded.*)"));
  }
  EXPECT_THAT(read_as(with_stored_ids({2023200000})), HasSubstr("has been rounded"));
}

TEST(ClassList, NamesACellWhoseFormulaFailed) {
  const std::string text = read_as(
      "学号,姓名\n2023201111,张三\n#REF!,李四\n2023201185,#N/A\n########,赵六\n,#N/A\n# note");
  EXPECT_THAT(text, testing::MatchesRegex(
                        R"(2023201111\|张三\|;\[3\][^[]*formula[^[]*\[4\][^[]*\[5\][^[]*)"));
  const std::string never_calculated = write_zip(
      {{"xl/workbook.xml", R"(<workbook><sheets><sheet r:id="1"/></sheets></workbook>)"},
       {"xl/_rels/workbook.xml.rels", R"(<all><Relationship Id="1" Target="1.xml"/></all>)"},
       {"xl/1.xml",
        "<worksheet><sheetData><row><c><f>B1</f><v>2023201111</v></c></row>"
        "<row><c><f>A1+37</f><v/></c></row></sheetData></worksheet>"}});
  EXPECT_THAT(read_as(never_calculated),
              AllOf(StartsWith("2023201111||;[2]"), HasSubstr("formula")));
}

TEST(ClassList, WithTwoStudentsInARowLosesNeitherSilently) {
  for (const char* bytes : {"学号,姓名,学号,姓名\n2023201111,张三,2023201148,李四",
                            "学号,姓名,学号,姓名\n2023201111,张三,,\n,,2023201148,李四",
                            "2023201111,2023201148", "2023201111 2023201148"}) {
    EXPECT_THAT(read_as(bytes), HasSubstr("\"2023201148\" looks like another student's ID"));
  }
  EXPECT_EQ(read_as("2023201111,张三,4155550123,2023201111"), "2023201111|张三|;");
}

TEST(ClassList, WithoutAHeaderTakesNoOtherColumnForTheClass) {
  EXPECT_EQ(read_as("2023201111,张三,男,a1@example.edu,计算机学院,计科1班"),
            "2023201111|张三|计科1班;");
}

TEST(ClassList, WithoutAHeaderSurvivesOneOddName) {
  EXPECT_EQ(read_as("2023201111,张伟2,CS1\n2023201148,张伟,CS1\n2023201185,李四,CS2"),
            "2023201111|张伟2|CS1;2023201148|张伟|CS1;2023201185|李四|CS2;");
}

TEST(ClassList, WithoutAHeaderTellsItsFirstStudentFromATitle) {
  const std::string rest = "\n2023201148,李四,CS1";
  for (const char* first : {",张三,CS1", "n/a,张三,CS1", "S2023201111,张三,CS1"})
    EXPECT_THAT(read_as(first + rest), StartsWith("2023201148|李四|CS1;[1] row 1")) << first;
  for (const char* first : {"名单,,", "Matrikel,Vorname,Gruppe"})
    EXPECT_EQ(read_as(first + rest), "2023201148|李四|CS1;") << first;
  EXPECT_EQ(read_as("Autumn term\nOur list\n2023201148 Li Si CS1"), "2023201148|Li Si|CS1;");
  EXPECT_EQ(read_as("2023201148\n任课教师 签名"), "2023201148||;");
}

TEST(PastedList, KeepsTheWordsOfANameTogether) {
  for (const auto& [line, read] : std::vector<std::pair<std::string, std::string>>{
           {"2023201111 John Smith CS1", "John Smith|CS1"},
           {"2023201111 John Smith", "John Smith|"},
           {"2023201111 Mary Jane Watson", "Mary Jane Watson|"},
           {"2023201111 Smith, John CS1", "Smith, John|CS1"},
           {"2023201111 John Smith, CS1", "John Smith|CS1"},
           {"2023201111 - John Smith - Physics", "John Smith|Physics"},
           {"2023201111 | 张三", "张三|"},
           {"2023201111 John Smith Class 2", "John Smith|Class 2"},
           {"2023201111 John Smith 软件工程", "John Smith|软件工程"},
           {"2023201111  John Smith   Applied Physics", "John Smith|Applied Physics"},
           {"2023201111 \"John Smith\" Physics", "John Smith|Physics"},
           {"John Smith 2023201111 Physics", "John Smith|Physics"},
           {"1. CS1 John Smith 2023201111", "John Smith|CS1"},
           {"2023201111 张三 计科1班", "张三|计科1班"},
           {"2023201111　张　三　计科1班", "张 三|计科1班"},
           {"2023201111 欧阳 娜娜", "欧阳 娜娜|"},
           {"2023201111 张三 软件工程", "张三|软件工程"},
           {"2023201111 张三 男 2023级 计科 1班 90", "张三|2023级 计科 1班"},
           {"1 计科1班 2023201111 张三", "张三|计科1班"},
           {"2023201111 计科1班", "|计科1班"},
           {"Student ID Name Class\n2023201111 John Smith 2", "John Smith|2"},
           {"课程号 1234567890\n学号 姓名\n2023201111 张三", "张三|"},
           {"Student ID First name Surname Sex\n2023201111 John Smith male", "John Smith|"},
           {"ID Name\n2023201111 John Smith III", "John Smith III|"},
           {"学号 姓名 学院 班级 备注\n2023201111 张 三 信息学院 1班", "张 三|1班"}}) {
    EXPECT_EQ(read_as(line), "2023201111|" + read + ";") << line;
  }
  EXPECT_EQ(read_as("名单\n2023201111 John Smith CS1\n2023201148 张三 计科1班\n2023201185 Li Si\n"
                    "合计 3 人"),
            "2023201111|John Smith|CS1;2023201148|张三|计科1班;2023201185|Li Si|;");
}

TEST(PastedList, SaysWhereItCannotTellTheNameFromTheClass) {
  for (const char* bytes :
       {"2023201111 John Smith CS 1", "2023201111 John Smith CS", "2023201111 John Smith CS1 A",
        "2023201111 张三 Zhang San CS1", "2023201111 计科 1班 张三", "2023201111 张三，计科1班",
        "2023201111 John Smith Physics\n2023201148 Li Si Physics",
        "2023201111 John Smith Physics\n2023201148 Li Si CS1",
        "ID Name Class\n2023201111 John Smith",
        "ID Name Class Final Mark\n2023201111 John Smith CS1 90",
        "Student ID Name Email\n2023201111 John Smith j@example.edu",
        "ID Name Email Class\n2023201111 John Smith j@example.edu CS1"}) {
    EXPECT_THAT(read_as(bytes), AllOf(HasSubstr("it is unclear"), Not(HasSubstr("2023201111|"))))
        << bytes;
  }
}

TEST(PastedList, NamesALineWithABadIdOrNone) {
  EXPECT_THAT(read_as("John Smith 202320111 CS1\nLi Si 2023201148 CS1\nWang Wu CS1"),
              AllOf(StartsWith("2023201148|Li Si|CS1;[1] row 1: the ID \"202320111\" has nine"),
                    HasSubstr("[3] row 3: \"Wang Wu CS1\" has no ID")));
}

}  // namespace
}  // namespace snakepit
