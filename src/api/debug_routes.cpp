// Stepping through one move of a bot.

#include <nlohmann/json.hpp>

#include "api/route.h"
#include "core/text.h"

namespace snakepit::api {
namespace {

constexpr std::size_t kMaxOpenVariables = 100;

std::uint32_t count_in(const Call& call, std::string_view name, std::uint32_t otherwise) {
  const std::optional<std::int64_t> number = call.query_number(name);
  if (number && (*number < 0 || *number > INT32_MAX)) {
    throw InputError(
        tr("{} must be from 0 to {}", "{} 必须在 0 到 {} 之间", name, std::int32_t{INT32_MAX}));
  }
  return number ? static_cast<std::uint32_t>(*number) : otherwise;
}

service::StoredMove move_in(const Call& call) {
  return {call.number(0), count_in(call, "seat", 0), static_cast<int>(count_in(call, "tick", 0))};
}

debugger::Focus focus_in(const Call& call) {
  const std::string open = call.request.query("open").value_or("");
  const std::vector<std::string_view> paths = split_lines(open);
  if (paths.size() > kMaxOpenVariables) {
    throw InputError(tr("at most {} variables can be unfolded; fold some",
                        "最多只能展开 {} 个变量；请先收起一些", kMaxOpenVariables));
  }
  debugger::Focus focus{.depth = count_in(call, "call", 0),
                        .grid = call.request.query("grid").value_or("")};
  for (const std::string_view path : paths) focus.open.emplace(path);
  return focus;
}

service::Debugging::Done in_json(const Reply& reply) {
  return [reply](const auto& answer) { reply([&] { return json_response(answer()); }); };
}

void describe_trace(const Call& call, const Reply& reply) {
  call.site.debugging.describe(call.caller, move_in(call), in_json(reply));
}

void show_step(const Call& call, const Reply& reply) {
  const tracing::Goal goal{count_in(call, "step", 1), count_in(call, "depth", UINT32_MAX),
                           count_in(call, "line", 0)};
  call.site.debugging.step(call.caller, move_in(call), goal, focus_in(call), in_json(reply));
}

void find_mistake(const Call& call, const Reply& reply) {
  call.site.debugging.find(call.caller, move_in(call),
                           {call.request.query("kind").value_or(""), count_in(call, "line", 0)},
                           in_json(reply));
}

}  // namespace

std::span<const Route> debug_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/matches/{match}/trace", Access::account, describe_trace},
      {"GET", "/api/matches/{match}/trace/step", Access::account, show_step},
      {"GET", "/api/matches/{match}/trace/mistake", Access::account, find_mistake},
  });
  return kRoutes;
}

}  // namespace snakepit::api
