#include "game/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {
namespace {

template <typename Number>
void parse_into(Number& field, const Setting& setting, std::string_view text) {
  constexpr bool kWhole = std::is_integral_v<Number>;
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  const bool fits = error == std::errc() && end == text.end() && value >= setting.least &&
                    value <= setting.most && (!kWhole || value == std::floor(value));
  if (!fits) {
    throw InputError(tr("{} must be a {} from {} to {}, not {}",
                        "{0} 必须是 {2} 到 {3} 之间的{1}，而不是 {4}", setting.name,
                        kWhole ? Message{"whole number", "整数"} : Message{"number", "数"},
                        setting.least, setting.most, quote(text)));
  }
  field = static_cast<Number>(value);
}

void parse_into(bool& field, const Setting& setting, std::string_view text) {
  const std::string word = ascii_lower(text);
  const bool yes = word == "true" || word == "yes" || word == "on" || word == "1";
  const bool no = word == "false" || word == "no" || word == "off" || word == "0";
  if (!yes && !no) {
    throw InputError(tr("{} must be true or false, not {}", "{} 必须是 true 或 false，而不是 {}",
                        setting.name, quote(text)));
  }
  field = yes;
}

}  // namespace

void assign(Settings& settings, std::span<const Setting> known, std::string_view name,
            std::string_view value) {
  // So "foodSpawnChance" and "food-spawn-chance" both do.
  const auto letters = [](std::string_view text) {
    return replace_all(replace_all(ascii_lower(trim(text)), "-", ""), "_", "");
  };
  auto setting = std::ranges::find(known, name, &Setting::name);
  if (setting == known.end()) {
    setting = std::ranges::find(known, letters(name),
                                [&](const Setting& each) { return letters(each.name); });
  }
  if (setting == known.end()) {
    std::vector<std::string_view> names(known.size());
    std::ranges::transform(known, names.begin(), &Setting::name);
    throw InputError(tr("there is no setting {}; the settings are {}",
                        "没有 {} 这项设置；可用的设置有 {}", quote(name),
                        fmt::to_string(fmt::join(names, ", "))));
  }
  if (const std::span choices = setting->choices; !choices.empty()) {
    const auto chosen = std::ranges::find(choices, letters(replace_all(value, "\"", "")), letters);
    if (chosen == choices.end()) {
      throw InputError(tr("{} must be one of {}, not {}", "{} 必须是 {} 之一，而不是 {}",
                          setting->name, fmt::to_string(fmt::join(choices, ", ")), quote(value)));
    }
    *std::get<int*>(setting->field(settings)) = static_cast<int>(chosen - choices.begin());
    return;
  }
  std::visit([&](auto field) { parse_into(*field, *setting, trim(value)); },
             setting->field(settings));
}

std::string value_text(const Settings& settings, const Setting& setting) {
  if (!setting.choices.empty())
    return fmt::format("\"{}\"", setting.choices[*std::get<int*>(setting.in(settings))]);
  return std::visit([](auto field) { return fmt::to_string(*field); }, setting.in(settings));
}

}  // namespace snakepit
