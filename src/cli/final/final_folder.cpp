#include "cli/final/final_folder.h"

#include <fcntl.h>
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/claim.h"
#include "core/digest.h"
#include "core/short_seed.h"
#include "course/journal.h"
#include "replay/replay_file.h"

namespace snakepit {
namespace {

constexpr int kFinalFolderVersion = 1;

// The same for two runs that would play the same games, but for the seed.
std::string fingerprint_of(const finals::Draw& draw, const Rules& rules, const Field& field) {
  return digest(fmt::format("{} {} {}", Journal::fingerprint({.rules = rules}, field),
                            fmt::join(draw.seeding, ","), finals::stages_file(draw.format)));
}

std::uint64_t earlier_seed(const std::filesystem::path& file, const std::string& fingerprint,
                           std::optional<std::uint64_t> seed) {
  const std::string text = read_file(file, kMegabyte);
  return at_place(file.string(), [&] {
    const Json json = parse_json(text);
    const JsonField heading(json);
    if (heading["version"].integer(1, INT32_MAX) > kFinalFolderVersion) {
      throw InputError(Message{"a newer release of snakepit wrote this; upgrade to go on with it",
                               "这是更新版本的 snakepit 写的；请升级后再继续"});
    }
    const std::uint64_t earlier = heading["seed"].unsigned_integer();
    if (heading["fingerprint"].text() == fingerprint && seed.value_or(earlier) == earlier)
      return earlier;
    throw InputError(
        Message{"this folder holds a final of other bots, rules, stages or seed, and is left as it "
                "is; name another with --out",
                "这个文件夹里的决赛使用了不同的程序、规则、赛制或种子，已保持原样；请用 --out "
                "指定别的文件夹"});
  });
}

}  // namespace

FinalFolder::FinalFolder(const std::optional<std::string>& path, const finals::Draw& draw,
                         const Rules& rules, const Field& field,
                         std::optional<std::uint64_t> seed) {
  const std::string fingerprint = fingerprint_of(draw, rules, field);
  path_ = path.value_or(
      fmt::format("final-{}{}", fingerprint.substr(0, 8), seed ? fmt::format("-{}", *seed) : ""));
  make_games_folder(path_);
  lock_ = Descriptor(
      checked(open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + path_.string()));
  if (!claim_lock(lock_)) {
    throw InputError(tr("{}: another snakepit is playing a final here",
                        "{}：另一个 snakepit 正在这里进行决赛", path_.string()));
  }
  const std::filesystem::path heading = path_ / "draw.json";
  if (exists(heading)) {
    seed_ = earlier_seed(heading, fingerprint, seed);
    return;
  }
  seed_ = seed.value_or(short_seed());
  replace_file(heading, json_text({{"format", "snakepit-final"},
                                   {"version", kFinalFolderVersion},
                                   {"fingerprint", fingerprint},
                                   {"seed", seed_}}) +
                            "\n");
}

std::string FinalFolder::replay_name(const finals::GameKey& key) {
  return fmt::format("games/{}-{}-{}.pit", key.stage + 1, key.group + 1, key.round + 1);
}

Replay FinalFolder::replay_of(const finals::GameKey& key, const Job& job,
                              const Sandbox* sandbox) const {
  const std::filesystem::path file = path_ / replay_name(key);
  if (!exists(file)) {
    Replay replay = JobMatch(job, sandbox).finish();
    replace_file(file, encode_replay(replay));
    return replay;
  }
  Replay replay = read_replay(file);
  if (Ending::of(replay.setup.start) != Ending::of(job.past.setup.start)) {
    throw InputError(tr("{}: this is not the game that the final has here; remove it to play again",
                        "{}：这不是决赛里此处的对局；删除它即可重新比赛", file.string()));
  }
  return replay;
}

}  // namespace snakepit
