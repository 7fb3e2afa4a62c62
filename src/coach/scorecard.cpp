#include "coach/scorecard.h"

#include <algorithm>
#include <cmath>

namespace snakepit::coach {
namespace {

using Row = Scorecard::Row;

// The gap is what the rival scores in the ticks by which it lives longer, and the rest. The rival's
// pace is the measure, since a snake that hardly lived has none to speak of.
std::vector<Message> causes_of_gap(const Row& own, const Row& rival) {
  const double gap = rival.points - own.points;
  const double by_death =
      std::clamp(std::round(rival.pace * (rival.ticks_alive - own.ticks_alive) / 100), 0.0, gap);
  std::vector<Message> causes;
  if (by_death >= 1) {
    causes.push_back(
        tr("Your snake lived {:.0f} ticks a game, and {} lived {:.0f}. Dying sooner cost you about "
           "{:.0f} of those points.",
           "你的蛇平均每局活 {:.0f} 秒，{} 活 {:.0f} 秒。其中约 {:.0f} 分的差距是因为死得早。",
           own.ticks_alive, rival.name, rival.ticks_alive, by_death));
  }
  if (gap - by_death >= 1) {
    causes.push_back(
        tr("While alive, you scored {:.0f} points in 100 ticks, and {} scored {:.0f}. Scoring more "
           "slowly cost you about {:.0f} of those points.",
           "活着的时候，你每 100 秒得 {:.0f} 分，{} 得 {:.0f} 分。其中约 {:.0f} "
           "分的差距是因为得分慢。",
           own.pace, rival.name, rival.pace, gap - by_death));
  }
  causes.push_back(
      by_death > gap / 2
          ? Message{"Work on staying alive first: start with the most common kind of death.",
                    "先想办法活得更久：从最常见的死法改起。"}
          : Message{"Work on scoring faster: weigh what food is worth against how far it is, and "
                    "skip food that another snake will reach first.",
                    "先想办法更快得分：同时考虑食物的分值和距离，不要去追别的蛇会先吃到的食物。"});
  return causes;
}

}  // namespace

void Scorecard::add(const Replay& replay) {
  std::vector<std::size_t> places;
  if (sums_.empty()) sums_.emplace_back();
  for (const BotNotes& bot : replay.bots) {
    const auto found =
        places.empty() ? sums_.begin()
                       : std::find_if(sums_.begin() + 1, sums_.end(),
                                      [&](const Sums& each) { return each.row.name == bot.name; });
    places.push_back(static_cast<std::size_t>(found - sums_.begin()));
    if (found == sums_.end()) sums_.emplace_back();
    sums_[places.back()].row.name = bot.name;
    ++sums_[places.back()].seats;
  }
  Position position = replay.setup.start;
  int part = 0;
  for (const Answers& answers : replay.answers) {
    const Position next = rules_.after(position, answers);
    while (next.tick > last_tick_of(part) && part + 1 < kParts) ++part;
    for (Seat seat = 0; seat < places.size(); ++seat) {
      Row& row = sums_[places[seat]].row;
      const int gain = next.snakes[seat].score - position.snakes[seat].score;
      row.points += gain;
      row.points_by_part[static_cast<std::size_t>(part)] += gain;
      row.ticks_alive += next.snakes[seat].alive() ? 1 : 0;
    }
    position = next;
  }
  for (Seat seat = 0; seat < places.size(); ++seat)
    sums_[places[seat]].row.merit += merit_in(position, seat);
}

std::vector<Row> Scorecard::rows() const {
  std::vector<Row> rows;
  for (const auto& [sum, seats] : sums_) {
    Row& mean = rows.emplace_back(sum);
    mean.merit /= seats;
    if (sum.ticks_alive > 0) mean.pace = std::round(100 * sum.points / sum.ticks_alive);
    for (double* value : {&mean.points, &mean.ticks_alive}) *value = std::round(*value / seats);
    for (double& points : mean.points_by_part)
      points = std::round(points / seats) + 0.0;  // no "-0"
  }
  if (!rows.empty())
    std::ranges::stable_sort(rows.begin() + 1, rows.end(), std::greater(), &Row::merit);
  return rows;
}

Message Scorecard::widest_part(const Row& own, const Row& rival) const {
  std::array<double, kParts> gaps{};
  std::ranges::transform(rival.points_by_part, own.points_by_part, gaps.begin(), std::minus());
  const auto index = static_cast<std::size_t>(std::ranges::max_element(gaps) - gaps.begin());
  const auto part = static_cast<int>(index);
  return tr("The gap grew most in ticks {} to {}, where you scored {:.0f} and {} scored {:.0f}.",
            "差距在第 {} 到 {} 秒拉得最大：这段时间你得 {:.0f} 分，{} 得 {:.0f} 分。",
            last_tick_of(part - 1) + 1, last_tick_of(part), own.points_by_part[index], rival.name,
            rival.points_by_part[index]);
}

std::vector<Message> Scorecard::findings() const {
  const std::vector<Row> all = rows();
  if (all.size() < 2) return {};
  const Row& own = all[0];
  const Row& rival = all[1];
  if (rival.merit <= own.merit) {
    return {{"On average, no opponent in these games did better than your bot.",
             "在这些对局中，没有哪个对手的平均成绩比你的程序好。"}};
  }
  if (rules_.ruleset->merit != nullptr) {
    return {
        tr("Points do not decide this game. {} did best, and lived {:.0f} ticks a game; your "
           "snake lived {:.0f}.",
           "这个游戏不按得分排名。{} 的成绩最好，平均每局活 {:.0f} 秒；你的蛇活 {:.0f} 秒。",
           rival.name, rival.ticks_alive, own.ticks_alive)};
  }
  if (rival.points - own.points < 1) {
    return {tr("Your bot was within a point a game of the best opponent, {}.",
               "你的程序与最强的对手 {} 平均每局相差不到 1 分。", rival.name)};
  }
  std::vector<Message> findings = causes_of_gap(own, rival);
  findings.insert(findings.begin(),
                  tr("You scored {:.0f} points a game. The best opponent, {}, scored {:.0f} more.",
                     "你平均每局得 {:.0f} 分。最强的对手 {} 比你多 {:.0f} 分。", own.points,
                     rival.name, rival.points - own.points));
  findings.insert(findings.end() - 1, widest_part(own, rival));
  return findings;
}

}  // namespace snakepit::coach
