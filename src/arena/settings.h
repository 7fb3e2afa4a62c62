#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace snakepit {

inline constexpr int kMaxTicks = 10'000;

// Every number that a ruleset may let the user change. A ruleset lists those it has, as `Setting`s.
struct Settings {
  int ticks = 0;
  int start_length = 0;
  int start_shields = 0;
  int food_count = 0;
  int refill_every = 0;
  bool food_narrows = false;
  double bean1_weight = 0;
  double bean2_weight = 0;
  double bean3_weight = 0;
  double bean5_weight = 0;
  double growth_weight = 0;
  double shield_weight = 0;
  int faults_allowed = 0;
  int move_ms = 0;
  int memory_mb = 0;

  friend bool operator==(const Settings&, const Settings&) = default;
};

struct Setting {
  std::string_view name;
  std::variant<int Settings::*, double Settings::*, bool Settings::*> field;
  int least = 0;
  int most = 0;
  std::string_view meaning;
};

// Throws an InputError that names the setting if there is none such or the value does not fit.
void assign(Settings& settings, std::span<const Setting> known, std::string_view name,
            std::string_view value);

// The value as `assign`, TOML and JSON all read it.
std::string value_text(const Settings& settings, const Setting& setting);

}  // namespace snakepit
