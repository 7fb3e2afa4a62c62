// Debian 12 has no C or C++ library that reads xlsx.

#include "sheets/xlsx_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>
#include <set>

#include "core/error.h"
#include "core/text.h"
#include "core/zip.h"

namespace snakepit {
namespace {

constexpr std::size_t kMaxXlsxBytes = 64 * kMegabyte;  // unpacked
// In one part. Parsed, a tag of four bytes takes up to 128.
constexpr std::ptrdiff_t kMaxTagsAndAttributes = 3'000'000;

[[noreturn]] void throw_damaged_at(const std::string& path) {
  throw InputError(tr("this workbook is damaged at {}; save it anew",
                      "这个工作簿的 {} 已损坏；请重新保存", quote(path)));
}

// Some programs write "x:row" for "row".
bool is_named(const char* name, std::string_view local) {
  const std::string_view full = name;
  return full.substr(full.find(':') + 1) == local;
}

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node node : parent.children()) {
    if (is_named(node.name(), name)) found.push_back(node);
  }
  return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return is_named(node.name(), name); });
}

// Plain, or in runs of several styles. Phonetic guides are left out.
std::string string_in(pugi::xml_node item) {
  std::string text = child(item, "t").child_value();
  for (const pugi::xml_node run : children(item, "r")) text += child(run, "t").child_value();
  return text;
}

// "AB12". What it lacks stays as in `usual`.
CellAddress address_in(std::string_view text, CellAddress usual) {
  CellAddress address;
  for (const char letter : text.substr(0, 12)) {
    if (letter >= 'A' && letter <= 'Z')
      address.column = address.column * 26 + static_cast<std::size_t>(letter - 'A') + 1;
    if (letter >= '0' && letter <= '9')
      address.row = address.row * 10 + static_cast<std::size_t>(letter - '0');
  }
  return {address.row > 0 ? address.row : usual.row,
          address.column > 0 ? address.column - 1 : usual.column};
}

class Workbook {
 public:
  explicit Workbook(std::string_view bytes) {
    ZipAllowance allowance{.bytes = kMaxXlsxBytes};
    read_zip(bytes, allowance, [&](const ZipEntry& entry) {
      const std::string path = ascii_lower(entry.path);
      if (!path.ends_with(".xml") && !path.ends_with(".rels")) return;
      parts_[path] = at_place(entry.path, [&] { return entry.read(kMaxXlsxBytes); });
    });
    if (!parts_.contains("xl/workbook.xml")) {
      throw InputError(Message{"this is a ZIP but no Excel workbook; save it as xlsx or CSV",
                               "这是 ZIP 文件，但不是 Excel 工作簿；请另存为 xlsx 或 CSV"});
    }
    if (!parts_.contains("xl/sharedstrings.xml")) return;
    const pugi::xml_document strings = part("xl/sharedstrings.xml");
    for (const pugi::xml_node item : children(strings.document_element(), "si")) {
      strings_.emplace_back(trim(string_in(item)));
    }
  }

  std::vector<ReadSheet> sheets() const {
    const pugi::xml_document book = part("xl/workbook.xml");
    const pugi::xml_document links = part("xl/_rels/workbook.xml.rels");
    std::vector<ReadSheet> all;
    std::set<std::string> paths;
    for (const pugi::xml_node listed :
         children(child(book.document_element(), "sheets"), "sheet")) {
      if (ascii_lower(listed.attribute("state").value()).ends_with("hidden")) continue;
      const pugi::xml_attribute id = listed.find_attribute(
          [](pugi::xml_attribute each) { return is_named(each.name(), "id"); });
      const std::string target = ascii_lower(links.document_element()
                                                 .find_child_by_attribute("Id", id.value())
                                                 .attribute("Target")
                                                 .value());
      const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      if (!paths.insert(path).second) throw_damaged_at(path);
      add_sheet(all, sheet(part(path).document_element()));
      all.back().name = valid_utf8(listed.attribute("name").value());
    }
    return all;
  }

 private:
  pugi::xml_document part(const std::string& path) const {
    pugi::xml_document document;
    const auto found = parts_.find(path);
    if (found == parts_.end()) throw_damaged_at(path);
    const auto starts_node = [](char letter) { return letter == '<' || letter == '='; };
    if (std::ranges::count_if(found->second, starts_node) > kMaxTagsAndAttributes)
      throw InputError(kTooManyCells);
    if (!document.load_buffer(found->second.data(), found->second.size(),
                              pugi::parse_default | pugi::parse_ws_pcdata_single)) {
      throw_damaged_at(path);
    }
    return document;
  }

  ReadSheet sheet(pugi::xml_node root) const {
    ReadSheet read;
    CellAddress at;
    for (const pugi::xml_node row : children(child(root, "sheetData"), "row")) {
      at = address_in(row.attribute("r").value(), {at.row + 1, 0});
      for (const pugi::xml_node cell : children(row, "c")) {
        at = address_in(cell.attribute("r").value(), at);
        const std::string_view type = cell.attribute("t").value();
        const pugi::xml_node value = child(cell, "v");
        if (type == "e" || (!child(cell, "f").empty() && type != "str" && type != "inlineStr" &&
                            value.text().empty())) {
          read.put(at.row, at.column++, kNoCellValue, false);
          continue;
        }
        const std::size_t index = value.text().as_uint(UINT32_MAX);
        const std::string own = type == "inlineStr" ? string_in(child(cell, "is"))
                                : type != "s"       ? value.child_value()
                                                    : "";
        // No copy: any number of cells may name one long string.
        const std::string& text = type == "s" && index < strings_.size() ? strings_[index] : own;
        read.put(at.row, at.column++, text, type.empty() || type == "n");
      }
    }
    for (const pugi::xml_node merged : children(child(root, "mergeCells"), "mergeCell")) {
      const std::string_view range = merged.attribute("ref").value();
      read.merge(address_in(range.substr(0, range.find(':')), {}),
                 address_in(range.substr(range.find(':') + 1), {}));
    }
    return read;
  }

  Files parts_;
  std::vector<std::string> strings_;
};

}  // namespace

std::vector<ReadSheet> read_xlsx(std::string_view bytes) {
  return Workbook(bytes).sheets();
}

}  // namespace snakepit
