#include "cli/dev/kept_tests.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "match/one_move.h"
#include "replay/replay_file.h"
#include "service/terms/workshop.h"
#include "store/data_folder.h"
#include "store/kept_positions.h"

namespace snakepit {
namespace {

std::string line_for(const store::KeptPosition& kept, int tick, const SeatRecord& record) {
  const std::string title =
      kept.name.empty() ? fmt::format("game {}, tick {}", kept.match, tick) : kept.name;
  if (kept.accepts(record.answer)) return fmt::format("ok      {}", title);
  std::vector<std::string> wanted;
  for (const char digit : kept.accepted)
    wanted.emplace_back(name_of(static_cast<Move>(digit - '0')));
  const std::string did = record.fault    ? record.fault->message.english
                          : record.answer ? fmt::format("went {}", name_of(*record.answer))
                                          : "gave no move";
  return fmt::format("FAILED  {}: it {}, and should go {}", title, did, fmt::join(wanted, " or "));
}

}  // namespace

Status run_kept_tests(const std::filesystem::path& data, const Ruleset& ruleset, const Entrant& bot,
                      const Sandbox* sandbox, bool as_json) {
  std::optional<store::Database> db;
  if (exists(store::database_in(data))) db.emplace(store::database_in(data));
  const std::vector<store::KeptPosition> positions =
      db ? store::kept_positions(*db->read(), service::kAuthor, ruleset.name)
         : std::vector<store::KeptPosition>();
  if (!db || positions.empty()) {
    throw InputError(tr(
        "{}: no position of {} is kept there; run this without --test, and keep one in the browser",
        "{}：这里没有保存 {} 规则的局面；请去掉 --test 运行，在浏览器里保存一个", data.string(),
        ruleset.name));
  }
  Json results = Json::array();
  std::size_t failed = 0;
  for (const store::KeptPosition& kept : positions) {
    const SavedPosition saved = read_position(JsonField(parse_json(kept.position)));
    const Json files = parse_json(store::files_of_position(*db->read(), kept.id));
    const SeatRecord record = move_in(saved, static_cast<Seat>(kept.seat), bot, sandbox,
                                      read_folder_change(JsonField(files)));
    failed += kept.accepts(record.answer) ? 0 : 1;
    results.push_back({{"id", kept.id},
                       {"name", kept.name},
                       {"passes", kept.accepts(record.answer)},
                       {"move", record.answer ? Json(name_of(*record.answer)) : Json()},
                       {"fault", record.fault ? fault_json(*record.fault) : Json()}});
    if (!as_json) console::say(line_for(kept, saved.position.tick, record));
  }
  if (as_json) {
    console::emit(json_text({{"failed", failed}, {"positions", std::move(results)}}) + "\n");
  } else {
    console::say(fmt::format("{} of {} passed.", positions.size() - failed, positions.size()),
                 console::Tone::strong);
  }
  return failed == 0 ? Status::done : Status::failed;
}

}  // namespace snakepit
