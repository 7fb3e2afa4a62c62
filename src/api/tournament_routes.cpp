// Tournaments and their grade sheets.

#include <nlohmann/json.hpp>

#include "api/route.h"
#include "http/multipart.h"

namespace snakepit::api {
namespace {

constexpr std::size_t kMaxUploadedZipBytes = 100 * kMegabyte;

Response start_tournament(const Call& call) {
  const Json wishes = call.body();
  return json_response(
      call.site.tournaments.start(call.caller, JsonField(wishes), call.ruleset(wishes)), 202);
}

Json estimate(const Call& call) {
  const Json wishes = call.body();
  return call.site.tournaments.estimate(call.caller, JsonField(wishes), call.ruleset(wishes));
}

Response start_tournament_of_zip(const Call& call) {
  const http::Form form = http::parse_form(call.request.header("content-type"), call.request.body);
  const http::FormPart& file = file_in(form);
  Json wishes = Json::object();
  for (const auto& [name, part] : form) {
    if (name == "file" || part.bytes.empty()) continue;
    const std::string_view text = part.bytes;
    wishes[name] = name == "rules" || name == "grades"
                       ? Json(text)
                       : at_place(name, [&] { return parse_json(text); });
  }
  return json_response(call.site.tournaments.start_of_zip(call.caller, file.file_name, file.bytes,
                                                          JsonField(wishes), call.ruleset(wishes)),
                       202);
}

Json one_tournament(const Call& call) {
  return call.site.tournaments.describe(call.caller, call.number(0), call.query_number("revision"));
}

Json choose_files(const Call& call) {
  const Json body = call.body();
  JsonField(body).allow_only({"choices"});
  call.site.tournaments.choose_files(call.caller, call.number(0), JsonField(body)["choices"]);
  return one_tournament(call);
}

template <bool kIsRunning>
Json set_running(const Call& call) {
  call.site.tournaments.set_running(call.caller, call.number(0), kIsRunning);
  return one_tournament(call);
}

Json grade(const Call& call) {
  call.site.tournaments.grade(call.caller, call.number(0), JsonField(call.body()));
  return one_tournament(call);
}

Json preview_grading(const Call& call) {
  return call.site.tournaments.preview_grading(call.caller, call.number(0), JsonField(call.body()));
}

Json bot_in_tournament(const Call& call) {
  return call.site.tournaments.describe_bot(call.caller, call.number(0), call.arguments[1],
                                            call.query_number("revision"));
}

Response export_file(const Call& call) {
  const std::string game_address =
      fmt::format("{}://{}/game?course={}&match=",
                  call.request.header("x-forwarded-proto") == "https" ? "https" : "http",
                  call.request.header("host"), call.site.host.course());
  return download(call.site.tournaments.export_file(call.downloader(), call.number(0),
                                                    call.query_number("revision"),
                                                    call.arguments[1], game_address));
}

}  // namespace

std::span<const Route> tournament_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/results", Access::account,
       [](const Call& call) { return call.site.tournaments.own_results(call.caller); }},
      {"GET", "/api/sources.zip", Access::teacher,
       [](const Call& call) {
         return download(call.site.tournaments.frozen_sources(call.caller, call.ruleset()));
       },
       Lane::archives},
      {"GET", "/api/tournaments", Access::teacher,
       [](const Call& call) { return call.site.tournaments.list(call.caller); }},
      {"POST", "/api/tournaments", Access::teacher, start_tournament, Lane::in_order},
      {"POST", "/api/tournaments/zip", Access::teacher, start_tournament_of_zip, Lane::archives,
       kMaxUploadedZipBytes},
      {"POST", "/api/tournaments/estimate", Access::teacher, estimate},
      {"GET", "/api/tournaments/{tournament}/estimate", Access::teacher,
       [](const Call& call) {
         return call.site.tournaments.estimate(call.caller, call.number(0));
       }},
      {"GET", "/api/tournaments/{tournament}", Access::teacher, one_tournament},
      {"PUT", "/api/tournaments/{tournament}", Access::teacher, grade},
      {"PUT", "/api/tournaments/{tournament}/choices", Access::teacher, choose_files, Lane::pages,
       kMegabyte},
      {"POST", "/api/tournaments/{tournament}/stop", Access::teacher, set_running<false>},
      {"POST", "/api/tournaments/{tournament}/resume", Access::teacher, set_running<true>},
      {"POST", "/api/tournaments/{tournament}/preview", Access::teacher, preview_grading},
      {"GET", "/api/tournaments/{tournament}/bots/{id}", Access::teacher, bot_in_tournament},
      {"GET", "/api/tournaments/{tournament}/files/{file}", Access::teacher, export_file},
  });
  return kRoutes;
}

}  // namespace snakepit::api
