#include "core/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {
namespace {

constexpr int kMaxDepth = 32;
constexpr std::size_t kMaxKeys = 1000;

// Checks the shape before anything is built: deep nesting would overflow the stack of whatever
// walks the value, and an ordered object finds its keys in linear time.
class ShapeCheck : public Json::json_sax_t {
 public:
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return enter(); }
  bool start_array(std::size_t /*size*/) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool key(string_t& name) override {
    std::vector<std::string>& keys = open_.back();
    if (std::ranges::count(keys, name) > 0) {
      throw InputError(
          tr("the key {} stands twice in one object", "同一个对象里出现了两次键 {}", quote(name)));
    }
    keys.push_back(name);
    if (keys.size() > kMaxKeys) {
      throw InputError(tr("an object has more than {} keys", "一个对象的键超过了 {} 个", kMaxKeys));
    }
    return true;
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::string_view message = error.what();  // "[json.exception.parse_error.101] ..."
    throw InputError(tr("not valid JSON: {}", "不是有效的 JSON：{}",
                        cut_utf8(message.substr(message.find("] ") + 2), 300)));
  }

 private:
  bool enter() {
    open_.emplace_back();
    if (open_.size() > kMaxDepth) {
      throw InputError(
          tr("JSON is nested more than {} deep", "JSON 的嵌套超过了 {} 层", kMaxDepth));
    }
    return true;
  }
  bool leave() {
    open_.pop_back();
    return true;
  }

  std::vector<std::vector<std::string>> open_;  // the keys so far of each open object or array
};

}  // namespace

Json parse_json(std::string_view text) {
  constexpr bool kIgnoreComments = true;
  ShapeCheck check;
  Json::sax_parse(text, &check, Json::input_format_t::json, true, kIgnoreComments);
  return Json::parse(text, nullptr, true, kIgnoreComments);
}

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_string(std::string_view text) {
  return json_text(text);
}

JsonField JsonField::operator[](std::string_view key) const {
  std::optional<JsonField> field = find(key);
  if (!field) reject(tr("\"{}\" is missing", "缺少 \"{}\"", key));
  return std::move(*field);
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
  expect(value_->is_object(), "an object", "对象");
  const auto member = value_->find(std::string(key));
  if (member == value_->end() || member->is_null()) return std::nullopt;
  return JsonField(*member, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key));
}

std::vector<std::string> JsonField::keys() const {
  expect(value_->is_object(), "an object", "对象");
  std::vector<std::string> names;
  for (const auto& member : value_->items()) names.push_back(member.key());
  return names;
}

void JsonField::allow_only(const std::vector<std::string_view>& known) const {
  for (const std::string& key : keys()) {
    if (std::ranges::count(known, key) == 0) {
      reject(tr("unknown key {}; the keys are {}", "未知的键 {}；可用的键有 {}", quote(key),
                fmt::format("{}", fmt::join(known, ", "))));
    }
  }
}

std::vector<JsonField> JsonField::items(std::size_t least, std::size_t most) const {
  expect(value_->is_array(), "a list", "列表");
  if (value_->size() < least || value_->size() > most) {
    const Message wanted =
        least == most ? Message{fmt::to_string(least)} : tr("{} to {}", "{} 到 {}", least, most);
    reject(tr("must have {} items, not {}", "必须有 {} 项，而不是 {} 项", wanted, value_->size()));
  }
  std::vector<JsonField> fields;
  for (const Json& item : *value_) {
    fields.emplace_back(item, fmt::format("{}[{}]", path_, fields.size()));
  }
  return fields;
}

std::int64_t JsonField::wide_integer(std::int64_t least, std::int64_t most) const {
  if (value_->is_number()) {
    // Through a double, which takes 2.0 too and cannot wrap. No range here comes near 2^53.
    const auto number = value_->get<double>();
    const bool fits = number >= static_cast<double>(least) && number <= static_cast<double>(most);
    if (fits && number == std::floor(number)) return static_cast<std::int64_t>(number);
  }
  reject(tr("must be a whole number from {} to {}, not {}", "必须是 {} 到 {} 的整数，而不是 {}",
            least, most, cut_utf8(json_text(*value_), 60)));
}

std::uint64_t JsonField::unsigned_integer() const {
  expect(value_->is_number_unsigned(), "a whole number from 0", "非负整数");
  return value_->get<std::uint64_t>();
}

bool JsonField::boolean() const {
  expect(value_->is_boolean(), "true or false", " true 或 false");
  return value_->get<bool>();
}

const std::string& JsonField::text() const {
  expect(value_->is_string(), "a string", "字符串");
  return value_->get_ref<const std::string&>();
}

std::string JsonField::spelling() const {
  return value_->is_string() ? text() : json_text(*value_);
}

std::size_t JsonField::choice(std::span<const std::string_view> names) const {
  const auto name = std::ranges::find(names, text());
  const std::string listed = fmt::format("{}", fmt::join(names, ", "));
  expect(name != names.end(), "one of " + listed, " " + listed + " 之一");
  return static_cast<std::size_t>(name - names.begin());
}

void JsonField::reject(const Message& cause) const {
  throw InputError(path_.empty() ? cause : tr("{}: {}", "{}：{}", path_, cause));
}

void JsonField::expect(bool holds, std::string_view english, std::string_view chinese) const {
  if (!holds)
    reject(tr("must be {}, not {}", "必须是{}，而不是 {}",
              Message{std::string(english), std::string(chinese)},
              cut_utf8(json_text(*value_), 60)));
}

}  // namespace snakepit
