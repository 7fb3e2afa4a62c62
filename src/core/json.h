#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.h"

namespace snakepit {

using Json = nlohmann::ordered_json;

// Throws an InputError with the line and column.
Json parse_json(std::string_view text);

// Compact, on one line. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value);

// The same for one string, with its quotation marks.
std::string json_string(std::string_view text);

// A value inside JSON that a user gave us. A value of the wrong kind is an InputError that says
// where it is: "snakes[2].heading: must be a whole number from 0 to 3, not 7".
class JsonField {
 public:
  explicit JsonField(const Json& value, std::string path = "")
      : value_(&value), path_(std::move(path)) {}

  JsonField operator[](std::string_view key) const;
  // None if the key is missing or null.
  std::optional<JsonField> find(std::string_view key) const;
  std::vector<std::string> keys() const;
  // Where keys may be left out, a misspelt one would silently become its default.
  void allow_only(const std::vector<std::string_view>& known) const;
  std::vector<JsonField> items(std::size_t least = 0, std::size_t most = SIZE_MAX) const;

  int integer(int least, int most) const { return static_cast<int>(wide_integer(least, most)); }
  std::int64_t wide_integer(std::int64_t least, std::int64_t most) const;
  std::uint64_t unsigned_integer() const;
  bool boolean() const;
  const std::string& text() const;
  // A string's content, or any other value as it is written.
  std::string spelling() const;
  // The index of this string among `names`.
  std::size_t choice(std::span<const std::string_view> names) const;

  const Json& json() const { return *value_; }
  const std::string& path() const { return path_; }
  [[noreturn]] void reject(const Message& cause) const;

 private:
  void expect(bool holds, std::string_view english, std::string_view chinese) const;

  const Json* value_;
  std::string path_;
};

}  // namespace snakepit
