#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "api/campus.h"
#include "http/request.h"

namespace snakepit::api {

using http::json_response;
using http::Request;
using http::Response;

// Throws InputError if it is no whole number.
std::optional<std::int64_t> query_number(const Request& request, std::string_view name);

// One request, with its route found and its caller known. What these throw becomes a 400 or a 404.
struct Call {
  Campus& campus;
  Site& site;  // the course that is meant
  const Request& request;
  std::vector<std::string> arguments;  // what stood for each {name} of the route, decoded
  service::Caller caller;

  Json body() const;  // an empty body is an empty object
  int number(std::size_t argument) const;
  std::optional<std::int64_t> query_number(std::string_view name) const {
    return api::query_number(request, name);
  }
  // The caller, with the language that the query names, for a link that cannot send a header.
  service::Caller downloader() const;
  // The query's, or else the assignment's.
  service::RulesetName ruleset() const;
  // The one that the body names, or else the query.
  service::RulesetName ruleset(const Json& body) const;
};

// Services check this too. Here it keeps a stranger from making us read a large body.
enum class Access : std::uint8_t { anyone, account, staff, teacher };

// Which threads answer it. Slow work has its own, so that it never stalls the pages.
enum class Lane : std::uint8_t {
  pages,
  passwords,
  provider,
  archives,
  in_order,  // one at a time, as they arrived: all that decides which version counts
};

// Runs the rest of a route's work, on any thread, and sends its answer.
using Reply = std::function<void(const std::function<Response()>&)>;
using AnswerInJson = Json (*)(const Call&);
using AnswerNow = Response (*)(const Call&);
using AnswerLater = void (*)(const Call&, const Reply&);

struct Route {
  std::string_view method;
  std::string_view path;  // "/api/bots/{id}"
  Access access;
  std::variant<AnswerInJson, AnswerNow, AnswerLater> answer;
  Lane lane = Lane::pages;
  std::size_t max_body_bytes = 64 * kKilobyte;
  bool outlives_term = method == "GET";  // it works in a course that is read-only
};

constexpr Route outliving_term(Route route) {
  route.outlives_term = true;
  return route;
}

std::span<const Route> page_routes();
std::span<const Route> account_routes();
std::span<const Route> school_login_routes();
std::span<const Route> course_routes();
std::span<const Route> submission_routes();
std::span<const Route> check_routes();
std::span<const Route> study_routes();
std::span<const Route> game_routes();
std::span<const Route> debug_routes();
std::span<const Route> tournament_routes();
std::span<const Route> final_routes();
std::span<const Route> mark_routes();
std::span<const Route> term_routes();
std::span<const Route> status_routes();
std::vector<Route> all_routes();

// The route's arguments in `path`, or none if it is not the route's.
std::optional<std::vector<std::string>> arguments_in(const Route& route, std::string_view path);

Response download(service::File file);

}  // namespace snakepit::api
