// Debian's only C library for this, FreeXL, knows no hidden sheets or merged cells, and loses the
// results of formulas. Microsoft's [MS-XLS] describes the records, under the names used here.

#include "sheets/xls_records.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/encoding.h"
#include "core/error.h"
#include "core/text.h"

namespace snakepit {
namespace {

enum class RecordType : std::uint16_t {
  formula = 0x06,
  eof = 0x0A,
  file_pass = 0x2F,
  continued = 0x3C,
  code_page = 0x42,
  bound_sheet = 0x85,
  mul_rk = 0xBD,
  rich_string = 0xD6,
  merge_cells = 0xE5,
  sst = 0xFC,
  label_sst = 0xFD,
  number = 0x203,
  label = 0x204,
  bool_err = 0x205,
  string = 0x207,
  rk = 0x27E,
  bof = 0x809,
};

constexpr std::size_t kMaxSharedStrings = 1'000'000;

[[noreturn]] void throw_damaged_xls() {
  throw InputError(
      Message{"this Excel file has a password or is damaged; save it anew as xlsx or CSV",
              "这个 Excel 文件有密码或已损坏；请重新另存为 xlsx 或 CSV"});
}

// Reads on into the Continue records that carry the rest of a long one. Throws past its end.
class RecordCursor {
 public:
  explicit RecordCursor(std::string_view stream) : after_(stream) {}

  RecordType next() {
    if (after_.size() < kHeadBytes) throw_damaged_xls();
    const RecordType type = coming();
    const std::size_t size = little_endian(after_.substr(2, 2));
    if (size > after_.size() - kHeadBytes) throw_damaged_xls();
    body_ = after_.substr(kHeadBytes, size);
    after_.remove_prefix(kHeadBytes + size);
    return type;
  }

  // Of this part of the record.
  std::size_t left() const { return body_.size(); }
  bool is_at_end() const { return body_.empty() && coming() != RecordType::continued; }

  std::string bytes(std::size_t size) {
    std::string taken;
    while (taken.size() < size) {
      if (is_at_end()) throw_damaged_xls();
      if (body_.empty()) next();
      const std::string_view part = body_.substr(0, size - taken.size());
      taken += part;
      body_.remove_prefix(part.size());
    }
    return taken;
  }

  std::uint64_t number(std::size_t size) { return little_endian(bytes(size)); }

  // BIFF8's string, after its length. Each part of it says anew whether a letter has two bytes.
  std::string unicode(std::size_t letters) {
    if (letters == 0 && is_at_end()) return "";
    std::uint64_t flags = number(1);
    const std::size_t style_bytes = (flags & 8U) != 0 ? 4 * number(2) : 0;
    const std::size_t phonetic_bytes = (flags & 4U) != 0 ? number(4) : 0;
    std::string utf16;
    while (utf16.size() < 2 * letters) {
      if (body_.empty()) {
        flags = number(1);
      } else {
        utf16 += (flags & 1U) != 0 ? bytes(2) : bytes(1) + '\0';
      }
    }
    bytes(style_bytes + phonetic_bytes);
    return from_utf16(utf16);
  }

 private:
  static constexpr std::size_t kHeadBytes = 4;

  static std::uint64_t little_endian(std::string_view bytes) {
    std::uint64_t value = 0;
    for (std::size_t at = bytes.size(); at-- > 0;)
      value = value << 8U | static_cast<unsigned char>(bytes[at]);
    return value;
  }

  RecordType coming() const { return static_cast<RecordType>(little_endian(after_.substr(0, 2))); }

  std::string_view body_;
  std::string_view after_;
};

// An integer or the high bits of a double, and perhaps a hundredfold.
double rk_number(std::uint64_t bits) {
  const double value = (bits & 2U) != 0 ? static_cast<std::int32_t>(bits & ~3U) / 4.0
                                        : std::bit_cast<double>((bits & ~3U) << 32U);
  return (bits & 1U) != 0 ? value / 100 : value;
}

std::string encoding_of_code_page(std::uint64_t page) {
  constexpr auto kAsian = std::to_array<std::uint64_t>({874, 932, 936, 949, 950});
  if (page == 10'000 || page == 32'768) return "MACINTOSH";
  const bool is_known = (page >= 1250 && page <= 1258) || std::ranges::count(kAsian, page) > 0;
  return fmt::format("CP{}", is_known ? page : 1252);
}

class XlsBook {
 public:
  explicit XlsBook(std::string_view stream) : stream_(stream) {
    RecordCursor record(stream);
    if (record.next() != RecordType::bof) throw_damaged_xls();
    is_unicode_ = record.number(2) >= 0x600;
    for (RecordType type = record.next(); type != RecordType::eof; type = record.next()) {
      if (type == RecordType::file_pass) throw_damaged_xls();
      if (type == RecordType::code_page) encoding_ = encoding_of_code_page(record.number(2));
      if (type == RecordType::bound_sheet) list_sheet(record);
      if (type == RecordType::sst) read_strings(record);
    }
  }

