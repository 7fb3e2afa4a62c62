// Who plays in a new final or one-off game, and in which stages.

#include <nlohmann/json.hpp>

#include "core/short_seed.h"
#include "core/text.h"
#include "service/finals/finals.h"
#include "service/finals/programme.h"
#include "service/games/seating.h"
#include "store/actions.h"
#include "store/deadlines.h"
#include "store/roster.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kMaxFinals = 200;
constexpr std::size_t kMaxFinalGames = 300;  // the offline page holds them all
constexpr std::size_t kMaxFinalTitleBytes = 100;

struct Finalists {
  std::vector<store::FinalPlayer> players;
  std::vector<std::pair<store::Member, Message>> left_out;
  std::size_t builds_awaited = 0;
  bool is_frozen = true;  // every deadline has passed
};

Message why_left_out(const store::Connection& db, const store::Member& member,
                     const Assignment& assignment) {
  const std::vector<store::Version> uploads = store::uploads_of(db, member.id, assignment.rules);
  if (!member.has_account) return {"has not signed up", "还没有注册"};
  if (uploads.empty())
    return tr("has handed in no bot for {}", "没有提交 {} 规则的程序", assignment.rules);
  if (std::ranges::none_of(uploads, &store::Version::compiled))
    return {"no upload compiles", "上传的程序都没有通过编译"};
  return {"had no bot that compiles by the deadline", "截止时间前没有能通过编译的程序"};
}

// The versions that a tournament would play.
Finalists finalists_of(const store::Connection& db, const Assignment& assignment,
                       std::int64_t now) {
  Finalists finalists;
  for (const store::Member& member : store::members(db)) {
    if (member.is_staff) continue;
    finalists.is_frozen &=
        assignment.late.closes(store::deadline_of(db, member.id, assignment)) < now;
    const store::HandedIn work = store::handed_in(db, member.id, assignment);
    finalists.builds_awaited += work.queued.size();
    if (work.version) {
      finalists.players.push_back({store::seat_of(db, member.id, *work.version)});
    } else if (work.queued.empty()) {
      finalists.left_out.emplace_back(member, why_left_out(db, member, assignment));
    }
  }
  for (const store::Member& member : store::removed_members(db)) {
    if (store::handed_in(db, member.id, assignment).version)
      finalists.left_out.emplace_back(member,
                                      Message{"was taken off the roster", "已从名单中移除"});
  }
  return finalists;
}

// Best first. Empty if the groups are drawn by lot.
Json seeding_in(Tournaments& tournaments, const Caller& caller, const JsonField& wishes) {
  const std::optional<JsonField> tournament = wishes.find("tournament");
  return tournament ? tournaments.ranks(caller, tournament->integer(1, INT32_MAX)) : Json::array();
}

void seed_players(std::vector<store::FinalPlayer>& players, const Json& ranks) {
  std::map<std::string, int> places;
  for (const Json& line : ranks)
    places.emplace(line["id"].get<std::string>(), static_cast<int>(places.size()) + 1);
  for (store::FinalPlayer& player : players) player.seeding = places[player.seat.account];
}

void check_keys(const JsonField& wishes) {
  wishes.allow_only({"title", "seed", "rules", "format", "stages", "tournament"});
  if (wishes.find("format") && wishes.find("stages"))
    wishes["format"].reject(tr("cannot be given together with {}", "不能与 {} 同时使用", "stages"));
}

// Throws InputError unless it seats these bots.
finals::Format stages_in(const JsonField& wishes, std::size_t bots, const Rules& rules) {
  constexpr std::array<std::string_view, 2> kFormats{"course", "knockout"};
  if (bots < 2) {
    throw InputError(
        tr("a final needs two students who had a bot by their deadline, and there are {}",
           "决赛至少需要两名在截止时间前提交了程序的学生，现在只有 {} 名", bots));
  }
  const std::size_t seats = rules.ruleset->max_snakes;
  const bool is_knockout = wishes.find("format") && wishes["format"].choice(kFormats) == 1;
  finals::Format format = wishes.find("stages")
                              ? finals::parse_stages_file(wishes["stages"].text(), "stages")
                          : is_knockout ? finals::Format::knockout(bots)
                                        : finals::Format::course(bots, rules.ruleset->usual_snakes);
  format.sizes(bots, seats);
  if (format.game_count() > kMaxFinalGames) {
    throw InputError(tr("this would take {} games, and a final on the stage has at most {}",
                        "这样需要 {} 局，而现场决赛最多 {} 局", format.game_count(),
                        kMaxFinalGames));
  }
  return format;
}

Message builds_notice(std::size_t count) {
  return tr("uploads that may count are still being compiled ({}); try again in a moment",
            "还有 {} 个可能参赛的程序正在编译；请稍后再试", count);
}

