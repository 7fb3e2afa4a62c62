#pragma once

#include <cstdint>

#include "service/games/game_queue.h"
#include "store/practice/studies.h"

namespace snakepit::service {

inline constexpr std::chrono::minutes kLongestStudy(15);  // others may be waiting

// With each of its messages, as `both_languages` stored them, in one.
Json in_one_language(Json outcome, bool in_chinese);

// What either kind of study needs while it runs. Once it is stopped, these throw Abandoned.
class StudyRun {
 public:
  StudyRun(Host& host, GameQueue& games, const store::StoredStudy& study)
      : host_(host), games_(games), id_(study.id), rules_(study.rules), seed_(study.seed) {}

  Host& host() const { return host_; }
  Cores& cores() const { return games_.runner().cores(); }
  const Rules& rules() const { return rules_; }
  std::uint64_t seed() const { return seed_; }

  // The version's. It is read anew each time, since the student's ID may have been corrected.
  store::PlannedSeat own_seat(const store::Connection& db) const;
  // With as many of those house bots as have room.
  store::Plan plan_against(std::span<const std::string_view> house_bots, std::uint64_t seed) const;
  Replay play(const Job& job) const;

  // It is stored when the stage changes, and otherwise once a second at most.
  void note_progress(std::string_view stage, std::size_t games, std::size_t most_games);
  // `outcome` runs in the transaction that ends the study.
  void finish(const std::function<Json(const store::Connection&)>& outcome) const;

 private:
  Host& host_;
  GameQueue& games_;
  std::int64_t id_;
  Rules rules_;
  std::uint64_t seed_;
  std::string noted_stage_;
  std::chrono::steady_clock::time_point noted_at_;
};

}  // namespace snakepit::service
