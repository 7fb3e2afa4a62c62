#include "cli/similar/similar_report.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/similar/board_svg.h"
#include "cli/similar/class_bots.h"
#include "core/text.h"
#include "course/plots.h"

namespace snakepit {
namespace {

constexpr std::size_t kUnflaggedPairsShown = 5;
constexpr std::size_t kMostPairsInFull = 200;
constexpr std::size_t kMostSourceBytesShown = 200 * kKilobyte;
constexpr std::size_t kOddMovesDrawn = 6;
constexpr std::size_t kPartColours = 6;

constexpr const char* kSimilarStyle = R"(
body{font:15px/1.5 system-ui,sans-serif;margin:2em auto;max-width:100em;padding:0 1em;color:#222}
p{max-width:60em}table{border-collapse:collapse}h2{margin-top:2em;border-top:1px solid #ccc}
th,td{padding:.2em .6em;border-bottom:1px solid #ddd;text-align:left;overflow-wrap:anywhere}
.sides{display:grid;grid-template-columns:1fr 1fr;gap:1em}.sides>div{min-width:0}
h3{font-size:1em;margin:.5em 0;overflow-wrap:anywhere}
pre{margin:0;max-height:80vh;overflow:auto;border:1px solid #ccc;font-size:13px;tab-size:4}
pre div{width:max-content;min-width:100%}
pre i,pre a{display:inline-block;width:5ch;margin-right:1ch;text-align:right;font-style:normal;
color:#57606a;user-select:none}pre a{color:#0550ae}pre :target{outline:2px solid #222}
.p0{background:#fff1b8}.p1{background:#d3f0ff}.p2{background:#d9f7d0}
.p3{background:#ffdfe5}.p4{background:#e9ddff}.p5{background:#ffe2c4}
.boards{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(26em,100%),1fr));gap:1em}
figure{margin:0}svg{width:100%;border:1px solid #888;background:#fafafa}
svg text{font:bold 9px sans-serif;text-anchor:middle;fill:#1a7f37}
svg polyline{fill:none;stroke-width:5;stroke-linejoin:round;stroke-linecap:round}
)";

class SimilarReport {
 public:
  SimilarReport(std::span<const similarity::Bot> bots, bool in_chinese)
      : bots_(bots), in_chinese_(in_chinese) {}

  std::string page(const similarity::Comparison& comparison) const {
    const std::span<const similarity::Pair> pairs = pairs_to_show(comparison);
    std::string html = fmt::format(
        "{0}\n<html lang={1}><meta charset=utf-8>"
        "<meta name=viewport content=\"width=device-width\">\n"
        "<meta http-equiv=Content-Security-Policy "
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<title>{2}</title><style>{3}</style>\n<h1>{2}</h1>\n",
        kSimilarReportStart, t("en", "zh"), t("Similar bots", "相似的程序"), kSimilarStyle);
    html +=
        t("<p>Bots compared: {}. Pairs flagged: {}. A flag is a reason to look and to ask, "
          "and no proof: two students may have followed one lecture or one web page.\n",
          "<p>比较了 {} 个程序，标记了 {} 对。标记只表示值得查看和询问，并不是证据："
          "两名学生可能参考了同一堂课或同一个网页。\n",
          bots_.size(), std::ranges::count(pairs, true, &similarity::Pair::flagged));
    html +=
        t("<p><b>Source</b> is the share of their rare code that both have. <b>Play</b> is how "
          "far they make the same moves in the same positions, where a move that is rare in "
          "the class counts for more. Both run from 0 to 1, and a dash means too little to "
          "judge. The last pairs are the closest of those that are not flagged.\n",
          "<p><b>源码</b>是两者少见的代码中相同部分的比例。<b>走法</b>是两者在相同局面下走法"
          "一致的程度，班里越少见的走法权重越大。两项都在 0 到 1 之间，短横线表示依据不足。"
          "最后几对是未被标记的程序中最相似的。\n");
    html += table(pairs);
    for (std::size_t index = 0; index < std::min(pairs.size(), kMostPairsInFull); ++index)
      html += section(index + 1, pairs[index], comparison.evidence(pairs[index].a, pairs[index].b));
    if (pairs.size() > kMostPairsInFull) {
      html += t("<p>Only the first {} pairs are shown in full.\n", "<p>只详细列出前 {} 对。\n",
                kMostPairsInFull);
    }
    return html + "</html>\n";
  }

 private:
  std::string t(std::string_view english, std::string_view chinese, const auto&... values) const {
    return tr(english, chinese, values...).in(in_chinese_);
  }

  const std::string& author(const std::string& key) const { return bot_at(bots_, key).author; }
  std::string file(const std::string& key) const {
    return markup_text(bot_at(bots_, key).source.name);
  }

  std::string table(std::span<const similarity::Pair> pairs) const {
    std::string html = t("<table><tr><th>pair<th>source<th>play<th>flagged<th>files\n",
                         "<table><tr><th>学生<th>源码<th>走法<th>标记<th>文件\n");
    for (std::size_t number = 1; const similarity::Pair& pair : pairs) {
      std::string who = author(pair.a) + ", " + author(pair.b);
      if (number <= kMostPairsInFull) who = fmt::format("<a href=#pair{}>{}</a>", number, who);
      html += fmt::format("<tr><td>{}<td>{}<td>{}<td>{}<td>{}, {}\n", who, score_text(pair.source),
                          score_text(pair.play), pair.flagged ? t("yes", "是") : t("no", "否"),
                          file(pair.a), file(pair.b));
      ++number;
    }
    return html + "</table>\n";
  }

  // Each part has a colour, and its lines link to the same part on the other side.
  static std::string listing(std::size_t number, const Json& evidence, const char* side,
                             const char* other) {
    const auto& whole = evidence[side]["text"].get_ref<const std::string&>();
    const std::vector<std::string_view> lines = split_lines(cut_utf8(whole, kMostSourceBytesShown));
    const Json& parts = evidence["parts"];
    std::vector<std::optional<std::size_t>> part_at(lines.size() + 1);
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const std::size_t last = std::min(parts[part][side][1].get<std::size_t>(), lines.size());
      for (std::size_t line = parts[part][side][0]; line <= last; ++line) part_at[line] = part;
    }
    std::string html = "<pre>";
    for (std::size_t line = 1; line <= lines.size(); ++line) {
      const std::optional<std::size_t> part = part_at[line];
      html += part ? fmt::format("<div id={0}{1}-{2} class=p{3}><a href=#{4}{1}-{5}>{2}</a>", side,
                                 number, line, *part % kPartColours, other,
                                 parts[*part][other][0].get<int>())
                   : fmt::format("<div><i>{}</i>", line);
      html += markup_text(lines[line - 1]) + "</div>";
    }
    return html + (whole.size() > kMostSourceBytesShown ? "…</pre>" : "</pre>");
  }

  std::string move_name(std::size_t move) const {
    constexpr std::array kChinese{"左", "上", "右", "下", "护盾"};
    return std::string(in_chinese_ ? kChinese[move] : name_of(static_cast<Move>(move)));
  }

  std::string figure(const Json& odd_move) const {
    std::string others;
    for (std::size_t move = 0; move < odd_move["others"].size(); ++move) {
      const int count = odd_move["others"][move];
      if (count == 0) continue;
      others += fmt::format("{}{} {}", others.empty() ? "" : t(", ", "，"), move_name(move), count);
    }
    const std::string caption = t("Both: {}. The others: {}.", "两者都选：{}。其他人：{}。",
                                  move_name(odd_move["move"]), others);
    return fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n",
                       odd_move_svg(odd_move, caption), caption);
  }

  std::string moves(const Json& evidence) const {
    if (evidence["positions"] == 0) return "";
    std::string html = t(
        "<p>Both answered {} positions. They made the same move in {}, and in {} of those no "
        "more than a quarter of the others made it.\n",
        "<p>两者都回答了 {} 个局面，其中 {} 个走法相同；在这当中的 {} 个局面里，"
        "其他人至多四分之一这样走。\n",
        evidence["positions"].get<int>(), evidence["same"].get<int>(), evidence["odd"].get<int>());
    const Json& odd_moves = evidence["odd_moves"];
    if (odd_moves.empty()) return html;
    html +=
        t("Their snake is blue, and their move is red. Numbers are beans, + is growth and S a "
          "shield.\n",
          "蓝色是他们的蛇，红色是所选的走法。数字是豆子，+ 是增长豆，S 是护盾。\n");
    html += "<div class=boards>";
    for (std::size_t index = 0; index < std::min(odd_moves.size(), kOddMovesDrawn); ++index)
      html += figure(odd_moves[index]);
    return html + "</div>\n";
  }

  std::string section(std::size_t number, const similarity::Pair& pair,
                      const Json& evidence) const {
    std::string html =
        t("<h2 id=pair{}>{} and {}</h2>\n<p>Source {}, play {}: {}.\n",
          "<h2 id=pair{}>{} 与 {}</h2>\n<p>源码 {}，走法 {}：{}。\n", number, author(pair.a),
          author(pair.b), score_text(pair.source), score_text(pair.play),
          pair.flagged ? t("flagged", "已标记") : t("not flagged", "未标记"));
    if (pair.flagged && (pair.first_a != pair.a || pair.first_b != pair.b)) {
      html += t("The oldest files that already match are {} and {}.\n",
                "最早已经相似的文件是 {} 和 {}。\n", file(pair.first_a), file(pair.first_b));
    }
    if (!evidence["parts"].empty()) {
      html += t("Matching parts have one colour, and a line's number leads to the other side.\n",
                "相同的部分颜色相同，点击行号可跳到另一侧。\n");
    }
    return html +
           fmt::format("<div class=sides><div><h3>{}</h3>{}</div><div><h3>{}</h3>{}</div></div>\n",
                       file(pair.a), listing(number, evidence, "a", "b"), file(pair.b),
                       listing(number, evidence, "b", "a")) +
           moves(evidence);
  }

  std::span<const similarity::Bot> bots_;
  bool in_chinese_;
};

}  // namespace

std::string score_text(std::optional<double> score) {
  return score ? fmt::format("{:.2f}", *score) : "-";
}

std::span<const similarity::Pair> pairs_to_show(const similarity::Comparison& comparison) {
  const std::span<const similarity::Pair> pairs = comparison.pairs();
  const auto flagged =
      static_cast<std::size_t>(std::ranges::count(pairs, true, &similarity::Pair::flagged));
  return pairs.first(std::min(pairs.size(), flagged + kUnflaggedPairsShown));
}

std::string similar_report(const similarity::Comparison& comparison,
                           std::span<const similarity::Bot> bots, bool in_chinese) {
  return SimilarReport(bots, in_chinese).page(comparison);
}

}  // namespace snakepit
