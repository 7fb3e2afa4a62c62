#include "api/exchange.h"

#include "api/error_page.h"
#include "core/error.h"
#include "core/files.h"
#include "core/log.h"
#include "http/guards.h"
#include "sandbox/scratch.h"

namespace snakepit::api {
namespace {

using http::Request;
using http::Response;

// With the cause, for the log.
std::pair<Response, std::string> answer_to_exception(const Request& request) {
  const auto for_reader = [&](Response response, const Message& message) {
    if (is_followed_link(request)) response = as_error_page(std::move(response), message);
    return std::pair(std::move(response), message.english);
  };
  const auto answer = [&](int status, const Message& message) {
    return for_reader(http::error_response(status, message, request.wants_chinese()), message);
  };
  try {
    throw;
  } catch (const Refusal& refusal) {
    return for_reader(http::error_response(refusal, request.wants_chinese()), refusal.message());
  } catch (const InputError& error) {
    return answer(400, error.message());
  } catch (const std::exception& error) {
    log_failure(fmt::format("{} {}", request.method, request.path()), error);
    if (const auto* scratch = dynamic_cast<const ScratchError*>(&error)) {
      return answer(is_disk_full(error) ? 507 : 500,
                    tr("tell the teacher that on the server, {}", "请告诉老师：服务器的{}",
                       scratch->message()));
    }
    if (is_disk_full(error)) {
      return answer(
          507, {"the server's disk is full, so this was not saved; all that was saved before is "
                "safe. Tell the teacher, and try again later",
                "服务器的磁盘已满，这次操作没有保存；之前保存的内容都还在。请告诉老师，稍后再试"});
    }
    return answer(
        500, {"the server could not do this; try again, or tell the teacher, whose server log has "
              "the cause",
              "服务器没能完成这个请求；请重试，或告诉老师，原因已写入服务器日志"});
  }
}

}  // namespace

Response response_to_exception(const Request& request) {
  return answer_to_exception(request).first;
}

Exchange::Exchange(Request request, std::function<void(Response)> respond, http::Metrics& metrics)
    : request_(std::move(request)), respond_(std::move(respond)), metrics_(metrics) {
  request_.received = std::time(nullptr);
}

void Exchange::answer_with(const std::function<std::optional<Response>()>& work) {
  std::optional<Response> response;
  std::string why;
  try {
    response = work();
  } catch (const std::exception&) {
    auto [refusal, cause] = answer_to_exception(request_);
    response = std::move(refusal);
    // What is wrong with a body may quote it, and it may hold a password.
    if (response->status != 400) why = ": " + cause;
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

}  // namespace snakepit::api
