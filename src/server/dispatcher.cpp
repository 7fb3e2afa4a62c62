#include "server/dispatcher.h"

#include "core/log.h"
#include "core/text.h"
#include "server/guards.h"
#include "server/secrets.h"

namespace snakepit::server {
namespace {

constexpr std::size_t kPageThreads = 8;
constexpr std::size_t kMaxPasswordThreads = 4;  // each takes Argon2's memory
constexpr std::size_t kMaxWaitingUploads = 5;   // for each account

Response with_safety_headers(Response response) {
  add_safety_headers(response);
  return response;
}

void check_access(Access access, const std::optional<store::Account>& caller) {
  if (access != Access::anyone && !caller) {
    throw HttpError(401,
                    {"log in first; a script sends `Authorization: Bearer TOKEN`", "请先登录"});
  }
  if (access == Access::teacher && !caller->is_teacher) {
    throw HttpError(403, {"only a teacher may do this", "只有老师可以这样做"});
  }
}

}  // namespace

Dispatcher::Dispatcher(Site& site, std::size_t cores)
    : site_(site),
      pages_(kPageThreads, Priority::normal),
      // Before the compiler: a slow login can cost the deadline, and a slow upload cannot.
      passwords_(std::min(cores, kMaxPasswordThreads), Priority::lowered),
      compiler_(cores + 2, Priority::low) {}  // so that a few slow files hold up nobody

Dispatcher::~Dispatcher() {
  pages_.stop();  // first, since it gives work to the others
}

Dispatcher::Admitted Dispatcher::find_route(const Request& request) const {
  for (const Route& route : routes_) {
    if (route.method != request.method) continue;
    if (std::optional<std::vector<std::string_view>> arguments =
            arguments_in(route, request.path()))
      return {route, {site_, request, std::move(*arguments), std::nullopt}};
  }
  throw HttpError(
      404, both("there is no {} {}; /api/openapi.json lists the routes",
                "没有 {} {}；全部接口见 /api/openapi.json", request.method, quote(request.path())));
}

Dispatcher::Admitted Dispatcher::admit(Admitted found) const {
  Call& call = found.call;
  refuse_cross_site(call.request);
  if (const std::string_view token = token_of(call.request); !token.empty())
    call.caller = store::account_of_session(*site_.db().read(), digest(token));
  check_access(found.route.access, call.caller);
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
    throw HttpError(413, both("this is larger than the limit of {}", "内容超过了 {} 的上限", size));
  } catch (const std::exception&) {
    return with_safety_headers(response_to_exception(head));
  }
}

Response Dispatcher::malformed() const {
  return with_safety_headers(
      HttpError(400, {"this is not a valid HTTP request, or its headers pass 32 KB"})
          .response(false));
}

void Dispatcher::handle(Request request, std::function<void(Response)> respond) {
  // However many requests one login makes, they take one thread.
  const std::string_view token = token_of(request);
  const std::string owner = token.empty() ? std::to_string(request.connection) : digest(token);
  const auto exchange =
      std::make_shared<Exchange>(std::move(request), std::move(respond), site_.metrics);
  pages_.submit(owner,
                [this, exchange] { exchange->answer_with([&] { return begin(exchange); }); });
}

void Dispatcher::prepare_to_stop() {
  log_event("stopping; requests under way are answered first");
  site_.games.abandon_all();  // at once: a signal that also reached the bots is not their crash
}

std::optional<Response> Dispatcher::begin(const std::shared_ptr<Exchange>& exchange) {
  const Request& request = exchange->request();
  Admitted found = find_route(request);
  exchange->note_route(found.route.path);
  const Admitted admitted = admit(std::move(found));
  if (admitted.call.caller) exchange->note_caller(admitted.call.caller->id);
  if (admitted.route.lane == Lane::pages) return admitted.route.answer(admitted.call);

  const bool compiles = admitted.route.lane == Lane::compiler;
  const std::string owner =
      compiles ? admitted.call.account().id : std::to_string(request.connection);
  if (compiles && compiler_.load_of(owner) >= kMaxWaitingUploads) {
    throw HttpError(429,
                    {"your earlier uploads are still being compiled; wait for them",
                     "你之前上传的文件还在编译，请稍候"},
                    2);
  }
  (compiles ? compiler_ : passwords_).submit(owner, [exchange, admitted] {
    exchange->answer_with([&] { return admitted.route.answer(admitted.call); });
  });
  return std::nullopt;
}

}  // namespace snakepit::server
