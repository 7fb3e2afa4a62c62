#include "course/roster/roster_words.h"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "core/letters.h"
#include "core/text.h"

namespace snakepit {
namespace {

struct ListWord {
  std::string text;
  bool follows_gap = false;  // of several spaces

  bool is_chinese() const {
    const char32_t first = letters_of(text).front();
    return (first >= 0x3400 && first <= 0x9FFF) || (first >= 0x20000 && first <= 0x3FFFF);
  }
  bool is_number() const {
    return replace_all(text, "、", "").find_first_not_of("0123456789.)") == std::string::npos;
  }
  bool has_digit() const { return narrowed(text).find_first_of("0123456789") != std::string::npos; }
  bool says_class() const { return has_digit() || text.ends_with("班"); }
  bool holds_separator() const {
    const std::u32string letters = letters_of(text);
    return says_class() && letters.find_first_of(U",，;；\t") < letters.size() - 1;
  }
  bool is_in_capitals() const {
    return text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string::npos;
  }
};

using ListWords = std::span<const ListWord>;

// What the header says of a class, if there is a header.
enum class HasClass { unknown, yes, no };

struct NameAndClass {
  std::string name;
  std::string group;
};

std::string spaced(ListWords words) {
  std::string text;
  for (const ListWord& word : words) text += (text.empty() ? "" : " ") + word.text;
  return text;
}

// Lists pad 张三 to the width of three characters, and some set a double surname apart.
bool are_one_chinese_name(const ListWord& first, const ListWord& second) {
  constexpr auto kDoubleSurnames = std::to_array<std::string_view>(
      {"欧阳", "司马", "上官", "诸葛", "司徒", "皇甫", "夏侯", "令狐", "慕容", "东方", "端木"});
  if (!first.is_chinese() || !second.is_chinese() || second.says_class() ||
      is_other_detail(first.text) || is_other_detail(second.text) || is_name_header(second.text))
    return false;
  return letters_of(second.text).size() <= 2 &&
         (letters_of(first.text).size() == 1 ||
          std::ranges::count(kDoubleSurnames, first.text) > 0);
}

bool is_dash_or_bar(std::string_view text) {
  return letters_of(text).find_first_not_of(U"-–—|,，;；:：") == std::u32string::npos;
}

// "Student ID" and "First name".
bool are_one_header(const ListWord& first, const ListWord& second) {
  constexpr auto kStarts = std::to_array<std::string_view>(
      {"student", "id", "user", "first", "given", "last", "family", "full"});
  if (second.follows_gap || second.is_chinese() ||
      std::ranges::count(kStarts, ascii_lower(first.text)) == 0)
    return false;
  return is_id_header(first.text + second.text) || is_name_header(first.text + second.text);
}

std::vector<ListWord> words_in(const std::map<std::size_t, SheetCell>& cells) {
  std::vector<ListWord> words;
  for (const auto& [column, cell] : cells) {
    if (is_dash_or_bar(cell.text)) continue;
    const bool follows_gap =
        column > 0 && (!cells.contains(column - 1) || is_dash_or_bar(cells.at(column - 1).text));
    const ListWord word{cell.text, follows_gap};
    if (!words.empty() &&
        (are_one_chinese_name(words.back(), word) || are_one_header(words.back(), word))) {
      words.back().text += " " + word.text;
    } else {
      words.push_back(word);
    }
  }
  return words;
}

// How many of the first words are the name, if their look or the spaces between them show it.
std::optional<std::size_t> marked_name_size(ListWords words, bool is_aligned) {
  if (words[0].is_chinese() || words[0].text.find(' ') != std::string::npos) return 1;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const std::string lower = ascii_lower(words[at].text);
    const bool starts_class = lower == "class" || lower == "group" || lower == "section";
    if (words[at].is_chinese() || starts_class || (is_aligned && at > 1 && words[at].follows_gap))
      return at;
    if (words[at].has_digit()) break;
  }
  return std::nullopt;
}

// The words after a name. Numbers after a whole class are marks, as in a table without a header.
std::optional<std::string> class_in(ListWords words, HasClass has_class) {
  if (has_class == HasClass::yes) return spaced(words);
  const auto last =
      std::find_if_not(words.rbegin(), words.rend(), std::mem_fn(&ListWord::is_number));
  const ListWords kept(words.begin(), last.base());
  if (kept.empty()) return "";
  if (is_group_header(kept[0].text) && words.size() == 2) return spaced(words);
  if (!kept.back().says_class()) {
    const bool is_plain =
        kept.size() == words.size() && std::ranges::none_of(kept, &ListWord::says_class);
    if (!is_plain) return std::nullopt;
  } else if (kept.size() > 1 && !kept.back().is_chinese() && !kept.back().text.ends_with("班") &&
             !kept[0].follows_gap) {
    return std::nullopt;
  }
  return spaced(kept);
}

// None if the words can be divided in several ways.
std::optional<NameAndClass> divide(ListWords words, HasClass has_class, bool is_aligned) {
  if (words.empty() || has_class == HasClass::no) return NameAndClass{spaced(words), ""};
  if (std::ranges::any_of(words, &ListWord::holds_separator)) return std::nullopt;
  const auto first_of_class = std::ranges::find_if(words, &ListWord::says_class);
  if (first_of_class == words.begin()) {
    const ListWords rest = words.subspan(1);
    if (std::ranges::any_of(rest, &ListWord::says_class) ||
        (rest.size() > 1 && std::ranges::any_of(rest, &ListWord::is_chinese)))
      return std::nullopt;
    return NameAndClass{spaced(rest), words[0].text};
  }
  std::optional<std::size_t> size = marked_name_size(words, is_aligned);
  if (!size) {
    size = static_cast<std::size_t>(first_of_class - words.begin());
    const bool has_more = *size < words.size();
    // "John Smith CS 1", and "John Smith CS".
    const bool may_end_in_class =
        *size > 2 &&
        (has_more ? ListWord{first_of_class->text.substr(0, 1)}.has_digit() ||
                        (words[*size - 1].is_in_capitals() && !words[0].is_in_capitals())
                  : words.back().is_in_capitals() && !words[0].is_in_capitals());
    if (may_end_in_class || (!has_more && *size > 1 && has_class == HasClass::yes))
      return std::nullopt;
  }
  const std::optional<std::string> group = class_in(words.subspan(*size), has_class);
  if (!group) return std::nullopt;
  std::string name = spaced(words.first(*size));
  if (name.ends_with(',')) name.pop_back();
  return NameAndClass{name, *group};
}

// Puts the words of each line into the columns ID, name, class and second ID.
class WordSorter {
 public:
  explicit WordSorter(HasClass has_class) : has_class_(has_class) {}

