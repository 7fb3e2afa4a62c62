#include "service/finals/stage_names.h"

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/letters.h"
#include "core/text.h"
#include "store/stage/looks.h"

namespace snakepit::service {
namespace {

constexpr int kMaxMarksOnALetter = 2;
constexpr std::size_t kIdEndDigits = 4;

// Controls of direction, blanks that are not spaces, and tags.
bool is_invisible(char32_t letter) {
  constexpr auto kRanges = std::to_array<std::pair<char32_t, char32_t>>({{0xAD, 0xAD},
                                                                         {0x61C, 0x61C},
                                                                         {0x115F, 0x1160},
                                                                         {0x1680, 0x1680},
                                                                         {0x180E, 0x180E},
                                                                         {0x2000, 0x200F},
                                                                         {0x2028, 0x202F},
                                                                         {0x205F, 0x206F},
                                                                         {0x2800, 0x2800},
                                                                         {0x3164, 0x3164},
                                                                         {0xFEFF, 0xFEFF},
                                                                         {0xFFA0, 0xFFA0},
                                                                         {0xFFF9, 0xFFFD},
                                                                         {0xE0000, 0x10FFFF}});
  return std::ranges::any_of(
      kRanges, [&](const auto& range) { return letter >= range.first && letter <= range.second; });
}

}  // namespace

const std::string& default_stage_name(const store::Member& member) {
  return member.name.empty() ? member.id : member.name;
}

std::string checked_stage_name(std::string_view typed) {
  std::u32string letters;
  int marks = kMaxMarksOnALetter;
  for (char32_t letter : letters_of(typed)) {
    if (letter == 0xA0 || letter == 0x3000) letter = ' ';
    marks = width_of(letter) == 0 ? marks + 1 : 0;
    if (width_of(letter) < 0 || is_invisible(letter) || marks > kMaxMarksOnALetter) {
      throw InputError(tr(
          "a name cannot hold the character U+{:04X}; type it anew in plain letters",
          "名字不能包含字符 U+{:04X}；请用普通文字重新输入", static_cast<std::uint32_t>(letter)));
    }
    if (letter != ' ' || !letters.ends_with(U' ')) letters += letter;
  }
  std::string name(trim(utf8_of(letters)));
  if (width_of(name) > kMaxStageNameColumns) {
    throw InputError(tr("a name has at most {} letters, or {} Chinese characters",
                        "名字最多 {} 个字母，或 {} 个汉字", kMaxStageNameColumns,
                        kMaxStageNameColumns / 2));
  }
  if (stage_name_key(name).starts_with('@')) {
    throw InputError({"a name cannot start with @, which marks the house bots",
                      "名字不能以 @ 开头，@ 是内置程序的标记"});
  }
  return name;
}

std::string stage_name_key(std::string_view name) {
  std::u32string letters = letters_of(ascii_lower(narrowed(name)));
  std::erase_if(letters, [](char32_t letter) { return letter == ' ' || width_of(letter) <= 0; });
  return utf8_of(letters);
}

Json players_json(const store::Connection& db, const store::StoredFinal& stored) {
  std::map<std::string, store::Look> looks = store::all_looks(db);
  for (const auto& members : {store::members(db), store::removed_members(db)}) {
    for (const store::Member& member : members) {
      std::string& name = looks[member.id].name;
      if (name.empty()) name = default_stage_name(member);
    }
  }
  const std::vector<store::FinalPlayer> players = store::final_players(db, stored.id);
  const auto look_of = [&](const store::PlannedSeat& seat) {
    store::Look look = seat.house.empty() ? looks[seat.account] : store::Look{"@" + seat.house};
    if (look.name.empty()) look.name = seat.account;
    return look;
  };
  std::map<std::string, std::vector<const store::PlannedSeat*>> namesakes;
  for (const store::FinalPlayer& player : players)
    namesakes[look_of(player.seat).name].push_back(&player.seat);

  Json json = Json::array();
  std::map<std::string, int> uses;
  for (const store::FinalPlayer& player : players) {
    const store::PlannedSeat& seat = player.seat;
    store::Look look = look_of(seat);
    const std::vector<const store::PlannedSeat*>& alike = namesakes[look.name];
    const auto differ_in = [&](auto part) {
      return std::ranges::count(alike, seat.*part, part) < std::ssize(alike);
    };
    if (differ_in(&store::PlannedSeat::account)) {
      look.name +=
          " " + seat.account.substr(std::max(seat.account.size(), kIdEndDigits) - kIdEndDigits);
    } else if (differ_in(&store::PlannedSeat::version)) {
      look.name += fmt::format(" v{}", seat.version);
    }
    if (const int use = ++uses[look.name]; use > 1) look.name += fmt::format(" ({})", use);
    json.push_back(
        {{"name", look.name}, {"colour", look.colour.empty() ? Json() : Json(look.colour)}});
  }
  return json;
}

}  // namespace snakepit::service
