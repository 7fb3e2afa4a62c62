#include "debugger/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/text.h"

namespace snakepit::debugger {
namespace {

using Kind = Type::Kind;

constexpr int kMaxNesting = 8;
constexpr std::size_t kTextBytes = 60;
constexpr std::size_t kStringBytes = 100;
constexpr std::size_t kMaxDigestBytes = 16 << 20;

std::string escaped(char letter) {
  constexpr std::string_view kSpecial{"\0\n\r\t\\", 5};
  const std::size_t special = kSpecial.find(letter);
  return special == std::string_view::npos ? std::string(1, letter)
                                           : std::string{'\\', "0nrt\\"[special]};
}

std::uint64_t mixed(std::uint64_t digest, std::uint64_t more) {
  return (std::rotl(digest, 23) ^ more) * 0x9e3779b97f4a7c15 + 1;
}

std::string braced(std::uint64_t count, const std::function<std::string(std::uint64_t)>& text_at) {
  std::string text = "{";
  for (std::uint64_t index = 0; index < count; ++index) {
    if (index > 0) text += ", ";
    if (text.size() > kTextBytes) return text + "…}";
    text += text_at(index);
  }
  return text + "}";
}

}  // namespace

Named Values::declare(const Variable& variable, std::uint64_t frame) {
  return variables_.emplace_back(
      Named{variable.name, referred({variable.type, address_at(variable.place, frame), frame})});
}

std::uint64_t Values::address_at(const Place& place, std::uint64_t frame) const {
  if (place.offsets.empty()) return 0;
  std::uint64_t address = (place.is_in_frame ? frame : 0) + place.offsets[0];
  for (std::size_t index = 1; index < place.offsets.size(); ++index)
    address = memory_.word(address).value_or(0) + place.offsets[index];
  return address;
}

std::uint64_t Values::length_of(const Type& array, std::uint64_t frame) const {
  return array.last_index.offsets.empty() ? array.count : address_at(array.last_index, frame) + 1;
}

std::uint64_t Values::size_of(const Value& value) const {
  std::uint64_t count = 1;
  const Type* inner = &type(value);
  for (int depth = 0; inner->kind == Kind::array && depth < kMaxNesting; ++depth) {
    count *= length_of(*inner, value.frame);
    inner = &symbols_.type(inner->target);
  }
  return count * inner->bytes;
}

Value Values::referred(Value value) const {
  if (type(value).kind != Kind::reference) return value;
  return {type(value).target, memory_.word(value.address).value_or(0), value.frame};
}

std::optional<Value> Values::pointee(const Value& pointer) const {
  if (type(pointer).kind != Kind::pointer) return std::nullopt;
  const Value target{type(pointer).target, memory_.word(pointer.address).value_or(0),
                     pointer.frame};
  if (type(target).kind == Kind::unknown || !memory_.word(target.address, 1)) return std::nullopt;
  return target;
}

std::string Values::type_name(const Value& value) const {
  std::string after;
  const Type* inner = &type(value);
  for (int depth = 0; depth < kMaxNesting; ++depth) {
    if (inner->kind == Kind::array) {
      if (after.starts_with('*')) after = fmt::format("({})", after);
      after += fmt::format("[{}]", length_of(*inner, value.frame));
    } else if (inner->kind == Kind::pointer) {
      after.insert(0, "*");
    } else if (inner->is_from_library && !inner->arguments.empty() &&
               (inner->name == "vector" || inner->name == "queue" || inner->name == "deque")) {
      return inner->name + "<" + (spend(1000) ? type_name({inner->arguments[0]}) : std::string()) +
             ">" + after;
    } else {
      break;
    }
    inner = &symbols_.type(inner->target);
  }
  const std::string& name = inner->name;
  if (name.empty()) return (inner->kind == Kind::record ? "struct" : "void") + after;
  return (name == "basic_string" ? "string" : name) + after;
}

bool Values::is_scalar(const Value& value) const {
  const Kind kind = type(value).kind;
  return kind == Kind::integer || kind == Kind::character || kind == Kind::boolean ||
         kind == Kind::real;
}

// With its sign extended.
std::optional<std::uint64_t> Values::bits_of(const Value& value) const {
  const std::uint64_t width = value.bits > 0 ? value.bits : 8 * type(value).bytes;
  if (width == 0 || width > 64) return std::nullopt;
  const std::optional<std::uint64_t> word =
      memory_.word(value.address, (value.first_bit + width + 7) / 8);
  if (!word) return std::nullopt;
  const std::uint64_t high = *word >> value.first_bit << (64 - width);
  return type(value).is_signed
             ? static_cast<std::uint64_t>(static_cast<std::int64_t>(high) >> (64 - width))
             : high >> (64 - width);
}

std::optional<double> Values::number(const Value& value) const {
  if (!is_scalar(value) || !spend()) return std::nullopt;
  const Type& scalar = type(value);
  if (long double wide = 0; scalar.kind == Kind::real && scalar.bytes == sizeof wide) {
    if (!memory_.read(value.address, {reinterpret_cast<char*>(&wide), sizeof wide})) return {};
    return static_cast<double>(wide);
  }
  const std::optional<std::uint64_t> bits = bits_of(value);
  if (!bits) return std::nullopt;
  if (scalar.kind == Kind::real) {
    return scalar.bytes == sizeof(float) ? std::bit_cast<float>(static_cast<std::uint32_t>(*bits))
                                         : std::bit_cast<double>(*bits);
  }
  return scalar.is_signed ? static_cast<double>(static_cast<std::int64_t>(*bits))
                          : static_cast<double>(*bits);
}

Sequence Values::run_of(Value first, std::uint64_t count) const {
  return {count, [first, size = size_of(first)](std::uint64_t index) {
            return Value{first.type, first.address + index * size, first.frame};
          }};
}

std::vector<Named> Values::members(const Value& record, int depth) const {
  std::vector<Named> found;
  for (const Field& field : type(record).fields) {
    if (depth > kMaxNesting || !spend()) break;
    const Value value{field.type, record.address + field.bit_offset / 8, record.frame,
                      field.bit_offset % 8, field.bits};
    if (field.name.empty()) {
      std::ranges::move(members(value, depth + 1), std::back_inserter(found));
    } else if (!field.name.starts_with("_vptr") &&
               !(type(record).is_from_library && field.name.starts_with('_'))) {
      found.push_back({field.name, referred(value)});
    }
  }
  return found;
}

std::vector<Named> Values::fields(const Value& value) const {
  return members(pointee(value).value_or(value));
}

// Goes down into the variable that holds it, as far as something of its own size and kind.
Values::Target Values::target_of(const Value& pointee) const {
  const std::uint64_t size = std::max<std::uint64_t>(size_of(pointee), 1);
  const auto holds = [&](const Named& each) {
    return spend() && pointee.address - each.value.address < size_of(each.value);
  };
  const auto variable = std::ranges::find_if(variables_, holds);
  if (variable == variables_.end()) {
    const std::optional<tracing::Block> block =
        spend(100) ? memory_.allocation_at(pointee.address) : std::nullopt;
    return {"", block ? (block->address + block->bytes - pointee.address) / size : 1};
  }
  Named inner = *variable;
  std::uint64_t end = 0;  // of the array that it is in, with all its dimensions
  for (int depth = 0; depth < kMaxNesting; ++depth) {
    const Type& outer = type(inner.value);
    if (outer.kind == type(pointee).kind && size_of(inner.value) <= size) break;
    if (outer.kind == Kind::array) {
      if (end == 0) end = inner.value.address + size_of(inner.value);
      inner.value.type = outer.target;
      const std::uint64_t stride = std::max<std::uint64_t>(size_of(inner.value), 1);
      const std::uint64_t index = (pointee.address - inner.value.address) / stride;
      inner.name += fmt::format("[{}]", index);
      inner.value.address += index * stride;
      continue;
    }
    const std::vector<Named> parts = members(inner.value);
    const auto field = std::ranges::find_if(parts, holds);
    if (field == parts.end()) break;
    inner = {inner.name + "." + field->name, field->value};
    end = 0;
  }
  return {inner.name, end == 0 ? 1 : (end - pointee.address) / size};
}

std::optional<Sequence> Values::elements(const Value& value) const {
  const Type& whole = type(value);
  if (!spend()) return std::nullopt;
  if (whole.kind == Kind::array)
    return run_of({whole.target, value.address, value.frame}, length_of(whole, value.frame));
  if (whole.is_from_library) return container_elements(value);
  const std::optional<Value> first = pointee(value);
  if (!first) return std::nullopt;
  const std::uint64_t count = std::max<std::uint64_t>(target_of(*first).count, 1);
  if (count == 1 && type(*first).kind == Kind::record) return std::nullopt;  // it has fields
  return run_of(*first, count);
}

std::string Values::scalar_text(const Value& value) const {
  const Type& scalar = type(value);
  if (scalar.kind == Kind::real) {
    const std::optional<double> real = number(value);
    return real ? fmt::format("{:.{}g}", *real, scalar.bytes == sizeof(float) ? 7 : 15) : "?";
  }
  const std::optional<std::uint64_t> bits = bits_of(value);
  if (!bits) return "?";
  const auto whole = static_cast<std::int64_t>(*bits);
  if (scalar.kind == Kind::boolean && *bits <= 1) return *bits == 1 ? "true" : "false";
  if (scalar.kind == Kind::character && ((whole >= ' ' && whole <= '~') || whole == '\n'))
    return fmt::format("'{}' ({})", escaped(static_cast<char>(whole)), whole);
  if (const auto named = scalar.enumerators.find(whole); named != scalar.enumerators.end())
    return fmt::format("{} ({})", named->second, whole);
  return scalar.is_signed ? std::to_string(whole) : std::to_string(*bits);
}

// None if the letters are small numbers, and no text.
std::optional<std::string> Values::string_text(const Sequence& letters, bool ends_at_zero) const {
  std::string text;
  std::uint64_t index = 0;
  for (; index < std::min(letters.count, kStringBytes); ++index) {
    const auto letter = static_cast<char>(bits_of(letters.at(index)).value_or(0));
    if (letter == 0 && ends_at_zero) break;
    if (static_cast<unsigned char>(letter) < ' ' && escaped(letter).size() == 1) return {};
    text += escaped(letter);
  }
  if (valid_utf8(text) != text && index < kStringBytes) return std::nullopt;
  return fmt::format("\"{}{}\"", valid_utf8(text), index == kStringBytes ? "…" : "");
}

std::string Values::pointer_text(const Value& value, int depth) const {
  const std::optional<std::uint64_t> address = memory_.word(value.address);
  if (!address || *address == 0) return address ? "NULL" : "?";
  const std::optional<Value> first = pointee(value);
  if (!first) {
    for (const Function& function : symbols_.functions) {
      if (spend() && !function.code.empty() && function.code[0].first == *address)
        return "&" + function.name;
    }
    return memory_.word(*address, 1) ? "→ …" : "→ ?";
  }
  if (type(*first).kind == Kind::character) {
    if (auto string = string_text(run_of(*first, kStringBytes), true)) return std::move(*string);
  }
  const Target target = target_of(*first);
  const std::string name = target.name.empty() ? "" : "&" + target.name;
  if (depth > 0) return name.empty() ? "→ …" : name;
  const Sequence all = run_of(*first, target.count);
  const std::string content =
      target.count <= 1 || (!name.empty() && !name.ends_with("[0]"))
          ? text(*first, 1)
          : braced(all.count, [&](std::uint64_t index) { return text(all.at(index), 1); });
  return fmt::format("{}{}→ {}", name, name.empty() ? "" : " ", content);
}

std::string Values::text(const Value& value, int depth) const {
  if (depth > kMaxNesting || !spend()) return "…";
  if (is_scalar(value)) return scalar_text(value);
  if (type(value).kind == Kind::pointer) return pointer_text(value, depth);
  if (const std::optional<Sequence> all = elements(value)) {
    const bool is_string = type(value).name == "basic_string";
    // An array that starts with a zero may well be flags, with more behind it.
    if (is_string || (all->count > 0 && type(all->at(0)).kind == Kind::character &&
                      bits_of(all->at(0)).value_or(0) != 0)) {
      if (auto string = string_text(*all, !is_string)) return std::move(*string);
    }
    return braced(all->count, [&](std::uint64_t index) { return text(all->at(index), depth + 1); });
  }
  const std::vector<Named> parts = members(value);
  if (parts.empty()) return "…";
  return braced(parts.size(), [&](std::uint64_t index) {
    const std::string content = text(parts[index].value, depth + 1);
    return type(value).name == "pair" ? content : parts[index].name + " = " + content;
  });
}

// Whether its bytes are all that there is to it. Those between a struct's fields are anything.
bool Values::is_flat(const Value& value, int depth) const {
  if (type(value).kind != Kind::array) return is_scalar(value) && value.bits == 0;
  return depth < kMaxNesting && is_flat({type(value).target}, depth + 1);
}

std::uint64_t Values::digest(const Value& value, int depth) const {
  if (depth > kMaxNesting || !spend()) return 0;
  if (is_scalar(value)) return bits_of(value).value_or(0);
  std::uint64_t sum = 0;
  if (is_flat(value, 0)) {
    const std::uint64_t size = std::min(size_of(value), kMaxDigestBytes);
    std::array<char, tracing::kPageBytes> page{};
    for (std::uint64_t done = 0; done < size && spend(4); done += page.size()) {
      const std::span<char> part(page.data(), std::min(page.size(), size - done));
      if (!memory_.read(value.address + done, part)) break;
      sum = mixed(sum, std::hash<std::string_view>()({part.data(), part.size()}));
    }
    return sum;
  }
  // Pointers are followed only so far as an array of rows needs.
  if (type(value).kind == Kind::pointer && depth > 1)
    return memory_.word(value.address).value_or(0) == 0 ? 0 : 1;
  if (const std::optional<Sequence> all = elements(value)) {
    sum = all->count;
    for (std::uint64_t index = 0; index < std::min<std::uint64_t>(all->count, 5000); ++index)
      if (allowance_ > 0) sum = mixed(sum, digest(all->at(index), depth + 1));
    return sum;
  }
  for (const Named& field : fields(value)) sum = mixed(sum, digest(field.value, depth + 1));
  return sum;
}

}  // namespace snakepit::debugger
