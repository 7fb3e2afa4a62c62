#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>

#include "bench.h"

namespace {

using namespace snakepit;

struct Section {
  std::string_view name;
  bool (*run)();
};

constexpr auto kSections = std::to_array<Section>({{"moves", bench::moves},
                                                   {"cpp", bench::cpp},
                                                   {"rules", bench::rules},
                                                   {"memory", bench::memory},
                                                   {"seats", bench::seats},
                                                   {"load", bench::load},
                                                   {"web", bench::web},
                                                   {"lists", bench::lists},
                                                   {"night", bench::night},
                                                   {"crashes", bench::crashes},
                                                   {"cluster", bench::cluster},
                                                   {"game", bench::game},
                                                   {"autopilot", bench::solver},
                                                   {"champion", bench::champion},
                                                   {"ratings", bench::ratings},
                                                   {"compare", bench::comparisons},
                                                   {"class", bench::whole_class},
                                                   {"similar", bench::similar},
                                                   {"mistakes", bench::mistakes},
                                                   {"steps", bench::steps},
                                                   {"final", bench::final_show},
                                                   {"timeouts", bench::timeouts},
                                                   {"queue", bench::queue},
                                                   {"settle", bench::settle},
                                                   {"estimate", bench::estimates},
                                                   {"python", bench::python},
                                                   {"battlesnake", bench::battlesnake}});

int run(const std::vector<std::string_view>& chosen) {
  for (const std::string_view name : chosen) {
    if (std::ranges::count(kSections, name, &Section::name) > 0) continue;
    std::string names;
    for (const Section& section : kSections) names += " " + std::string(section.name);
    throw std::runtime_error("the benchmarks are:" + names);
  }
  std::string program = "snakepit_bench";
  std::string interleave = "--benchmark_enable_random_interleaving=true";
  std::array arguments{program.data(), interleave.data()};
  int count = arguments.size();
  benchmark::Initialize(&count, arguments.data());

  bool reached = true;
  for (const Section& section : kSections) {
    if (!chosen.empty() && std::ranges::count(chosen, section.name) == 0) continue;
    fmt::print("\n== {}\n", section.name);
    std::fflush(stdout);
    reached = section.run() && reached;
  }
  return reached ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "snakepit_bench: %s\n", error.what());
    return 1;
  }
}
