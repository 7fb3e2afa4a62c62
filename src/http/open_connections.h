#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <mutex>

namespace snakepit::http {

enum class Activity : std::uint8_t {
  nothing,       // idle, or its request's head is not whole
  watching,      // a WebSocket
  transferring,  // a body, either way
  being_served,
};

// The open connections, kept within a number and an amount of memory. A newcomer is never refused,
// or slow clients could shut everyone out: whoever costs least to lose is turned out instead.
class OpenConnections {
  struct Member {
    std::function<void()> close;
    Activity activity = Activity::nothing;
    std::size_t bytes = 0;
    bool is_inside = true;
  };

 public:
  OpenConnections(std::size_t max_count, std::size_t max_bytes)
      : max_count_(max_count), max_bytes_(max_bytes) {}

  // One connection's membership. It may end on any thread.
  class Place {
   public:
    Place(OpenConnections& connections, std::function<void()> close);
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;
    ~Place();

    // With the bytes that it holds. Any member may be turned out in here, this one too.
    void note(Activity activity, std::size_t bytes = 0);

   private:
    OpenConnections& connections_;
    std::list<Member>::iterator member_;
  };

  // Whether a request has begun and is not yet answered.
  bool is_busy() const;

 private:
  // Empty if all are within the limits.
  std::function<void()> take_one_out();

  const std::size_t max_count_;
  const std::size_t max_bytes_;
  mutable std::mutex mutex_;
  std::list<Member> inside_;  // the longest unchanged first
  std::list<Member> outside_;
  std::size_t bytes_ = 0;
};

}  // namespace snakepit::http