  void sort(std::size_t number, std::vector<ListWord> words) {
    auto id = std::ranges::find_if(words,
                                   [](const ListWord& word) { return looks_like_id({word.text}); });
    if (id == words.end())
      id = std::ranges::find_if(words,
                                [](const ListWord& word) { return is_meant_as_id(word.text); });
    if (id == words.end()) return sort_without_id(number, words);
    has_begun_ = true;
    const SheetCell id_cell{id->text};
    table.put(number, 0, id_cell.text, false);
    // An ID between the name and the class parts them as a gap does.
    const bool is_aligned = id + 1 != words.end() && (id[1].follows_gap || id != words.begin());
    if (id + 1 != words.end()) id[1].follows_gap = true;
    const bool is_numbered = id != words.begin() && words[0].is_number();
    words.erase(id);
    if (is_numbered) words.erase(words.begin());
    for (const ListWord& word : words) {
      if (are_of_one_kind({word.text}, id_cell)) table.put(number, 3, word.text, false);
    }
    std::erase_if(words, [](const ListWord& word) {
      return is_other_detail(word.text) || (word.is_number() && is_meant_as_id(word.text));
    });
    const std::optional<NameAndClass> divided = divide(words, has_class_, is_aligned);
    table.put(number, 1, divided ? divided->name : spaced(words), false);
    if (!divided) return void(unclear.insert(number));
    table.put(number, 2, divided->group, false);
    has_any_class_ = has_any_class_ || !divided->group.empty();
    if (has_class_ == HasClass::unknown && divided->group.empty() && words.size() > 1 &&
        divided->name == spaced(words)) {
      ++last_words_[words.back().text];
      if (words.size() > 2) long_names_[number] = words.back().text;
    }
  }

  // "John Smith Physics" is taken as a name unless the other lines suggest a class.
  void doubt_long_names(std::size_t lines) {
    for (const auto& [number, last_word] : long_names_) {
      const std::size_t times = last_words_.at(last_word);
      if (has_any_class_ || (times > 1 && 4 * times > lines)) unclear.insert(number);
    }
  }

  ReadSheet table;
  std::set<std::size_t> unclear;

 private:
  void sort_without_id(std::size_t number, ListWords words) {
    const bool has_some_id =
        words[0].has_digit() || words.size() == 1 || is_id_header(words[0].text);
    const bool is_title = has_class_ == HasClass::unknown && !has_begun_ && !has_some_id &&
                          !words.back().says_class();
    if (is_title) return;
    if (has_some_id) table.put(number, 0, words[0].text, false);
    table.put(number, 1, spaced(words.subspan(has_some_id ? 1 : 0)), false);
  }

  HasClass has_class_;
  bool has_begun_ = false;
  bool has_any_class_ = false;
  std::map<std::string, std::size_t> last_words_;
  std::map<std::size_t, std::string> long_names_;  // their last words, by row
};

// A word of a header that has no columns but the ID, the name, the class and a row's number.
bool is_plain_header_word(const ListWord& word) {
  constexpr auto kOthers = std::to_array<std::string_view>({"序号", "#", "no", "no."});
  return is_id_header(word.text) || is_name_header(word.text) || is_group_header(word.text) ||
         std::ranges::count(kOthers, ascii_lower(word.text)) > 0;
}

using WordsByLine = std::map<std::size_t, std::vector<ListWord>>;

std::optional<std::size_t> place_of_id(ListWords words) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (looks_like_id({words[at].text})) return at;
  }
  return std::nullopt;
}

