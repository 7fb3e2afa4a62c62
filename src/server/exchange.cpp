#include "server/exchange.h"

#include "core/error.h"
#include "core/files.h"
#include "core/log.h"
#include "sandbox/scratch.h"
#include "server/guards.h"

namespace snakepit::server {
namespace {

HttpError refusal_for_exception(const Request& request) {
  try {
    throw;
  } catch (const HttpError& error) {
    return error;
  } catch (const InputError& error) {
    return {400, tr("{}", "输入有误：{}", error.what())};
  } catch (const std::exception& error) {
    log_failure(fmt::format("{} {}", request.method, request.path()), error);
    if (const auto* scratch = dynamic_cast<const ScratchError*>(&error)) {
      return {is_disk_full(error) ? 507 : 500, tr("tell the teacher that on the server, {}",
                                                  "请告诉老师：服务器的{}", scratch->message())};
    }
    if (is_disk_full(error)) {
      return {507,
              {"the server's disk is full, so this was not saved; all that was saved before is "
               "safe. Tell the teacher, and try again later",
               "服务器的磁盘已满，这次操作没有保存；之前保存的内容都还在。请告诉老师，稍后再试"}};
    }
    return {500,
            {"the server could not do this; try again, or tell the teacher, whose server log has "
             "the cause",
             "服务器没能完成这个请求；请重试，或告诉老师，原因已写入服务器日志"}};
  }
}

}  // namespace

Response response_to_exception(const Request& request) {
  return refusal_for_exception(request).response(request.wants_chinese());
}

Exchange::Exchange(Request request, std::function<void(Response)> respond, Metrics& metrics)
    : request_(std::move(request)), respond_(std::move(respond)), metrics_(metrics) {
  request_.received = std::time(nullptr);
}

void Exchange::answer_with(const std::function<std::optional<Response>()>& work) {
  std::optional<Response> response;
  std::string why;
  try {
    response = work();
  } catch (const std::exception&) {
    const HttpError refusal = refusal_for_exception(request_);
    response = refusal.response(request_.wants_chinese());
    // What is wrong with a body may quote it, and it may hold a password.
    if (response->status != 400) why = std::string(": ") + refusal.what();
  }
  if (!response) return;
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
  metrics_.count_request(route_.empty() ? "other" : fmt::format("{} {}", request_.method, route_),
                         response->status, time);
  if (request_.method != "GET" && !route_.empty()) {
    log_event(fmt::format("{}: {} {} answered {} in {:.2f} s{}", caller_, request_.method,
                          request_.path(), response->status, time.count(), why));
  }
  add_safety_headers(*response);
  respond_(std::move(*response));
}

}  // namespace snakepit::server
