#include "game/rules_file.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

#include "core/error.h"
#include "core/letters.h"
#include "core/text.h"

namespace snakepit {
namespace {

constexpr int kRulesFileVersion = 1;

struct Entry {
  std::string key;
  std::string value;
  std::string place;
};

// Asked whether one of these is a space, toml++ 3.3 has undefined behaviour.
bool trips_parser(char32_t letter) {
  return (letter >= 0xA1 && letter <= 0x499) || (letter >= 0x2C5E && letter <= 0x3057) ||
         (letter >= 0xFB26 && letter <= 0xFEFE);
}

// So the parser gets private letters in their place.
constexpr char32_t kPrivatePlane = 0xF0000;

std::string disguised(std::string_view text) {
  std::u32string letters = letters_of(text);
  for (char32_t& letter : letters) {
    if (trips_parser(letter)) letter += kPrivatePlane;
  }
  return utf8_of(letters);
}

std::string undisguised(std::string_view text) {
  std::u32string letters = letters_of(text);
  for (char32_t& letter : letters) {
    if (letter > kPrivatePlane && trips_parser(letter - kPrivatePlane)) letter -= kPrivatePlane;
  }
  return utf8_of(letters);
}

std::string place_of(std::string_view file_name, const toml::source_region& source) {
  return fmt::format("{}:{}:{}", file_name, source.begin.line, source.begin.column);
}

std::string spelling(const toml::node& node) {
  if (const auto* text = node.as_string()) return undisguised(text->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
  return node.is_array() ? "a list" : "a date or time";
}

// `[food] shield = 5` and `food.shield = 5` are one setting.
void flatten(const toml::table& table, const std::string& prefix, std::string_view file_name,
             std::vector<Entry>& entries) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + replace_all(ascii_lower(undisguised(name.str())), "-", "_");
    if (const toml::table* inner = node.as_table()) {
      flatten(*inner, key == "settings" ? "" : key + ".", file_name, entries);
      continue;
    }
    const std::string place = place_of(file_name, name.source());
    if (std::ranges::count(entries, key, &Entry::key) > 0) {
      throw InputError(tr("{}: {} is set twice", "{}：{} 设置了两次", place, quote(key)));
    }
    entries.push_back({key, spelling(node), place});
  }
}

// The parser recurses once for each part of a dotted key, with no limit of its own.
void refuse_oversized(std::string_view text, std::string_view file_name) {
  constexpr std::ptrdiff_t kMost = 1000;
  if (std::ranges::count(text, '.') > kMost || std::ranges::count(text, '=') > kMost) {
    throw InputError(tr("{}: a rules file has at most {} dots and {} settings",
                        "{}：规则文件最多只能有 {} 个点号和 {} 项设置", file_name, kMost, kMost));
  }
}

std::vector<Entry> parse_entries(const std::string& text, std::string_view file_name) {
  refuse_oversized(text, file_name);
  std::vector<Entry> entries;
  try {
    flatten(toml::parse(disguised(text)), "", file_name, entries);
  } catch (const toml::parse_error& error) {
    const std::vector<std::string_view> lines = split_lines(text);
    const std::size_t line = error.source().begin.line;
    throw InputError(tr("{}: not valid TOML: {}{}", "{}：不是有效的 TOML：{}{}",
                        place_of(file_name, error.source()), undisguised(error.description()),
                        line - 1 < lines.size()
                            ? tr(", in {}", "，出错的一行是 {}", quote(lines[line - 1]))
                            : Message{}));
  }
  return entries;
}

}  // namespace

Rules parse_rules_file(std::string_view bytes, std::string_view file_name) {
  const std::string text = decode_text(bytes);
  if (trim(text).empty())
    throw InputError(tr("{}: the file is empty; was it saved?",
                        "{}：文件是空的；是不是还没有保存？", file_name));
  const std::vector<Entry> entries = parse_entries(text, file_name);
  const auto names_ruleset = [](const Entry& entry) {
    return entry.key == "rules" || entry.key == "ruleset";
  };
  Rules rules = Rules::standard();
  for (const Entry& entry : entries) {
    if (entry.key == "version" && entry.value != std::to_string(kRulesFileVersion)) {
      throw InputError(tr("{}: this release reads rules files of version {}, not {}",
                          "{}：本程序只能读取版本为 {} 的规则文件，而不是 {}", entry.place,
                          kRulesFileVersion, quote(entry.value)));
    }
    if (names_ruleset(entry))
      rules = at_place(entry.place, [&] { return Rules::named(entry.value); });
  }
  for (const Entry& entry : entries) {
    if (entry.key == "version" || names_ruleset(entry)) continue;
    at_place(entry.place, [&] { rules.set(entry.key, entry.value); });
  }
  at_place(file_name, [&] { rules.check(); });
  return rules;
}

std::string rules_file_text(const Rules& rules) {
  std::string text =
      fmt::format("version = {}\nrules = \"{}\"\n\n", kRulesFileVersion, rules.ruleset->name);
  for (const Setting& setting : rules.ruleset->settings) {
    const bool is_flag = std::holds_alternative<bool*>(setting.in(rules.settings));
    text += fmt::format("{:<22}# {}{}\n",
                        fmt::format("{} = {} ", setting.name, value_text(rules.settings, setting)),
                        setting.meaning,
                        is_flag ? "" : fmt::format(" ({} to {})", setting.least, setting.most));
  }
  return text;
}

}  // namespace snakepit
