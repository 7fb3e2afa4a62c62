#include "api/route.h"

#include <charconv>
#include <nlohmann/json.hpp>

#include "core/text.h"

namespace snakepit::api {
namespace {

// Small enough for an int, whatever it counts.
std::optional<std::int64_t> whole_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const bool valid = error == std::errc() && end == text.end() && number >= 0;
  return valid ? std::optional(number) : std::nullopt;
}

}  // namespace

Json Call::body() const {
  const std::string text = decode_text(request.body);
  return trim(text).empty() ? Json::object() : parse_json(text);
}

int Call::number(std::size_t argument) const {
  const std::optional<std::int64_t> value = whole_number(arguments[argument]);
  if (!value) throw_not_found({quote(request.path())});
  return static_cast<int>(*value);
}

std::optional<std::int64_t> query_number(const Request& request, std::string_view name) {
  const std::optional<std::string> text = request.query(name);
  if (!text) return std::nullopt;
  if (const std::optional<std::int64_t> value = whole_number(*text)) return value;
  throw InputError(
      tr("{} must be a whole number, not {}", "{} 必须是整数，而不是 {}", name, quote(*text)));
}

service::Caller Call::downloader() const {
  service::Caller reader = caller;
  if (const std::optional<std::string> language = request.query("lang"))
    reader.in_chinese = language == "zh";
  return reader;
}

service::RulesetName Call::ruleset() const {
  const service::RulesetName named = request.query("rules");
  return named ? named : site.assignments.ruleset_for(caller);
}

service::RulesetName Call::ruleset(const Json& body) const {
  const service::RulesetName named = service::text_in(JsonField(body), "rules");
  return named ? named : ruleset();
}

std::vector<Route> all_routes() {
  std::vector<Route> routes;
  for (const auto group :
       {page_routes, account_routes, school_login_routes, course_routes, submission_routes,
        check_routes, study_routes, game_routes, debug_routes, tournament_routes, final_routes,
        mark_routes, term_routes, status_routes}) {
    std::ranges::copy(group(), std::back_inserter(routes));
  }
  return routes;
}

std::optional<std::vector<std::string>> arguments_in(const Route& route, std::string_view path) {
  std::vector<std::string> arguments;
  std::string_view pattern = route.path;
  for (std::size_t brace = pattern.find('{'); brace != std::string_view::npos;
       brace = pattern.find('{')) {
    if (!path.starts_with(pattern.substr(0, brace))) return std::nullopt;
    path.remove_prefix(brace);
    pattern.remove_prefix(pattern.find('}') + 1);
    const std::string_view argument = path.substr(0, path.find('/'));
    if (argument.empty()) return std::nullopt;
    arguments.push_back(percent_decoded(argument));
    path.remove_prefix(argument.size());
  }
  return path == pattern ? std::optional(std::move(arguments)) : std::nullopt;
}

Response download(service::File file) {
  return {200,
          std::move(file.type),
          std::move(file.bytes),
          {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", file.name)}}};
}

}  // namespace snakepit::api
