#include "api/film_stream.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"

namespace snakepit::api {
namespace {

class FilmStream : public http::Stream {
 public:
  explicit FilmStream(service::Games::Viewing viewing)
      : game_(std::move(viewing.game)), watcher_{viewing.view}, may_steer_(viewing.may_steer) {}

  std::string pull(std::function<void()> wake) override {
    service::LiveGame::Lines lines = game_->film(watcher_, std::move(wake));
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
  std::shared_ptr<service::LiveGame> game_;
  service::LiveGame::Watcher watcher_;
  bool may_steer_;
  bool has_ended_ = false;
};

}  // namespace

Response film_response(const Call& call, service::Games::Viewing viewing) {
  auto stream = std::make_shared<FilmStream>(std::move(viewing));
  if (call.request.wants_websocket) return {.stream = std::move(stream)};
  Response response{200, "application/jsonl"};
  while (!stream->has_ended()) {
    const std::string lines = stream->pull({});
    if (lines.empty()) break;
    response.body += lines;
  }
  return response;
}

}  // namespace snakepit::api
