#pragma once

#include "service/finals/broadcast.h"
#include "service/tournaments/tournaments.h"
#include "store/stage/finals.h"

namespace snakepit::service {

class LiveShow;

// Finals and one-off games, from their set-up to their prizes. Their games are computed ahead, and
// no call tells anyone of a result that has not been shown.
class Finals {
 public:
  using Id = store::FinalId;

  // Goes on computing those that the last run left unfinished.
  Finals(Host& host, GameQueue& games, Tournaments& tournaments);

  // For teachers. Call `create` in order with the uploads.
  Json preview(const Caller& caller, const JsonField& wishes, const RulesetName& ruleset);
  Id create(const Caller& caller, const JsonField& wishes, const RulesetName& ruleset);
  void remove(const Caller& caller, Id id);
  // Computes on after a failure.
  void resume(const Caller& caller, Id id);
  void control(const Caller& caller, Id id, const JsonField& body);

  // For any account. A show is JSON.
  Json list(const Caller& caller) const;
  std::string show(const Caller& caller, Id id);
  std::unique_ptr<Follower> follow(const Caller& caller, Id id);

  // Once the podium has been shown. The record is for any account, and the prizes for teachers.
  std::string record(const Caller& caller, Id id);
  Json prizes(const Caller& caller, Id id) const;
  File prize_sheet(const Caller& caller, Id id) const;

  // After a name or a colour has changed.
  void redress();

 private:
  // These throw a Refusal.
  store::StoredFinal find(Id id) const;
  store::StoredFinal find_over(Id id) const;
  std::shared_ptr<LiveShow> open(Id id);

  void compute(Id id);
  Spectator spectator(const Caller& caller, Id id) const;

  Host& host_;
  GameQueue& games_;
  Tournaments& tournaments_;
  std::mutex mutex_;
  std::map<Id, std::shared_ptr<LiveShow>> shows_;

  // The last one, since it takes seconds to make and a whole class may ask for it.
  std::mutex record_mutex_;
  std::string record_key_;
  std::string record_;
};

}  // namespace snakepit::service
