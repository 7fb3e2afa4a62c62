#include "cli/console.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "core/descriptor.h"
#include "core/text.h"

namespace snakepit::console {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_screen(int stream) {
  return isatty(stream) != 0 && variable("TERM") != "dumb";
}

void to_error_stream(std::string_view bytes) {
  std::fwrite(bytes.data(), 1, bytes.size(), stderr);
}

}  // namespace

void emit(std::string_view bytes) {
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  checked(std::ferror(stdout) != 0 ? -1 : 0, "write to standard output");
}

void say(std::string_view text, Tone tone) {
  const bool bold =
      tone == Tone::strong && is_screen(STDOUT_FILENO) && variable("NO_COLOR").empty();
  emit(bold ? "\x1b[1m" + printable(text) + "\x1b[0m\n" : printable(text) + "\n");
}

void note(std::string_view text) {
  to_error_stream(printable(text) + "\n");
}

void flush() {
  checked(std::fflush(stdout), "write to standard output");
}

bool can_ask() {
  return isatty(STDERR_FILENO) != 0 && tcgetpgrp(STDIN_FILENO) == getpgrp();
}

bool agrees(std::string_view question) {
  to_error_stream(printable(question) + " [y/N] ");
  std::string answer;
  for (int letter = 0; (letter = std::getchar()) != EOF && letter != '\n';)
    answer += static_cast<char>(letter);
  answer = ascii_lower(trim(answer));
  return answer == "y" || answer == "yes" || answer == "是";
}

bool user_reads_chinese() {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (!variable(name).empty()) return variable(name).starts_with("zh");
  }
  return false;
}

Progress::Progress(std::size_t total, std::string_view what) : total_(total), what_(what) {}

void Progress::advance() {
  ++done_;
  const Clock::time_point now = Clock::now();
  if (now - drawn_ < std::chrono::milliseconds(100) || !is_screen(STDERR_FILENO)) return;
  constexpr std::size_t kWidth = 30;
  const double seconds = std::chrono::duration<double>(now - start_).count();
  const auto left = static_cast<std::int64_t>(seconds / static_cast<double>(done_) *
                                              static_cast<double>(total_ - done_));
  to_error_stream(fmt::format("\r[{:<{}}] {} of {} {}, {}:{:02} left\x1b[K",
                              std::string(kWidth * done_ / total_, '#'), kWidth, done_, total_,
                              what_, left / 60, left % 60));
  drawn_ = now;
  visible_ = true;
}

void Progress::hide() {
  if (std::exchange(visible_, false)) to_error_stream("\r\x1b[K");
}

}  // namespace snakepit::console
