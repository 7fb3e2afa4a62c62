#include "server/server.h"

#include "core/log.h"
#include "server/comparison_runs.h"
#include "server/dispatcher.h"
#include "server/secrets.h"
#include "server/tournament_runs.h"
#include "server/transport.h"
#include "store/comparisons.h"
#include "store/course.h"

namespace snakepit::server {

void serve(const ServerOptions& options, const std::function<void(const Addresses&)>& on_ready) {
  Transport transport(options.listen);  // first, since waiting jobs hold its connections
  Site site(options, transport.is_on_loopback());
  Addresses addresses{transport.url(), ""};
  if (options.wants_teacher_link || !store::has_teacher(*site.db().read())) {
    site.teacher_code = new_token();
    // After "#", so that no proxy's log gets it.
    addresses.teacher_link = fmt::format("{}/login#teacher={}", addresses.url, site.teacher_code);
  }
  site.demos.of(*store::course_rules(*site.db().read()).ruleset);
  draw_up_missing_sheets(site.db());
  run_tournaments(site.facilities, site.games);
  for (const store::StoredComparison& left : store::running_comparisons(*site.db().read())) {
    run_comparison(site.facilities, site.games, left.account);
  }
  Dispatcher dispatcher(site, options.cores);
  on_ready(addresses);
  log_event(fmt::format("snakepit {} serves {} from {}; games are played {}", SNAKEPIT_VERSION,
                        addresses.url, absolute(options.data).string(),
                        options.broker ? "by workers, through " + options.broker->address.text()
                                       : fmt::format("here, {} at once", options.cores)));
  transport.run(dispatcher);
  site.builds.stop();
  site.games.stop();
  log_event("stopped; unfinished builds and games go on after the next start");
}

}  // namespace snakepit::server
