#include "cli/final/final_report.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "cli/final/final_folder.h"
#include "cli/text_table.h"

namespace snakepit {
namespace {

const std::string& shown_name(const Contestant& bot) {
  return bot.name.empty() ? bot.file : bot.name;
}

std::string fate_of(const finals::Format& format, const finals::Outcome& outcome, bool in_chinese) {
  const std::string& prize = outcome.prize.in(in_chinese);
  if (!outcome.goes_to) return prize;
  return fmt::format("{}{}→ {}", prize, prize.empty() ? "" : " ",
                     format.stages[*outcome.goes_to].name.in(in_chinese));
}

Json group_json(const FinalReport& report, const finals::Stage& stage, const finals::Group& group) {
  Json json{{"standings", Json::array()}, {"games", Json::array()}};
  for (const finals::Standing& standing : group.standings) {
    const Contestant& bot = report.bots[standing.player];
    const finals::Outcome outcome =
        standing.outcome ? stage.outcomes[*standing.outcome] : finals::Outcome();
    const std::vector<finals::Stage>& stages = report.final.draw().format.stages;
    json["standings"].push_back(
        {{"id", bot.id.text()},
         {"name", shown_name(bot)},
         {"rank", standing.rank},
         {"points", standing.points},
         {"score", standing.score},
         {"by_lot", standing.by_lot},
         {"goes_to", outcome.goes_to ? Json(stages[*outcome.goes_to].name.english) : Json()},
         {"prize", outcome.prize.english.empty() ? Json() : Json(outcome.prize.english)}});
  }
  for (const finals::PlayedGame& played : group.games) {
    Json seats = Json::array();
    for (std::size_t seat = 0; seat < played.result.size(); ++seat) {
      const SeatResult& own = played.result[seat];
      seats.push_back({{"id", report.bots[own.player].id.text()},
                       {"rank", place_in(played.result, own)},
                       {"score", own.ranked_by()},
                       {"points", played.points[seat]}});
    }
    json["games"].push_back({{"seed", played.game.table.seed},
                             {"extra", played.game.is_extra},
                             {"replay", FinalFolder::replay_name(played.game.key)},
                             {"seats", std::move(seats)}});
  }
  return json;
}

Json ids_json(std::span<const Contestant> bots, std::span<const PlayerIndex> players) {
  Json ids = Json::array();
  for (const PlayerIndex player : players) ids.push_back(bots[player].id.text());
  return ids;
}

}  // namespace

void FinalReport::print() const {
  const finals::Format& format = final.draw().format;
  for (std::size_t index = 0; index < format.stages.size(); ++index) {
    const finals::Stage& stage = format.stages[index];
    console::say(stage.name.in(in_chinese), console::Tone::strong);
    TextTable table{{"group", "rank", "id", "points", "score", "outcome", "name"}};
    for (const PlayerIndex bye : final.stages()[index].byes) {
      table.push_back({"bye", "", bots[bye].id.text(), "", "",
                       fate_of(format, stage.outcomes[0], in_chinese), shown_name(bots[bye])});
    }
    std::size_t number = 0;
    for (const finals::Group& group : final.stages()[index].groups) {
      ++number;
      for (const finals::Standing& line : group.standings) {
        table.push_back(
            {std::to_string(number), fmt::format("{}{}", line.rank, line.by_lot ? " (lot)" : ""),
             bots[line.player].id.text(), std::to_string(line.points), std::to_string(line.score),
             line.outcome ? fate_of(format, stage.outcomes[*line.outcome], in_chinese) : "",
             shown_name(bots[line.player])});
      }
    }
    print_table(table);
    console::say("");
  }
  std::vector<std::string> podium;
  for (const PlayerIndex player : final.podium())
    podium.push_back(fmt::format("{} {}", bots[player].id.text(), shown_name(bots[player])));
  console::say(fmt::format("podium: {}", fmt::join(podium, ", ")), console::Tone::strong);
}

Json FinalReport::json() const {
  Json json{{"stages", Json::array()},
            {"podium", ids_json(bots, final.podium())},
            {"prizes", Json::array()},
            {"seed", final.draw().seed}};
  for (std::size_t index = 0; index < final.stages().size(); ++index) {
    const finals::Stage& stage = final.draw().format.stages[index];
    Json groups = Json::array();
    for (const finals::Group& group : final.stages()[index].groups)
      groups.push_back(group_json(*this, stage, group));
    json["stages"].push_back({{"name", stage.name.english},
                              {"byes", ids_json(bots, final.stages()[index].byes)},
                              {"groups", std::move(groups)}});
  }
  for (const finals::Award& award : final.awards())
    json["prizes"].push_back(
        {{"id", bots[award.player].id.text()}, {"prize", award.prize.english}});
  return json;
}

Sheet FinalReport::prizes() const {
  const auto word = [&](const Message& text) { return text.in(in_chinese); };
  Sheet sheet{word({"Prizes", "获奖名单"}),
              {{word({"ID", "学号"}), word({"Name", "姓名"}), word({"Class", "班级"}),
                word({"Prize", "奖项"})}}};
  for (const finals::Award& award : final.awards()) {
    const Contestant& bot = bots[award.player];
    sheet.rows.push_back({bot.id, bot.name, bot.group, word(award.prize)});
  }
  return sheet;
}

void print_stages(const finals::Format& format, std::span<const std::size_t> sizes,
                  bool in_chinese) {
  TextTable table{{"stage", "bots", "groups", "rounds", "places"}};
  for (std::size_t index = 0; index < format.stages.size(); ++index) {
    const finals::Stage& stage = format.stages[index];
    std::vector<std::string> fates;
    fates.reserve(stage.outcomes.size());
    for (const finals::Outcome& outcome : stage.outcomes) {
      fates.push_back(fmt::format("{} {}",
                                  outcome.places == 0 ? "rest" : std::to_string(outcome.places),
                                  fate_of(format, outcome, in_chinese)));
    }
    table.push_back({stage.name.in(in_chinese), std::to_string(sizes[index]),
                     std::to_string(stage.groups), std::to_string(stage.rounds),
                     fmt::format("{}", fmt::join(fates, ", "))});
  }
  print_table(table);
}

}  // namespace snakepit