std::vector<store::FinalPlayer> guests_of(const store::Connection& db, const Caller& caller,
                                          const JsonField& wishes, const Rules& rules) {
  wishes.allow_only({"title", "seed", "rules", "bots"});
  store::Plan table{rules};
  for (const JsonField& bot : wishes["bots"].items(2, rules.ruleset->max_snakes)) {
    const std::string name = ascii_lower(trim(bot.spelling()));
    at_place(bot.path(), [&] { seat_opponent(db, caller, table, name); });
  }
  std::vector<store::FinalPlayer> players;
  players.reserve(table.seats.size());
  for (const store::PlannedSeat& seat : table.seats) players.push_back({seat});
  return players;
}

Json student_json(const store::Member& member) {
  return {{"id", member.id}, {"name", member.name}, {"class", member.group}};
}

Json outline_json(const finals::Format& format, std::size_t bots, const Rules& rules) {
  const std::vector<std::size_t> sizes = format.sizes(bots, rules.ruleset->max_snakes);
  Json json{{"games", format.game_count()}, {"stages_file", finals::stages_file(format)}};
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    const finals::Stage& stage = format.stages[index];
    json["stages"].push_back({{"name", both_languages(stage.name)},
                              {"bots", sizes[index]},
                              {"byes", stage.byes},
                              {"groups", stage.groups},
                              {"rounds", stage.rounds},
                              {"outcomes", outcomes_json(stage)}});
  }
  return json;
}

}  // namespace

Json Finals::preview(const Caller& caller, const JsonField& wishes, const RulesetName& ruleset) {
  caller.teacher();
  check_keys(wishes);
  const Rules rules = host_.rules(caller, ruleset);
  const auto db = host_.db().read();
  Finalists finalists = finalists_of(*db, assignment_of(*db, caller, ruleset), caller.received);
  seed_players(finalists.players, seeding_in(tournaments_, caller, wishes));
  Json json{{"rules", rules.ruleset->name},
            {"ticks", rules.settings.ticks},
            {"is_frozen", finalists.is_frozen},
            {"builds_awaited", finalists.builds_awaited},
            {"players", Json::array()},
            {"left_out", Json::array()},
            {"stages", Json::array()},
            {"games", 0},
            {"stages_file", ""},
            {"problem", nullptr}};
  for (const auto& [seat, seeding] : finalists.players) {
    Json& line =
        json["players"].emplace_back(student_json(store::find_member(*db, seat.account).value()));
    line.update({{"version", seat.version}, {"seeding", seeding > 0 ? Json(seeding) : Json()}});
  }
  for (const auto& [member, reason] : finalists.left_out)
    json["left_out"].emplace_back(student_json(member))["reason"] = reason.in(caller.in_chinese);
  try {
    const std::size_t bots = finalists.players.size();
    json.update(outline_json(stages_in(wishes, bots, rules), bots, rules));
  } catch (const InputError& error) {
    json["problem"] = error.message().in(caller.in_chinese);
  }
  if (finalists.builds_awaited > 0)
    json["problem"] = builds_notice(finalists.builds_awaited).in(caller.in_chinese);
  return json;
}

Finals::Id Finals::create(const Caller& caller, const JsonField& wishes,
                          const RulesetName& ruleset) {
  const std::string& teacher = caller.teacher().id;
  store::StoredFinal stored{
      .title = label_in(wishes, "title", kMaxFinalTitleBytes),
      .is_one_off = wishes.find("bots").has_value(),
      .rules = host_.rules(caller, ruleset),
      .stages = "",
      .seed = wishes.find("seed") ? wishes["seed"].unsigned_integer() : short_seed()};
  if (!stored.is_one_off) check_keys(wishes);
  const Json ranks = seeding_in(tournaments_, caller, wishes);
  const Id id = host_.db().write([&](const store::Connection& db) {
    if (store::all_finals(db).size() >= kMaxFinals) {
      throw Refusal(Reason::conflict,
                    tr("a course keeps up to {} finals and one-off games; delete some first",
                       "一门课最多保存 {} 场决赛和表演赛；请先删除一些", kMaxFinals));
    }
    Finalists finalists;
    if (stored.is_one_off) {
      finalists.players = guests_of(db, caller, wishes, stored.rules);
    } else {
      finalists = finalists_of(db, assignment_of(db, caller, ruleset), caller.received);
    }
    if (finalists.builds_awaited > 0)
      throw Refusal(Reason::conflict, builds_notice(finalists.builds_awaited));
    seed_players(finalists.players, ranks);
    const std::size_t bots = finalists.players.size();
    const finals::Format format =
        stored.is_one_off ? finals::Format::one_game(bots) : stages_in(wishes, bots, stored.rules);
    stored.stages = finals::stages_file(format);
    stored.games_in_all = static_cast<std::int64_t>(format.game_count());
    const Id added = store::add_final(db, stored, finalists.players);
    store::log_action(db, teacher, "create_final",
                      {{"final", added},
                       {"name", stored.title},
                       {"is_one_off", stored.is_one_off},
                       {"bots", bots},
                       {"seed", stored.seed}});
    return added;
  });
  compute(id);
  return id;
}

}  // namespace snakepit::service
