#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/error.h"
#include "core/json.h"
#include "core/letters.h"
#include "core/text.h"
#include "core/toml_file.h"
#include "final/format.h"
#include "game/ruleset.h"

namespace snakepit::finals {
namespace {

constexpr std::array<std::string_view, 3> kTieBreakNames{"score", "wins", "best_score"};
constexpr std::size_t kMaxNameLetters = 40;
constexpr std::size_t kMaxPoints = 1000;

// A value of the file, which complains with its place.
struct Value {
  const toml::node* node;
  std::string_view file_name;

  [[noreturn]] void refuse(const Message& why) const {
    throw InputError(tr("{}: {}", "{}：{}", place_of(file_name, node->source()), why));
  }

  std::size_t number(std::size_t least, std::size_t most) const {
    const auto* whole = node->as_integer();
    if (whole == nullptr || std::cmp_less(whole->get(), least) ||
        std::cmp_greater(whole->get(), most)) {
      refuse(tr("this must be a whole number from {} to {}", "这里必须是 {} 到 {} 的整数", least,
                most));
    }
    return static_cast<std::size_t>(whole->get());
  }

  std::string name() const {
    const auto* string = node->as_string();
    std::string text(string == nullptr ? "" : trim(toml_text(string->get())));
    if (text.empty() || letters_of(text).size() > kMaxNameLetters || printable(text) != text ||
        text.find_first_of("\n\t") != std::string::npos) {
      refuse(tr("this must be a name of 1 to {} letters, in quotes",
                "这里必须是用英文引号括起来的名称，长度为 1 到 {} 个字", kMaxNameLetters));
    }
    return text;
  }

  std::vector<Value> items(std::size_t most) const {
    const toml::array* list = node->as_array();
    if (list == nullptr || list->size() > most)
      refuse(tr("this must be a list of at most {}", "这里必须是最多 {} 项的列表", most));
    std::vector<Value> items;
    for (const toml::node& item : *list) items.push_back({&item, file_name});
    return items;
  }

