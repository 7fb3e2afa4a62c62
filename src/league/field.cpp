#include "league/field.h"

#include <algorithm>
#include <map>

#include "core/text.h"
#include "match/parallel.h"
#include "sandbox/diagnostics.h"

namespace snakepit::league {
namespace {

struct Choice {
  std::optional<Field::Member> member;
  std::vector<Rejection> rejected;
};

Bilingual why_it_fails(const InputError& error, const Source& source) {
  const std::vector<Diagnostic> found = diagnostics_in(error.what(), source.name);
  const std::string cause = found.empty()
                                ? std::string(cut_utf8(error.what(), 300))
                                : fmt::format("line {}: {}", found[0].line, found[0].message);
  Bilingual reason =
      both("it does not compile: {}", "没有通过编译：{}", printable(cut_utf8(cause, 300)));
  if (const auto* compiling = dynamic_cast<const CompileError*>(&error)) {
    for (const Hint& hint : compiling->hints()) {
      reason = both("{}. {}", "{}。{}", reason,
                    Bilingual{std::string(hint.english), std::string(hint.chinese)});
    }
  }
  return reason;
}

// Where the times are equal, "a (2).c" counts as newer than "a (1).c", and that than "a.c".
Choice choose(std::vector<HandIn>& files, const Compiler& compiler) {
  std::ranges::sort(files, std::greater(), [](const HandIn& file) {
    return std::tuple(file.modified, file.source.name.size(), std::string_view(file.source.name));
  });
  Choice choice;
  for (HandIn& file : files) {
    const std::string& name = file.source.name;
    if (choice.member) {
      const std::string& taken = choice.member->contestant.file;
      choice.rejected.push_back(
          {name, file.source.bytes == choice.member->source()
                     ? both("it is a copy of {}", "它与 {} 完全相同", taken)
                     : both("the ID {} has a newer file, which plays: {}",
                            "学号 {} 有更新的文件，参赛的是 {}", file.id->text(), taken)});
      continue;
    }
    try {
      const Entrant entrant = Entrant::built(compiler, file.source, *file.id);
      choice.member = {{*file.id, file.student, "", name}, entrant};
    } catch (const InputError& error) {
      choice.rejected.push_back({name, why_it_fails(error, file.source)});
    }
  }
  return choice;
}

}  // namespace

void Field::admit(HandIns hand_ins, const Compiler& compiler, std::size_t jobs,
                  const std::function<void(std::size_t)>& on_built) {
  std::ranges::move(hand_ins.rejected, std::back_inserter(rejected));
  std::map<std::int64_t, std::vector<HandIn>> by_id;
  std::vector<HandIn> nameless;
  for (HandIn& file : hand_ins.found)
    (file.id ? by_id[file.id->number()] : nameless).push_back(std::move(file));
  const bool has_ids = !by_id.empty();
  for (HandIn& file : nameless) {
    if (has_ids && !file.is_named) {
      rejected.push_back({file.source.name,
                          {"neither its name nor its folder's holds a ten-digit ID",
                           "文件名和所在文件夹的名字里都没有 10 位学号"}});
    } else if (by_id.size() <= kMaxContestants) {
      file.id = made_up_id([&](SnakeId id) { return by_id.contains(id.number()); });
      by_id[file.id->number()].push_back(std::move(file));
    }
  }
  if (members.size() + by_id.size() > kMaxContestants) {
    throw InputError(fmt::format("a tournament takes up to {} bots", kMaxContestants));
  }
  std::vector<std::vector<HandIn>> groups;
  groups.reserve(by_id.size());
  for (auto& [id, files] : by_id) groups.push_back(std::move(files));
  map_in_order(
      groups.size(), jobs, [&](std::size_t index) { return choose(groups[index], compiler); },
      [&](Choice choice) {
        if (choice.member) members.push_back(std::move(*choice.member));
        std::ranges::move(choice.rejected, std::back_inserter(rejected));
        on_built(groups.size());
      });
}

void Field::admit(const HouseBot& bot, std::optional<SnakeId> id) {
  const std::string name = "@" + std::string(bot.name);
  const auto is_taken = [&](SnakeId wanted) {
    return std::ranges::any_of(
        members, [&](const Member& member) { return member.contestant.id == wanted; });
  };
  if (!id) id = made_up_id(is_taken);
  if (is_taken(*id))
    throw InputError(fmt::format("{}: another bot has the ID {}", name, id->text()));
  members.push_back({{*id, name, "", name}, {name, *id, &bot}});
}

std::string Contestant::source_name() const {
  return id.text() + ascii_lower(std::filesystem::path(file).extension().string());
}

std::vector<Contestant> Field::contestants() const {
  std::vector<Contestant> all(members.size());
  std::ranges::transform(members, all.begin(), &Member::contestant);
  return all;
}

Job Field::job_at(const Table& table, const Rules& rules) const {
  std::vector<Entrant> entrants;
  entrants.reserve(table.players.size());
  for (const PlayerIndex player : table.players) entrants.push_back(members[player].entrant);
  MatchSetup setup = MatchSetup::fresh(rules, ids_of(entrants), table.seed);
  return Job::whole(std::move(setup), std::move(entrants));
}

}  // namespace snakepit::league
