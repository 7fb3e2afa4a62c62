#include "service/common/host.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "match/dialect_probe.h"
#include "store/course.h"
#include "store/data_folder.h"
#include "store/term/assignments.h"
#include "store/term/course_files.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

std::filesystem::path private_file(const Machine& machine, int course) {
  std::filesystem::path file = store::course_file(machine.options.data, course);
  store::make_private_file(file);
  return file;
}

}  // namespace

Assignment assignment_of(const store::Connection& db, const Caller& caller,
                         const RulesetName& ruleset, std::string_view student) {
  const RulesetName name =
      ruleset ? RulesetName(Rules::named(*ruleset).ruleset->name) : std::nullopt;
  if (!caller.assignment) {
    if (student.empty() && caller.login) student = caller.login->id;
    return store::current_assignment(db, caller.received, student, name);
  }
  const Assignment chosen = stored_assignment(db, *caller.assignment);
  return store::under_ruleset(db, chosen, name.value_or(chosen.rules));
}

store::Version private_version(const store::Connection& db, const Caller& caller,
                               const std::string& owner, int number) {
  if (!caller.may_see_private(owner)) {
    throw Refusal(Reason::forbidden, {"a bot's source is for its owner and teachers only",
                                      "源码只有作者本人和老师可以查看"});
  }
  std::optional<store::Version> version = store::find_version(db, owner, number);
  if (!version) throw_not_found(tr("version {} of {}", "{1} 的版本 {0}", number, quote(owner)));
  return std::move(*version);
}

Assignment stored_assignment(const store::Connection& db, std::int64_t id) {
  std::optional<Assignment> found = store::find_assignment(db, id);
  if (!found) throw_not_found(tr("assignment {}", "作业 {}", id));
  return std::move(*found);
}

Scheme scheme_of(const Assignment& assignment, const Rules& rules) {
  return read_scheme(JsonField(parse_json(assignment.scheme)), rules);
}

Host::Host(Machine& machine, int course)
    : machine_(machine),
      course_(course),
      compiler_(machine.compiler.calling([this](const WebAddress& at) { return may_call(at); })),
      db_(private_file(machine, course),
          [this] { return compiler().cache().make_room(compiler().cache().folder()); }) {
  mkdir(compiler().cache().folder().c_str(), 0700);  // not beside a database that is refused
}

Rules Host::rules(const RulesetName& name) {
  const auto db = db_.read();
  return store::rules_in_force(
      *db, name ? *name : store::current_assignment(*db, std::time(nullptr)).rules);
}

Rules Host::rules(const Caller& caller, const RulesetName& name) {
  const auto db = db_.read();
  return store::rules_of(*db, assignment_of(*db, caller, name));
}

bool Host::may_call(const WebAddress& address) {
  return machine_.options.is_for_one() ||
         std::ranges::any_of(store::bot_hosts(*db_.read()),
                             [&](const std::string& listed) { return address.is_at(listed); });
}

std::vector<Language> Host::languages(const Ruleset& game) {
  const auto db = db_.read();
  const Words names = store::allowed_languages(*db);
  const bool takes_any = machine_.options.is_for_one();
  std::vector<Language> allowed;
  for (const Toolchain& each : toolchains()) {
    const bool is_allowed =
        each.language == Language::url
            ? game.answers.takes_web_bots() && (takes_any || !store::bot_hosts(*db).empty())
            : (each.is_source() || each.language == Language::zip) &&
                  (takes_any || std::ranges::count(names, each.name) > 0);
    if (is_allowed) allowed.push_back(each.language);
  }
  return allowed;
}

Entrant Host::build(const std::string& account, int number) {
  const store::Version version = store::find_version(*db_.read(), account, number).value();
  const Source source = store::source_of(*db_.read(), account, number);
  Entrant bot = Entrant::built(compiler(), source, version.snake());
  if (fit_dialect(bot, *Rules::named(version.rules).ruleset, compiler()))
    db_.write([&](const store::Connection& db) {
      store::set_protocol(db, account, number, name_of(bot.dialect));
    });
  return bot;
}

Entrant Host::entrant_of(const std::string& account, int version, SnakeId id) {
  try {
    Entrant bot = build(account, version);
    bot.id = id;
    return bot;
  } catch (const InputError&) {
    throw NoLongerCompiles(fmt::format(
        "version {} of {} no longer compiles here; its owner should upload it again to see why",
        version, account));
  }
}

}  // namespace snakepit::service
