// Who won what in a final, for the teacher.

#include <nlohmann/json.hpp>

#include "service/finals/finals.h"
#include "service/finals/programme.h"
#include "sheets/sheet_writer.h"
#include "store/roster.h"

namespace snakepit::service {
namespace {

struct PrizeLine {
  store::Member student;
  Message stage;  // the last that they played in
  finals::Standing standing;
  Message prize;
};

// Those who came furthest are first.
std::vector<PrizeLine> prize_lines(const store::Connection& db, const store::StoredFinal& stored) {
  const Programme programme(db, stored);
  const finals::Final state = programme.state_at(programme.scenes().size() - 1);
  const std::vector<store::FinalPlayer> players = store::final_players(db, stored.id);
  std::map<PlayerIndex, Message> prizes;
  for (const finals::Award& award : state.awards()) prizes[award.player] = award.prize;
  std::vector<PrizeLine> lines;
  std::set<PlayerIndex> listed;
  for (std::size_t stage = state.stages().size(); stage-- > 0;) {
    std::vector<finals::Standing> standings;
    for (const finals::Group& group : state.stages()[stage].groups)
      std::ranges::copy(group.standings, std::back_inserter(standings));
    std::ranges::stable_sort(standings, {}, &finals::Standing::rank);
    for (const finals::Standing& standing : standings) {
      if (!listed.insert(standing.player).second) continue;
      const store::PlannedSeat& seat = players[standing.player].seat;
      store::Member student = store::find_member(db, seat.account).value_or(store::Member());
      student.id = seat.house.empty() ? seat.account : "@" + seat.house;
      lines.push_back({std::move(student), state.draw().format.stages[stage].name, standing,
                       prizes[standing.player]});
    }
  }
  return lines;
}

}  // namespace

Json Finals::prizes(const Caller& caller, Id id) const {
  caller.teacher();
  const store::StoredFinal stored = find_over(id);
  Json students = Json::array();
  for (const PrizeLine& line : prize_lines(*host_.db().read(), stored)) {
    students.push_back({{"id", line.student.id},
                        {"name", line.student.name},
                        {"class", line.student.group},
                        {"stage", line.stage.in(caller.in_chinese)},
                        {"rank", line.standing.rank},
                        {"points", line.standing.points},
                        {"prize", line.prize.in(caller.in_chinese)}});
  }
  return {{"students", std::move(students)}};
}

File Finals::prize_sheet(const Caller& caller, Id id) const {
  const Json lines = prizes(caller, id)["students"];
  const auto word = [&](const char* english, const char* chinese) {
    return std::string(caller.in_chinese ? chinese : english);
  };
  Sheet sheet{word("Prizes", "奖项"),
              {{word("ID", "学号"), word("Name", "姓名"), word("Class", "班级"),
                word("Prize", "奖项"), word("Last stage", "最后参加的阶段"),
                word("Place in its group", "组内名次"), word("Points", "积分")}}};
  for (const Json& line : lines) {
    SheetRow& row = sheet.rows.emplace_back();
    for (const char* key : {"id", "name", "class", "prize", "stage"})
      row.emplace_back(line[key].get<std::string>());
    for (const char* key : {"rank", "points"}) row.emplace_back(line[key].get<double>());
  }
  return {xlsx_of({sheet}), kXlsxType, fmt::format("final-{}-prizes.xlsx", id)};
}

}  // namespace snakepit::service
