#include "server/server.h"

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
  Site site(options.data, options.trust, options.cores, transport.is_on_loopback());
  Addresses addresses{transport.url(), ""};
  if (options.wants_teacher_link || !store::has_teacher(*site.db().read())) {
    site.teacher_code = new_token();
    // After "#", so that no proxy's log gets it.
    addresses.teacher_link = fmt::format("{}/login#teacher={}", addresses.url, site.teacher_code);
  }
  site.demos.of(*store::course_rules(*site.db().read()).ruleset);
  run_tournaments(site.facilities, site.games);
  for (const store::StoredComparison& left : store::running_comparisons(*site.db().read())) {
    run_comparison(site.facilities, site.games, left.account);
  }
  Dispatcher dispatcher(site, options.cores);
  on_ready(addresses);
  transport.run(dispatcher);
  site.games.stop();  // at once, or a signal that also reached the bots could count as their crash
}

}  // namespace snakepit::server
