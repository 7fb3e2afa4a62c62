#include "match/web_player.h"

#include <random>

#include "core/text.h"

namespace snakepit {
namespace {

class WebPlayer : public Player {
 public:
  WebPlayer(std::shared_ptr<WebSession> session, const WebAddress& address, const Rules& rules)
      : format_(rules.ruleset->answers),
        bot_(std::move(session), address,
             {std::chrono::milliseconds(rules.settings.move_ms), rules.settings.sequential}) {}

  bool is_remote() const override { return true; }

  // If it is down, its moves will say so.
  std::string looks() override try {
    return format_.read_looks(bot_.get().output);
  } catch (const InputError&) {
    return "";
  }

  void tell(News news, std::string_view input) override {
    bot_.post(news == News::start ? "/start" : "/end", input);
    bot_.receive();
  }

  bool start_thinking(const Turn& turn) override {
    bot_.post("/move", turn.input);
    return has_begun_ = true;
  }

  Outcome move(const Turn& turn) override {
    if (!has_begun_) start_thinking(turn);
    has_begun_ = false;
    return bot_.receive();
  }

  Report end() override { return {"http"}; }

 private:
  const AnswerFormat& format_;
  WebBot bot_;
  bool has_begun_ = false;
};

}  // namespace

std::unique_ptr<Player> make_web_player(std::shared_ptr<WebSession> session,
                                        const WebAddress& address, const Rules& rules) {
  return std::make_unique<WebPlayer>(std::move(session), address, rules);
}

void require_greeting(const Entrant& bot, const Ruleset& ruleset) {
  constexpr std::chrono::seconds kPatience(10);  // its host may have to wake it
  if (!bot.is_web_bot()) return;
  const Outcome greeting =
      WebBot(make_web_session(), std::get<Program>(bot.bot).address, {kPatience}).get();
  if (greeting.broken_limit)
    throw Error(tr("{} {}", "{} {}", bot.name, greeting.broken_limit->message));
  try {
    ruleset.answers.read_looks(greeting.output);
  } catch (const InputError& error) {
    throw Error(tr("{} answered GET / with {}, which is not a JSON object of strings: {}",
                   "{} 对 GET / 的回答是 {}，这不是由字符串组成的 JSON 对象：{}", bot.name,
                   quote(trim(greeting.output)), error.message()));
  }
}

std::string new_game_id() {
  std::random_device random;
  const auto bits = [&](unsigned count) { return random() >> (32 - count); };
  return fmt::format("{:08x}-{:04x}-4{:03x}-8{:03x}-{:04x}{:08x}", bits(32), bits(16), bits(12),
                     bits(12), bits(16), bits(32));
}

}  // namespace snakepit
