#include "course/html_report.h"

#include "course/grade_sheets.h"
#include "course/plots.h"

namespace snakepit {
namespace {

constexpr const char* kReportStyle =
    "body{font:15px/1.5 system-ui,sans-serif;margin:2em auto;max-width:80em;padding:0 "
    "1em;color:#222}"
    "table{border-collapse:collapse;white-space:nowrap}th,td{padding:.2em .6em;border-bottom:1px "
    "solid #ddd;text-align:left}"
    "th{white-space:normal;vertical-align:bottom}td.n{text-align:right}.wide{overflow-x:auto}"
    "figure{display:inline-block;margin:0 1em 1em 0;width:min(100%,36em);vertical-align:top}"
    "details a{display:inline-block;min-width:9em}";

std::string table_html(const Sheet& sheet) {
  std::string html = "<div class=wide><table>\n";
  for (const SheetRow& row : sheet.rows) {
    html += "<tr>";
    for (const SheetValue& value : row) {
      if (const auto* number = std::get_if<double>(&value)) {
        html += fmt::format("<td class=n>{}", *number);
      } else if (const auto* id = std::get_if<SnakeId>(&value)) {
        html += "<td>" + id->text();
      } else {
        html += (&row == sheet.rows.data() ? "<th>" : "<td>") +
                markup_text(std::get<std::string>(value));
      }
    }
    html += "\n";
  }
  return html + "</table></div>\n";
}

std::string games_html(const GradeBook& book,
                       const std::function<std::string(std::size_t)>& replay_address) {
  const Results& results = book.results();
  std::vector<std::string> links(results.contestants.size());
  for (std::size_t game = 0; game < results.games.size(); ++game) {
    const std::string address = markup_text(replay_address(game));
    for (const SeatResult& seat_result : results.games[game]) {
      links[seat_result.player] +=
          fmt::format("<a href=\"{}\">#{}: {}, {}</a>\n", address, game + 1,
                      place_in(results.games[game], seat_result), seat_result.score);
    }
  }
  std::string html;
  for (const GradeBook::Line& line : book.lines()) {
    html += fmt::format("<details><summary>{}. {} {}</summary>\n{}</details>\n", line.standing.rank,
                        line.contestant.id.text(), markup_text(line.contestant.name),
                        links[line.standing.player]);
  }
  return html;
}

}  // namespace

std::string html_report(const GradeBook& book, bool in_chinese,
                        const std::function<std::string(std::size_t)>& replay_address) {
  const auto t = [&](std::string_view english, std::string_view chinese, const auto&... values) {
    return tr(english, chinese, values...).in(in_chinese);
  };
  const Results& results = book.results();
  const Format& format = results.format;
  std::string html = fmt::format(
      "<!doctype html>\n<html lang={0}><meta charset=utf-8><meta name=viewport "
      "content=\"width=device-width\">\n"
      "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src "
      "'unsafe-inline'\">\n"
      "<title>{1}</title><style>{2}</style>\n<h1>{1}</h1>\n",
      t("en", "zh"), t("Tournament report", "比赛报告"), kReportStyle);
  html +=
      t("<p>{} bots played {} games each, {} in all, at tables of up to {}. Rules {}, seed {}.\n",
        "<p>{} 个程序各赛 {} 局，共 {} 局，每桌最多 {} 条蛇。规则 {}，种子 {}。\n",
        results.contestants.size(),
        format.settles.empty() ? std::to_string(format.games)
                               : t("up to {}", "至多 {}", format.games),
        results.games.size(), format.seats, format.rules.ruleset->name, format.seed);
  html +=
      t("<p>Ratings come from the places in all games at once. Their mean is 1500, and a bot that "
        "is 400 "
        "above another finishes ahead of it ten times as often as behind. Each has a 95% interval; "
        "the "
        "best and the worst rank are those that its ends would have. More games narrow it.</p>\n",
        "<p>等级分由全部对局的名次一次算出，平均为 1500；高出 400 "
        "分，意味着排在对方前面的次数是排在后面的十倍。"
        "每个等级分都有 95% 区间，最好和最差名次是区间两端对应的名次。局数越多，区间越窄。</p>\n");
  if (!format.settles.empty()) {
    html +=
        t("<p>A bot stopped playing once its grade was settled, which means at least 90% sure. "
          "One on a boundary could as well have had the grade next to its own. Ranks within a "
          "grade are rough.</p>\n",
          "<p>成绩确定（把握至少 "
          "90%）之后，程序就不再比赛。在分界线上的程序也完全可能得到相邻的成绩。"
          "同一档成绩内部的名次是粗略的。</p>\n");
  }
  html += plots_html(book, in_chinese);
  for (const Sheet& sheet : sheets_of(book, in_chinese)) {
    if (sheet.rows.size() > 1) html += "<h2>" + sheet.name + "</h2>\n" + table_html(sheet);
  }
  html +=
      t("<h2>Each bot's games</h2>\n<p>The game's number, the bot's place and its score. A .pit "
        "file opens "
        "with <code>snakepit replay FILE</code>, and <code>--html OUT.html</code> makes a page of "
        "it.</p>\n",
        "<h2>每个程序的对局</h2>\n<p>依次是对局编号、名次和得分。.pit 文件可用 <code>snakepit "
        "replay 文件</code> "
        "观看，加上 <code>--html OUT.html</code> 可生成网页。</p>\n");
  html += games_html(book, replay_address) + t("<h2>Settings</h2>\n<p>", "<h2>设置</h2>\n<p>");
  for (const Setting& setting : format.rules.ruleset->settings) {
    html += fmt::format("<code>{}={}</code>\n", setting.name,
                        value_text(format.rules.settings, setting));
  }
  return html + "</html>\n";
}

}  // namespace snakepit
