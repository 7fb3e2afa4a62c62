// One file, because Beast takes most of a minute to compile for each file that uses it.

#include "http/transport.h"

#include <fcntl.h>
#include <sys/resource.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <charconv>

#include "core/claim.h"
#include "core/error.h"
#include "core/files.h"
#include "core/log.h"
#include "core/text.h"
#include "http/open_connections.h"

namespace snakepit::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace wire = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;
using std::chrono::seconds;

using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;
using Timer = asio::basic_waitable_timer<std::chrono::steady_clock,
                                         asio::wait_traits<std::chrono::steady_clock>, Executor>;
// One type for every completion, so that Beast's operations are compiled once each.
using Done = std::function<void(error_code, std::size_t)>;

constexpr std::size_t kMaxConnections = 4000;
constexpr std::size_t kMaxHeldBytes = 96 * kMegabyte;    // by all connections
constexpr std::size_t kWebSocketBytes = 56 * kKilobyte;  // mostly the compressor's
constexpr std::size_t kUsualHeadBytes = 4 * kKilobyte;
constexpr std::size_t kMaxHeadBytes = 32 * kKilobyte;
constexpr std::size_t kMaxMessageBytes = kKilobyte;
constexpr seconds kHeadTime(60);  // which is also how long an idle connection is kept
constexpr seconds kBodyTime(120);
constexpr seconds kLingerTime(5);
constexpr seconds kStoppingTime(30);

std::string_view view_of(beast::string_view text) {
  return {text.data(), text.size()};
}

// Games need descriptors too.
std::size_t connections_allowed() {
  rlimit open_files{};
  getrlimit(RLIMIT_NOFILE, &open_files);
  return std::min<std::size_t>(kMaxConnections, open_files.rlim_max / 2);
}

// For a OpenConnections, which may call it while the owner is going away on another thread.
template <typename Owner>
std::function<void()> closer_of(std::weak_ptr<Owner> weak) {
  return [owner = std::move(weak)] {
    if (const std::shared_ptr<Owner> self = owner.lock()) self->close();
  };
}

class WebSocket : public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Socket socket, std::shared_ptr<Stream> stream)
      : socket_(std::move(socket)), stream_(std::move(stream)) {}

  void close() {
    error_code ignored;
    socket_.next_layer().close(ignored);
  }

  void accept(const wire::request<wire::string_body>& upgrade, OpenConnections& connections) {
    place_.emplace(connections, closer_of(weak_from_this()))
        .note(Activity::watching, kWebSocketBytes);
    socket_.set_option(websocket::stream_base::timeout{kHeadTime, kHeadTime, true});
    websocket::permessage_deflate compression;
    compression.server_enable = true;
    compression.compLevel = 2;  // it runs on the network thread
    compression.server_max_window_bits = 13;
    socket_.set_option(compression);
    socket_.auto_fragment(false);
    socket_.read_message_max(kMaxMessageBytes);
    socket_.async_accept(upgrade, [self = shared_from_this()](error_code error) {
      if (error) return;
      self->read();
      self->write();
    });
  }

 private:
  void read() {
    socket_.async_read(incoming_, Done([self = shared_from_this()](error_code error, std::size_t) {
                         if (error) return;
                         self->stream_->receive(beast::buffers_to_string(self->incoming_.data()));
                         self->incoming_.clear();
                         self->read();
                       }));
  }

  // The next message is made only when the last has gone out, so a slow reader costs no memory.
  void write() {
    if (stream_->has_ended()) {
      socket_.async_close(websocket::close_code::normal,
                          [self = shared_from_this()](error_code) {});
      return;
    }
    outgoing_ = stream_->pull([weak = weak_from_this(), executor = socket_.get_executor()] {
      asio::post(executor, [weak] {
        if (const std::shared_ptr<WebSocket> self = weak.lock()) self->write();
      });
    });
    // Safari fails on a compressed message of several frames, and Beast ends a frame whenever this
    // buffer is full. Text that does not compress grows, by less than a quarter.
    if (!outgoing_.empty()) socket_.write_buffer_bytes(outgoing_.size() / 4 * 5 + 64);
    place_->note(Activity::watching,
                 kWebSocketBytes + outgoing_.size() + socket_.write_buffer_bytes());
    if (outgoing_.empty()) return;
    socket_.async_write(asio::buffer(outgoing_),
                        Done([self = shared_from_this()](error_code error, std::size_t) {
                          if (!error) self->write();
                        }));
  }

  websocket::stream<Socket> socket_;
  std::shared_ptr<Stream> stream_;
  beast::flat_buffer incoming_;
  std::string outgoing_;
  std::optional<OpenConnections::Place> place_;
};

