#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace snakepit {

inline constexpr int kMaxTicks = 10'000;
inline constexpr int kMaxShieldTicks = 1000;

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
  int start_shield_ticks = 0;
  int shield_price = 0;
  int shield_ticks = 0;
  int shield_cooldown = 0;
  int shrink_ticks = 0;
  int items_at_once = 0;
  int beans_base = 0;
  int beans_each = 0;
  int beans_most = 0;
  int growth_base = 0;
  int growth_each = 0;
  int growth_most = 0;
  int traps_base = 0;
  int traps_points = 0;
  int traps_most = 0;
  int chest_base = 0;
  int chest_distance = 0;
  int key_distance = 0;
  bool has_key = false;
  bool fit_input = false;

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
