// These drive the real server from outside, and are in web/bench.

#include <cstdio>

#include "bench.h"

namespace snakepit::bench {
namespace {

bool run_web_script(const std::string& name) {
  std::vector<std::string> environment = own_environment();
  environment.emplace_back("SNAKEPIT_PROGRAM=" SNAKEPIT_PROGRAM);
  const std::string folder = SOURCE_DIR "/web";
  Spawned node({"env", "-C", folder, "node", "run.mjs", "bench/" + name + ".ts"}, environment);
  const std::string report = node.finish();
  std::fputs(report.c_str(), stdout);
  return report.find("MISSED") == std::string::npos;
}

}  // namespace

bool web() {
  return run_web_script("web");
}

bool lists() {
  return run_web_script("lists");
}

bool queue() {
  return run_web_script("queue");
}

bool night() {
  return run_web_script("night");
}

bool final_show() {
  return run_web_script("final");
}

bool crashes() {
  return run_web_script("crashes");
}

bool cluster() {
  return run_web_script("cluster");
}

}  // namespace snakepit::bench
