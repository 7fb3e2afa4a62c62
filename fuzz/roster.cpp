// A roster as CSV, xlsx or xls. A ZIP's checksums would turn away nearly every mutated workbook, so
// an input that starts with "<" is also tried as the parts of one, with a form feed between them.
// The records of an xls are also tried without the file around them, which needs a process.

#include <set>

#include "core/text.h"
#include "core/zip.h"
#include "course/roster.h"
#include "sheets/xls_reader.h"
#include "sheets/xls_records.h"
#include "target.h"

namespace snakepit::fuzz {
namespace {

constexpr std::array kWorkbookParts{"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml",
                                    "xl/workbook.xml", "xl/_rels/workbook.xml.rels"};

std::string workbook_of(std::string_view parts) {
  Files files;
  for (const char* path : kWorkbookParts) {
    files[path] = parts.substr(0, parts.find('\f'));
    parts.remove_prefix(std::min(files[path].size() + 1, parts.size()));
  }
  return write_zip(files);
}

std::string parts_of(std::string_view workbook) {
  Files files;
  ZipAllowance allowance;
  read_zip(workbook, allowance,
           [&](const ZipEntry& entry) { files[entry.path] = entry.read(kMegabyte); });
  files["xl/sharedStrings.xml"] = "<sst><si><t>学号</t></si><si><r><t>张</t></r></si></sst>";
  std::string parts;
  for (const char* path : kWorkbookParts) parts += files.at(path) + '\f';
  return parts;
}

std::string roster_csv(const Roster& roster) {
  const auto field = [](std::string_view text) {
    return ",\"" + replace_all(text, "\"", "\"\"") + '"';
  };
  std::string csv = "ID,Name,Class\n";
  for (const Student& student : roster.students) {
    csv += student.id.text() + field(student.name) + field(student.group) + '\n';
  }
  return csv;
}

void check_roster_file(std::string_view bytes) {
  const auto roster = accepted([&] { return read_roster(bytes); });
  if (!roster) return;
  std::set<std::int64_t> ids;
  for (const Student& student : roster->students) {
    require(ids.insert(student.id.number()).second, "no ID stands twice");
    for (const std::string& text : {student.name, student.group}) {
      require(text.size() <= kMaxStudentNameBytes && text == printable(trim(text)) &&
                  text.find('\n') == std::string::npos,
              "a name or a class is one short, printable line");
    }
  }
  if (ids.empty()) return require(!roster->problems.empty(), "an empty roster says why");
  const std::string csv = roster_csv(*roster);
  require(roster_csv(read_roster(csv)) == csv, "a roster saved as CSV is the same");
}

void check_roster(std::string_view input) {
  check_roster_file(input);
  if (input.starts_with('<')) check_roster_file(workbook_of(input));
  if (input.starts_with("\x09\x08")) accepted([&] { return read_xls_records(input); });
}

Seeds roster_seeds() {
  using namespace std::string_literals;
  const std::string workbook = repository_file("tests/data/roster.xlsx");
  return {workbook,
          parts_of(workbook),
          replace_all(parts_of(workbook), "t=\"n\"><v>1<", "t=\"s\"><v>1<"),
          repository_file("tests/data/roster.xls"),
          xls_records_in(repository_file("tests/data/class-lists/merged.xls")),
          repository_file("tests/data/class-lists/gradebook.csv"),
          "ID Name Class\n2019101404 John Smith CS1\n2019101405  张 三  计科 1班\n",
          "名单\n学号,姓名,班级\n2019101404,张三,1班\n2.019101405E+09,\"Li, Si\",2班\n合计,2\n",
          "First name;Last name;ID\r\nSan;Zhang;=\"0019101404\"\r\n",
          "2019101404 \xD5\xC5\xC8\xFD\n",
          "\xFF\xFEI\0D\0\n\0002\0000\0001\0009\0001\0000\0001\0004\0000\0004\0"s};
}

}  // namespace

const Target kRoster{"roster", check_roster, roster_seeds};

}  // namespace snakepit::fuzz
