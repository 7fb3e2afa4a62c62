#include "queue/ledger.h"

#include <algorithm>

#include "core/error.h"
#include "core/log.h"
#include "core/text.h"

namespace snakepit::queue {
namespace {

constexpr std::chrono::seconds kFirstTicketPatience(3);
constexpr std::chrono::seconds kLongestTicketPatience(120);

Word word_on(const Entry* entry) {
  return entry == nullptr ? Word::forget : entry->should_stop ? Word::cut_short : Word::go_on;
}

Letter piece_for(const Entry& entry, const Letter& letter, std::size_t piece_bytes) {
  const std::string wanted = letter["source"].text();
  const auto source = entry.job.sources.find(wanted);
  if (!wanted.empty() && source == entry.job.sources.end())
    letter["source"].reject(Message{"is not one of this job's", "不属于这个任务"});
  const std::string& whole = wanted.empty() ? entry.job.bytes : source->second->bytes;
  Letter reply = Letter::saying(word_on(&entry));
  reply.head["size"] = whole.size();
  reply.bytes = whole.substr(std::min(letter.size_at("offset"), whole.size()), piece_bytes);
  return reply;
}

// A piece may come twice, if our answer to it was lost.
void take_piece(Entry& entry, const Letter& letter) {
  if (entry.is_delivered) return;
  const std::size_t offset = letter.size_at("offset");
  const std::size_t size = letter.size_at("size");
  const std::size_t end = offset + letter.bytes.size();
  if (offset > entry.incoming.size() || end > size)
    letter["offset"].reject(Message{"leaves a gap", "中间有缺漏"});
  entry.incoming.resize(offset);
  entry.incoming += letter.bytes;
  if (end < size) return;
  entry.is_delivered = letter["is_finished"].boolean();
  entry.delivery = {entry.attempt, entry.incoming, entry.is_delivered};
  entry.changed.notify_one();
}

}  // namespace

void Entry::fail(std::string_view cause) {
  constexpr std::size_t kMaxCauseBytes = 400;
  ++failures;
  failed_on.insert(holder->id);
  last_failure =
      fmt::format("worker {}: {}", holder->name, printable(cut_utf8(cause, kMaxCauseBytes)));
  log_trouble(
      fmt::format("a game failed (attempt {} of {}) on {}", failures, kMaxFailures, last_failure));
  holder.reset();
  delivery.reset();
  is_delivered = false;
  changed.notify_one();
}

std::string Ledger::open(PackedJob job, Urgency urgency, bool is_watched,
                         std::optional<std::size_t> game_number) {
  std::string name = fmt::format("{}.{:012}", coordinator_, ++opened_);
  Entry& entry = entries_[name];
  entry.job = std::move(job);
  entry.urgency = urgency;
  entry.is_watched = is_watched;
  entry.game_number = game_number;
  return name;
}

Letter Ledger::refusal(const WorkerReport& worker) const {
  Letter letter = Letter::saying(Word::refused);
  letter.head["why"] = fmt::format(
      "this worker is snakepit {}, and the server or tournament that hands out the games is {}; "
      "install the same release on both",
      worker.release, workers_.release());
  return letter;
}

Letter Ledger::claim(const Letter& letter, Time now) {
  const WorkerReport worker = WorkerReport::read(letter["worker"], workers_.release());
  if (!workers_.note(worker, now)) return refusal(worker);
  const auto found = entries_.find(letter["job"].text());
  if (found == entries_.end() || found->second.is_delivered) return Letter::saying(Word::forget);
  Entry& entry = found->second;
  entry.ticket_seen = now;
  if (entry.is_set_aside()) return Letter::saying(Word::forget);
  // One broken machine must not use up every job's attempts.
  const auto is_untried = [&](const WorkerReport& each) {
    return !entry.failed_on.contains(each.id);
  };
  if (entry.holder || (!is_untried(worker) && std::ranges::any_of(workers_.present(), is_untried)))
    return Letter::saying(Word::later);

  latest_claimed_ticket_ = std::max(latest_claimed_ticket_, entry.ticket);
  entry.holder = worker;
  entry.heard = now;
  entry.incoming.clear();
  Letter reply = Letter::saying(word_on(&entry));
  reply.head.update({{"attempt", ++entry.attempt}, {"is_watched", entry.is_watched}});
  return reply;
}

Entry* Ledger::held(const std::string& job, int attempt, Time now) {
  const auto found = entries_.find(job);
  if (found == entries_.end() || !found->second.holder || found->second.attempt != attempt)
    return nullptr;
  found->second.heard = found->second.ticket_seen = now;
  return &found->second;
}

Letter Ledger::answer(const Letter& letter, std::size_t piece_bytes, Time now) {
  constexpr std::array<std::string_view, 5> kWishes{"claim", "fetch", "deliver", "fail",
                                                    "give back"};
  const std::string_view wish = kWishes[letter["wish"].choice(kWishes)];
  if (wish == "claim") return claim(letter, now);
  Entry* entry = held(letter["job"].text(), letter["attempt"].integer(1, INT32_MAX), now);
  if (entry == nullptr) return Letter::saying(Word::forget);
  if (wish == "fetch") return piece_for(*entry, letter, piece_bytes);
  if (wish == "deliver") take_piece(*entry, letter);
  if (wish == "fail" && !entry->is_delivered) entry->fail(letter["cause"].text());
  if (wish == "give back" && !entry->is_delivered) entry->holder.reset();
  return Letter::saying(word_on(entry));
}

std::optional<Letter> Ledger::answer_hello(const Letter& hello, Time now) {
  const WorkerReport worker = WorkerReport::read(hello["worker"], workers_.release());
  if (!workers_.note(worker, now)) return refusal(worker);
  if (hello["is_leaving"].boolean()) workers_.note_leaving(worker.id);
  Json words = Json::array();
  for (const JsonField& holding : hello["jobs"].items()) {
    const std::string job = holding["job"].text();
    if (!job.starts_with(coordinator_ + ".")) continue;
    Json& word = words.emplace_back(holding.json());
    word["word"] = name_of(word_on(held(job, holding["attempt"].integer(1, INT32_MAX), now)));
  }
  if (words.empty()) return std::nullopt;
  Letter reply = Letter::saying(Word::go_on);
  reply.head["jobs"] = std::move(words);
  return reply;
}

void Ledger::end_leases(Time now) {
  workers_.drop_silent(now);
  for (auto& [name, entry] : entries_) {
    if (entry.holder && !entry.is_delivered && now - entry.heard >= kJobLease)
      entry.fail("it went silent during the game");
  }
}

void Ledger::excuse_all(Time now) {
  workers_.excuse_all(now);
  for (auto& [name, entry] : entries_) entry.heard = now;
}

bool Ledger::has_begun_to_starve(Time now) {
  if (entries_.empty() || workers_.total(&WorkerReport::slots) > 0) {
    starving_at_.reset();
  } else if (!starving_at_) {
    starving_at_ = now + 2 * kHelloInterval;
  } else if (now >= *starving_at_) {
    starving_at_ = Time::max();
    return true;
  }
  return false;
}

std::vector<Ledger::NamedEntry*> Ledger::in_turn() {
  std::vector<NamedEntry*> line;
  std::vector<NamedEntry*> numbered;
  for (NamedEntry& each : entries_) {
    if (each.second.is_delivered || each.second.is_set_aside()) continue;
    line.push_back(&each);
    if (each.second.game_number) numbered.push_back(&each);
  }
  std::ranges::sort(numbered, {}, [](const NamedEntry* each) { return each->second.game_number; });
  auto next = numbered.begin();
  for (NamedEntry*& place : line) {
    if (place->second.game_number) place = *next++;
  }
  return line;
}

std::vector<std::string> Ledger::tickets_due(Time now) {
  // Enough that no slot waits for its next job.
  const std::size_t slots = std::max<std::size_t>(workers_.total(&WorkerReport::slots), 1);
  std::size_t bulk_room = slots + (slots + 1) / 2;
  const bool someone_is_idle = workers_.total(&WorkerReport::idle) > 0;
  std::vector<std::string> due;
  for (NamedEntry* each : in_turn()) {
    auto& [name, entry] = *each;
    if (entry.urgency == Urgency::bulk) {
      if (bulk_room == 0) continue;
      --bulk_room;
    }
    // Tickets come out in order, so one that an idle worker or a later ticket has passed is lost.
    const bool seems_lost = !entry.holder && now - entry.ticket_seen >= entry.ticket_patience &&
                            (someone_is_idle || entry.ticket < latest_claimed_ticket_);
    if (entry.ticket != 0 && !seems_lost) continue;
    entry.ticket = ++tickets_;
    entry.ticket_seen = now;
    entry.ticket_patience =
        std::clamp(2 * entry.ticket_patience, kFirstTicketPatience, kLongestTicketPatience);
    due.push_back(name);
  }
  return due;
}

void Ledger::take_back_ticket(const std::string& job) {
  const auto found = entries_.find(job);
  if (found == entries_.end()) return;
  found->second.ticket = 0;
  found->second.ticket_patience = {};
}

std::size_t Ledger::running() const {
  return static_cast<std::size_t>(std::ranges::count_if(
      entries_, [](const auto& each) { return each.second.holder.has_value(); }));
}

}  // namespace snakepit::queue
