#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.h"
#include "core/refusal.h"

// Requests and responses, free of the library that carries them.
namespace snakepit::http {

struct Request {
  std::string method;                                       // GET also for HEAD
  std::string target;                                       // the path and the query
  std::map<std::string, std::string, std::less<>> headers;  // names in lower case
  std::string body;
  std::uint64_t connection = 0;
  bool wants_websocket = false;
  std::int64_t received =
      0;  // whole, in Unix seconds: what counts for a deadline, however long it then waits

  std::string_view path() const;
  std::optional<std::string> query(std::string_view name) const;
  // Empty if it is missing.
  std::string_view header(std::string_view name) const;
  std::string_view cookie(std::string_view name) const;
  bool wants_chinese() const;
};

// Our end of a WebSocket. It is called on the network thread, and must not wait.
class Stream {
 public:
  virtual ~Stream() = default;

  // The next message. If there is none yet it is empty, and `wake` is called later, on any thread.
  virtual std::string pull(std::function<void()> wake) = 0;
  virtual bool has_ended() const = 0;
  virtual void receive(std::string_view message) = 0;
};

struct Response {
  int status = 200;
  std::string type{};
  std::string body{};
  std::vector<std::pair<std::string, std::string>> headers{};
  std::shared_ptr<Stream> stream{};  // accepts the WebSocket
};

Response json_response(const Json& value, int status = 200);

Response error_response(int status, const Message& message, bool in_chinese);
Response error_response(const Refusal& refusal, bool in_chinese);

// What the transport serves. All are called on the network thread.
class Handler {
 public:
  virtual ~Handler() = default;

  // The most bytes of body to read for a request of which only the head has come.
  virtual std::size_t body_limit(const Request& head) const = 0;
  // The answer to a request whose body is past that, or that is not HTTP at all.
  virtual Response too_large(const Request& head) const = 0;
  virtual Response malformed() const = 0;
  // `respond` may be called on any thread.
  virtual void handle(Request request, std::function<void(Response)> respond) = 0;
  // No new connection will come, though requests that have begun still do.
  virtual void prepare_to_stop() = 0;
};

}  // namespace snakepit::http