// The last line before the IDs that names their column, or else the first such line. 0 if none
// does.
std::size_t header_among(const WordsByLine& lines) {
  const auto heads_ids = [](const ListWord& word) { return is_id_header(word.text); };
  std::size_t header_row = 0;
  for (const auto& [number, words] : lines) {
    const bool has_id = place_of_id(words).has_value();
    if (has_id && header_row > 0) break;
    if (!has_id && std::ranges::any_of(words, heads_ids)) header_row = number;
  }
  return header_row;
}

// A title may hold a course's number, so a student above the header has the ID where the next has.
void drop_titles(WordsByLine& lines, std::size_t header_row) {
  std::optional<std::size_t> usual;
  for (auto line = lines.upper_bound(header_row); !usual && line != lines.end(); ++line)
    usual = place_of_id(line->second);
  std::erase_if(lines, [&](const auto& line) {
    if (line.first > header_row) return false;
    const std::optional<std::size_t> place = place_of_id(line.second);
    return !place || (usual && place != usual);
  });
}

void mark_unclear(RosterRow& row, const WordsByLine& lines) {
  if (row.problem || !looks_like_id(row.id)) return;
  row.problem = tr(
      "it is unclear which words of {} are the name and which the class; put commas between the "
      "columns in every line, as in 2019101404,John Smith,CS 1",
      "分不清 {} 中哪些是姓名、哪些是班级；请在每一行都用逗号分隔各列，例如 2019101404,张三,计科 1 "
      "班",
      quote(spaced(lines.at(row.number))));
}

// The last columns may be blank, or a header two words, so the count alone does not show that a
// name is one word.
bool fits_columns(ListWords words, const RosterColumns& columns, std::size_t width) {
  if (words.size() > width) return false;
  if (columns.name.empty() || columns.name[0] >= words.size() ||
      words[columns.name[0]].is_chinese())
    return true;
  const auto may_be_name = [&](std::size_t at) {
    return at < words.size() && !words[at].is_chinese() && !words[at].has_digit() &&
           !is_other_detail(words[at].text);
  };
  return words.size() == width && !may_be_name(columns.name.back() + 1) &&
         (columns.name[0] == 0 || !may_be_name(columns.name[0] - 1));
}

// Under a header with further columns, each word must be one column.
std::optional<RosterRows> rows_word_by_word(const WordsByLine& lines) {
  ReadSheet table;
  for (const auto& [number, words] : lines) {
    for (std::size_t at = 0; at < words.size(); ++at) table.put(number, at, words[at].text, false);
  }
  std::optional<RosterRows> found = rows_in_columns(table);
  if (!found || found->columns.header_row == 0) return std::nullopt;
  const std::size_t width = lines.at(found->columns.header_row).size();
  for (RosterRow& row : found->rows) {
    if (!fits_columns(lines.at(row.number), found->columns, width)) mark_unclear(row, lines);
  }
  return found;
}

}  // namespace

std::optional<RosterRows> rows_in_words(const ReadSheet& sheet) {
  WordsByLine lines;
  for (const auto& [number, cells] : sheet.rows) {
    if (std::vector<ListWord> words = words_in(cells); !words.empty())
      lines[number] = std::move(words);
  }
  std::size_t header_row = header_among(lines);
  HasClass has_class = HasClass::unknown;
  if (header_row > 0 && !std::ranges::all_of(lines.at(header_row), is_plain_header_word)) {
    if (std::optional<RosterRows> found = rows_word_by_word(lines)) return found;
    header_row = 0;
  } else if (header_row > 0) {
    const auto heads_classes = [](const ListWord& word) { return is_group_header(word.text); };
    has_class =
        std::ranges::any_of(lines.at(header_row), heads_classes) ? HasClass::yes : HasClass::no;
  }
  const auto has_id = [](const auto& line) { return place_of_id(line.second).has_value(); };
  if (header_row == 0 && std::ranges::none_of(lines, has_id)) return std::nullopt;
  drop_titles(lines, header_row);

  WordSorter sorter(has_class);
  for (const auto& [number, words] : lines) sorter.sort(number, words);
  sorter.doubt_long_names(lines.size());
  RosterRows found = rows_in_columns(sorter.table, {header_row, 0, {1}, 2, {3}});
  for (RosterRow& row : found.rows) {
    row.is_above_header = false;  // the titles are gone
    if (sorter.unclear.contains(row.number)) mark_unclear(row, lines);
  }
  // So that this reading does not outdo another for columns that it did not fill.
  const auto is_blank = [&](std::string RosterRow::*column) {
    return std::ranges::none_of(found.rows, [&](const RosterRow& row) {
      return looks_like_id(row.id) && !(row.*column).empty();
    });
  };
  if (is_blank(&RosterRow::name)) found.columns.name.clear();
  if (is_blank(&RosterRow::group)) found.columns.group.reset();
  return found;
}

}  // namespace snakepit
