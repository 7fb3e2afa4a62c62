#include "service/tournaments/estimates.h"

#include <nlohmann/json.hpp>

#include "core/log.h"
#include "game/position_json.h"

namespace snakepit::service {
namespace {

constexpr std::chrono::seconds kPatience(5);
constexpr std::chrono::minutes kSampleLasts(5);

}  // namespace

std::size_t Estimates::cores() const {
  if (host_.workers() == nullptr) return games_.core_count();
  std::size_t slots = 0;
  for (const queue::WorkerReport& worker : host_.workers()->status().workers) slots += worker.slots;
  return std::max<std::size_t>(slots, 1);
}

Json Estimates::of(const Format& format, const std::string& name, std::function<Claims()> claims) {
  const std::string key =
      fmt::format("{} {} {}", name, format.seats, json_text(rules_json(format.rules)));
  const Clock::time_point now = Clock::now();
  const std::lock_guard lock(mutex_);
  std::erase_if(entries_, [&](const auto& each) {
    return each.second.outcome.index() != 0 && now - each.second.ended > kSampleLasts;
  });
  const auto [entry, is_new] = entries_.try_emplace(key);
  entry->second.asked = now;
  if (is_new) {
    thread_.submit(
        "", [this, key, format, kept = std::move(claims)] { take_sample(key, format, kept); });
  }
  if (const auto* failure = std::get_if<Message>(&entry->second.outcome)) {
    const Message cause = *failure;
    entries_.erase(entry);
    throw Refusal(Reason::conflict, cause);
  }
  const auto* sample = std::get_if<Sample>(&entry->second.outcome);
  Json json{{"is_pending", sample == nullptr}};
  if (sample != nullptr) json.update(sample->estimate(format, cores()));
  return json;
}

void Estimates::take_sample(const std::string& key, const Format& format,
                            const std::function<Claims()>& claims) {
  const auto goes_on = [&] {
    games_.note_activity();
    const std::lock_guard lock(mutex_);
    if (games_.is_stopping() || Clock::now() - entries_.at(key).asked > kPatience)
      throw Abandoned();
  };
  decltype(Entry::outcome) outcome;
  try {
    Field field;
    field.admit(claims(), *format.rules.ruleset, host_.compiler(), games_.core_count(),
                [&](std::size_t /*total*/) { goes_on(); });
    outcome = Sample(field, format, &host_.sandbox(), games_.runner().cores(), goes_on);
  } catch (const Abandoned&) {
    const std::lock_guard lock(mutex_);
    entries_.erase(key);
    return;
  } catch (const InputError& error) {
    outcome = error.message();
  } catch (const std::exception& error) {
    log_failure("an estimate", error);
    outcome = Message{"the server could not play the sample; see its log",
                      "服务器没能完成试打；请查看日志"};
  }
  const std::lock_guard lock(mutex_);
  entries_.at(key).outcome = std::move(outcome);
  entries_.at(key).ended = Clock::now();
}

}  // namespace snakepit::service
