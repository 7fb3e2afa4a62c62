// The final: its set-up, its show, and how snakes look in it.

#include <nlohmann/json.hpp>

#include "api/replay_page.h"
#include "api/route.h"
#include "core/text.h"

namespace snakepit::api {
namespace {

class ShowStream : public http::Stream {
 public:
  explicit ShowStream(std::unique_ptr<service::Follower> follower)
      : follower_(std::move(follower)) {}

  std::string pull(std::function<void()> wake) override { return follower_->pull(std::move(wake)); }
  bool has_ended() const override { return follower_->has_ended(); }
  void receive(std::string_view /*message*/) override {}

 private:
  std::unique_ptr<service::Follower> follower_;
};

Json all_finals(const Call& call) {
  return call.site.finals.list(call.caller);
}

Json preview_final(const Call& call) {
  const Json wishes = call.body();
  return call.site.finals.preview(call.caller, JsonField(wishes), call.ruleset(wishes));
}

Json stages_text(const Call& call) {
  return {{"text", decode_text(call.request.body)}};
}

Response create_final(const Call& call) {
  const Json wishes = call.body();
  return json_response(
      {{"id", call.site.finals.create(call.caller, JsonField(wishes), call.ruleset(wishes))}}, 201);
}

Json remove_final(const Call& call) {
  call.site.finals.remove(call.caller, call.number(0));
  return all_finals(call);
}

Json resume_final(const Call& call) {
  call.site.finals.resume(call.caller, call.number(0));
  return all_finals(call);
}

Response present_show(const Call& call) {
  return {200, "application/json", call.site.finals.show(call.caller, call.number(0))};
}

Response control_show(const Call& call) {
  call.site.finals.control(call.caller, call.number(0), JsonField(call.body()));
  return present_show(call);
}

// As a WebSocket, or else the messages that one would begin with.
Response follow_show(const Call& call) {
  std::unique_ptr<service::Follower> follower =
      call.site.finals.follow(call.caller, call.number(0));
  if (call.request.wants_websocket)
    return {.stream = std::make_shared<ShowStream>(std::move(follower))};
  Response response{200, "application/jsonl"};
  for (std::string message = follower->pull(); !message.empty(); message = follower->pull())
    response.body += message + "\n";
  return response;
}

Response offline_final(const Call& call) {
  const int id = call.number(0);
  return download({final_page(call.site.finals.record(call.caller, id)), "text/html; charset=utf-8",
                   fmt::format("final-{}.html", id)});
}

Json one_look(const Call& call) {
  return call.site.looks.describe(call.caller, call.request.query("account"));
}

Json change_look(const Call& call) {
  call.site.looks.change(call.caller, call.request.query("account"), JsonField(call.body()));
  return one_look(call);
}

Json all_looks(const Call& call) {
  return call.site.looks.list(call.caller);
}

Json lock_looks(const Call& call) {
  call.site.looks.lock_all(call.caller, JsonField(call.body()));
  return all_looks(call);
}

}  // namespace

std::span<const Route> final_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/finals", Access::account, all_finals},
      {"POST", "/api/finals", Access::teacher, create_final, Lane::in_order},
      {"POST", "/api/finals/preview", Access::teacher, preview_final},
      {"POST", "/api/finals/stages", Access::teacher, stages_text},
      {"GET", "/api/finals/{final}", Access::account, present_show},
      {"DELETE", "/api/finals/{final}", Access::teacher, remove_final},
      {"POST", "/api/finals/{final}/resume", Access::teacher, resume_final},
      {"POST", "/api/finals/{final}/control", Access::teacher, control_show},
      {"GET", "/api/finals/{final}/live", Access::account, follow_show},
      {"GET", "/api/finals/{final}/html", Access::account, offline_final, Lane::archives},
      {"GET", "/api/finals/{final}/prizes", Access::teacher,
       [](const Call& call) { return call.site.finals.prizes(call.caller, call.number(0)); }},
      {"GET", "/api/finals/{final}/prizes.xlsx", Access::teacher,
       [](const Call& call) {
         return download(call.site.finals.prize_sheet(call.downloader(), call.number(0)));
       }},
      {"GET", "/api/looks", Access::account, one_look},
      {"PUT", "/api/looks", Access::account, change_look},
      {"GET", "/api/looks/all", Access::teacher, all_looks},
      {"PUT", "/api/looks/all", Access::teacher, lock_looks},
  });
  return kRoutes;
}

}  // namespace snakepit::api