  std::vector<ReadSheet> sheets() const {
    std::vector<ReadSheet> all;
    for (const auto& [start, name] : listed_) {
      // Up to the next one, so that no bytes are read twice.
      const auto next = listed_.upper_bound(start);
      add_sheet(all, sheet(stream_.substr(0, next == listed_.end() ? stream_.size() : next->first)
                               .substr(start)));
      all.back().name = name;
    }
    return all;
  }

 private:
  std::string text(RecordCursor& record, std::size_t length_bytes) const {
    const std::size_t length = record.number(length_bytes);
    return is_unicode_ ? record.unicode(length)
                       : from_encoding(record.bytes(length), encoding_.c_str());
  }

  void list_sheet(RecordCursor& record) {
    const std::size_t start = record.number(4);
    const bool is_hidden = (record.number(1) & 3U) != 0;
    const bool has_cells = record.number(1) == 0;
    if (is_hidden || !has_cells) return;
    if (start >= stream_.size() || !listed_.emplace(start, text(record, 1)).second)
      throw_damaged_xls();
  }

  void read_strings(RecordCursor& record) {
    record.bytes(4);
    // Some programs count too many.
    for (std::size_t left = record.number(4); left > 0 && !record.is_at_end(); --left) {
      if (strings_.size() == kMaxSharedStrings) throw InputError(kTooManyCells);
      strings_.emplace_back(trim(text(record, 2)));
    }
  }

  ReadSheet sheet(std::string_view records) const {
    RecordCursor record(records);
    if (record.next() != RecordType::bof) throw_damaged_xls();
    ReadSheet read;
    std::vector<std::pair<CellAddress, CellAddress>> merged;
    CellAddress formula;
    // A chart in the sheet has its own start and end, and cells of its own.
    for (int depth = 1; depth > 0;) {
      const RecordType type = record.next();
      if (type == RecordType::bof || type == RecordType::eof) {
        depth += type == RecordType::bof ? 1 : -1;
      } else if (depth == 1 && type == RecordType::merge_cells) {
        for (std::size_t left = record.number(2); left > 0; --left) {
          auto& [first, last] = merged.emplace_back();
          for (std::size_t* row : {&first.row, &last.row}) *row = record.number(2) + 1;
          for (std::size_t* column : {&first.column, &last.column}) *column = record.number(2);
        }
      } else if (depth == 1) {
        read_cells(type, record, read, formula);
      }
    }
    for (const auto& [first, last] : merged) read.merge(first, last);
    return read;
  }

  // `at` stays for the next record, where a formula's text comes.
  void read_cells(RecordType type, RecordCursor& record, ReadSheet& read, CellAddress& at) const {
    const auto place = [&] {
      at = {record.number(2) + 1, record.number(2)};
      record.bytes(2);  // its style
    };
    const auto put_text = [&](std::string_view value) {
      read.put(at.row, at.column, value, false);
    };
    const auto put_number = [&](double value) {
      read.put(at.row, at.column, fmt::format("{}", value), true);
    };
    switch (type) {
      case RecordType::label_sst: {
        place();
        const std::size_t index = record.number(4);
        if (index >= strings_.size()) throw_damaged_xls();
        return put_text(strings_[index]);
      }
      case RecordType::label:
      case RecordType::rich_string: place(); return put_text(text(record, 2));
      case RecordType::string: return put_text(text(record, 2));
      case RecordType::number: place(); return put_number(std::bit_cast<double>(record.number(8)));
      case RecordType::rk: place(); return put_number(rk_number(record.number(4)));
      case RecordType::mul_rk:
        // After each number comes the next one's style, or at the end the last column.
        for (place(); record.left() >= 6; ++at.column)
          put_number(rk_number(record.number(6) & ~0U));
        return;
      case RecordType::bool_err: {
        place();
        const std::string truth = std::to_string(record.number(1));
        return put_text(record.number(1) == 0 ? truth : kNoCellValue);
      }
      case RecordType::formula: {
        place();
        const std::uint64_t result = record.number(8);
        if (result >> 48U != 0xFFFF) return put_number(std::bit_cast<double>(result));
        // Otherwise its first byte tells text (0), a truth (1), an error (2) or empty text (3).
        if ((result & 0xFFU) == 1) put_text(std::to_string(result >> 16U & 1U));
        if ((result & 0xFFU) == 2) put_text(kNoCellValue);
        return;
      }
      default: return;
    }
  }

  std::string_view stream_;
  bool is_unicode_ = true;
  std::string encoding_ = "CP1252";            // of BIFF5's text
  std::map<std::size_t, std::string> listed_;  // the sheets' names, by where their records start
  std::vector<std::string> strings_;
};

}  // namespace

std::vector<ReadSheet> read_xls_records(std::string_view stream) {
  return XlsBook(stream).sheets();
}

}  // namespace snakepit
