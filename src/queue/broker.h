#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <optional>

#include "queue/broker_address.h"

// As much of NATS as the queue needs. broker.cpp is the only user of its client library.
namespace snakepit::queue {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

// Owns an object of the client library.
using Handle = std::shared_ptr<void>;

struct Mail {
  std::string bytes;
  std::string reply_to;
};

// The messages on one subject, for one thread.
class Mailbox {
 public:
  explicit Mailbox(Handle subscription) : subscription_(std::move(subscription)) {}

  std::optional<Mail> next(milliseconds patience) const;

 private:
  Handle subscription_;
};

// A job's place in JetStream. Unless it is kept or torn up, another worker gets it after its lease.
class Ticket {
 public:
  explicit Ticket(Handle message) : message_(std::move(message)) {}

  std::string_view job() const;
  void keep() const;
  void tear_up() const;
  void put_back(milliseconds delay) const;

 private:
  Handle message_;
};

// Where one thread takes tickets.
class TicketCounter {
 public:
  explicit TicketCounter(Handle subscription) : subscription_(std::move(subscription)) {}

  std::optional<Ticket> next(milliseconds patience) const;

 private:
  Handle subscription_;
};

// A connection that comes back by itself. Safe to share between threads.
class Broker {
 public:
  // Makes the stream of tickets if it is missing. Throws InputError if the settings are at fault.
  Broker(const BrokerSettings& settings, const std::string& client_name);

  const std::string& address() const { return address_; }
  std::size_t max_message_bytes() const;

  // Zero while the connection is down. It notices and logs a change, so ask several times a second.
  Clock::duration time_connected() const;
  bool is_connected() const { return time_connected() > Clock::duration::zero(); }
  // Throws if the broker has shut us out for good, as when our password was changed.
  void check_welcome() const;

  Mailbox mailbox(const std::string& subject) const;
  // It may be lost.
  void send(const std::string& subject, std::string_view bytes,
            const std::string& reply_to = "") const;

  struct Answer {
    std::optional<std::string> bytes;
    bool nobody_listens = false;
  };
  Answer ask(const std::string& subject, std::string_view bytes) const;

  // Whether the broker has it on its disk.
  bool add_ticket(const std::string& job) const;
  TicketCounter ticket_counter() const;
  // For a broker that may have lost its disk. Returns what went wrong, if anything.
  std::string make_stream() const;

 private:
  std::string address_;
  Handle connection_;
  Handle jetstream_;
  mutable std::mutex mutex_;
  mutable std::optional<Clock::time_point> connected_since_;
};

}  // namespace snakepit::queue
