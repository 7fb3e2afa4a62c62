#include "service/submissions/position_tests.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"
#include "match/one_move.h"
#include "replay/replay_file.h"
#include "store/kept_positions.h"

namespace snakepit::service {
namespace {

Json answer_to(Host& host, const store::KeptPosition& kept, const std::string& files,
               const Entrant& bot) {
  const SeatRecord record =
      move_in(read_position(JsonField(parse_json(kept.position))), static_cast<Seat>(kept.seat),
              bot, &host.sandbox(), read_folder_change(JsonField(parse_json(files))));
  return {{"move", move_json(record.answer)},
          {"fault", record.fault ? fault_json(*record.fault) : Json()},
          {"log", record.log}};
}

}  // namespace

void test_kept_positions(Host& host, GameQueue& games, const std::string& account,
                         const std::string& ruleset, int version) {
  const auto work = [&host, &games, account, ruleset, version](Cores::Lease& core) {
    store::Database& db = host.db();
    std::optional<Entrant> bot;
    for (const store::KeptPosition& kept : store::kept_positions(*db.read(), account, ruleset)) {
      if (store::find_answer(*db.read(), kept.id, version)) continue;
      const std::string files = store::files_of_position(*db.read(), kept.id);
      if (files.empty()) continue;
      core.hold();
      if (games.is_stopping()) return;
      if (!bot) bot = host.entrant_of(account, version, {});
      const std::string answer = json_text(answer_to(host, kept, files, *bot));
      core.release();
      db.write([&](const store::Connection& writer) {
        store::set_answer(writer, kept.id, version, answer);
      });
    }
  };
  games.run_in_background("the kept positions of " + account, work);
}

}  // namespace snakepit::service
