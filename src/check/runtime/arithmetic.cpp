// Answers gcc's checks of indexes and arithmetic, and sees the two sides of each comparison.

#include <bit>

#include "check/runtime/runtime.h"

namespace snakepit::checking {

// As gcc describes them.
struct Type {
  std::uint16_t kind;
  std::uint16_t shape;  // twice the logarithm of its bits, and 1 if it has a sign
  char name;            // the first letter
};

struct Operation {
  const char* file;
  std::uint32_t line;
  std::uint32_t column;
  const Type* type;
  const Type* second_type;  // only of an index or a shift
};

void bad_index(const Operation& where, Address index) CALLED_AS(__ubsan_handle_out_of_bounds);
void bad_sum(const Operation& where, Address left, Address right)
    CALLED_AS(__ubsan_handle_add_overflow);
void bad_difference(const Operation& where, Address left, Address right)
    CALLED_AS(__ubsan_handle_sub_overflow);
void bad_product(const Operation& where, Address left, Address right)
    CALLED_AS(__ubsan_handle_mul_overflow);
void bad_negation(const Operation& where, Address value) CALLED_AS(__ubsan_handle_negate_overflow);
void bad_division(const Operation& where, Address left, Address right)
    CALLED_AS(__ubsan_handle_divrem_overflow);
void bad_shift(const Operation& where, Address left, Address right)
    CALLED_AS(__ubsan_handle_shift_out_of_bounds);
void compare_floats(float left, float right) CALLED_AS(__sanitizer_cov_trace_cmpf);
void compare_doubles(double left, double right) CALLED_AS(__sanitizer_cov_trace_cmpd);
void choose_case(std::int64_t value) CALLED_AS(__sanitizer_cov_trace_switch);

namespace {

template <typename Number>
constexpr Number kUnset = static_cast<Number>(0xFEFE'FEFE'FEFE'FEFE);

std::int64_t value_of(const Type& type, Address bits) {
  const unsigned width = 1U << (type.shape / 2U);
  if (width >= 64 || type.shape % 2 == 0) return static_cast<std::int64_t>(bits);
  return static_cast<std::int64_t>(bits << (64 - width)) >> (64 - width);
}

void note_overflow(const Type& type, Address left, char sign, Address right, Address caller) {
  if (note_unset(value_of(type, left), caller) || note_unset(value_of(type, right), caller)) return;
  Event* event = note(Kind::overflow, caller);
  if (event == nullptr) return;
  event->sign = sign;
  event->left = value_of(type, left);
  event->right = value_of(type, right);
  set_name(*event, &type.name);
}

template <typename Number>
[[gnu::always_inline]] inline void compare(Number left, Number right, Address caller) {
  if constexpr (sizeof(Number) >= 4) {
    if (!note_unset(left, caller)) note_unset(right, caller);
  } else if (left == kUnset<Number> || right == kUnset<Number>) {
    note(Kind::unset_use, caller);
  }
}

}  // namespace

// A counter or a sum that was never set stays near where it started.
bool note_unset(std::int64_t value, Address caller) {
  constexpr std::uint64_t kNear = 1U << 16U;
  for (const std::int64_t unset : std::array<std::int64_t, 3>{
           kUnset<std::int32_t>, kUnset<std::uint32_t>, kUnset<std::int64_t>}) {
    if (static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(unset) + kNear > 2 * kNear)
      continue;
    note(value == unset ? Kind::unset_use : Kind::near_unset, caller);
    return true;
  }
  return false;
}

void bad_index(const Operation& where, Address index) {
  const std::int64_t value = value_of(*where.second_type, index);
  if (note_unset(value, CALLER)) end_move();
  if (Event* event = note(Kind::index, CALLER)) {
    event->left = value;
    event->column = where.column;
    set_name(*event, &where.type->name);
  }
}

void bad_sum(const Operation& where, Address left, Address right) {
  note_overflow(*where.type, left, '+', right, CALLER);
}

void bad_difference(const Operation& where, Address left, Address right) {
  note_overflow(*where.type, left, '-', right, CALLER);
}

void bad_product(const Operation& where, Address left, Address right) {
  note_overflow(*where.type, left, '*', right, CALLER);
}

void bad_negation(const Operation& where, Address value) {
  note_overflow(*where.type, 0, '-', value, CALLER);
}

void bad_division(const Operation& where, Address left, Address right) {
  if (value_of(*where.type, right) != 0) {
    note_overflow(*where.type, left, '/', right, CALLER);
  } else if (Event* event = note(Kind::division, CALLER)) {
    event->left = value_of(*where.type, left);
  }
}

void bad_shift(const Operation& where, Address /*left*/, Address right) {
  if (Event* event = note(Kind::shift, CALLER)) {
    event->right = value_of(*where.second_type, right);
    set_name(*event, &where.type->name);
  }
}

void compare_floats(float left, float right) {
  if (std::bit_cast<std::int32_t>(left) == kUnset<std::int32_t> ||
      std::bit_cast<std::int32_t>(right) == kUnset<std::int32_t>)
    note(Kind::unset_use, CALLER);
}

void compare_doubles(double left, double right) {
  if (std::bit_cast<std::int64_t>(left) == kUnset<std::int64_t> ||
      std::bit_cast<std::int64_t>(right) == kUnset<std::int64_t>)
    note(Kind::unset_use, CALLER);
}

void choose_case(std::int64_t value) {
  note_unset(value, CALLER);
}

#define ANSWER_COMPARISONS_OF(bytes, Number)                                                   \
  void compare_##bytes(Number left, Number right) CALLED_AS(__sanitizer_cov_trace_cmp##bytes); \
  void compare_constant_##bytes(Number, Number value)                                          \
      CALLED_AS(__sanitizer_cov_trace_const_cmp##bytes);                                       \
  void compare_##bytes(Number left, Number right) {                                            \
    compare(left, right, CALLER);                                                              \
  }                                                                                            \
  void compare_constant_##bytes(Number, Number value) {                                        \
    compare(value, value, CALLER);                                                             \
  }

ANSWER_COMPARISONS_OF(1, std::int8_t)
ANSWER_COMPARISONS_OF(2, std::int16_t)
ANSWER_COMPARISONS_OF(4, std::int32_t)
ANSWER_COMPARISONS_OF(8, std::int64_t)

}  // namespace snakepit::checking
