#include "server/route.h"

#include <charconv>
#include <nlohmann/json.hpp>

#include "core/text.h"
#include "store/course.h"

namespace snakepit::server {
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

std::int64_t Call::number(std::size_t argument) const {
  const std::optional<std::int64_t> value = whole_number(arguments[argument]);
  if (!value) throw_not_found({quote(request.path())});
  return *value;
}

std::optional<std::int64_t> Call::query_number(std::string_view name) const {
  const std::optional<std::string> text = request.query(name);
  if (!text) return std::nullopt;
  if (const std::optional<std::int64_t> value = whole_number(*text)) return value;
  throw InputError(fmt::format("{} must be a whole number, not {}", name, quote(*text)));
}

Rules Call::rules(const std::optional<std::string>& name) const {
  const auto db = site.db().read();
  return name ? store::rules_in_force(*db, *Rules::named(*name).ruleset) : store::course_rules(*db);
}

void Call::expect_ruleset(std::string_view course) const {
  const std::optional<std::string> name = request.query("rules");
  if (!name || Rules::named(*name).ruleset->name == course) return;
  throw HttpError(
      409,
      tr("the course has been switched to the ruleset {}, so nothing was changed; reload the page",
         "课程已改用 {} 规则，这次没有做任何修改；请刷新页面", course));
}

std::vector<Route> all_routes() {
  std::vector<Route> routes;
  for (const auto group : {page_routes, account_routes, course_routes, roster_routes,
                           tournament_routes, sheet_routes, ladder_routes, comparison_routes,
                           bot_routes, match_routes, position_routes, status_routes}) {
    std::ranges::copy(group(), std::back_inserter(routes));
  }
  return routes;
}

std::optional<std::vector<std::string_view>> arguments_in(const Route& route,
                                                          std::string_view path) {
  std::vector<std::string_view> arguments;
  std::string_view pattern = route.path;
  for (std::size_t brace = pattern.find('{'); brace != std::string_view::npos;
       brace = pattern.find('{')) {
    if (!path.starts_with(pattern.substr(0, brace))) return std::nullopt;
    path.remove_prefix(brace);
    pattern.remove_prefix(pattern.find('}') + 1);
    path.remove_prefix(arguments.emplace_back(path.substr(0, path.find('/'))).size());
    if (arguments.back().empty()) return std::nullopt;
  }
  return path == pattern ? std::optional(std::move(arguments)) : std::nullopt;
}

void throw_not_found(const Message& what) {
  throw HttpError(404, tr("there is no {}", "找不到{}", what));
}

std::optional<std::int64_t> deadline_in(const JsonField& body) {
  constexpr std::int64_t kYear2200 = 7'258'118'400;  // milliseconds by mistake would lie beyond
  const std::optional<JsonField> field = body.find("deadline");
  return field ? std::optional(field->wide_integer(0, kYear2200)) : std::nullopt;
}

Json or_null(std::optional<std::int64_t> number) {
  return number ? Json(*number) : Json();
}

std::string label_in(const JsonField& field, std::size_t max_bytes) {
  if (field.text().size() > max_bytes) {
    field.reject(fmt::format("is longer than {} bytes", max_bytes));
  }
  return replace_all(printable(trim(field.text())), "\n", " ");
}

}  // namespace snakepit::server
