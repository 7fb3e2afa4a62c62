#include "course/field.h"

#include <algorithm>

#include "core/digest.h"
#include "core/parallel.h"
#include "core/text.h"
#include "match/dialect_probe.h"
#include "toolchain/diagnostics.h"

namespace snakepit {
namespace {

struct Admission {
  std::optional<Field::Member> member;
  std::vector<Rejection> rejected;
  std::vector<Message> doubts;
};

Message why_it_fails(const InputError& error, const Source& source) {
  const std::vector<Diagnostic> found = diagnostics_in(error.what(), source.name);
  const auto short_form = [](std::string_view text) { return printable(cut_utf8(text, 300)); };
  const Message cause =
      found.empty()
          ? Message{short_form(error.what()), short_form(error.message().chinese)}
          : tr("line {}: {}", "第 {} 行：{}", found[0].line, short_form(found[0].message));
  Message reason = tr("it does not compile: {}", "没有通过编译：{}", cause);
  if (const auto* compiling = dynamic_cast<const CompileError*>(&error)) {
    for (const Message& hint : compiling->hints()) {
      reason = tr("{}. {}", "{}。{}", reason, hint);
    }
  }
  return reason;
}

Message why_passed_over(const Claim& claim, std::size_t index, const Field::Member* playing) {
  if (playing == nullptr) {
    return tr("it does not take the place of {}, which does not compile",
              "{} 没有通过编译，这个文件不会顶替它", claim.files[0].hand_in.source.name);
  }
  const std::string& taken = playing->contestant.file;
  if (claim.files[index].hand_in.source.bytes == playing->source())
    return tr("it is a copy of {}", "它与 {} 完全相同", taken);
  if (claim.is_chosen) return tr("the teacher chose {}", "老师选择了 {}", taken);
  const auto folder_of = [](const std::filesystem::path& path) { return path.parent_path(); };
  if (index < claim.eligible &&
      folder_of(taken) == folder_of(claim.files[index].hand_in.source.name)) {
    return tr("the ID {} has a newer file, which plays: {}", "学号 {} 有更新的文件，参赛的是 {}",
              claim.id.text(), taken);
  }
  return tr("the ID {} has a file that comes first, and plays: {}",
            "学号 {} 有更优先的文件，参赛的是 {}", claim.id.text(), taken);
}

Admission admission_of(const Claim& claim, const Ruleset& ruleset, const Compiler& compiler) {
  Admission admission;
  std::optional<Field::Member>& member = admission.member;
  for (std::size_t index = 0; index < claim.files.size(); ++index) {
    const auto& [file, doubts] = claim.files[index];
    const std::string& name = file.source.name;
    if (member || index >= claim.eligible) {
      admission.rejected.push_back(
          {name, why_passed_over(claim, index, member ? &*member : nullptr), claim.id});
      continue;
    }
    try {
      Entrant entrant = Entrant::built(compiler, file.source, file.plays_as.value_or(claim.id));
      fit_dialect(entrant, ruleset, compiler);
      member = {{claim.id, claim.name, "", name, sha256(file.source.bytes)},
                entrant,
                warning_of_other_game(entrant, ruleset, compiler)};
      admission.doubts = doubts;
    } catch (const InputError& error) {
      admission.rejected.push_back({name, why_it_fails(error, file.source), claim.id});
    }
  }
  const Source& first = claim.files[0].hand_in.source;
  if (!member) {
    admission.doubts.push_back(
        tr("no bot plays, since {} does not compile", "{} 没有通过编译，没有程序参赛", first.name));
  } else if (member->contestant.file != first.name) {
    admission.doubts.push_back(tr("{} does not compile, so {} plays",
                                  "{} 没有通过编译，所以参赛的是 {}", first.name,
                                  member->contestant.file));
  } else if (!claim.is_chosen && std::ranges::any_of(claim.files, [&](const Claim::File& other) {
               return other.hand_in.source.bytes != first.bytes;
             })) {
    admission.doubts.push_back(tr("there are {} files, of which {} plays",
                                  "共有 {} 个文件，参赛的是 {}", claim.files.size(), first.name));
  }
  return admission;
}

}  // namespace

void Field::admit(Claims claims, const Ruleset& ruleset, const Compiler& compiler, std::size_t jobs,
                  const std::function<void(std::size_t)>& on_built) {
  std::ranges::move(claims.rejected, std::back_inserter(rejected));
  std::ranges::move(claims.doubts, std::back_inserter(doubts));
  auto claim = claims.by_id.begin();
  map_in_order(
      claims.by_id.size(), jobs,
      [&](std::size_t index) { return admission_of(claims.by_id[index], ruleset, compiler); },
      [&](Admission admission) {
        if (admission.member) members.push_back(std::move(*admission.member));
        std::ranges::move(admission.rejected, std::back_inserter(rejected));
        for (Message& text : admission.doubts) doubts.push_back({claim->id, std::move(text)});
        ++claim;
        on_built(claims.by_id.size());
      });
  check_ruleset(ruleset);
}

void Field::check_ruleset(const Ruleset& ruleset) {
  std::vector<Doubt> found;
  for (const Member& member : members) {
    if (const std::optional<Message>& warning = member.other_game)
      found.push_back(
          {member.contestant.id, tr("{} {}", "{} {}", member.contestant.file, *warning)});
  }
  if (2 * found.size() > members.size()) {
    doubts.push_back({std::nullopt, tr("{} of the {} bots look written for another ruleset than {}",
                                       "{1} 个程序中有 {0} 个看起来不是为 {2} 规则写的",
                                       found.size(), members.size(), ruleset.name)});
  }
  std::ranges::move(found, std::back_inserter(doubts));
}

void Field::admit(const HouseBot& bot, std::optional<SnakeId> id) {
  const std::string name = "@" + std::string(bot.name);
  const auto is_taken = [&](SnakeId wanted) {
    return std::ranges::any_of(
        members, [&](const Member& member) { return member.contestant.id == wanted; });
  };
  if (!id) id = made_up_id(is_taken);
  if (is_taken(*id))
    throw InputError(
        tr("{}: another bot has the ID {}", "{}：另一个程序已经使用学号 {}", name, id->text()));
  members.push_back({{*id, name, "", name}, {name, *id, &bot}});
}

std::string Contestant::source_name() const {
  if (is_web_address(file)) return id.text() + ".url";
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

}  // namespace snakepit
