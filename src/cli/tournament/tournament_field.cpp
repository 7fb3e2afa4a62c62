#include "cli/tournament/tournament_field.h"

#include <algorithm>
#include <set>

#include "cli/bot_argument.h"
#include "cli/console.h"
#include "core/names.h"
#include "core/text.h"
#include "core/zip.h"
#include "match/web_player.h"
#include "sheets/sheet_reader.h"

namespace snakepit {
namespace {

namespace fs = std::filesystem;

// None if `path` is neither a folder nor a ZIP.
std::optional<HandIns> hand_ins_at(const std::string& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    return at_place(path, [&] { return hand_ins_in_folder(path); });
  }
  if (!ascii_lower(path).ends_with(".zip") && !is_zip(read_small_file(path))) return std::nullopt;
  const std::string bytes = read_file(path, kMaxZipBytes);
  if (is_one_bot(bytes) && language_of_bot(path) == Language::zip) return std::nullopt;
  return at_place(path, [&] { return hand_ins_in_zip(bytes); });
}

// A file that is missing is a slip in the command. One that is no bot came in with a wildcard.
void add_named_file(const BotArgument& bot, const std::string& name, bool has_given_id,
                    HandIns& all) {
  std::error_code error;
  const auto modified = fs::last_write_time(bot.name, error);
  if (error) throw InputError(tr("{}: {}", "{}：{}", bot.name, error.message()));
  try {
    Source source = Source::read(bot.name);
    source.name = name;
    const auto seconds =
        std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(modified));
    all.found.push_back({.source = std::move(source),
                         .modified = seconds.time_since_epoch().count(),
                         .id = has_given_id ? bot.id : std::nullopt,
                         .is_named = true});
  } catch (const InputError& refusal) {
    all.rejected.push_back({name, refusal.message()});
  }
}

// In a game whose bots need no ID, it is no doubt that one has none.
void make_up_ids(std::span<const std::string> arguments, std::vector<HandIn>& files) {
  std::set<SnakeId> taken;
  for (const std::string& argument : arguments) {
    for (const SnakeId id : ids_in(argument)) taken.insert(id);
  }
  for (HandIn& file : files) {
    if (!file.id && (is_web_address(file.source.name) || ids_in(file.source.name).empty()))
      taken.insert(file.id.emplace(made_up_id([&](SnakeId id) { return taken.contains(id); })));
  }
}

// A shortcut that lies among the students' files is not called on their word alone.
Compiler::MayCall only_named_hosts(std::span<const HandIn> files) {
  std::set<std::string> hosts;
  for (const HandIn& file : files) {
    if (!file.is_named || file.source.language != Language::url) continue;
    hosts.insert(at_place(file.source.name, [&] {
                   return WebAddress::find_in(file.source.text());
                 }).host_and_port());
  }
  return [hosts](const WebAddress& address) { return hosts.contains(address.host_and_port()); };
}

}  // namespace

NamedBots NamedBots::read(std::span<const std::string> arguments, const Ruleset& ruleset) {
  HandIns all;
  std::vector<std::pair<std::string, HandIns>> exports;
  std::vector<std::pair<const HouseBot*, std::optional<SnakeId>>> house;
  std::vector<std::string> names;
  for (const std::string& argument : arguments) names.push_back(BotArgument::parse(argument).name);
  names = decode_names(names);
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const BotArgument bot = BotArgument::parse(arguments[index]);
    if (bot.name.starts_with('@')) {
      house.emplace_back(&ruleset.house_bot(std::string_view(bot.name).substr(1)), bot.id);
    } else if (is_web_address(bot.name)) {
      all.found.push_back({.source = Source::read(bot.name), .id = bot.id, .is_named = true});
    } else if (std::optional<HandIns> some = hand_ins_at(bot.name)) {
      exports.emplace_back(names[index], std::move(*some));
    } else {
      add_named_file(bot, names[index], bot.name != arguments[index], all);
    }
  }
  if (!ruleset.answers.needs_id()) make_up_ids(arguments, all.found);
  // Each of several may be one student's.
  for (auto& [path, some] : exports) all.add(exports.size() > 1 ? path : "", std::move(some));
  // So that no ID that is made up takes one of theirs.
  std::stable_partition(house.begin(), house.end(),
                        [](const auto& bot) { return bot.second.has_value(); });
  return {std::move(all), std::move(house)};
}

TournamentField::TournamentField(std::span<const std::string> arguments, const ClassList& list,
                                 const Choices& choices, const Ruleset& ruleset, Trust trust,
                                 std::size_t jobs) {
  NamedBots named = NamedBots::read(arguments, ruleset);
  Compiler::MayCall may_call = only_named_hosts(named.hand_ins.found);
  Claims claims = claims_on(std::move(named.hand_ins), list, choices);
  if (claims.by_id.empty()) {
    field_.rejected = std::move(claims.rejected);
  } else {
    std::optional<console::Progress> progress;
    field_.admit(std::move(claims), ruleset,
                 Compiler(sandbox_.emplace(trust)).calling(std::move(may_call)), jobs,
                 [&](std::size_t total) {
                   if (!progress) progress.emplace(total, "compiled");
                   progress->advance();
                 });
  }
  for (const Field::Member& member : field_.members) {
    if (is_web_address(member.contestant.file)) require_greeting(member.entrant, ruleset);
  }
  for (const auto& [bot, id] : named.house) field_.admit(*bot, id);
}

std::vector<Student> read_students(const std::optional<std::string>& path) {
  if (!path) return {};
  const std::string bytes = read_file(*path, kMaxSheetFileBytes);
  return at_place(*path, [&] {
    Roster roster = read_roster(bytes);
    if (roster.problems.empty()) return std::move(roster.students);
    throw InputError(tr("{}\n`snakepit roster check` lists all its problems",
                        "{}\n`snakepit roster check` 会列出全部问题", roster.problems[0].message));
  });
}

void note_doubts(std::span<const Rejection> rejected, std::span<const Doubt> doubts,
                 bool in_chinese) {
  for (const Rejection& left : rejected)
    console::note(fmt::format("left out: {}: {}", left.file, left.reason.in(in_chinese)));
  for (const Doubt& doubt : doubts) {
    console::note(fmt::format("doubt: {}{}", doubt.id ? doubt.id->text() + ": " : "",
                              doubt.text.in(in_chinese)));
  }
  if (doubts.empty()) return;
  console::note(Message{
      "note: --preview lists who gets which file, and --assign FILE=ID or FILE=none changes it",
      "note: --preview 会列出每名学生的参赛文件，--assign 文件=学号 或 文件=none 可以更改"}
                    .in(in_chinese));
}

Choices parse_choices(std::span<const std::string> words) {
  Choices choices;
  for (const std::string& word : words) {
    const std::size_t equals = word.rfind('=');
    if (equals == std::string::npos)
      throw InputError(
          tr("{} must be FILE=ID or FILE=none", "{} 必须写成 文件=学号 或 文件=none", quote(word)));
    const std::string owner = word.substr(equals + 1);
    choices[word.substr(0, equals)] =
        ascii_lower(owner) == "none" ? std::nullopt : std::optional(SnakeId::parse(owner));
  }
  return choices;
}

}  // namespace snakepit
