#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "server/http.h"
#include "server/site.h"
#include "store/accounts.h"

namespace snakepit::server {

// One request, with its route found and its caller known.
struct Call {
  Site& site;
  const Request& request;
  std::vector<std::string_view> arguments;  // what stood for each {name} of the route
  std::optional<store::Account> caller;

  // On a route that needs an account.
  const store::Account& account() const { return *caller; }
  bool may_see_private(std::string_view owner) const {
    return caller && (caller->is_teacher || caller->id == owner);
  }

  // These throw what becomes a 400 or a 404.
  Json body() const;  // an empty body is an empty object
  std::int64_t number(std::size_t argument) const;
  std::optional<std::int64_t> query_number(std::string_view name) const;
  // The course's, or those of the named ruleset.
  Rules rules(const std::optional<std::string>& name) const;
  Rules rules() const { return rules(request.query("rules")); }
  // Throws a 409 if the query names another, as a page does that was opened before a switch.
  void expect_ruleset(std::string_view course) const;
};

enum class Access : std::uint8_t { anyone, account, teacher };

// Which threads answer it. Slow work has its own, so that it never stalls the pages.
enum class Lane : std::uint8_t {
  pages,
  passwords,
  archives,
  in_order,  // one at a time, as they arrived: all that decides which version counts
};

// Runs the rest of a route's work, on any thread, and sends its answer.
using Reply = std::function<void(const std::function<Response()>&)>;
using AnswerNow = Response (*)(const Call&);
using AnswerLater = void (*)(const Call&, const Reply&);

struct Route {
  std::string_view method;
  std::string_view path;  // "/api/bots/{id}"
  Access access;
  std::variant<AnswerNow, AnswerLater> answer;
  Lane lane = Lane::pages;
  std::size_t max_body_bytes = 64 * kKilobyte;
};

std::span<const Route> page_routes();
std::span<const Route> account_routes();
std::span<const Route> course_routes();
std::span<const Route> roster_routes();
std::span<const Route> tournament_routes();
std::span<const Route> sheet_routes();
std::span<const Route> ladder_routes();
std::span<const Route> comparison_routes();
std::span<const Route> bot_routes();
std::span<const Route> match_routes();
std::span<const Route> position_routes();
std::span<const Route> status_routes();
std::vector<Route> all_routes();

// The route's arguments in `path`, or none if it is not the route's.
std::optional<std::vector<std::string_view>> arguments_in(const Route& route,
                                                          std::string_view path);

[[noreturn]] void throw_not_found(const Message& what);
// The key "deadline", in Unix seconds or null.
std::optional<std::int64_t> deadline_in(const JsonField& body);

Json or_null(std::optional<std::int64_t> number);

// A user's text for a label: trimmed, on one line, and refused past `max_bytes`.
std::string label_in(const JsonField& field, std::size_t max_bytes);

}  // namespace snakepit::server