// What all connections share.
struct Shared {
  OpenConnections connections{connections_allowed(), kMaxHeldBytes};
  Handler* handler = nullptr;
  bool is_closing = false;
};

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, Shared& shared, std::uint64_t number)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        shared_(shared),
        handler_(*shared.handler),
        number_(number) {}

  void start() {
    place_.emplace(shared_.connections, closer_of(weak_from_this()));
    read_head();
  }

  void close() {
    error_code ignored;
    socket_.close(ignored);
  }

 private:
  void read_head() {
    place_->note(Activity::nothing);
    buffer_.shrink_to_fit();
    buffer_.max_size(std::max(kUsualHeadBytes, buffer_.size()));
    parser_.emplace();
    parser_->header_limit(kMaxHeadBytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // until we know the route
    allow(kHeadTime);
    wire::async_read_header(socket_, buffer_, *parser_, then(&Connection::on_head));
  }

  Done then(void (Connection::*step)(error_code)) {
    return
        [self = shared_from_this(), step](error_code error, std::size_t) { (*self.*step)(error); };
  }

  void allow(seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      const std::shared_ptr<Connection> self = weak.lock();
      if (self && !error) self->close();
    });
  }

  // Returns whether there was an error, which is then dealt with.
  bool failed(error_code error) {
    const bool is_theirs =
        error.category() == make_error_code(wire::error::bad_method).category() &&
        error != wire::error::end_of_stream;
    if (is_theirs) {
      send(error == wire::error::body_limit ? handler_.too_large(request_) : handler_.malformed());
    }
    return static_cast<bool>(error);
  }

  void on_head(error_code error) {
    const bool was_cramped =
        error == wire::error::buffer_overflow && buffer_.max_size() < 2 * kMaxHeadBytes;
    buffer_.max_size(2 * kMaxHeadBytes);
    if (was_cramped) {  // only a long head counts towards the memory
      place_->note(Activity::nothing, buffer_.max_size());
      return wire::async_read_header(socket_, buffer_, *parser_, then(&Connection::on_head));
    }
    if (failed(error)) return;
    const wire::request<wire::string_body>& head = parser_->get();
    request_ = {};
    request_.method = head.method() == wire::verb::head ? "GET" : view_of(head.method_string());
    request_.target = view_of(head.target());
    request_.connection = number_;
    request_.wants_websocket = websocket::is_upgrade(head);
    for (const auto& field : head) {
      request_.headers.emplace(ascii_lower(view_of(field.name_string())), view_of(field.value()));
    }
    const std::size_t limit = parser_->is_done() ? 0 : handler_.body_limit(request_);
    if (parser_->content_length().value_or(0) > limit) return send(handler_.too_large(request_));
    parser_->body_limit(limit);
    if (limit > 0)
      place_->note(Activity::transferring,
                   kMaxHeadBytes + parser_->content_length().value_or(limit));
    allow(kBodyTime);
    if (ascii_lower(request_.header("expect")) != "100-continue") return read_body({});
    response_ = {wire::status::continue_, head.version()};
    wire::async_write(socket_, response_, then(&Connection::read_body));
  }

  void read_body(error_code error) {
    if (error) return;
    if (parser_->is_done()) return on_body({});
    buffer_.reserve(16 * kKilobyte);
    wire::async_read(socket_, buffer_, *parser_, then(&Connection::on_body));
  }

  void on_body(error_code error) {
    if (failed(error)) return;
    deadline_.cancel();
    request_.body = std::move(parser_->get().body());
    place_->note(Activity::being_served, request_.body.size());
    handler_.handle(std::move(request_), [self = shared_from_this()](Response response) {
      asio::post(self->socket_.get_executor(),
                 [self, answer = std::move(response)]() mutable { self->send(std::move(answer)); });
    });
  }

  void send(Response response) {
    const wire::request<wire::string_body>& request = parser_->get();
    if (response.stream) {
      place_.reset();
      return std::make_shared<WebSocket>(std::move(socket_), std::move(response.stream))
          ->accept(request, shared_.connections);
    }
    response_ = {static_cast<wire::status>(response.status), request.version()};
    if (!response.type.empty()) response_.set(wire::field::content_type, response.type);
    for (const auto& [name, value] : response.headers) response_.insert(name, value);
    response_.keep_alive(parser_->is_done() && request.keep_alive() && !shared_.is_closing);
    if (response.status != 304) response_.content_length(response.body.size());
    if (request.method() != wire::verb::head) response_.body() = std::move(response.body);
    place_->note(Activity::transferring, response_.body().size());
    allow(kBodyTime);
    wire::async_write(socket_, response_, then(&Connection::on_sent));
  }

  void on_sent(error_code error) {
    if (error) return;
    std::string().swap(response_.body());
    if (response_.keep_alive()) return read_head();
    socket_.shutdown(tcp::socket::shutdown_send, error);
    place_->note(Activity::nothing, kMaxHeadBytes);
    allow(kLingerTime);
    linger({});
  }

  // Closing with input unread would reset the connection, and could lose our answer.
  void linger(error_code error) {
    if (error) return;
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(16 * kKilobyte), then(&Connection::linger));
  }

  Socket socket_;
  Timer deadline_;
  Shared& shared_;
  Handler& handler_;
  std::uint64_t number_;
  beast::flat_buffer buffer_;
  std::optional<wire::request_parser<wire::string_body>> parser_;
  Request request_;
  wire::response<wire::string_body> response_;
  std::optional<OpenConnections::Place> place_;
};

