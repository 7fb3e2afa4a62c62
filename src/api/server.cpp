#include "api/server.h"

#include "api/dispatcher.h"
#include "core/log.h"
#include "http/transport.h"

namespace snakepit::api {

void serve(const service::Options& options, const std::function<void(const Addresses&)>& on_ready) {
  http::Transport transport(options.listen);  // first, since waiting jobs hold its connections
  Campus campus(options, transport.is_on_loopback());
  Addresses addresses{transport.url(), ""};
  if (campus.workshop) {
    addresses.teacher_link =
        fmt::format("{}/api/dev?token={}", addresses.url, campus.workshop->token());
  } else {
    // After "#", so that no proxy's log gets it.
    const std::string code = campus.logins.new_teacher_code(options.wants_teacher_link);
    if (!code.empty())
      addresses.teacher_link = fmt::format("{}/login#teacher={}", addresses.url, code);
    campus.terms.find({}, "").games.watch_demo(
        {});  // so that the first visitor does not wait for it
  }
  Dispatcher dispatcher(campus, options.cores);
  on_ready(addresses);
  log_event(fmt::format("snakepit {} serves {} from {}; games are played {}", SNAKEPIT_VERSION,
                        addresses.url, absolute(options.data).string(),
                        options.broker ? "by workers, through " + options.broker->address.text()
                                       : fmt::format("here, {} at once", options.cores)));
  transport.run(dispatcher);
  for (Site* site : campus.terms.sites()) site->stop();
  log_event("stopped; unfinished builds and games go on after the next start");
}

}  // namespace snakepit::api
