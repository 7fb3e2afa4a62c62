#include "server/watching.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"
#include "server/match_access.h"

namespace snakepit::server {
namespace {

class FilmStream : public Stream {
 public:
  FilmStream(std::shared_ptr<LiveGame> game, FilmView view, bool may_steer)
      : game_(std::move(game)), watcher_{view}, may_steer_(may_steer) {}

  std::string pull(std::function<void()> wake) override {
    LiveGame::Lines lines = game_->film(watcher_, std::move(wake));
    has_ended_ = lines.are_last;
    return std::move(lines.text);
  }

  bool has_ended() const override { return has_ended_; }

  void receive(std::string_view message) override {
    if (!may_steer_) return;
    try {
      const Json json = parse_json(message);
      game_->steer(JsonField(json)["tick"].integer(0, kMaxTicks),
                   read_move(JsonField(json)["move"]));
    } catch (const InputError&) {
      return;  // as for a move that came too late: the game goes on waiting
    }
  }

 private:
  std::shared_ptr<LiveGame> game_;
  LiveGame::Watcher watcher_;
  bool may_steer_;
  bool has_ended_ = false;
};

Response respond_with_film(const Call& call, std::shared_ptr<Stream> stream) {
  if (call.request.wants_websocket) return {.stream = std::move(stream)};
  Response response{200, "application/jsonl"};
  while (!stream->has_ended()) {
    const std::string lines = stream->pull({});
    if (lines.empty()) break;
    response.body += lines;
  }
  return response;
}

}  // namespace

Response watch_match(const Call& call) {
  // In this order, since a game is stored before it is let go.
  std::shared_ptr<LiveGame> game = call.site.games.find(call.number(0));
  const store::StoredMatch match = stored_match(call, call.number(0));
  if (!game) {
    game = std::make_shared<LiveGame>();
    if (match.state == store::MatchState::failed) {
      game->fail(match.outcome);
    } else {
      game->complete(visible_replay(call, match));
    }
  }
  const bool may_steer = match.owner == call.account().id && match.plan.seats[0].is_by_hand();
  return respond_with_film(
      call, std::make_shared<FilmStream>(game, view_for(call, match.plan), may_steer));
}

Response watch_demo(const Call& call) {
  return respond_with_film(call,
                           std::make_shared<FilmStream>(call.site.demos.of(*call.rules().ruleset),
                                                        FilmView{0, true}, false));
}

}  // namespace snakepit::server
