// 1200 calls of libc's scanf("%d") cost more than all the rest of a move. This reads the plain case
// straight from the stream's buffer, and leaves anything else to libc, with nothing consumed.

#include <cstdarg>
#include <cstdio>

#include "sandbox/runtime/wrap.h"

namespace snakepit::runtime {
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
  if (kind == Format::other || stream->_mode >= 0) return false;  // a wide or unused stream
  const char* const end = stream->_IO_read_end;
  const char* next = stream->_IO_read_ptr;
  if (kind == Format::number && end - next > 2 && next[0] == ' ' && next[1] == '0' &&
      next[2] == ' ') {
    stream->_IO_read_ptr += 2;  // most cells are empty
    *result = 0;
    return true;
  }
  next = skip_spaces(next, end);
  const bool negative = next < end && *next == '-';
  if (negative) ++next;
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

// glibc has one pair of functions for each edition of C.
#define WRAP_SCANF_PAIR(edition, prefix)                                             \
  int libc_scan_##edition(FILE*, const char*, va_list) __asm__(#prefix "vfscanf");   \
  int scanf_##edition(const char* format, ...) WRAPS(prefix##scanf);                 \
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

}  // namespace snakepit::runtime
