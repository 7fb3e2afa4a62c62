#include "core/log.h"

#include <fmt/chrono.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>
#include <mutex>

#include "core/text.h"

namespace snakepit {
namespace {

constexpr std::size_t kMaxEventBytes = 2000;  // so that a pipe takes a line in one piece

// systemd's journal adds the time itself, and reads a priority from the start of a line.
bool goes_to_journal() {
  const char* stream = std::getenv("JOURNAL_STREAM");
  struct stat status {};
  return stream != nullptr && fstat(STDERR_FILENO, &status) == 0 &&
         stream == fmt::format("{}:{}", status.st_dev, status.st_ino);
}

std::string log_line(std::string_view text, bool is_trouble) {
  static const bool is_for_journal = goes_to_journal();
  const std::string start = is_for_journal
                                ? (is_trouble ? "<4>" : "<6>")
                                : fmt::format("{:%F %T} ", fmt::localtime(std::time(nullptr)));
  // Users' text must not pass for a line of ours.
  const std::string flat = replace_all(printable(trim(text)), "\n", " | ");
  return fmt::format("{}{}{}\n", start, is_trouble ? "warning: " : "",
                     cut_utf8(flat, kMaxEventBytes));
}

void write_event(std::string_view text, bool is_trouble) {
  static std::mutex mutex;
  static std::size_t left_out = 0;
  std::string lines = log_line(text, is_trouble);
  const std::lock_guard lock(mutex);
  if (left_out > 0) lines.insert(0, log_line(fmt::format("{} lines were lost", left_out), true));
  pollfd output{STDERR_FILENO, POLLOUT, 0};
  const bool is_written = poll(&output, 1, 0) == 1 && output.revents == POLLOUT &&
                          write(STDERR_FILENO, lines.data(), lines.size()) > 0;
  left_out = is_written ? 0 : left_out + 1;
}

}  // namespace

void log_event(std::string_view text) {
  write_event(text, false);
}

void log_trouble(std::string_view text) {
  write_event(text, true);
}

void log_failure(std::string_view doing, const std::exception& error) {
  log_trouble(fmt::format("{}: {}", doing, error.what()));
}

}  // namespace snakepit
