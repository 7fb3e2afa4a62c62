#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>

#include "core/files.h"
#include "core/json.h"

// What coordinators and workers say to each other; docs/cluster.md describes it.
namespace snakepit::queue {

inline constexpr std::chrono::seconds kHelloInterval(1);
// How long a silent worker keeps its job. The ticket must not come round before that.
inline constexpr std::chrono::seconds kJobLease(4);
inline constexpr std::chrono::seconds kTicketLease(5);
inline constexpr int kMaxFailures = 5;  // of one job

inline constexpr std::size_t kLeastMessageBytes = kKilobyte;
inline constexpr std::size_t kMaxParcelBytes = 128 * kMegabyte;

inline constexpr const char* kHelloSubject = "snakepit.hello";

// "0.1.0/1": the release, and the version of these letters. Both sides must have the same, since a
// house bot or the sandbox may differ between releases, and with them the standings.
std::string own_release();

// Random, and fit for a subject.
std::string new_name();
// A job is called COORDINATOR.NUMBER, and letters about it go to that coordinator.
std::string subject_for(std::string_view job);

// The coordinator's word on a job.
enum class Word : std::uint8_t {
  go_on,
  cut_short,
  later,    // another worker has it, or should try it first
  forget,   // it is done, unwanted, or no longer this worker's
  refused,  // the worker is turned away, for the reason in "why"
};

inline constexpr std::array<std::string_view, 5> kWordNames{"go on", "cut short", "later", "forget",
                                                            "refused"};

constexpr std::string_view name_of(Word word) {
  return kWordNames[static_cast<std::size_t>(word)];
}

// A line of JSON, and any bytes.
struct Letter {
  Json head;
  std::string bytes{};

  static Letter saying(Word word) { return {{{"word", name_of(word)}}}; }
  // These throw InputError.
  static Letter open(std::string_view sealed);
  JsonField operator[](std::string_view key) const { return JsonField(head)[key]; }
  Word word() const { return static_cast<Word>((*this)["word"].choice(kWordNames)); }
  std::size_t size_at(std::string_view key) const;

  std::string sealed() const { return json_text(head) + "\n" + bytes; }
};

// How much of a source or a replay one letter can carry.
std::size_t piece_bytes(std::size_t max_message_bytes);

}  // namespace snakepit::queue
