#include "sandbox/sandbox.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>
#include <stdexcept>

namespace snakepit {

Sandbox::Sandbox(Trust trust) {
  std::signal(SIGCHLD,
              SIG_DFL);  // were it ignored, as a parent can leave it, we would get no status
  rlimit open_files{};   // each running bot takes a dozen
  getrlimit(RLIMIT_NOFILE, &open_files);
  open_files.rlim_cur = open_files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &open_files);

  for (const Check& layer : layers()) {
    if (layer.required && !layer.passed && trust == Trust::untrusted) {
      throw std::runtime_error(fmt::format(
          "this host has no {}, so bots cannot be run safely. {} If you trust these bots as you "
          "would your own programs, add --trusted.",
          layer.name, layer.detail));
    }
  }
}

std::vector<Check> Sandbox::layers() const {
  const auto layer = [](const char* name, bool required, bool active, const std::string& effect,
                        const char* remedy) {
    return Check{name, required, active, active ? effect : remedy};
  };
  return {
      layer("seccomp", true, filters_calls_, "no sockets, new processes or signals to others",
            "Use a kernel built with CONFIG_SECCOMP_FILTER, and a container that allows the "
            "seccomp call."),
      layer("landlock", true, landlock_version() > 0,
            fmt::format("no files outside the bot's folder (version {})", landlock_version()),
            "Use Linux 5.13 or later with `landlock` in /sys/kernel/security/lsm (add it to the "
            "`lsm=` "
            "boot parameter). Docker needs version 23 or later; on WSL, run `wsl --update`."),
      layer("rlimits", true, true, "limits on memory, stack, file size and open files", ""),
      layer(
          "namespaces", false, identity_.has_namespaces(), "an empty network, and no shared memory",
          "The host denies new namespaces, as Docker and Ubuntu 24.04 do by default. Nothing needs "
          "mending: seccomp denies the same things."),
      layer(
          "user", false, identity_.user().has_value(), "bots run as the user nobody",
          "Only root can change user. Nothing needs mending: Landlock keeps bots from your files."),
  };
}

Process Sandbox::start(Role role, const Launch& request) const {
  Filter& filter = filters_.at(static_cast<std::size_t>(role));
  if (filters_calls_) std::call_once(filter.is_built, [&] { filter.program = call_filter(role); });
  return launch(request, identity_, filter.program);
}

}  // namespace snakepit
