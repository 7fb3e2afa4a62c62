// How many of the planted mistakes in bench/mistakes `check` finds on the right line, beside the
// compiler's warnings alone and its sanitizers alone.

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "bench.h"
#include "check/check.h"
#include "core/parallel.h"
#include "core/text.h"

namespace snakepit::bench {
namespace {

// Each prints the lines that it blames. The sanitizers get the moves of the check's own games, and
// stop at their first report.
constexpr const char* kWarningsAlone =
    R"(LC_ALL=C "$1" -Wall -Wextra -c -o /dev/null "$2" 2>&1 | sed -n 's/^[^ ]*\.cp*:\([0-9]*\):[0-9]*: warning.*/\1/p')";
constexpr const char* kSanitizersAlone =
    R"(cd "$3" && "$1" -w -g -fsanitize=address,undefined -fno-sanitize-recover=all "$2" -o bot -lm || exit
       for input in input-*; do
         SNAKEPIT_ID=2019101404 ASAN_OPTIONS=detect_leaks=0 timeout 2 ./bot <"$input" >/dev/null 2>report
         [ $? = 124 ] && break
         grep -q 'Sanitizer\|runtime error' report && { grep -o "$2:[0-9]*" report | sed -n '1s/.*://p'; break; }
       done; true)";

struct PlantedBot {
  std::string path;
  std::string kind;
  std::vector<int> lines;  // any of which is right
};

std::vector<int> numbers_in(const std::string& text) {
  std::istringstream words(replace_all(text, ",", " "));
  return {std::istream_iterator<int>(words), {}};
}

std::vector<PlantedBot> planted_in(const std::string& half) {
  const std::string folder = SOURCE_DIR "/bench/mistakes/" + half + "/";
  std::istringstream labels(read_file(folder + "labels.tsv", kMegabyte));
  std::vector<PlantedBot> bots;
  std::string lines;
  std::getline(labels, lines);
  for (std::string file, kind; labels >> file >> kind && std::getline(labels, lines);)
    bots.push_back({folder + file, kind, numbers_in(lines)});
  return bots;
}

constexpr std::array kFinders{"check", "gcc -Wall -Wextra", "ASan and UBSan"};
using Blamed = std::array<std::vector<int>, kFinders.size()>;  // 0 for no line

Blamed lines_blamed(const PlantedBot& planted, const Compiler& compiler) {
  constexpr std::size_t kMostInputs = 300;  // each takes a sanitized process
  const Source source = Source::read(planted.path);
  const Entrant bot = Entrant::built(compiler, source, kExampleIds[0]);
  Blamed blamed;
  for (const Finding& finding : check_bot(compiler, Rules::standard(), bot, 1).findings) {
    if (finding.severity == Severity::bug) blamed[0].push_back(finding.line.value_or(0));
  }
  const WorkFolder folder = compiler.sandbox().make_folder();
  const std::vector<PlayedMove> moves =
      play_trial_games(compiler.sandbox(), Rules::standard(), bot, 1, [](Work) {}).moves;
  for (std::size_t number = 0; number < std::min(moves.size(), kMostInputs); ++number)
    folder.write(fmt::format("input-{:04}", number), moves[number].input);
  const auto by_script = [&](const char* script) {
    return numbers_in(Spawned({"/bin/sh", "-c", script, "sh", tool_for(source.language).path(),
                               planted.path, folder.path()},
                              own_environment())
                          .finish());
  };
  blamed[1] = by_script(kWarningsAlone);
  blamed[2] = by_script(kSanitizersAlone);
  return blamed;
}

bool finds_planted(const std::string& half, const Compiler& compiler) {
  const std::vector<PlantedBot> bots = planted_in(half);
  const auto sound = std::ranges::count(bots, "sound", &PlantedBot::kind);
  const auto planted = std::ssize(bots) - sound;
  std::array<int, kFinders.size()> found{};
  std::array<int, kFinders.size()> false_alarms{};
  int found_first = 0;
  auto bot = bots.begin();
  map_in_order(
      bots.size(), available_cores(),
      [&](std::size_t index) { return lines_blamed(bots[index], compiler); },
      [&](const Blamed& blamed) {
        for (std::size_t finder = 0; finder < kFinders.size(); ++finder) {
          const auto right = std::ranges::find_first_of(blamed[finder], bot->lines);
          const bool is_found = right != blamed[finder].end();
          const bool is_false = bot->kind == "sound" && !blamed[finder].empty();
          found[finder] += is_found ? 1 : 0;
          false_alarms[finder] += is_false ? 1 : 0;
          if (finder > 0) continue;
          found_first += is_found && right == blamed[0].begin() ? 1 : 0;
          if (is_false || (!is_found && bot->kind != "sound"))
            fmt::print("  wrong: {} ({}), bugs on lines [{}]\n",
                       std::filesystem::path(bot->path).filename().string(), bot->kind,
                       fmt::join(blamed[0], " "));
        }
        ++bot;
      });
  for (std::size_t finder = 0; finder < kFinders.size(); ++finder) {
    fmt::print("  {}, {}: {} of {} on the right line; blames {} of {} sound bots\n", half,
               kFinders[finder], found[finder], planted, false_alarms[finder], sound);
  }
  return goal(
      found[0] * 100 >= planted * 95 && false_alarms[0] == 0,
      fmt::format(
          "{}: {:.0f}% found, {} of them as the first finding (goal 95%, and no sound bot blamed)",
          half, 100.0 * found[0] / static_cast<double>(planted), found_first));
}

}  // namespace

bool mistakes() {
  const Sandbox sandbox(Trust::untrusted);
  const Compiler compiler(sandbox);
  const bool on_tuning = finds_planted("tuning", compiler);
  return finds_planted("held-out", compiler) && on_tuning;
}

}  // namespace snakepit::bench
