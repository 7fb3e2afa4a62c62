// Stands in for functions of the libraries, whose own code is not instrumented. The host points the
// bot's calls here, as check/checked_build.cpp lists them.

#include <unistd.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "check/runtime/runtime.h"

namespace snakepit::checking {

void* checked_memset(void* start, int byte, std::size_t bytes) CALLED_AS(snakepit_memset);
void* checked_memcpy(void* to, const void* from, std::size_t bytes) CALLED_AS(snakepit_memcpy);
char* checked_strcpy(char* to, const char* from) CALLED_AS(snakepit_strcpy);
int checked_scanf(const char* format, ...) CALLED_AS(snakepit_scanf);
int checked_fscanf(FILE* stream, const char* format, ...) CALLED_AS(snakepit_fscanf);
std::size_t checked_fread(void* to, std::size_t size, std::size_t count, FILE* stream)
    CALLED_AS(snakepit_fread);
int checked_fclose(FILE* stream) CALLED_AS(snakepit_fclose);
int checked_printf(const char* format, ...) CALLED_AS(snakepit_printf);
FILE* checked_freopen(const char* path, const char* mode, FILE* stream) CALLED_AS(snakepit_freopen);
void failed_assertion() CALLED_AS(snakepit_assertion);

namespace {

// A loop that ends at the first word that is no number is sound. One that goes on is not.
constexpr int kMostFailedScans = 20;
int failed_scans = 0;

void check_places(const char* format, va_list places, Address caller) {
  for (const char* next = format; (next = std::strchr(next, '%')) != nullptr && next[1] != '\0';
       next += 2) {
    if (next[1] != '%' && next[1] != '*') check_range(va_arg(places, void*), 1, true, caller);
  }
}

FILE* existing(FILE* stream, Address caller) {
  if (stream != nullptr) return stream;
  note(Kind::no_file, caller);
  end_move();
}

void note_stuck_scanf(Address caller) {
  Event* event = note(Kind::stuck_scanf, caller);
  if (event == nullptr) return;
  std::array<char, 13> unread{};
  const auto left = static_cast<std::size_t>(stdin->_IO_read_end - stdin->_IO_read_ptr);
  std::memcpy(unread.data(), stdin->_IO_read_ptr, left < unread.size() ? left : unread.size() - 1);
  set_name(*event, unread.data(), '\n');
}

}  // namespace

void* checked_memset(void* start, int byte, std::size_t bytes) {
  check_range(start, bytes, true, CALLER);
  return std::memset(start, byte, bytes);
}

void* checked_memcpy(void* to, const void* from, std::size_t bytes) {
  check_range(to, bytes, true, CALLER);
  check_range(from, bytes, false, CALLER);
  return std::memmove(to, from, bytes);
}

char* checked_strcpy(char* to, const char* from) {
  const std::size_t bytes = std::strlen(from) + 1;
  check_range(to, bytes, true, CALLER);
  return static_cast<char*>(std::memmove(to, from, bytes));
}

int checked_scanf(const char* format, ...) {
  va_list places;
  va_start(places, format);
  check_places(format, places, CALLER);
  va_end(places);
  va_start(places, format);
  const int count = std::vscanf(format, places);
  va_end(places);
  failed_scans = count == 0 && std::strstr(format, "%*") == nullptr ? failed_scans + 1 : 0;
  if (failed_scans == kMostFailedScans) note_stuck_scanf(CALLER);
  return count;
}

int checked_fscanf(FILE* stream, const char* format, ...) {
  va_list places;
  va_start(places, format);
  const int count = std::vfscanf(existing(stream, CALLER), format, places);
  va_end(places);
  return count;
}

std::size_t checked_fread(void* to, std::size_t size, std::size_t count, FILE* stream) {
  return std::fread(to, size, count, existing(stream, CALLER));
}

int checked_fclose(FILE* stream) {
  return std::fclose(existing(stream, CALLER));
}

int checked_printf(const char* format, ...) {
  std::array<char, 64> text{};
  va_list values;
  va_start(values, format);
  std::vsnprintf(text.data(), text.size(), format, values);
  va_end(values);
  note_unset(std::strtoll(text.data(), nullptr, 10), CALLER);
  va_start(values, format);
  const int count = std::vprintf(format, values);
  va_end(values);
  return count;
}

// A bot may well use the standard streams for its notes, once it has read its input or answered.
FILE* checked_freopen(const char* path, const char* mode, FILE* stream) {
  const bool is_unused = stream == stdin ? lseek(STDIN_FILENO, 0, SEEK_CUR) == 0 : stream == stdout;
  if (Event* event = is_unused && path != nullptr ? note(Kind::freopen, CALLER) : nullptr) {
    event->left = fileno(stream);
    set_name(*event, path);
  }
  if (stream == stdin && is_unused && path != nullptr) end_move();
  return std::freopen(path, mode, stream);
}

void failed_assertion() {
  note(Kind::container, CALLER);
  end_move();
}

}  // namespace snakepit::checking
