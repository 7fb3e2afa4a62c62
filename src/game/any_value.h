#pragma once

#include <any>

namespace snakepit {

// A value of a type that only one ruleset knows, which all others can copy and compare.
class AnyValue {
 public:
  template <typename Value>
  static AnyValue of(Value value) {
    AnyValue any;
    any.value_ = std::move(value);
    any.equals_ = [](const AnyValue& one, const AnyValue& other) {
      return one.as<Value>() == other.as<Value>();
    };
    return any;
  }

  template <typename Value>
  Value& as() {
    return std::any_cast<Value&>(value_);
  }
  template <typename Value>
  const Value& as() const {
    return std::any_cast<const Value&>(value_);
  }

  bool operator==(const AnyValue& other) const {
    return value_.type() == other.value_.type() && (!value_.has_value() || equals_(*this, other));
  }

 private:
  std::any value_;
  bool (*equals_)(const AnyValue&, const AnyValue&) = nullptr;
};

}  // namespace snakepit
