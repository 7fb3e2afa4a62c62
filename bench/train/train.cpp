// Trains one of the critic's networks by self-play, and writes it into the source after each round.
//
//   snakepit_train streets|opening ROUNDS [FIRST_SEED]
//
// It goes on from the network that is built in, if that is for the same lengths and features.

#include <fmt/format.h>

#include <cstring>
#include <deque>
#include <memory>

#include "core/files.h"
#include "direct_fit.h"
#include "layer_fit.h"
#include "returns.h"

namespace {

using namespace snakepit;
using namespace snakepit::autopilot;

constexpr std::size_t kGamesInARound = 250;
constexpr std::uint64_t kFirstSeed = 1'000'000;  // figures are reported on seeds below this
constexpr int kShortestOnStreets = 150;
constexpr int kLengthsPastTheOpening = 25;
constexpr std::size_t kRoundsInTheMean = 3;
constexpr std::size_t kMostSamples = 1'500'000;

class Trainer {
 public:
  Trainer(bool is_opening, std::uint64_t seed)
      : is_opening_(is_opening), seed_(seed), random_(seed) {
    // Quick games, which also show what comes of routes that the critic would not choose.
    tuning_.guides = 2;
    for (Knobs& knobs : tuning_.streets) knobs[effort] = 0.8F;
    for (Knobs& knobs : tuning_.opening) knobs[effort] = 1.5F;
    for (Counsel* counsel : {&tuning_.streets_counsel, &tuning_.opening_counsel}) {
      counsel->trust = 0.8F;
      counsel->whim = 0.5F;
    }
    Counsel& counsel = is_opening ? tuning_.opening_counsel : tuning_.streets_counsel;
    network_ = *counsel.network;
    counsel.network = &network_;
    if (!is_opening) tuning_.opening_fill = 0;

    const int longest_opening = static_cast<int>(tuning_.opening_fill * kCriticCells) + 1;
    const int shortest = is_opening ? 2 : kShortestOnStreets;
    const int longest = is_opening ? longest_opening + kLengthsPastTheOpening : kCriticCells - 1;
    for (int length = shortest; length <= longest; ++length) {
      Stage& stage = experience_.emplace_back();
      stage.length = length;
      stage.is_opening = length <= longest_opening;
    }
    own_ = std::span(experience_);
    if (is_opening) own_ = own_.first(own_.size() - kLengthsPastTheOpening);
  }

  void play_and_learn() {
    const double steps = gather(tuning_, seed_, kGamesInARound, experience_);
    seed_ += kGamesInARound;
    const bool is_new = network_.longest != own_.back().length;
    network_.shortest = own_.front().length;
    network_.longest = own_.back().length;
    if (is_new) start_layers(own_, network_, random_);
    DirectFit direct(own_, network_);
    for (int pass = is_new ? -12 : 0; pass < 3; ++pass) {
      Returns returns = returns_of(experience_, network_,
                                   is_opening_ ? *tuning_.streets_counsel.network : network_);
      if (pass == 0) {
        const auto fresh = returns.surprises.bottomRows(kGamesInARound);
        fmt::print(stderr, "{:.0f} steps; a food's cost was foreseen to within {:.2f}\n", steps,
                   std::sqrt(fresh.array().square().mean()));
      }
      direct.improve(returns.errors);
      if (pass < 0) continue;
      const std::size_t samples = std::min(own_.size() * own_[0].steps.size(), kMostSamples);
      improve_layers(own_, returns.errors, samples, network_, random_);
    }
    recent_.push_back(network_);
    if (recent_.size() > kRoundsInTheMean) recent_.pop_front();
  }

  // The mean of the last rounds' networks, which has less noise than any of them.
  std::string file() const {
    constexpr std::size_t kStart = offsetof(Network, knots);
    constexpr std::size_t kBytes = sizeof(Network) - kStart;
    Eigen::VectorXf mean = Eigen::VectorXf::Zero(kBytes / sizeof(float));
    for (const Network& network : recent_) {
      mean += Eigen::VectorXf::Map(network.knots[0].mean.data(), mean.size()) /
              static_cast<float>(recent_.size());
    }
    std::string bytes(reinterpret_cast<const char*>(&network_), sizeof network_);
    std::memcpy(&bytes[kStart], mean.data(), kBytes);
    return bytes;
  }

 private:
  bool is_opening_;
  std::uint64_t seed_;
  Random random_;
  Tuning tuning_ = best_tuning();
  Network network_;
  std::deque<Network> recent_;
  Experience experience_;
  std::span<const Stage> own_;  // the stages that the network is for
};

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() < 2 || (words[0] != "streets" && words[0] != "opening")) {
    fmt::print(stderr, "usage: snakepit_train streets|opening ROUNDS [FIRST_SEED]\n");
    return 2;
  }
  const std::uint64_t seed = words.size() > 2 ? std::strtoull(argv[3], nullptr, 10) : kFirstSeed;
  const auto trainer = std::make_unique<Trainer>(words[0] == "opening", seed);
  for (auto rounds = std::strtoull(argv[2], nullptr, 10); rounds > 0; --rounds) {
    trainer->play_and_learn();
    replace_file(SOURCE_DIR "/src/arcade/autopilot/critic/networks/" + words[0] + ".bin",
                 trainer->file());
  }
  return 0;
}
