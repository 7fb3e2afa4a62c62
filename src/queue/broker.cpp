#include "queue/broker.h"

#include <fmt/core.h>
#include <nats/nats.h>

#include <algorithm>
#include <array>
#include <thread>

#include "core/error.h"
#include "core/log.h"
#include "core/text.h"
#include "queue/pem_file.h"
#include "queue/protocol.h"

namespace snakepit::queue {
namespace {

constexpr const char* kStream = "SNAKEPIT_JOBS";
constexpr const char* kConsumer = "workers";
constexpr std::string_view kTicketPrefix = "snakepit.jobs.";
constexpr const char* kAllTickets = "snakepit.jobs.>";

constexpr milliseconds kAnswerTime(3000);
constexpr milliseconds kReconnectWait(250);
constexpr milliseconds kPingInterval(5000);
constexpr std::chrono::seconds kFirstConnectionTime(5);  // the broker may be starting too

template <typename Object>
Object* raw(const Handle& handle) {
  return static_cast<Object*>(handle.get());
}

std::int64_t nanoseconds_of(std::chrono::nanoseconds time) {
  return time.count();
}

// The library's words for this thread's last failure, without its file and line.
std::string cause_of(natsStatus status) {
  const char* last = nats_GetLastError(nullptr);
  std::string_view text = last != nullptr && *last != '\0' ? last : natsStatus_GetText(status);
  if (const std::size_t end = text.find("): "); text.starts_with('(') && end != text.npos)
    text.remove_prefix(end + 3);
  return printable(trim(text));
}

void require(natsStatus status, std::string_view action) {
  if (status != NATS_OK)
    throw std::runtime_error(fmt::format("cannot {}: {}", action, cause_of(status)));
}

std::string bytes_of(const natsMsg* message) {
  const int length = natsMsg_GetDataLength(message);
  return length == 0 ? "" : std::string(natsMsg_GetData(message), static_cast<std::size_t>(length));
}

// The library's reader can still be delivering to a subscription that is freed (in 3.4). It has
// finished once it has read the answer to a flush.
Handle subscription_handle(natsSubscription* subscription, const Handle& connection) {
  return {subscription, [connection](natsSubscription* done) {
            natsSubscription_Unsubscribe(done);
            natsConnection_FlushTimeout(raw<natsConnection>(connection), kReconnectWait.count());
            natsSubscription_Destroy(done);
          }};
}

bool uses_tls(const BrokerSettings& settings) {
  return settings.address.wants_tls || !settings.ca_file.empty() ||
         !settings.certificate_file.empty();
}

void set_tls(natsOptions* options, const BrokerSettings& settings) {
  const auto load = [](natsStatus status, const std::string& file, std::string_view kind) {
    if (status == NATS_OK) return;
    throw InputError(tr("{0}: this is not {1} in PEM: {2}",
                        "{0}：这不是所需的 PEM 格式证书或密钥：{2}", file, kind, cause_of(status)));
  };
  require(natsOptions_SetSecure(options, true), "use TLS");
  // Whether the library checks the name by itself depends on how it was built.
  std::string host = settings.address.host;
  std::erase_if(host, [](char letter) { return letter == '[' || letter == ']'; });
  require(natsOptions_SetExpectedHostname(options, host.c_str()), "use TLS");
  if (const std::string& ca = settings.ca_file; !ca.empty())
    load(natsOptions_LoadCATrustedCertificates(options, PemFile(ca).path()), ca, "a certificate");
  if (const std::string& certificate = settings.certificate_file; !certificate.empty()) {
    const std::string& key = settings.key_file.empty() ? certificate : settings.key_file;
    load(natsOptions_LoadCertificatesChain(options, PemFile(certificate).path(),
                                           PemFile(key).path()),
         certificate + " with " + key, "a certificate and its key");
  }
}

Handle options_for(const BrokerSettings& settings, const PemFile& credentials,
                   const std::string& name) {
  natsOptions* options = nullptr;
  require(natsOptions_Create(&options), "start the NATS client");
  Handle owner(options, natsOptions_Destroy);
  const BrokerAddress& address = settings.address;
  natsOptions_SetURL(options, address.text().c_str());
  natsOptions_SetName(options, name.c_str());
  natsOptions_SetMaxReconnect(options, -1);
  natsOptions_SetReconnectWait(options, kReconnectWait.count());
  natsOptions_SetPingInterval(options, kPingInterval.count());
  natsOptions_SetWriteDeadline(options, 3 * kPingInterval.count());
  natsOptions_SetFailRequestsOnDisconnect(options, true);
  natsOptions_SetSendAsap(options, true);
  if (!address.password.empty()) {
    natsOptions_SetUserInfo(options, address.user.c_str(), address.password.c_str());
  } else if (!address.user.empty()) {
    natsOptions_SetToken(options, address.user.c_str());
  }
  if (const std::string& file = settings.credentials_file; !file.empty())
    require(natsOptions_SetUserCredentialsFromFiles(options, credentials.path(), nullptr),
            "use " + file);
  if (uses_tls(settings)) set_tls(options, settings);
  return owner;
}

// The library has one status for a handshake that was cut and for one that can never succeed, so
// this goes by OpenSSL's words.
bool blames_certificate(std::string_view cause) {
  // That passes with a clock that is yet to be set, or with the broker's next certificate.
  if (cause.find("expired") != cause.npos || cause.find("not yet valid") != cause.npos)
    return false;
  constexpr auto kSigns = std::to_array<std::string_view>({":cert=", "certificate", "unknown ca"});
  return std::ranges::any_of(kSigns,
                             [&](std::string_view sign) { return cause.find(sign) != cause.npos; });
}

Handle connect_to(const BrokerSettings& settings, const std::string& name) {
  // The library reads it again for each reconnection.
  const auto credentials = std::make_shared<PemFile>(settings.credentials_file);
  const auto destroy = [credentials](natsConnection* done) { natsConnection_Destroy(done); };
  const Handle options = options_for(settings, *credentials, name);
  const std::string address = settings.address.text();
  const Clock::time_point deadline = Clock::now() + kFirstConnectionTime;
  for (;; std::this_thread::sleep_for(kReconnectWait)) {
    natsConnection* connection = nullptr;
    const natsStatus status = natsConnection_Connect(&connection, raw<natsOptions>(options));
    if (status == NATS_OK) return {connection, destroy};
    const std::string cause = cause_of(status);
    if (cause.starts_with("no nkey")) {
      throw InputError(tr("{}: this is not a NATS credentials file, with a user's JWT and seed",
                          "{}：这不是含有用户 JWT 和种子的 NATS 凭据文件",
                          settings.credentials_file));
    }
    if (status == NATS_CONNECTION_AUTH_FAILED) {
      throw InputError(
          tr("{}: the broker refuses our credentials; give nats://USER:PASSWORD@HOST:PORT, "
             "nats://TOKEN@HOST:PORT or --queue-creds FILE",
             "{}：消息服务器拒绝了我们的凭据；请使用 "
             "nats://USER:PASSWORD@HOST:PORT、nats://TOKEN@HOST:PORT 或 --queue-creds FILE",
             address));
    }
    if (status == NATS_SECURE_CONNECTION_WANTED || blames_certificate(cause)) {
      throw InputError(
          tr("{}: TLS with the broker failed: {}; see --queue-ca, --queue-cert and "
             "--queue-key, and use the host's name as its certificate has it",
             "{}：与消息服务器的 TLS 连接失败：{}；请检查 --queue-ca、--queue-cert 和 "
             "--queue-key，并使用证书上的主机名",
             address, cause));
    }
    if (Clock::now() < deadline) continue;
    // In TLS 1.3, a broker that wants a certificate of ours may look as if it had gone away.
    throw std::runtime_error(fmt::format(
        "{}: cannot reach the broker: {}; is `nats-server --jetstream` running there{}?", address,
        cause, uses_tls(settings) ? ", and does it want a certificate from --queue-cert" : ""));
  }
}

}  // namespace

std::optional<Mail> Mailbox::next(milliseconds patience) const {
  natsMsg* message = nullptr;
  const natsStatus status =
      natsSubscription_NextMsg(&message, raw<natsSubscription>(subscription_), patience.count());
  if (status == NATS_CONNECTION_CLOSED) std::this_thread::sleep_for(patience);
  if (status != NATS_OK) return std::nullopt;
  const Handle owner(message, natsMsg_Destroy);
  const char* reply_to = natsMsg_GetReply(message);
  return Mail{bytes_of(message), reply_to != nullptr ? reply_to : ""};
}

std::string_view Ticket::job() const {
  const std::string_view subject = natsMsg_GetSubject(raw<natsMsg>(message_));
  return subject.substr(std::min(kTicketPrefix.size(), subject.size()));
}

void Ticket::keep() const {
  natsMsg_InProgress(raw<natsMsg>(message_), nullptr);
}

void Ticket::tear_up() const {
  natsMsg_Ack(raw<natsMsg>(message_), nullptr);
}

void Ticket::put_back(milliseconds delay) const {
  natsMsg_NakWithDelay(raw<natsMsg>(message_), delay.count(), nullptr);
}

std::optional<Ticket> TicketCounter::next(milliseconds patience) const {
  natsMsgList list{};
  const natsStatus status = natsSubscription_Fetch(&list, raw<natsSubscription>(subscription_), 1,
                                                   patience.count(), nullptr);
  if (status != NATS_OK && status != NATS_TIMEOUT) std::this_thread::sleep_for(kReconnectWait);
  if (status != NATS_OK) return std::nullopt;
  Ticket ticket(Handle(std::exchange(list.Msgs[0], nullptr), natsMsg_Destroy));
  natsMsgList_Destroy(&list);
  return ticket;
}

Broker::Broker(const BrokerSettings& settings, const std::string& client_name)
    : address_(settings.address.text()),
      connection_(connect_to(settings, client_name)),
      connected_since_(Clock::now()) {
  jsOptions options;
  jsOptions_Init(&options);
  options.Wait = kAnswerTime.count();
  jsCtx* jetstream = nullptr;
  require(natsConnection_JetStream(&jetstream, raw<natsConnection>(connection_), &options),
          "use JetStream");
  jetstream_ = Handle(jetstream, jsCtx_Destroy);
  // It is 0 if the connection has just been cut in the broker's greeting.
  if (const std::size_t most = max_message_bytes(); most > 0 && most < kLeastMessageBytes) {
    throw InputError(tr("{}: the broker's max_payload is {} bytes, and must be {} or more",
                        "{}：消息服务器的 max_payload 是 {} 字节，至少需要 {}", address_, most,
                        kLeastMessageBytes));
  }
  // Two that start together can get in each other's way once.
  if (make_stream().empty()) return;
  if (const std::string cause = make_stream(); !cause.empty()) {
    throw std::runtime_error(
        fmt::format("{}: cannot make the stream {}: {}; start the broker as `nats-server "
                    "--jetstream`, and let our account use JetStream",
                    address_, kStream, cause));
  }
}

std::string Broker::make_stream() const {
  auto* jetstream = raw<jsCtx>(jetstream_);
  jsStreamConfig stream;
  jsStreamConfig_Init(&stream);
  const char* subject = kAllTickets;
  stream.Name = kStream;
  stream.Subjects = &subject;
  stream.SubjectsLen = 1;
  stream.Retention = js_WorkQueuePolicy;
  stream.MaxAge = nanoseconds_of(std::chrono::hours(24));  // one that is still wanted is renewed
  auto code = JSStreamGeneralError;                        // stands if the broker gives none
  natsStatus status = js_AddStream(nullptr, jetstream, &stream, nullptr, &code);
  if (status != NATS_OK && code != JSStreamNameExistErr) return cause_of(status);

  jsConsumerConfig consumer;
  jsConsumerConfig_Init(&consumer);
  consumer.Durable = kConsumer;
  consumer.AckPolicy = js_AckExplicit;
  consumer.AckWait = nanoseconds_of(kTicketLease);
  consumer.MaxAckPending = consumer.MaxWaiting = 100'000;
  status = js_AddConsumer(nullptr, jetstream, kStream, &consumer, nullptr, &code);
  return status == NATS_OK || code == JSConsumerNameExistErr ? "" : cause_of(status);
}

std::size_t Broker::max_message_bytes() const {
  return static_cast<std::size_t>(natsConnection_GetMaxPayload(raw<natsConnection>(connection_)));
}

Clock::duration Broker::time_connected() const {
  const bool is_up =
      natsConnection_Status(raw<natsConnection>(connection_)) == NATS_CONN_STATUS_CONNECTED;
  const std::lock_guard lock(mutex_);
  if (!is_up) {
    if (std::exchange(connected_since_, std::nullopt))
      log_trouble("lost the broker at " + address_ + "; trying until it is back");
    return {};
  }
  if (!connected_since_) {
    connected_since_ = Clock::now();
    log_event("the broker is back");
  }
  return std::max(Clock::now() - *connected_since_, Clock::duration(1));
}

void Broker::check_welcome() const {
  if (!natsConnection_IsClosed(raw<natsConnection>(connection_))) return;
  const char* cause = nullptr;
  natsConnection_GetLastError(raw<natsConnection>(connection_), &cause);
  throw std::runtime_error(fmt::format("{}: the broker has closed the connection for good: {}",
                                       address_, printable(cause != nullptr ? cause : "")));
}

Mailbox Broker::mailbox(const std::string& subject) const {
  natsSubscription* subscription = nullptr;
  require(natsConnection_SubscribeSync(&subscription, raw<natsConnection>(connection_),
                                       subject.c_str()),
          "listen to " + subject);
  return Mailbox(subscription_handle(subscription, connection_));
}

void Broker::send(const std::string& subject, std::string_view bytes,
                  const std::string& reply_to) const {
  auto* connection = raw<natsConnection>(connection_);
  const int length = static_cast<int>(bytes.size());
  if (reply_to.empty()) {
    natsConnection_Publish(connection, subject.c_str(), bytes.data(), length);
  } else {
    natsConnection_PublishRequest(connection, subject.c_str(), reply_to.c_str(), bytes.data(),
                                  length);
  }
}

Broker::Answer Broker::ask(const std::string& subject, std::string_view bytes) const {
  if (!is_connected()) return {};
  natsMsg* reply = nullptr;
  const natsStatus status =
      natsConnection_Request(&reply, raw<natsConnection>(connection_), subject.c_str(),
                             bytes.data(), static_cast<int>(bytes.size()), kAnswerTime.count());
  if (status != NATS_OK) return {std::nullopt, status == NATS_NO_RESPONDERS};
  const Handle owner(reply, natsMsg_Destroy);
  return {bytes_of(reply)};
}

bool Broker::add_ticket(const std::string& job) const {
  const std::string subject = std::string(kTicketPrefix) + job;
  return js_Publish(nullptr, raw<jsCtx>(jetstream_), subject.c_str(), "", 0, nullptr, nullptr) ==
         NATS_OK;
}

TicketCounter Broker::ticket_counter() const {
  jsSubOptions options;
  jsSubOptions_Init(&options);
  options.Stream = kStream;
  options.Consumer = kConsumer;
  natsSubscription* subscription = nullptr;
  require(js_PullSubscribe(&subscription, raw<jsCtx>(jetstream_), nullptr, kConsumer, nullptr,
                           &options, nullptr),
          "take jobs from " + address_);
  return TicketCounter(subscription_handle(subscription, connection_));
}

}  // namespace snakepit::queue
