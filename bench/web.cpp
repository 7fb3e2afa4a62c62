// The web arena's benchmarks need a browser, and so are in web/bench.

#include <cstdio>

#include "bench.h"

namespace snakepit::bench {

bool web() {
  std::vector<std::string> environment = own_environment();
  environment.emplace_back("SNAKEPIT_PROGRAM=" SNAKEPIT_PROGRAM);
  const std::string folder = SOURCE_DIR "/web";
  Spawned node({"env", "-C", folder, "node", "run.mjs", "bench/web.ts"}, environment);
  const std::string report = node.finish();
  std::fputs(report.c_str(), stdout);
  return report.find("MISSED") == std::string::npos;
}

}  // namespace snakepit::bench
