#include "server/dispatcher.h"

#include "core/text.h"
#include "server/guards.h"
#include "server/secrets.h"

namespace snakepit::server {
namespace {

constexpr std::size_t kPageThreads = 8;
constexpr std::size_t kMaxPasswordThreads = 4;  // each takes Argon2's memory
constexpr std::size_t kMaxWaitingUploads = 5;   // for each account

// Only inside a catch block.
Response response_to_exception(const Request& request) {
  const bool chinese = request.wants_chinese();
  try {
    throw;
  } catch (const HttpError& error) {
    return error.response(chinese);
  } catch (const InputError& error) {
    return HttpError(400, both("{}", "输入有误：{}", error.what())).response(chinese);
  } catch (const std::exception& error) {
    log_failure(fmt::format("{} {}", request.method, request.path()), error);
    return HttpError(500, {"the server could not do this; try again, or tell the teacher, whose "
                           "server log has the cause",
                           "服务器没能完成这个请求；请重试，或告诉老师，原因已写入服务器日志"})
        .response(chinese);
  }
}

Response with_safety_headers(Response response) {
  add_safety_headers(response);
  return response;
}

// `work` returns a response, or none if it has arranged for one.
template <typename Work>
void respond_with(const Request& request, const std::function<void(Response)>& respond, Work work) {
  std::optional<Response> response;
  try {
    response = work();
  } catch (const std::exception&) {
    response = response_to_exception(request);
  }
  if (response) respond(with_safety_headers(std::move(*response)));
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
      passwords_(std::min(cores, kMaxPasswordThreads), Priority::background),
      compiler_(cores + 2, Priority::background) {}  // so that a few slow files hold up nobody

Dispatcher::~Dispatcher() {
  pages_.stop();  // first, since it gives work to the others
}

Dispatcher::Admitted Dispatcher::admit(const Request& request) const {
  for (const Route& route : routes_) {
    if (route.method != request.method) continue;
    std::optional<std::vector<std::string_view>> arguments = arguments_in(route, request.path());
    if (!arguments) continue;
    refuse_cross_site(request);
    std::optional<store::Account> caller;
    if (const std::string_view token = token_of(request); !token.empty()) {
      caller = store::account_of_session(*site_.db().read(), digest(token));
    }
    check_access(route.access, caller);
    return {route, {site_, request, std::move(*arguments), std::move(caller)}};
  }
  throw HttpError(
      404, both("there is no {} {}; /api/openapi.json lists the routes",
                "没有 {} {}；全部接口见 /api/openapi.json", request.method, quote(request.path())));
}

// A stranger cannot make us hold a large body.
std::size_t Dispatcher::body_limit(const Request& head) const {
  try {
    return admit(head).route.max_body_bytes;
  } catch (const std::exception&) {
    return Route().max_body_bytes;
  }
}

Response Dispatcher::too_large(const Request& head) const {
  try {
    const std::size_t limit = admit(head).route.max_body_bytes;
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
  request.received = std::time(nullptr);
  const auto shared = std::make_shared<const Request>(std::move(request));
  // However many requests one login makes, they take one thread.
  const std::string_view token = token_of(*shared);
  const std::string owner = token.empty() ? std::to_string(shared->connection) : digest(token);
  pages_.submit(owner, [this, shared, reply = std::move(respond)] {
    respond_with(*shared, reply, [&] { return begin(shared, reply); });
  });
}

std::optional<Response> Dispatcher::begin(const std::shared_ptr<const Request>& request,
                                          const std::function<void(Response)>& respond) {
  const Admitted admitted = admit(*request);
  if (admitted.route.lane == Lane::pages) return admitted.route.answer(admitted.call);

  const bool compiles = admitted.route.lane == Lane::compiler;
  const std::string owner =
      compiles ? admitted.call.account().id : std::to_string(request->connection);
  if (compiles && compiler_.load_of(owner) >= kMaxWaitingUploads) {
    throw HttpError(429,
                    {"your earlier uploads are still being compiled; wait for them",
                     "你之前上传的文件还在编译，请稍候"},
                    2);
  }
  (compiles ? compiler_ : passwords_).submit(owner, [request, respond, admitted] {
    respond_with(*request, respond, [&] { return admitted.route.answer(admitted.call); });
  });
  return std::nullopt;
}

}  // namespace snakepit::server
