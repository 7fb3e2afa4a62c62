#include "service/marks/overview.h"

#include <nlohmann/json.hpp>

#include "service/submissions/progress.h"
#include "store/matches.h"
#include "store/roster.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kCommonTroubles = 10;

struct Trouble {
  std::string_view kind;
  std::string what;

  friend auto operator<=>(const Trouble&, const Trouble&) = default;
};

// Students choose their own names, so "'x' undeclared" and "'foo' undeclared" are one mistake.
std::string without_names(std::string_view message) {
  message = message.substr(0, message.find("; did you mean"));
  std::string plain;
  while (true) {
    const std::size_t open = message.find('\'');
    const std::size_t close = message.find('\'', open + 1);
    if (close == std::string_view::npos) return plain += message;
    const bool is_name = std::isalpha(static_cast<unsigned char>(message[open + 1])) != 0;
    plain += is_name ? std::string(message.substr(0, open)) + "'…'" : message.substr(0, close + 1);
    message.remove_prefix(close + 1);
  }
}

std::optional<Trouble> trouble_in(const store::Connection& db, const store::Version& version) {
  Json report = parse_json(version.report);
  if (version.is_queued) return std::nullopt;
  if (!version.compiled) {
    const Json& found = report["diagnostics"];
    return Trouble{"compile", found.empty() ? "" : without_names(found[0].value("message", ""))};
  }
  if (report.contains("fault")) return Trouble{"fault", report["fault"]};
  const std::optional<store::StoredMatch> trial = store::find_match(db, report.value("trial", 0));
  const Json death = trial ? parse_json(trial->outcome)["death"] : Json();
  return death.is_null() ? std::nullopt : std::optional(Trouble{"death", death["cause"]});
}

Json student_json(const store::Connection& db, const store::Member& member,
                  const Assignment& assignment, std::map<Trouble, int>& counts) {
  const std::vector<store::Version> versions = store::uploads_of(db, member.id, assignment.rules);
  Json json{{"id", member.id},          {"name", member.name},
            {"class", member.group},    {"has_account", member.has_account},
            {"state", "not_started"},   {"uploads", versions.size()},
            {"last_upload", nullptr},   {"trouble", nullptr},
            {"milestones_met", nullptr}};
  if (versions.empty()) return json;
  // A file that is sent again makes no version. A rejected one of an older database has no
  // activation.
  store::Activation last{versions.back().number, versions.back().handed_in.value()};
  if (const auto chosen = store::last_activation(db, member.id, assignment.rules);
      chosen && chosen->at >= last.at)
    last = *chosen;
  json["last_upload"] = last.at;
  const std::optional<Trouble> trouble =
      trouble_in(db, store::find_version(db, member.id, last.version).value());
  if (trouble) {
    json["trouble"] = {{"kind", trouble->kind}, {"what", trouble->what}};
    ++counts[*trouble];
  }
  if (const Json results = progress_json(db, member.id, assignment)["results"]; !results.empty()) {
    json["milestones_met"] =
        std::ranges::count_if(results, [](const Json& each) { return each["is_met"] == true; });
  }
  // One early death may be bad luck.
  const bool is_stuck = (trouble && trouble->kind != "death") || json["milestones_met"] == 0;
  json["state"] = is_stuck ? "stuck" : "working";
  return json;
}

}  // namespace

Json overview(Host& host, const Caller& caller) {
  caller.staff();
  const auto db = host.db().read();
  const Assignment assignment = assignment_of(*db, caller);
  Json students = Json::array();
  std::map<Trouble, int> counts;
  for (const store::Member& member : store::members(*db)) {
    if (!member.is_staff && caller.looks_after(member.id))
      students.push_back(student_json(*db, member, assignment, counts));
  }
  std::multimap<int, Trouble, std::greater<>> ranked;
  for (const auto& [trouble, count] : counts) ranked.emplace(count, trouble);
  Json troubles = Json::array();
  for (const auto& [count, trouble] : ranked) {
    if (troubles.size() < kCommonTroubles)
      troubles.push_back({{"kind", trouble.kind}, {"what", trouble.what}, {"students", count}});
  }
  return {{"students", std::move(students)}, {"troubles", std::move(troubles)}};
}

}  // namespace snakepit::service
