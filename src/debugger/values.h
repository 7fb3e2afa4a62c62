#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "debugger/snapshot.h"
#include "debugger/symbols.h"

namespace snakepit::debugger {

// Something in a bot's memory.
struct Value {
  TypeId type = 0;
  std::uint64_t address = 0;
  std::uint64_t frame = 0;  // the pointer of the frame that holds the lengths of its arrays
  std::uint64_t first_bit = 0;
  std::uint64_t bits = 0;  // only of a bit field
};

struct Named {
  std::string name;
  Value value;
};

// The elements of an array or a container, or those that a pointer leads to.
struct Sequence {
  std::uint64_t count = 0;
  std::function<Value(std::uint64_t)> at;
};

// Reads values by their types. Types and memory are the bot's, so either may be circular or huge:
// all work comes out of an allowance, after which everything reads as unknown.
class Values {
 public:
  Values(const Symbols& symbols, const Snapshot& memory) : symbols_(symbols), memory_(memory) {}

  // Also makes it known as something that pointers may lead into.
  Named declare(const Variable& variable, std::uint64_t frame);
  // So that one huge variable leaves some for the next.
  void renew_allowance() const {
    reserve_ += std::max<std::int64_t>(allowance_, 0);
    allowance_ = std::min(reserve_, kAllowance);
    reserve_ -= allowance_;
  }

  const Type& type(const Value& value) const { return symbols_.type(value.type); }
  std::string type_name(const Value& value) const;
  bool is_scalar(const Value& value) const;
  std::optional<double> number(const Value& value) const;
  std::optional<Sequence> elements(const Value& value) const;
  // Of a struct, or of the one that a pointer leads to.
  std::vector<Named> fields(const Value& value) const;

  // On one line, and cut short.
  std::string text(const Value& value) const { return text(value, 0); }
  // It changes with the content, and not with addresses, which differ from run to run.
  std::uint64_t digest(const Value& value) const { return digest(value, 0); }

 private:
  static constexpr std::int64_t kAllowance = 60'000;

  struct Target {
    std::string name;  // "map[3][4]", or none if it is in no variable
    std::uint64_t count = 1;
  };

  bool spend(std::int64_t work = 1) const { return (allowance_ -= work) >= 0; }
  std::uint64_t address_at(const Place& place, std::uint64_t frame) const;
  std::uint64_t length_of(const Type& array, std::uint64_t frame) const;
  std::uint64_t size_of(const Value& value) const;
  Value referred(Value value) const;
  std::optional<Value> pointee(const Value& pointer) const;
  std::optional<std::uint64_t> bits_of(const Value& value) const;
  std::vector<Named> members(const Value& record, int depth = 0) const;
  Sequence run_of(Value first, std::uint64_t count) const;
  Target target_of(const Value& pointee) const;
  bool is_flat(const Value& value, int depth) const;

  std::string text(const Value& value, int depth) const;
  std::string scalar_text(const Value& value) const;
  std::string pointer_text(const Value& value, int depth) const;
  std::optional<std::string> string_text(const Sequence& letters, bool ends_at_zero) const;
  std::uint64_t digest(const Value& value, int depth) const;

  // containers.cpp
  std::optional<Sequence> container_elements(const Value& value, int depth = 0) const;
  std::optional<Value> part(const Value& value, std::string_view name, int depth = 0) const;
  std::uint64_t word_in(const std::optional<Value>& value, std::string_view name) const;
  Sequence deque_elements(const Value& deque, Value element) const;
  std::vector<std::uint64_t> tree_nodes(const Value& tree) const;

  const Symbols& symbols_;
  const Snapshot& memory_;
  std::vector<Named> variables_;
  mutable std::int64_t allowance_ = kAllowance;
  mutable std::int64_t reserve_ = 30 * kAllowance;
};

}  // namespace snakepit::debugger
