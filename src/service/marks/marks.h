#pragma once

#include <cstdint>
#include "service/tournaments/tournaments.h"

namespace snakepit::service {

// Each assignment's marks, from working them out to the gradebook. Staff see the latest marking and
// all adjustments, an assistant only for their classes. Students see what was last published.
class Marks {
 public:
  using Id = std::int64_t;  // of an assignment

  // Takes up the markings that the last run left unfinished.
  Marks(Host& host, GameQueue& games, Tournaments& tournaments);

  // Call it in order with the uploads.
  void start(const Caller& caller, Id id, const JsonField& body);
  void stop(const Caller& caller, Id id);
  void adjust(const Caller& caller, Id id, const std::string& student, const JsonField& body);
  void publish(const Caller& caller, Id id, const JsonField& body);

  Json list(const Caller& caller, Id id) const;
  // How one mark arose, down to its games.
  Json explain(const Caller& caller, Id id, const std::string& student);
  Json own_marks(const Caller& caller) const;

  Json gradebook(const Caller& caller) const;
  File export_gradebook(const Caller& caller, const std::string& file);

 private:
  Host& host_;
  GameQueue& games_;
  Tournaments& tournaments_;
};

}  // namespace snakepit::service
