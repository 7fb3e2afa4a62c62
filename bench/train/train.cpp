// Plays games for the critic to learn from, or trains one of its networks on them and writes that
// into the source. docs/autopilot.md has an example.

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "core/files.h"
#include "core/parallel.h"
#include "direct_fit.h"
#include "layer_fit.h"
#include "returns.h"

namespace {

using namespace snakepit;
using namespace snakepit::autopilot;
namespace fs = std::filesystem;

constexpr const char* kUsage =
    "usage: snakepit_train play FOLDER GAMES\n"
    "       snakepit_train streets|opening FOLDER PASSES\n";
constexpr const char* kExtension = ".game";
constexpr std::uint64_t kFirstSeed = 1'000'000;  // figures are reported on seeds below this
constexpr int kPassesBeforeLayers = 12;          // for a new network

std::vector<fs::path> games_in(const fs::path& folder) {
  std::vector<fs::path> games;
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    if (file.path().extension() == kExtension) games.push_back(file.path());
  }
  std::ranges::sort(games);
  return games;
}

// Adds to the games that are there, with new seeds. Many quick games teach more than a few good
// ones.
void play(const fs::path& folder, std::size_t count) {
  Tuning tuning = best_tuning();
  tuning.guides = 3;
  for (Knobs& knobs : tuning.streets) knobs[effort] = 1;
  for (Knobs& knobs : tuning.opening) knobs[effort] = 1.2F;
  tuning.streets_counsel.margin /= 2;
  tuning.opening_counsel.margin /= 2;
  fs::create_directories(folder);
  std::uint64_t first = kFirstSeed;
  for (const fs::path& game : games_in(folder))
    first = std::max<std::uint64_t>(first, std::strtoull(game.stem().c_str(), nullptr, 10) + 1);
  std::uint64_t seed = first;
  map_in_order(
      count, available_cores(),
      [&](std::size_t index) { return play_with_branches(tuning, first + index); },
      [&](const std::optional<Game>& game) {
        if (game) replace_file(folder / (std::to_string(seed) + kExtension), bytes_of(*game));
        ++seed;
      });
}

Eigen::Map<Eigen::VectorXf> weights_of(Network& network) {
  return {network.knots[0].mean.data(),
          (sizeof(Network) - offsetof(Network, knots)) / sizeof(float)};
}

// Goes on from the network that is built in, if that is for the same features and these lengths.
// Returns the mean of the later passes' networks, which has less noise than any of them.
std::string trained(bool is_opening, const std::vector<fs::path>& games, int passes) {
  const int shortest = is_opening ? 2 : last_opening_length() + 1;
  const int longest = is_opening ? last_opening_length() : kCriticCells - 1;
  // A full board has no features, so the last shape only follows others.
  const Experience experience = experience_of(games, shortest, std::min(longest, kCriticCells - 2));
  const auto network =
      std::make_unique<Network>(is_opening ? opening_network() : streets_network());
  Random random(games.size());
  const bool is_new = !network->knows(shortest) || !network->knows(longest);
  if (is_new) {
    *network = {.shortest = shortest, .longest = longest};
    start_layers(experience, *network, random);
  }
  const Returns returns(experience, *network, is_opening ? streets_network() : *network);
  DirectFit direct(experience, *network);
  Eigen::VectorXf mean = Eigen::VectorXf::Zero(weights_of(*network).size());
  for (int pass = is_new ? -kPassesBeforeLayers : 0; pass < passes; ++pass) {
    Eigen::MatrixXf errors = returns.errors_of(*network);
    fmt::print(stderr, "a shape's cost is foreseen to within {:.2f} steps\n",
               std::sqrt(errors.array().square().mean()));
    direct.improve(errors);
    if (pass < 0) continue;
    improve_layers(experience, errors, *network, random);
    if (const int first = passes / 2; pass >= first)
      mean += weights_of(*network) / static_cast<float>(passes - first);
  }
  weights_of(*network) = mean;
  return {reinterpret_cast<const char*>(network.get()), sizeof(Network)};
}

int run(const std::string& job, const fs::path& folder, int count) {
  if (count < 1 || (job != "play" && job != "streets" && job != "opening")) {
    fmt::print(stderr, kUsage);
    return 2;
  }
  if (job == "play") {
    play(folder, static_cast<std::size_t>(count));
    return 0;
  }
  const std::vector<fs::path> games = games_in(folder);
  if (games.empty()) throw std::runtime_error(folder.string() + " has no games");
  replace_file(SOURCE_DIR "/src/arcade/autopilot/critic/networks/" + job + ".bin",
               trained(job == "opening", games, count));
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 4) return run("", {}, 0);
    return run(argv[1], argv[2], static_cast<int>(std::strtol(argv[3], nullptr, 10)));
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
