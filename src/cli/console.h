#pragma once

#include <chrono>
#include <string_view>

namespace snakepit::console {

// To standard output as it is: JSON, or bytes for another program.
void emit(std::string_view bytes);

// One line or more for a person, on standard output. No text can steer their terminal.
enum class Tone { plain, strong };
void say(std::string_view text, Tone tone = Tone::plain);

// The same on standard error.
void note(std::string_view text);

// Throws if standard output could not be written.
void flush();

bool user_reads_chinese();

// Whether a person is at a terminal, and this runs in its foreground.
bool can_ask();
// Only a "y" does.
bool agrees(std::string_view question);

// A bar on standard error, if that is a terminal.
class Progress {
 public:
  // `what` follows the counts: "3 of 10 games".
  Progress(std::size_t total, std::string_view what);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { hide(); }

  void advance();
  // Until the next step, so that other output can use the line.
  void hide();

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t total_;
  std::string_view what_;
  std::size_t done_ = 0;
  bool visible_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point drawn_ = start_;
};

}  // namespace snakepit::console
