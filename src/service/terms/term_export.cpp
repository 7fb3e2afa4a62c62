#include "service/terms/term_export.h"

#include <nlohmann/json.hpp>

#include "core/zip.h"
#include "store/roster.h"
#include "store/term/course_files.h"
#include "store/versions.h"

namespace snakepit::service {

File export_term(Site& site, const Caller& caller) {
  caller.teacher();
  static std::mutex one_at_a_time;  // each takes a course's size in memory
  const std::lock_guard lock(one_at_a_time);
  Files files;
  files["gradebook.xlsx"] = site.marks.export_gradebook(caller, "gradebook.xlsx").bytes;
  const auto db = site.host.db().read();
  for (const store::StoredTournament& each : store::all_tournaments(*db)) {
    if (each.state != store::JobState::done) continue;
    File sheet = site.tournaments.export_file(caller, each.id, {}, "standings.xlsx", "");
    files[sheet.name] = std::move(sheet.bytes);
  }
  std::vector<store::Member> everyone = store::members(*db);
  std::ranges::copy(store::removed_members(*db), std::back_inserter(everyone));
  for (const store::Member& member : everyone) {
    for (const Ruleset* ruleset : all_rulesets()) {
      for (const store::Version& version : store::versions_of(*db, member.id, ruleset->name)) {
        files[fmt::format("sources/{}/v{}-{}/{}", member.id, version.number, ruleset->name,
                          version.file_name)] =
            store::source_of(*db, member.id, version.number).bytes;
      }
    }
  }
  files["course.db"] = store::course_for_export(site.host.db());
  return {write_zip(files), "application/zip", fmt::format("course-{}.zip", site.host.course())};
}

}  // namespace snakepit::service
