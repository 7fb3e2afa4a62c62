#include "service/terms/workshop.h"

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "service/common/secrets.h"
#include "store/course.h"
#include "store/term/assignments.h"

namespace snakepit::service {
namespace {

constexpr std::chrono::milliseconds kBetweenLooks(200);
constexpr std::int64_t kFirstAccountSnake = 2'099'700'001;

// "bots/Old One.py" gives "old-one", and "http://localhost:8001" gives "localhost-8001".
std::string account_name_of(const std::string& place) {
  constexpr std::size_t kLongest = 28;
  std::string name =
      ascii_lower(is_web_address(place) ? place.substr(place.find("//") + 2)
                                        : std::filesystem::path(place).stem().string());
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '.'; }, '-');
  name.resize(std::min(name.find_last_not_of('-') + 1, kLongest));
  return name.empty() ? "bot" : name;
}

}  // namespace

Workshop::Workshop(Site& site) : site_(site), token_(new_token()) {
  site.host.db().write([&](const store::Connection& db) { set_up(db); });
  for (Watched& each : watched_) {
    look_at(each);
    look_at(each);
  }
  watcher_ = std::jthread([this](const std::stop_token& stop) {
    for (; !stop.stop_requested(); std::this_thread::sleep_for(kBetweenLooks)) {
      for (Watched& each : watched_) look_at(each);
    }
  });
}

void Workshop::set_up(const store::Connection& db) {
  const Options& options = site_.host.machine().options;
  const Rules& rules = options.local_rules.value();
  store::set_rules(db, rules);
  store::save_assignment(db,
                         store::under_ruleset(db, store::assignments(db)[0], rules.ruleset->name));
  store::set_ladder_on(db, false);
  watched_.clear();
  for (const LocalBot& bot : options.local_bots) {
    std::string name = watched_.empty() ? kAuthor : account_name_of(bot.place);
    if (std::ranges::any_of(watched_,
                            [&](const Watched& other) { return other.account.id == name; }))
      name += fmt::format("-{}", watched_.size() + 1);
    if (!store::find_account(db, name)) {
      SnakeId snake = bot.id;
      for (std::int64_t next = kFirstAccountSnake; store::is_snake_taken(db, snake);)
        snake = SnakeId(next++);
      store::add_account(db, {name, snake, watched_.empty(), ""});
    }
    watched_.push_back({bot, {name, bot.id, watched_.empty(), ""}});
  }
  store::add_session(db, kAuthor, digest(token_));
}

// An editor may be halfway through saving, so a file must look the same twice.
void Workshop::look_at(Watched& watched) {
  std::optional<Message> problem;
  try {
    const Source source = Source::read(watched.bot.place);
    if (std::exchange(watched.seen, source.bytes) == source.bytes &&
        watched.uploaded != source.bytes) {
      const std::string ending = source.language == Language::url
                                     ? ".url"
                                     : std::filesystem::path(source.name).extension().string();
      site_.submissions.upload({watched.account, false, std::time(nullptr)},
                               watched.bot.id.text() + ending, source.bytes, std::nullopt, "",
                               [](const auto& /*outcome*/) {},
                               {.only_tries = false, .reuses = true});
      watched.uploaded = source.bytes;
    }
  } catch (const std::exception& error) {
    problem = message_of(error);
  }
  const std::lock_guard lock(mutex_);
  watched.problem = std::move(problem);
}

Json Workshop::describe(bool in_chinese) const {
  const std::lock_guard lock(mutex_);
  Json list = Json::array();
  for (const Watched& each : watched_) {
    list.push_back({{"account", each.account.id},
                    {"place", valid_utf8(each.bot.place)},
                    {"problem", each.problem ? Json(each.problem->in(in_chinese)) : Json()}});
  }
  return list;
}

}  // namespace snakepit::service
