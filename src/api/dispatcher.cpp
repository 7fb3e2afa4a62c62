#include "api/dispatcher.h"

#include <nlohmann/json.hpp>

#include "api/error_page.h"
#include "core/digest.h"
#include "core/log.h"
#include "core/text.h"
#include "http/guards.h"

namespace snakepit::api {
namespace {

constexpr std::size_t kPageThreads = 8;
constexpr std::size_t kMaxPasswordThreads = 4;  // each takes Argon2's memory
constexpr std::size_t kArchiveThreads = 2;
constexpr std::size_t kMaxWaitingArchives = 5;  // for each account

Response with_safety_headers(Response response) {
  add_safety_headers(response);
  return response;
}

}  // namespace

Dispatcher::Dispatcher(Campus& campus, std::size_t cores)
    : campus_(campus),
      pages_(kPageThreads, Priority::normal),
      // Before the compiler: a slow login can cost the deadline, and a slow upload cannot.
      passwords_(std::min(cores, kMaxPasswordThreads), Priority::lowered),
      provider_(kPageThreads, Priority::normal),
      archives_(kArchiveThreads, Priority::low),
      in_order_(1, Priority::normal) {}

Dispatcher::~Dispatcher() {
  pages_.stop();  // first, since it gives work to the others
}

Dispatcher::Admitted Dispatcher::find_route(const Request& request) const {
  for (const Route& route : routes_) {
    if (route.method != request.method) continue;
    if (std::optional<std::vector<std::string>> arguments = arguments_in(route, request.path()))
      return {route,
              {campus_,
               campus_.terms.find(query_number(request, "course"), token_of(request)),
               request,
               std::move(*arguments),
               {std::nullopt, request.wants_chinese(), request.received,
                query_number(request, "assignment"), std::string(token_of(request))}}};
  }
  if (is_followed_link(request) && !request.path().starts_with("/api/")) {
    throw Refusal(
        Reason::not_found,
        tr("there is no page at {}; check the address, or choose a page above",
           "没有 {} 这个页面；请检查网址，或者从上方选择一个页面", quote(request.path())));
  }
  throw Refusal(Reason::not_found, tr("there is no {} {}; /api/openapi.json lists the routes",
                                      "没有 {} {}；全部接口见 /api/openapi.json", request.method,
                                      quote(request.path())));
}

Dispatcher::Admitted Dispatcher::admit(Admitted found) const {
  Call& call = found.call;
  refuse_cross_site(call.request);
  call.caller.login = call.site.accounts.account_of(call.caller.token);
  if (found.route.access == Access::account) call.caller.account();
  if (found.route.access == Access::teacher) call.caller.teacher();
  if (found.route.access == Access::staff) call.caller.staff();
  if (!found.route.outlives_term) service::Terms::require_open(call.site);
  return found;
}

// A stranger cannot make us hold a large body.
std::size_t Dispatcher::body_limit(const Request& head) const {
  try {
    return admit(find_route(head)).route.max_body_bytes;
  } catch (const std::exception&) {
    return Route().max_body_bytes;
  }
}

Response Dispatcher::too_large(const Request& head) const {
  try {
    const std::size_t limit = admit(find_route(head)).route.max_body_bytes;
    const std::string size = limit < kMegabyte ? fmt::format("{} KB", limit / kKilobyte)
                                               : fmt::format("{} MB", limit / kMegabyte);
    throw Refusal(Reason::too_large,
                  tr("this is larger than the limit of {}", "内容超过了 {} 的上限", size));
  } catch (const std::exception&) {
    return with_safety_headers(response_to_exception(head));
  }
}

Response Dispatcher::malformed() const {
  return with_safety_headers(http::error_response(
      400, {"this is not a valid HTTP request, or its headers pass 32 KB"}, false));
}

bool Dispatcher::goes_in_order(const Request& request) const {
  return std::ranges::any_of(routes_, [&](const Route& route) {
    return route.lane == Lane::in_order && route.method == request.method &&
           arguments_in(route, request.path());
  });
}

void Dispatcher::handle(Request request, std::function<void(Response)> respond) {
  // However many requests one login makes, they take one thread.
  const std::string_view token = token_of(request);
  const std::string owner = token.empty() ? std::to_string(request.connection) : digest(token);
  const bool is_in_order = goes_in_order(request);
  const auto exchange =
      std::make_shared<Exchange>(std::move(request), std::move(respond), campus_.metrics);
  (is_in_order ? in_order_ : pages_).submit(is_in_order ? "" : owner, [this, exchange] {
    exchange->answer_with([&] { return begin(exchange); });
  });
}

void Dispatcher::prepare_to_stop() {
  log_event("stopping; requests under way are answered first");
  // At once: a signal that also reached the bots is not their crash.
  for (Site* site : campus_.terms.sites()) site->queue.abandon_all();
}

std::optional<Response> Dispatcher::begin(const std::shared_ptr<Exchange>& exchange) {
  const Request& request = exchange->request();
  Admitted found = find_route(request);
  exchange->note_route(found.route.path);
  const Admitted admitted = admit(std::move(found));
  if (const auto& login = admitted.call.caller.login) exchange->note_caller(login->id);
  const Lane lane = admitted.route.lane;
  if (lane == Lane::pages || lane == Lane::in_order) return answer(admitted, exchange);

  const bool is_archive = lane == Lane::archives;
  const std::string owner =
      is_archive ? admitted.call.caller.account().id : std::to_string(request.connection);
  if (is_archive && archives_.load_of(owner) >= kMaxWaitingArchives) {
    throw Refusal(Reason::too_often,
                  {"your earlier ZIPs are still being worked on; wait for them",
                   "你之前的 ZIP 还在处理，请稍候"},
                  2);
  }
  FairPool& pool = is_archive ? archives_ : lane == Lane::provider ? provider_ : passwords_;
  pool.submit(owner, [exchange, admitted] {
    exchange->answer_with([&] { return answer(admitted, exchange); });
  });
  return std::nullopt;
}

std::optional<Response> Dispatcher::answer(const Admitted& admitted,
                                           const std::shared_ptr<Exchange>& exchange) {
  if (const AnswerInJson* json = std::get_if<AnswerInJson>(&admitted.route.answer))
    return json_response((*json)(admitted.call));
  if (const AnswerNow* now = std::get_if<AnswerNow>(&admitted.route.answer))
    return (*now)(admitted.call);
  std::get<AnswerLater>(admitted.route.answer)(
      admitted.call,
      [exchange](const std::function<Response()>& rest) { exchange->answer_with(rest); });
  return std::nullopt;
}

}  // namespace snakepit::api
