#include "queue/assignment.h"

#include <thread>

#include "core/text.h"
#include "queue/job_parcel.h"
#include "replay/replay_file.h"

namespace snakepit::queue {
namespace {

constexpr milliseconds kSayAgain(100);
constexpr milliseconds kShowingInterval(250);
constexpr std::chrono::seconds kCoordinatorPatience(30);

}  // namespace

Assignment::Assignment(const Broker& broker, Ticket ticket, const std::atomic<bool>& is_stopping)
    : broker_(broker), ticket_(std::move(ticket)), job_(ticket_.job()), is_stopping_(is_stopping) {}

Letter Assignment::claim(const WorkerReport& worker) {
  const Letter letter{{{"wish", "claim"}, {"job", job_}, {"worker", worker.json()}}};
  const Broker::Answer answer = broker_.ask(subject_for(job_), letter.sealed());
  // A coordinator that was only away for a moment writes a new ticket.
  if (!answer.bytes) return Letter::saying(answer.nobody_listens ? Word::forget : Word::later);
  Letter reply = Letter::open(*answer.bytes);
  hear(reply.word());
  if (reply.word() != Word::go_on && reply.word() != Word::cut_short) return reply;
  attempt_ = reply["attempt"].integer(1, INT32_MAX);
  if (reply["is_watched"].boolean()) next_showing_ = Clock::now() + kShowingInterval;
  return reply;
}

void Assignment::hear(Word word) {
  heard_ = Clock::now();
  if (word != Word::go_on && word_ != Word::forget) word_ = word;
}

void Assignment::check_wanted() {
  const Clock::duration silence = Clock::now() - heard_.load();
  if (is_stopping_ || word_ == Word::forget ||
      (silence > kCoordinatorPatience && broker_.time_connected() > kCoordinatorPatience)) {
    throw Dismissed();
  }
}

std::optional<Letter> Assignment::say(std::string_view wish, Letter letter, Insistence insistence) {
  letter.head["wish"] = wish;
  letter.head.update(reference());
  const std::string sealed = letter.sealed();
  for (;; std::this_thread::sleep_for(kSayAgain)) {
    const Broker::Answer answer = broker_.ask(subject_for(job_), sealed);
    std::optional<Letter> reply;
    if (answer.bytes) hear(reply.emplace(Letter::open(*answer.bytes)).word());
    // After the broker's restart, the coordinator may take a moment longer than we to come back.
    if (answer.nobody_listens && broker_.time_connected() > kJobLease) hear(Word::forget);
    if (insistence == Insistence::once) return reply;
    if (reply && word_ != Word::forget) return reply;
    check_wanted();
  }
}

std::string Assignment::fetch(const std::string& digest) {
  for (std::string bytes;;) {
    const Letter piece =
        say("fetch", {{{"source", digest}, {"offset", bytes.size()}}}, Insistence::until_answered)
            .value();
    bytes += piece.bytes;
    if (bytes.size() >= piece.size_at("size") || piece.bytes.empty()) return bytes;
  }
}

void Assignment::send(const std::string& replay, bool is_finished) {
  if (replay.size() > kMaxParcelBytes) throw std::runtime_error("its replay is too large to send");
  const std::size_t step = piece_bytes(broker_.max_message_bytes());
  for (std::size_t offset = 0; offset < replay.size(); offset += step) {
    Letter piece{{{"offset", offset}, {"size", replay.size()}, {"is_finished", is_finished}},
                 replay.substr(offset, step)};
    if (!say("deliver", std::move(piece),
             is_finished ? Insistence::until_answered : Insistence::once)) {
      return;
    }
  }
}

bool Assignment::goes_on(const Replay& so_far) {
  constexpr int kPlayingShare = 10;  // to each part of showing, however large the logs grow
  if (const Clock::time_point start = Clock::now(); next_showing_ && start >= *next_showing_) {
    send(encode_unfinished(so_far), false);
    const Clock::duration cost = Clock::now() - start;
    next_showing_ = start + std::max<Clock::duration>(kShowingInterval, kPlayingShare * cost);
  }
  check_wanted();
  return word_ != Word::cut_short;
}

void Assignment::deliver(const Replay& replay) {
  check_wanted();  // what stops us may have hit the bots too
  send(encode_replay(replay), true);
}

void Assignment::fail(std::string_view cause) {
  constexpr std::size_t kCauseBytes = 400;  // within the smallest message
  say("fail", {{{"cause", cut_utf8(cause, kCauseBytes)}}}, Insistence::once);
}

void Assignment::give_back() {
  say("give back", {Json::object()}, Insistence::once);
}

}  // namespace snakepit::queue
