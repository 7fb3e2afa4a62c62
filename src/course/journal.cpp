#include "course/journal.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/claim.h"
#include "core/digest.h"
#include "core/text.h"
#include "game/position_json.h"
#include "replay/replay_file.h"

namespace snakepit {
namespace {

constexpr std::size_t kMaxJournalBytes = 2048 * kMegabyte;

}  // namespace

void make_games_folder(const std::filesystem::path& folder) {
  std::error_code error;
  create_directories(folder / "games", error);
  if (error) {
    throw InputError(tr("{}: cannot make the folder: {}; name another with --out",
                        "{}：无法创建文件夹：{}；请用 --out 指定别的文件夹", folder.string(),
                        error.message()));
  }
}

std::string Journal::fingerprint(const Format& format, const Field& field) {
  std::string all =
      fmt::format("{} {} {}", json_text(rules_json(format.rules)), format.games, format.seats);
  for (const Field::Member& member : field.members) {
    all += fmt::format(" {} {}", member.contestant.id.text(),
                       member.source().empty() ? member.contestant.file : digest(member.source()));
  }
  if (const std::optional<Settling> settling = format.settling(field.contestants()))
    all += fmt::format(" settles {}", fmt::join(settling->boundaries, ","));
  return digest(all);
}

Journal::Journal(std::filesystem::path folder, const Format& format, bool seed_is_given,
                 const Field& field)
    : folder_(std::move(folder)),
      results_{format, field.contestants(), field.rejected, {}, field.doubts} {
  format.check(field.members.size());
  const std::filesystem::path path = folder_ / kJournalName;
  make_games_folder(folder_);
  const std::string action = "write " + path.string();
  file_ = Descriptor(
      checked(open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666), action));
  if (!claim_lock(file_)) {
    throw InputError(tr("{}: another snakepit is playing a tournament here",
                        "{}：另一个 snakepit 正在这里进行比赛", folder_.string()));
  }
  const std::string print = fingerprint(format, field);
  const std::string text = read_file(path, kMaxJournalBytes);
  const std::size_t good_bytes =
      at_place(path.string(), [&] { return take_up(text, print, seed_is_given); });
  checked(ftruncate(file_.get(), static_cast<off_t>(good_bytes)), action);
  if (good_bytes > 0) return;
  Json heading{{"format", "snakepit-tournament"},
               {"version", format.settles.empty() ? 1 : kJournalVersion},
               {"fingerprint", print}};
  heading.update(heading_json(results_));
  append(heading);
}

// Returns how much of the text holds. A line that a kill cut short is played again.
std::size_t Journal::take_up(std::string_view text, const std::string& fingerprint,
                             bool seed_is_given) {
  if (!text.empty() && !text.starts_with('{'))
    throw InputError(Message{"this is no tournament's journal", "这不是比赛的记录文件"});
  text = text.substr(0, text.rfind('\n') + 1);
  const std::vector<std::string_view> lines = split_lines(text);
  if (lines.empty()) return 0;
  const Json json = parse_json(lines[0]);
  const JsonField heading(json);
  if (heading["version"].integer(1, INT32_MAX) > kJournalVersion) {
    throw InputError(Message{"a newer release of snakepit wrote this; upgrade to go on with it",
                             "这是更新版本的 snakepit 写的；请升级后再继续"});
  }
  const std::uint64_t seed = heading["seed"].unsigned_integer();
  if (heading["fingerprint"].text() != fingerprint ||
      (seed_is_given && seed != results_.format.seed)) {
    throw InputError(
        Message{"this folder holds a tournament of other bots, rules, games, seats, seed or grades "
                "to settle, and is left as "
                "it is; name another with --out",
                "这个文件夹里的比赛使用了不同的程序、规则、局数、每桌程序数、种子或要确定的成绩，已"
                "保持原样；请用 --out "
                "指定别的文件夹"});
  }
  results_.format.seed = seed;
  const std::vector<Table> first = Schedule(results_.format, results_.contestants).next({});
  for (std::size_t game = 0; game + 1 < lines.size(); ++game) {
    at_place(fmt::format("line {}", game + 2), [&] {
      const Json line = parse_json(lines[game + 1]);
      GameResult result = read_game_result(JsonField(line)["seats"], results_.contestants.size());
      const bool fits = game < first.size() ? std::ranges::equal(result, first[game].players, {},
                                                                 &SeatResult::player)
                                            : !results_.format.settles.empty();
      if (!fits) {
        throw InputError(
            Message{"this is not the game that the schedule has here", "这不是赛程里此处的对局"});
      }
      results_.games.push_back(std::move(result));
    });
  }
  return text.size();
}

std::string Journal::replay_name(std::size_t game) {
  return fmt::format("games/{}.pit", game + 1);
}

void Journal::save_replay(std::size_t game, const Replay& replay) const {
  replace_file(folder_ / replay_name(game), encode_replay(replay));
}

void Journal::add(std::uint64_t seed, GameResult game) {
  const std::size_t index = results_.games.size();
  append({{"game", index + 1}, {"seed", seed}, {"seats", game_result_json(game)}});
  results_.games.push_back(std::move(game));
}

void Journal::append(const Json& line) const {
  write_all(file_.get(), json_text(line) + "\n", "write " + (folder_ / kJournalName).string());
}

}  // namespace snakepit
