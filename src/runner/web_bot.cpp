#include "runner/web_bot.h"

#include <curl/curl.h>

#include <csignal>
#include <mutex>

#include "core/text.h"

namespace snakepit {

class WebSession {
 public:
  WebSession() {
    [[maybe_unused]] static const bool is_started = [] {
      std::signal(SIGPIPE, SIG_IGN);  // an older libcurl lets TLS raise it
      return curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
    }();
    multi_.reset(curl_multi_init());
    if (!multi_) throw std::runtime_error("libcurl does not start");
    curl_multi_setopt(multi(), CURLMOPT_MAXCONNECTS, 64L);
  }

  CURLM* multi() const { return multi_.get(); }

  // Each transfer's private pointer is where its result goes.
  void run_until(const std::optional<CURLcode>& result) const {
    while (!result) {
      int count = 0;
      if (curl_multi_perform(multi(), &count) != CURLM_OK)
        throw std::runtime_error("libcurl has failed");
      while (const CURLMsg* done = curl_multi_info_read(multi(), &count)) {
        std::optional<CURLcode>* place = nullptr;
        curl_easy_getinfo(done->easy_handle, CURLINFO_PRIVATE, &place);
        *place = done->data.result;
        curl_multi_remove_handle(multi(), done->easy_handle);
      }
      if (!result) curl_multi_poll(multi(), nullptr, 0, 1000, nullptr);
    }
  }

 private:
  std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> multi_{nullptr, curl_multi_cleanup};
};

std::shared_ptr<WebSession> make_web_session() {
  return std::make_shared<WebSession>();
}

struct WebBot::Transfer {
  std::unique_ptr<CURL, void (*)(CURL*)> easy{curl_easy_init(), curl_easy_cleanup};
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers{
      curl_slist_append(curl_slist_append(nullptr, "Content-Type: application/json"), "Expect:"),
      curl_slist_free_all};
  std::string request;
  std::string answer;
  std::string step;  // empty for the greeting
  std::optional<CURLcode> result;

  template <typename Value>
  void set(CURLoption option, Value value) const {
    curl_easy_setopt(easy.get(), option, value);
  }

  std::optional<Fault> fault(std::chrono::milliseconds timeout) const {
    if (result == CURLE_OPERATION_TIMEDOUT) {
      return Fault{FaultKind::timeout,
                   tr("did not answer within {} ms", "没有在 {} 毫秒内回答", timeout.count())};
    }
    if (answer.size() > kMegabyte)
      return Fault{FaultKind::output, {"answered with more than 1 MB", "的回答超过了 1 MB"}};
    if (result == CURLE_COULDNT_CONNECT) {
      return Fault{
          FaultKind::crash,
          {"took no connection; is its server running?", "拒绝连接；它的服务器在运行吗？"}};
    }
    if (result != CURLE_OK) {
      return Fault{FaultKind::crash, tr("gave no answer: {}", "没有回答：{}",
                                        curl_easy_strerror(result.value_or(CURLE_OK)))};
    }
    long status = 0;
    curl_easy_getinfo(easy.get(), CURLINFO_RESPONSE_CODE, &status);
    if (status == 200 || step.empty()) return std::nullopt;
    return Fault{FaultKind::output,
                 tr("answered with the status {} and not 200: {}",
                    "回答的状态码是 {} 而不是 200：{}", status, quote(trim(answer), 200))};
  }
};

// It follows no redirect, which could lead to a host that is not listed.
WebBot::WebBot(std::shared_ptr<WebSession> session, WebAddress address, Manners manners)
    : session_(std::move(session)),
      address_(std::move(address)),
      manners_(manners),
      transfer_(std::make_unique<Transfer>()) {
  const curl_write_callback collect = [](char* bytes, std::size_t /*one*/, std::size_t count,
                                         void* into) -> std::size_t {
    return static_cast<std::string*>(into)->append(bytes, count).size() > kMegabyte ? 0 : count;
  };
  transfer_->set(CURLOPT_WRITEFUNCTION, collect);
  transfer_->set(CURLOPT_WRITEDATA, &transfer_->answer);
  transfer_->set(CURLOPT_PRIVATE, &transfer_->result);
  transfer_->set(CURLOPT_TIMEOUT_MS, static_cast<long>(manners.timeout.count()));
  transfer_->set(CURLOPT_NOSIGNAL, 1L);
  transfer_->set(CURLOPT_PATH_AS_IS, 1L);  // the address is tidy already
  transfer_->set(CURLOPT_USERAGENT, "snakepit");
  const std::string& host = address_.host();
  if (host == "localhost" || host.starts_with("127.") || host == "[::1]") {
    transfer_->set(CURLOPT_PROXY, "");
    transfer_->set(CURLOPT_NOPROXY, "*");
  }
  if (const char* file = std::getenv("SSL_CERT_FILE")) transfer_->set(CURLOPT_CAINFO, file);
}

WebBot::~WebBot() {
  curl_multi_remove_handle(session_->multi(), transfer_->easy.get());
}

Outcome WebBot::get() {
  transfer_->step.clear();
  transfer_->set(CURLOPT_URL, address_.with("").c_str());
  transfer_->set(CURLOPT_HTTPGET, 1L);
  transfer_->set(CURLOPT_HTTPHEADER, static_cast<curl_slist*>(nullptr));
  if (!manners_.takes_turns) curl_multi_add_handle(session_->multi(), transfer_->easy.get());
  return receive();
}

void WebBot::post(std::string_view step, std::string_view json) {
  if (std::exchange(transfer_->step, step) != step) {
    transfer_->set(CURLOPT_URL, address_.with(step).c_str());
    transfer_->set(CURLOPT_HTTPHEADER, transfer_->headers.get());
  }
  transfer_->request = json;
  transfer_->set(CURLOPT_POSTFIELDSIZE, static_cast<long>(json.size()));
  transfer_->set(CURLOPT_POSTFIELDS, transfer_->request.c_str());
  if (!manners_.takes_turns) curl_multi_add_handle(session_->multi(), transfer_->easy.get());
}

Outcome WebBot::receive() {
  static std::mutex one_at_a_time;
  std::unique_lock turn(one_at_a_time, std::defer_lock);
  if (manners_.takes_turns) {
    turn.lock();
    curl_multi_add_handle(session_->multi(), transfer_->easy.get());
  }
  session_->run_until(transfer_->result);
  curl_off_t microseconds = 0;
  curl_easy_getinfo(transfer_->easy.get(), CURLINFO_TOTAL_TIME_T, &microseconds);
  Outcome outcome;
  outcome.cpu = std::chrono::microseconds(microseconds);
  outcome.broken_limit = transfer_->fault(manners_.timeout);
  if (transfer_->result == CURLE_OPERATION_TIMEDOUT) outcome.cpu = manners_.timeout;
  outcome.output = std::exchange(transfer_->answer, {});
  transfer_->result.reset();
  return outcome;
}

}  // namespace snakepit
