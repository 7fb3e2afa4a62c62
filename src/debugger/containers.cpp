// The elements of the containers of libstdc++, by the names of its fields.

#include <algorithm>

#include "debugger/values.h"

namespace snakepit::debugger {
namespace {

constexpr int kMaxWrapping = 6;
constexpr std::size_t kMaxNodes = 2500;
constexpr std::uint64_t kDequeBlockBytes = 512;
// Of a tree's node, which has a colour and three links before its value.
constexpr std::uint64_t kLeftOffset = 16;
constexpr std::uint64_t kRightOffset = 24;
constexpr std::uint64_t kTreeValueOffset = 32;

Sequence values_in_nodes(std::vector<std::uint64_t> nodes, TypeId type, std::uint64_t offset) {
  const std::size_t count = nodes.size();
  return {count, [type, offset, all = std::move(nodes)](std::uint64_t index) {
            return Value{type, all.at(index) + offset};
          }};
}

}  // namespace

// At any depth.
std::optional<Value> Values::part(const Value& value, std::string_view name, int depth) const {
  for (const Field& field : type(value).fields) {
    if (depth > kMaxWrapping || !spend()) break;
    const Value inner{field.type, value.address + field.bit_offset / 8};
    if (field.name == name) return inner;
    if (const std::optional<Value> found = part(inner, name, depth + 1)) return found;
  }
  return std::nullopt;
}

std::uint64_t Values::word_in(const std::optional<Value>& value, std::string_view name) const {
  const std::optional<Value> field = value ? part(*value, name) : std::nullopt;
  return field ? bits_of(*field).value_or(0) : 0;
}

Sequence Values::deque_elements(const Value& deque, Value element) const {
  const std::uint64_t size = std::max<std::uint64_t>(size_of(element), 1);
  const std::uint64_t in_block = std::max<std::uint64_t>(kDequeBlockBytes / size, 1);
  const std::uint64_t first_block = word_in(part(deque, "_M_start"), "_M_node");
  const auto index_of = [&](const std::optional<Value>& end) {
    return (word_in(end, "_M_node") - first_block) / 8 * in_block +
           (word_in(end, "_M_cur") - word_in(end, "_M_first")) / size;
  };
  const std::uint64_t first = index_of(part(deque, "_M_start"));
  return {index_of(part(deque, "_M_finish")) - first, [=, this](std::uint64_t index) {
            const std::uint64_t at = first + index;
            const std::uint64_t block = memory_.word(first_block + at / in_block * 8).value_or(0);
            return Value{element.type, block + at % in_block * size};
          }};
}

std::vector<std::uint64_t> Values::tree_nodes(const Value& tree) const {
  std::vector<std::uint64_t> nodes;
  std::vector<std::uint64_t> above;
  std::uint64_t node = word_in(tree, "_M_parent");
  while ((node != 0 || !above.empty()) && nodes.size() <= kMaxNodes && above.size() < 100 &&
         spend()) {
    if (node != 0) {
      above.push_back(node);
      node = memory_.word(node + kLeftOffset).value_or(0);
    } else {
      nodes.push_back(above.back());
      above.pop_back();
      node = memory_.word(nodes.back() + kRightOffset).value_or(0);
    }
  }
  return nodes;
}

std::optional<Sequence> Values::container_elements(const Value& value, int depth) const {
  const Type& container = type(value);
  const std::string& name = container.name;
  if (container.arguments.empty() || depth > kMaxWrapping) return std::nullopt;
  const Value element{container.arguments[0]};
  const auto from = [&](std::uint64_t address) { return Value{element.type, address}; };
  const auto linked = [&](std::uint64_t node, std::uint64_t count) {
    std::vector<std::uint64_t> nodes;
    for (; node != 0 && nodes.size() < std::min(count, kMaxNodes + 1) && spend();
         node = memory_.word(node).value_or(0))
      nodes.push_back(node);
    return nodes;
  };
  // One that we cannot show whole is not shown as if it were.
  const auto whole = [](Sequence all) {
    return all.count <= kMaxNodes ? std::optional(std::move(all)) : std::nullopt;
  };

  if (name == "array")
    return run_of(from(value.address),
                  container.bytes / std::max<std::uint64_t>(size_of(element), 1));
  if (name == "basic_string")
    return run_of(from(word_in(value, "_M_p")), word_in(value, "_M_string_length"));
  if (name == "vector" && type(element).kind == Type::Kind::boolean) {
    const std::uint64_t start = word_in(part(value, "_M_start"), "_M_p");
    const std::optional<Value> finish = part(value, "_M_finish");
    return Sequence{(word_in(finish, "_M_p") - start) * 8 + word_in(finish, "_M_offset"),
                    [=](std::uint64_t index) {
                      return Value{element.type, start + index / 8, 0, index % 8, 1};
                    }};
  }
  if (name == "vector") {
    const std::uint64_t start = word_in(value, "_M_start");
    return run_of(from(start), (word_in(value, "_M_finish") - start) /
                                   std::max<std::uint64_t>(size_of(element), 1));
  }
  if (name == "deque") return deque_elements(value, element);
  if (name == "list") {
    return whole(values_in_nodes(linked(word_in(value, "_M_next"), word_in(value, "_M_size")),
                                 element.type, 16));
  }
  if (name == "_Rb_tree" && container.arguments.size() > 1)
    return whole(values_in_nodes(tree_nodes(value), container.arguments[1], kTreeValueOffset));
  if (name == "_Hashtable" && container.arguments.size() > 1) {
    return whole(
        values_in_nodes(linked(word_in(value, "_M_nxt"), word_in(value, "_M_element_count")),
                        container.arguments[1], 8));
  }
  // A queue, a stack, a set or a map wraps one of those.
  for (const Field& field : container.fields) {
    if (field.name == "c" || field.name == "_M_t" || field.name == "_M_h")
      return container_elements({field.type, value.address + field.bit_offset / 8}, depth + 1);
  }
  return std::nullopt;
}

}  // namespace snakepit::debugger