  std::map<std::string, Value> keys(std::initializer_list<std::string_view> known) const {
    const toml::table* table = node->as_table();
    if (table == nullptr)
      refuse(tr("this must be a table with the keys {}", "这里必须是一个表，可用的键有 {}",
                fmt::format("{}", fmt::join(known, ", "))));
    std::map<std::string, Value> values;
    for (const auto& [written, inner] : *table) {
      const std::string key = toml_key(written);
      const Value value{&inner, file_name};
      if (std::ranges::count(known, key) == 0)
        value.refuse(tr("there is no key {}; the keys are {}", "没有 {} 这个键；可用的键有 {}",
                        quote(key), fmt::format("{}", fmt::join(known, ", "))));
      if (!values.emplace(key, value).second)
        value.refuse(tr("{} is set twice", "{} 设置了两次", quote(key)));
    }
    return values;
  }
};

using Keys = std::map<std::string, Value>;

Message name_in(const Keys& keys, const std::string& key) {
  Message name;
  if (keys.contains(key + "_zh")) name.english = name.chinese = keys.at(key + "_zh").name();
  if (keys.contains(key)) name.english = keys.at(key).name();
  return name;
}

bool is_called(const Stage& stage, const std::string& name) {
  return ascii_lower(stage.name.english) == ascii_lower(name) || stage.name.chinese == name;
}

TieBreak read_tie_break(const Value& value) {
  const auto* found =
      std::ranges::find(kTieBreakNames, replace_all(ascii_lower(value.name()), "-", "_"));
  if (found == kTieBreakNames.end())
    value.refuse(tr("a tie-break is one of {}", "同分时的排序依据只能是 {}",
                    fmt::format("{}", fmt::join(kTieBreakNames, ", "))));
  return static_cast<TieBreak>(found - kTieBreakNames.begin());
}

// `stages` already has all the names.
Outcome read_outcome(const Value& value, const std::vector<Stage>& stages, std::size_t own) {
  const Keys keys = value.keys({"places", "goes_to", "prize", "prize_zh"});
  Outcome outcome{.prize = name_in(keys, "prize")};
  if (keys.contains("places")) outcome.places = keys.at("places").number(1, kMaxSeats);
  if (!keys.contains("goes_to")) return outcome;
  const std::string name = keys.at("goes_to").name();
  for (std::size_t later = own + 1; later < stages.size(); ++later) {
    if (is_called(stages[later], name)) outcome.goes_to = later;
  }
  if (!outcome.goes_to)
    keys.at("goes_to").refuse(
        tr("no later stage is called {}", "后面没有叫 {} 的阶段", quote(name)));
  return outcome;
}

void read_stage(const Value& value, const Keys& keys, std::vector<Stage>& stages, std::size_t own) {
  Stage& stage = stages[own];
  const auto list = [&](const char* key, std::size_t most) {
    return keys.contains(key) ? keys.at(key).items(most) : std::vector<Value>();
  };
  if (keys.contains("groups")) stage.groups = keys.at("groups").number(1, kMaxBots / 2);
  if (keys.contains("rounds")) stage.rounds = keys.at("rounds").number(1, kMaxRounds);
  if (keys.contains("byes")) stage.byes = keys.at("byes").number(0, kMaxBots);
  for (const Value& points : list("points", kMaxSeats)) {
    stage.points.push_back(static_cast<int>(points.number(0, kMaxPoints)));
    if (!std::ranges::is_sorted(stage.points, std::greater()))
      points.refuse({"points go from the first rank down, so none may exceed the one before",
                     "积分从第一名开始往下写，所以不能比前一个大"});
  }
  if (keys.contains("tie_breaks")) stage.tie_breaks.clear();
  for (const Value& name : list("tie_breaks", kTieBreakNames.size()))
    stage.tie_breaks.push_back(read_tie_break(name));
  for (const Value& outcome : list("outcomes", kMaxSeats)) {
    if (!stage.outcomes.empty() && stage.outcomes.back().places == 0)
      outcome.refuse({"the outcome before has no `places`, so it takes all who are left",
                      "前一项没有写 places，已经包括了剩下的所有名次"});
    stage.outcomes.push_back(read_outcome(outcome, stages, own));
  }
  if (stage.byes > 0 && (stage.outcomes.empty() || !stage.outcomes[0].goes_to))
    value.refuse({"a stage with byes needs a first outcome with `goes_to`",
                  "有轮空的阶段，outcomes 的第一项必须有 goes_to"});
  if (own + 1 == stages.size() && stage.groups > 1)
    value.refuse({"the last stage decides the podium, so it has one group",
                  "最后一个阶段决出冠军，所以只能有一个小组"});
}

// JSON's strings are TOML's too.
std::string outcome_text(const Outcome& outcome, const Format& format) {
  std::vector<std::string> parts;
  if (outcome.places > 0) parts.push_back(fmt::format("places = {}", outcome.places));
  if (outcome.goes_to)
    parts.push_back("goes_to = " + json_string(format.stages[*outcome.goes_to].name.english));
  if (!outcome.prize.english.empty())
    parts.push_back("prize = " + json_string(outcome.prize.english));
  if (!outcome.prize.chinese.empty())
    parts.push_back("prize_zh = " + json_string(outcome.prize.chinese));
  return fmt::format("  {{ {} }},\n", fmt::join(parts, ", "));
}

}  // namespace

Format parse_stages_file(std::string_view bytes, std::string_view file_name) {
  const toml::table table = parse_toml(bytes, file_name);
  const Value root{&table, file_name};
  const Keys top = root.keys({"version", "stage"});
  if (top.contains("version") && top.at("version").number(1, INT32_MAX) > kStagesFileVersion)
    top.at("version").refuse(tr("this release reads stages files of version {}",
                                "本程序只能读取版本为 {} 的赛制文件", kStagesFileVersion));
  if (!top.contains("stage") || !top.at("stage").node->is_array_of_tables())
    root.refuse({"each stage begins with a line [[stage]]", "每个阶段都要以 [[stage]] 一行开头"});

  const std::vector<Value> values = top.at("stage").items(kMaxStages);
  std::vector<Keys> keys;
  Format format;
  for (const Value& value : values) {
    keys.push_back(value.keys(
        {"name", "name_zh", "groups", "rounds", "points", "tie_breaks", "outcomes", "byes"}));
    const Message name = name_in(keys.back(), "name");
    if (name.english.empty()) value.refuse({"this stage has no `name`", "这个阶段没有写 name"});
    for (const Stage& before : format.stages) {
      if (is_called(before, name.english) || is_called(before, name.in(true)))
        value.refuse({"an earlier stage has the same name", "前面已经有同名的阶段"});
    }
    format.stages.push_back({.name = name});
  }
  for (std::size_t index = 0; index < values.size(); ++index)
    read_stage(values[index], keys[index], format.stages, index);
  return format;
}

std::string stages_file(const Format& format) {
  std::string text = fmt::format("version = {}\n", kStagesFileVersion);
  for (const Stage& stage : format.stages) {
    text += fmt::format("\n[[stage]]\nname = {}\n", json_string(stage.name.english));
    if (!stage.name.chinese.empty())
      text += fmt::format("name_zh = {}\n", json_string(stage.name.chinese));
    if (stage.byes > 0) text += fmt::format("byes = {}\n", stage.byes);
    std::vector<std::string> tie_breaks;
    tie_breaks.reserve(stage.tie_breaks.size());
    for (const TieBreak each : stage.tie_breaks)
      tie_breaks.push_back(
          fmt::format("\"{}\"", kTieBreakNames.at(static_cast<std::size_t>(each))));
    text += fmt::format(
        "groups = {}\nrounds = {}\npoints = [{}]\ntie_breaks = [{}]\noutcomes = [\n", stage.groups,
        stage.rounds, fmt::join(stage.points, ", "), fmt::join(tie_breaks, ", "));
    for (const Outcome& outcome : stage.outcomes) text += outcome_text(outcome, format);
    text += "]\n";
  }
  return text;
}

}  // namespace snakepit::finals
