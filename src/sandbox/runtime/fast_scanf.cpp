// 1200 calls of libc's scanf("%d") cost more than all the rest of a move. This reads the plain case
// straight from the stream's buffer, and leaves anything else to libc, with nothing consumed.

#include <bit>
#include <cstdarg>
#include <cstdint>
#include <cstdio>

#include "sandbox/runtime/wrap.h"

namespace snakepit::runtime {
int fill_buffer(FILE* stream) __asm__("__underflow");

namespace {

constexpr int kMaxDigits = 9;  // cannot overflow an int

bool is_space(char letter) {
  return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

const char* skip_spaces(const char* next, const char* end) {
  while (next < end && is_space(*next)) ++next;
  return next;
}

// Up to seven digits at once, with no branch on how many there are. Gives their count, or 0.
[[gnu::always_inline]] inline int read_short_number(const char* next, unsigned& value) {
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  std::uint64_t digits = 0;
  __builtin_memcpy(&digits, next, sizeof digits);
  digits ^= '0' * kEachByte;
  const int count = std::countr_zero((digits | (digits + 0x76 * kEachByte)) & 0x80 * kEachByte) / 8;
  if (count % 8 == 0 || std::endian::native != std::endian::little) return 0;
  digits <<= 64 - 8 * count;
  digits = (digits * 10 + (digits >> 8U)) & 0x00FF00FF00FF00FF;
  digits = (digits * 100 + (digits >> 16U)) & 0x0000FFFF0000FFFF;
  value = static_cast<unsigned>(digits * 10'000 + (digits >> 32U));
  return count;
}

enum class Format { other, number, number_then_spaces };

[[gnu::always_inline]] inline Format kind_of(const char* format) {
  if (format[0] == ' ') ++format;
  if (format[0] != '%' || format[1] != 'd') return Format::other;
  if (format[2] == '\0') return Format::number;
  return is_space(format[2]) && format[3] == '\0' ? Format::number_then_spaces : Format::other;
}

// Succeeds only if what ends the match is in the buffer too, as more digits may be still to come.
[[gnu::always_inline]] inline bool scan_number(FILE* stream, const char* format, int* result) {
  const Format kind = kind_of(format);
  if (kind == Format::other || stream->_mode > 0) return false;  // a wide stream
  if (stream->_IO_read_ptr >= stream->_IO_read_end &&
      (stream != stdin || fill_buffer(stream) == EOF))
    return false;
  const char* const end = stream->_IO_read_end;
  const char* next = stream->_IO_read_ptr;
  next = skip_spaces(next, end);
  const bool negative = next < end && *next == '-';
  next += negative ? 1 : 0;
  const char* const digits = next;
  unsigned value = 0;
  for (; next < end && is_digit(*next); ++next)
    value = value * 10 + static_cast<unsigned>(*next - '0');
  if (next == digits || next - digits > kMaxDigits) return false;
  if (kind == Format::number_then_spaces) next = skip_spaces(next, end);
  if (next == end) return false;
  stream->_IO_read_ptr = const_cast<char*>(next);
  *result = negative ? -static_cast<int>(value) : static_cast<int>(value);
  return true;
}

}  // namespace

// Where the format takes no argument, `va_arg` fetches a saved register that is then not used.
#define SCAN_AND_RETURN(stream, libc_scan)                \
  va_list arguments;                                      \
  va_start(arguments, format);                            \
  int* const first = va_arg(arguments, int*);             \
  va_end(arguments);                                      \
  if (scan_number(stream, format, first)) return 1;       \
  va_start(arguments, format);                            \
  const int count = libc_scan(stream, format, arguments); \
  va_end(arguments);                                      \
  return count

#if defined(__x86_64__)
// For a plain "%d", saving a variadic function's arguments would cost more than the work.
#define ENTER_SCANF(name)                                                            \
  __asm__(".pushsection .text; .p2align 5; .globl __wrap_" #name "; __wrap_" #name   \
          ":"                                                                        \
          "cmpb $'%', (%rdi); jne 1f; cmpb $'d', 1(%rdi); jne 1f; cmpb $0, 2(%rdi);" \
          "je snakepit_scan_one; 1: jmp snakepit_quick_" #name "; .popsection");
#define BEHIND_ENTRY(name) __asm__("snakepit_quick_" #name)
#else
#define ENTER_SCANF(name)
#define BEHIND_ENTRY(name) WRAPS(name)
#endif

// glibc has one pair of functions for each edition of C.
#define WRAP_SCANF_PAIR(edition, prefix)                                             \
  int libc_scan_##edition(FILE*, const char*, va_list) __asm__(#prefix "vfscanf");   \
  ENTER_SCANF(prefix##scanf)                                                         \
  int scanf_##edition(const char* format, ...) BEHIND_ENTRY(prefix##scanf);          \
  int fscanf_##edition(FILE* stream, const char* format, ...) WRAPS(prefix##fscanf); \
  int scanf_##edition(const char* format, ...) {                                     \
    SCAN_AND_RETURN(stdin, libc_scan_##edition);                                     \
  }                                                                                  \
  int fscanf_##edition(FILE* stream, const char* format, ...) {                      \
    SCAN_AND_RETURN(stream, libc_scan_##edition);                                    \
  }

WRAP_SCANF_PAIR(c89, )
WRAP_SCANF_PAIR(c99, __isoc99_)
#if __GLIBC_PREREQ(2, 38)
WRAP_SCANF_PAIR(c23, __isoc23_)
#endif

int scan_one(const char* format, int* result) __asm__("snakepit_scan_one");
[[gnu::aligned(64)]] int scan_one(const char* format, int* result) {
  FILE* const stream = stdin;
  char* const next = stream->_IO_read_ptr;
  constexpr std::ptrdiff_t kRoom = 10;  // for a space, a sign and eight bytes
  if (stream->_IO_read_end - next < kRoom || next[0] != ' ' || stream->_mode > 0)
    return scanf_c99(format, result);
  if (next[1] == '0' && next[2] == ' ') {  // most cells are empty
    stream->_IO_read_ptr = next + 2;
    *result = 0;
    return 1;
  }
  const int minus = next[1] == '-' ? 1 : 0;
  unsigned value = 0;
  const int digits = read_short_number(next + 1 + minus, value);
  if (digits == 0) return scanf_c99(format, result);
  stream->_IO_read_ptr = next + 1 + minus + digits;
  *result = (1 - 2 * minus) * static_cast<int>(value);
  return 1;
}

}  // namespace snakepit::runtime