tcp::endpoint endpoint_of(const std::string& address, asio::io_context& context) {
  const std::size_t colon = address.rfind(':');
  const std::string_view digits = std::string_view(address).substr(colon + 1);
  std::uint16_t port = 0;
  const auto parsed = std::from_chars(digits.begin(), digits.end(), port);
  if (colon == std::string::npos || parsed.ec != std::errc() || parsed.ptr != digits.end()) {
    throw InputError(tr("--listen must be HOST:PORT, such as 127.0.0.1:8080, not {}",
                        "--listen 必须写成 HOST:PORT，例如 127.0.0.1:8080，而不是 {}",
                        quote(address)));
  }
  std::string host = colon == 0 ? "0.0.0.0" : address.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  error_code error;
  const auto found = tcp::resolver(context).resolve(host, "0", tcp::resolver::passive, error);
  if (error || found.empty())
    throw InputError(tr("--listen: there is no host {}", "--listen：找不到主机 {}", quote(host)));
  return {found.begin()->endpoint().address(), port};
}

}  // namespace

class Transport::Listener {
 public:
  explicit Listener(const std::string& address) {
    const tcp::endpoint endpoint = endpoint_of(address, context_);
    try {
      acceptor_.open(endpoint.protocol());
      fcntl(acceptor_.native_handle(), F_SETFD, FD_CLOEXEC);
      acceptor_.set_option(asio::socket_base::reuse_address(true));
      error_code failure;
      claim([&] {
        acceptor_.bind(endpoint, failure);
        return failure != asio::error::address_in_use;
      });
      if (failure) throw boost::system::system_error(failure);
      acceptor_.listen();
    } catch (const boost::system::system_error& error) {
      throw std::runtime_error(
          fmt::format("cannot listen on {}: {}; choose another with --listen HOST:PORT", address,
                      error.code().message()));
    }
  }

  tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }

  void run(Handler& handler) {
    shared_.handler = &handler;
    signals_.async_wait([this](error_code error, int) {
      signals_.clear();  // a second one ends us at once
      shared_.handler->prepare_to_stop();
      shared_.is_closing = true;
      acceptor_.close(error);
      stop_when_quiet(std::chrono::steady_clock::now() + kStoppingTime);
    });
    accept();
    while (!context_.stopped()) {
      try {
        context_.run();
      } catch (const std::exception& error) {  // it costs one connection, not the class's server
        log_failure("a connection", error);
      }
    }
  }

 private:
  void stop_when_quiet(std::chrono::steady_clock::time_point deadline) {
    pause_.expires_after(std::chrono::milliseconds(20));
    pause_.async_wait([this, deadline](error_code) {
      if (shared_.connections.is_busy() && std::chrono::steady_clock::now() < deadline)
        return stop_when_quiet(deadline);
      context_.stop();
    });
  }

  void accept() {
    acceptor_.async_accept([this](error_code error, Socket socket) {
      if (shared_.is_closing) return;
      if (error) {  // such as too many open files, which passes
        pause_.expires_after(std::chrono::milliseconds(100));
        return pause_.async_wait([this](error_code) { accept(); });
      }
      accept();
      socket.set_option(tcp::no_delay(true), error);
      std::make_shared<Connection>(std::move(socket), shared_, ++accepted_)->start();
    });
  }

  Shared shared_;  // before the context, which holds the connections
  asio::io_context context_;
  asio::basic_socket_acceptor<tcp, Executor> acceptor_{context_};
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  Timer pause_{context_};
  std::uint64_t accepted_ = 0;
};

Transport::Transport(const std::string& address) : listener_(std::make_unique<Listener>(address)) {}

Transport::~Transport() = default;

std::string Transport::url() const {
  const tcp::endpoint endpoint = listener_->endpoint();
  const asio::ip::address address = endpoint.address();
  const std::string host = address.is_unspecified() ? "localhost"
                           : address.is_v6()        ? "[" + address.to_string() + "]"
                                                    : address.to_string();
  return fmt::format("http://{}:{}", host, endpoint.port());
}

bool Transport::is_on_loopback() const {
  return listener_->endpoint().address().is_loopback();
}

void Transport::run(Handler& handler) {
  listener_->run(handler);
}

}  // namespace snakepit::http
