#include <bit>

#include "sheets/xls_reader.h"
#include "sheets/xls_records.h"
#include "support/support.h"

namespace snakepit {
namespace {

std::string xls_bytes(std::uint64_t number, std::size_t size = 2) {
  std::string bytes;
  for (; bytes.size() < size; number >>= 8U) bytes += static_cast<char>(number & 0xFFU);
  return bytes;
}

std::string xls_record(unsigned type, const std::string& body = "") {
  return xls_bytes(type) + xls_bytes(body.size()) + body;
}

// In the first row.
std::string xls_cell(unsigned type, unsigned column, const std::string& value) {
  return xls_record(type, xls_bytes(0) + xls_bytes(column) + xls_bytes(0) + value);
}

std::string xls_part(const std::string& records, unsigned version = 0x600) {
  return xls_record(0x809, xls_bytes(version, 16)) + records + xls_record(0x0A);
}

// With one sheet, which has no name.
std::string xls_book(const std::string& globals, const std::string& cells,
                     unsigned version = 0x600) {
  const auto first_part = [&](std::size_t start) {
    return xls_part(globals + xls_record(0x85, xls_bytes(start, 8)), version);
  };
  return first_part(first_part(0).size()) + xls_part(cells, version);
}

std::vector<std::string> xls_texts(const std::string& book) {
  const std::vector<ReadSheet> sheets = read_xls_records(book);
  std::vector<std::string> texts;
  for (const auto& [column, cell] : sheets.at(0).rows.at(1)) {
    texts.resize(column + 1);
    texts[column] = cell.text;
  }
  return texts;
}

TEST(XlsRecords, HoldNumbersInSeveralForms) {
  const std::string cells =
      xls_cell(0x203, 0, xls_bytes(std::bit_cast<std::uint64_t>(2023201111.0), 8)) +
      xls_cell(0x27E, 1, xls_bytes(0xFFFFFFE6, 4)) +
      xls_cell(0xBD, 2, xls_bytes(1250 * 4 + 3, 6) + xls_bytes(0x3FF80000, 4) + xls_bytes(3));
  EXPECT_THAT(xls_texts(xls_book("", cells)), ElementsAre("2023201111", "-7", "12.5", "1.5"));
}

TEST(XlsRecords, GiveTheResultsOfFormulas) {
  const auto formula = [](unsigned column, unsigned kind) {
    return xls_cell(0x06, column, xls_bytes(kind, 6) + xls_bytes(0xFFFF, 10));
  };
  const std::string cells = formula(0, 0) + xls_record(0x4BC, "shared") +
                            xls_record(0x207, xls_bytes(10, 3) + "0023201111") + formula(1, 3) +
                            formula(2, 2);
  EXPECT_THAT(xls_texts(xls_book("", cells)), ElementsAre("0023201111", "", "#N/A"));
}

TEST(XlsRecords, MaySplitAStringAndChangeItsWidth) {
  const std::string styled = xls_bytes(5) + "\x0C" + xls_bytes(1) + xls_bytes(3, 4) + "Li ";
  const std::string strings = xls_record(0xFC, xls_bytes(2, 4) + xls_bytes(2, 4) + styled) +
                              xls_record(0x3C, "\1" + encoded("李四", "UTF-16LE") + "st") +
                              xls_record(0x3C, "ylpho" + xls_bytes(4, 3) + "Jos\xE9");
  const std::string cells = xls_cell(0xFD, 0, xls_bytes(0, 4)) + xls_cell(0xFD, 1, xls_bytes(1, 4));
  EXPECT_THAT(xls_texts(xls_book(strings, cells)), ElementsAre("Li 李四", "José"));
}

TEST(XlsRecords, OfExcel95AreInACodePage) {
  const std::string cell = xls_cell(0x204, 0, xls_bytes(4) + encoded("郑伟", "GBK"));
  EXPECT_THAT(xls_texts(xls_book(xls_record(0x42, xls_bytes(936)), cell, 0x500)),
              ElementsAre("郑伟"));
}

TEST(XlsRecords, OfAChartAreNotTheSheets) {
  const auto label = [](unsigned column, const char* letter) {
    return xls_cell(0x204, column, xls_bytes(1, 3) + letter);
  };
  EXPECT_THAT(xls_texts(xls_book("", label(0, "a") + xls_part(label(0, "x")) + label(1, "b"))),
              ElementsAre("a", "b"));
}

TEST(XlsRecords, ThatAreLockedOrCutShortAreRefused) {
  const std::string book = xls_book("", xls_cell(0x27E, 0, xls_bytes(6, 4)));
  std::vector<std::string> bad{xls_book(xls_record(0x2F), ""),
                               xls_book("", xls_cell(0xFD, 0, xls_bytes(0, 4))),
                               xls_book("", xls_cell(0x204, 0, xls_bytes(9, 3) + "short"))};
  for (std::size_t size = 0; size < book.size(); ++size) bad.push_back(book.substr(0, size));
  for (const std::string& bytes : bad) {
    EXPECT_THAT(input_error([&] { read_xls_records(bytes); }), HasSubstr("password or is damaged"));
  }
}

TEST(Xls, ThatIsCutShortIsCalledDamaged) {
  const std::string book = contents(project_file("tests/data/roster.xls"));
  for (const std::size_t size : {8U, 512U, 2000U}) {
    EXPECT_THAT(input_error([&] { read_xls(book.substr(0, size)); }), HasSubstr("is damaged"));
  }
}

}  // namespace
}  // namespace snakepit
