#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "game/any_value.h"

namespace snakepit {

inline constexpr int kMaxTicks = 10'000;
inline constexpr int kMaxShieldTicks = 1000;

struct Settings {
  int ticks = 0;
  int move_ms = 0;
  int memory_mb = 0;
  int faults_allowed = 0;
  bool sequential = false;  // web bots get one request at a time
  AnyValue options{};       // a struct of the ruleset's own

  friend bool operator==(const Settings&, const Settings&) = default;
};

// One that users may change.
struct Setting {
  using Field = std::variant<int*, double*, bool*>;

  std::string_view name;
  Field (*field)(Settings&);
  int least = 0;
  int most = 0;
  std::string_view meaning;
  std::span<const std::string_view> choices{};  // if any, the names of its numbers

  // For reading only.
  Field in(const Settings& settings) const { return field(const_cast<Settings&>(settings)); }
};

// As `field<&Options::shield_price>`, for a member of `Settings` or of its options.
template <auto Member>
Setting::Field field(Settings& settings) {
  return [&]<typename Value, typename Owner>(Value Owner::*member) {
    if constexpr (std::is_same_v<Owner, Settings>) {
      return &(settings.*member);
    } else {
      return &(settings.options.as<Owner>().*member);
    }
  }(Member);
}

// Every ruleset lists these among its settings.
inline constexpr Setting kTicksSetting{"ticks", field<&Settings::ticks>, 1, kMaxTicks,
                                       "the length of a game"};
inline constexpr Setting kFaultsSetting{"faults_allowed", field<&Settings::faults_allowed>, 0,
                                        kMaxTicks, "faults that a snake survives"};
inline constexpr Setting kTimeSetting{"move_ms", field<&Settings::move_ms>, 1, 60'000,
                                      "CPU time for a move, in milliseconds"};
inline constexpr Setting kMemorySetting{"memory_mb", field<&Settings::memory_mb>, 8, 16'384,
                                        "a bot's memory, in megabytes"};

// Throws an InputError that names the setting if there is none such or the value does not fit.
void assign(Settings& settings, std::span<const Setting> known, std::string_view name,
            std::string_view value);

// The value as `assign`, TOML and JSON all read it.
std::string value_text(const Settings& settings, const Setting& setting);

}  // namespace snakepit
