#include "course/plots.h"

#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "course/grade_sheets.h"

namespace snakepit {
namespace {

struct Axis {
  double least;
  double most;
  std::string label;

  // 1, 2 or 5 times a power of ten, for about five marks.
  double step() const {
    const double rough = std::max((most - least) / 5, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
  }
  double share(double value) const { return (value - least) / std::max(most - least, 1e-9); }
};

class Plot {
 public:
  Plot(Axis across, Axis up) : across_(std::move(across)), up_(std::move(up)) {
    for (auto mark = static_cast<int>(std::ceil(across_.least / across_.step()));
         mark * across_.step() <= across_.most; ++mark) {
      svg_ += fmt::format(R"(<text x="{:.1f}" y="316" text-anchor="middle">{}</text>)",
                          x(mark * across_.step()), mark * across_.step());
    }
    for (auto mark = static_cast<int>(std::ceil(up_.least / up_.step()));
         mark * up_.step() <= up_.most; ++mark) {
      svg_ += fmt::format(
          R"(<path d="M60 {0:.1f}h530" stroke="#ddd"/><text x="54" y="{0:.1f}" dy="4" text-anchor="end">{1}</text>)",
          y(mark * up_.step()), mark * up_.step());
    }
  }

  void dot(double across, double up, const std::string& title) {
    svg_ += fmt::format(
        R"(<circle cx="{:.1f}" cy="{:.1f}" r="2.5" fill="#0072b2"><title>{}</title></circle>)"
        "\n",
        x(across), y(up), markup_text(title));
  }

  // `width` is along the axis.
  void bar(double across, double width, double from, double to, std::string_view colour) {
    if (to <= from) return;
    svg_ += fmt::format(R"(<path d="M{:.1f} {:.1f}V{:.1f}" stroke="{}" stroke-width="{:.2f}"/>)"
                        "\n",
                        x(across), y(from), y(to), colour, x(width) - x(0));
  }

  std::string figure(const std::string& caption) const {
    return fmt::format(
        R"(<figure><svg viewBox="0 0 600 340" font-size="12" role="img" aria-label="{3}">{0})"
        R"(<text x="325" y="334" text-anchor="middle">{1}</text>)"
        R"svg(<text transform="translate(12 155) rotate(-90)" text-anchor="middle">{2}</text>)svg"
        "</svg><figcaption>{4}</figcaption></figure>\n",
        svg_, across_.label, up_.label, up_.label + " / " + across_.label, caption);
  }

 private:
  double x(double value) const { return 60 + 530 * across_.share(value); }
  double y(double value) const { return 300 - 290 * up_.share(value); }

  Axis across_;
  Axis up_;
  std::string svg_;
};

}  // namespace

std::string markup_text(std::string_view text) {
  std::string safe = replace_all(printable(text), "&", "&amp;");
  return replace_all(replace_all(replace_all(safe, "<", "&lt;"), ">", "&gt;"), "\"", "&quot;");
}

std::string plots_html(const GradeBook& book, bool in_chinese) {
  const auto t = [&](const char* english, const char* chinese) {
    return std::string(in_chinese ? chinese : english);
  };
  const Axis ranks{0.4, static_cast<double>(book.lines().size()) + 0.6, t("rank", "名次")};
  Axis ratings{kMeanRating - 10, kMeanRating + 10, t("rating", "等级分")};
  Axis scores{0, 1, t("mean score", "平均得分")};
  for (const GradeBook::Line& line : book.lines()) {
    ratings.least = std::min(ratings.least, line.standing.rating.low);
    ratings.most = std::max(ratings.most, line.standing.rating.high);
    scores.most = std::max(scores.most, 1.05 * line.standing.mean_score());
  }
  Plot intervals(ranks, ratings);
  Plot agreement(ratings, scores);
  Plot endings(ranks, {0, 100, t("% of games", "对局占比（%）")});
  const std::span<const CauseText> causes = book.results().format.rules.ruleset->causes;
  constexpr std::array<std::string_view, 8> kColours{"#e69f00", "#56b4e9", "#cc79a7", "#d55e00",
                                                     "#0072b2", "#555",    "#f0e442", "#999"};
  constexpr std::string_view kAlive = "#009e73";
  double place = 0;
  for (const GradeBook::Line& line : book.lines()) {
    const Standing& standing = line.standing;
    const std::string title = line.contestant.id.text() + " " + line.contestant.name;
    intervals.bar(++place, std::min(0.6, ranks.most / 100), standing.rating.low,
                  standing.rating.high, "#9cc5de");
    intervals.dot(place, standing.rating.value, title);
    agreement.dot(standing.rating.value, standing.mean_score(), title);
    double top = 100 * standing.survival();
    endings.bar(place, 0.9, 0, top, kAlive);
    for (std::size_t cause = 0; cause < causes.size(); ++cause) {
      const double bottom = std::exchange(
          top, top + 100.0 * standing.deaths_by(causes[cause]) / std::max(standing.games, 1));
      endings.bar(place, 0.9, bottom, top, kColours[cause % kColours.size()]);
    }
  }
  const auto key = [](std::string_view colour, const std::string& name) {
    return fmt::format(R"( <span style="color:{}">■</span> {})", colour, name);
  };
  std::string legend = t("How its games ended:", "对局的结局：") + key(kAlive, t("alive", "存活"));
  for (std::size_t cause = 0; cause < causes.size(); ++cause) {
    legend += key(kColours[cause % kColours.size()], causes[cause].name.message().in(in_chinese));
  }
  return intervals.figure(
             t("Each bot's rating, with its 95% interval.", "每个程序的等级分及其 95% 区间。")) +
         agreement.figure(t("Mean score against rating.", "平均得分与等级分的关系。")) +
         endings.figure(legend);
}

}  // namespace snakepit
