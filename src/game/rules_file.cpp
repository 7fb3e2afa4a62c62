#include "game/rules_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "core/toml_file.h"

namespace snakepit {
namespace {

constexpr int kRulesFileVersion = 1;

struct Entry {
  std::string key;
  std::string value;
  std::string place;
};

std::string spelling(const toml::node& node) {
  if (const auto* text = node.as_string()) return toml_text(text->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
  return node.is_array() ? "a list" : "a date or time";
}

// `[food] shield = 5` and `food.shield = 5` are one setting.
void flatten(const toml::table& table, const std::string& prefix, std::string_view file_name,
             std::vector<Entry>& entries) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + toml_key(name);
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

}  // namespace

Rules parse_rules_file(std::string_view bytes, std::string_view file_name) {
  std::vector<Entry> entries;
  flatten(parse_toml(bytes, file_name), "", file_name, entries);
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
    text += fmt::format(
        "{:<22}# {}{}\n",
        fmt::format("{} = {} ", setting.name, value_text(rules.settings, setting)), setting.meaning,
        !setting.choices.empty() ? fmt::format(" ({})", fmt::join(setting.choices, ", "))
        : is_flag                ? ""
                                 : fmt::format(" ({} to {})", setting.least, setting.most));
  }
  return text;
}

}  // namespace snakepit
