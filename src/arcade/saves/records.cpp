#include "arcade/saves/records.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/files.h"
#include "core/json.h"
#include "core/text.h"

namespace snakepit::saves {
namespace {

constexpr std::size_t kMaxScoresBytes = 16 * kMegabyte;

std::string records_text(const Records& records) {
  // A list, since a map's path is no good as a key, and there may be very many.
  Json json{{"version", kScoresVersion},
            {"forwards", records.spells_forwards},
            {"hints", records.shows_hints},
            {"tables", Json::array()}};
  if (records.speed != solo::Speed::normal)
    json["speed"] = solo::kSpeedNames[static_cast<std::size_t>(records.speed)];
  for (const auto& [name, scores] : records.tables) {
    Json list = Json::array();
    for (const Score& score : scores) {
      list.push_back({{"points", score.points}, {"length", score.length}, {"date", score.date}});
    }
    json["tables"].push_back({{"name", name}, {"scores", std::move(list)}});
  }
  return json_text(json) + "\n";
}

Records records_in(const JsonField& root) {
  if (root["version"].integer(1, INT32_MAX) > kScoresVersion) {
    throw std::runtime_error("a newer release of snakepit wrote it, so it is left as it is");
  }
  Records records{{}, root["forwards"].boolean(), root["hints"].boolean()};
  if (const std::optional<JsonField> speed = root.find("speed"))
    records.speed = static_cast<solo::Speed>(speed->choice(solo::kSpeedNames));
  for (const JsonField& table : root["tables"].items()) {
    for (const JsonField& score : table["scores"].items()) {
      records.add(table["name"].text(),
                  {score["points"].integer(1, INT32_MAX), score["length"].integer(1, INT32_MAX),
                   score["date"].text()});
    }
  }
  return records;
}

Descriptor lock_folder(const std::filesystem::path& folder) {
  Descriptor lock(
      checked(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + folder.string()));
  flock(lock.get(), LOCK_EX);
  return lock;
}

}  // namespace

std::size_t Records::add(const std::string& table, const Score& score) {
  if (score.points == 0) return 0;
  std::vector<Score>& scores = tables[table];
  const auto below = std::ranges::upper_bound(scores, score.points, std::greater(), &Score::points);
  const auto place = static_cast<std::size_t>(below - scores.begin()) + 1;
  scores.insert(below, score);
  scores.resize(std::min(scores.size(), kScoresInATable));
  return place <= kScoresInATable ? place : 0;
}

int Records::best(const std::string& table) const {
  const auto found = tables.find(table);
  return found == tables.end() ? 0 : found->second.front().points;
}

std::string table_at(solo::Speed speed, const std::string& table) {
  if (speed == solo::Speed::normal) return table;
  return fmt::format("{}/{}", solo::kSpeedNames[static_cast<std::size_t>(speed)], table);
}

RecordFile::RecordFile(const std::filesystem::path& folder) : path_(folder / "scores.json") {
  try {
    if (!exists(path_)) return;
    const Descriptor lock = lock_folder(folder);
    read();
  } catch (const std::runtime_error& error) {
    troubles_.push_back(
        tr("{} cannot be read: {}", "无法读取 {}：{}", path_.string(), message_of(error)));
  }
}

void RecordFile::read() {
  if (!exists(path_)) return;
  checked(access(path_.c_str(), R_OK), "read it");  // which is no damage
  try {
    records_ = records_in(JsonField(parse_json(decode_text(read_file(path_, kMaxScoresBytes)))));
  } catch (const InputError& error) {
    set_aside(error.what());
  }
}

void RecordFile::set_aside(std::string_view cause) {
  std::filesystem::path aside;
  for (int number = 1; aside.empty() || exists(aside); ++number) {
    aside = fmt::format("{}.damaged-{}", path_.string(), number);
  }
  rename(path_, aside);
  troubles_.push_back(tr("The high scores were damaged ({}). That file is kept as {}",
                         "最高分文件已损坏（{}），原文件保留为 {}", cause, aside.string()));
}

void RecordFile::update(const std::function<void(Records&)>& change) {
  bool is_changed = false;
  try {
    create_directories(path_.parent_path());
    const Descriptor lock = lock_folder(path_.parent_path());
    read();
    change(records_);
    is_changed = true;
    replace_file(path_, records_text(records_));
  } catch (const std::runtime_error& error) {
    if (!is_changed) change(records_);  // for as long as we run
    troubles_.push_back(
        tr("{} cannot be saved: {}", "无法保存 {}：{}", path_.string(), message_of(error)));
  }
}

}  // namespace snakepit::saves
