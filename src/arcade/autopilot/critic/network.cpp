#include "arcade/autopilot/critic/network.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>

#include "arcade/autopilot/vectorised.h"
#include "core/embed.h"

namespace snakepit::autopilot {

SNAKEPIT_EMBED(streets_network_file, NETWORKS_FOLDER "/streets.bin")
SNAKEPIT_EMBED(opening_network_file, NETWORKS_FOLDER "/opening.bin")

namespace {

// A file of another size is for other features. The network then knows no length.
std::unique_ptr<Network> network_in(std::string_view bytes) {
  static_assert(std::endian::native == std::endian::little);
  auto network = std::make_unique<Network>();
  if (bytes.size() == sizeof(Network))
    std::memcpy(static_cast<void*>(network.get()), bytes.data(), bytes.size());
  return network;
}

template <std::size_t kInputs, std::size_t kOutputs>
[[gnu::always_inline]] inline std::array<float, kOutputs> layer(
    const std::array<float, kInputs>& inputs,
    const std::array<std::array<float, kOutputs>, kInputs>& weights,
    std::array<float, kOutputs> sums) {
  for (std::size_t input = 0; input < kInputs; ++input) {
    for (std::size_t output = 0; output < kOutputs; ++output)
      sums[output] += inputs[input] * weights[input][output];
  }
  for (float& sum : sums) sum = sum > 0 ? sum : 0;
  return sums;
}

SNAKEPIT_VECTORISED float through_layers(const Network& network, const Network::Knot& knot,
                                         const Features& inputs) {
  const auto units =
      layer(layer(inputs, network.first, knot.bias), network.second, network.second_bias);
  float sum = 0;
  for (std::size_t unit = 0; unit < units.size(); ++unit) sum += units[unit] * knot.last[unit];
  return sum;
}

}  // namespace

Features Network::Knot::standardised(const Features& features) const {
  Features inputs;
  for (std::size_t at = 0; at < kFeatureCount; ++at) {
    const float input = (features[at] - mean[at]) * scale[at];
    const float high = input > -kFurthest ? input : -kFurthest;
    inputs[at] = high < kFurthest ? high : kFurthest;
  }
  return inputs;
}

std::pair<std::size_t, float> Network::place_of(int length) const {
  const float place =
      static_cast<float>(length - shortest) / static_cast<float>(longest - shortest) * (kKnots - 1);
  const std::size_t before = std::min(static_cast<std::size_t>(place), kKnots - 2);
  return {before, place - static_cast<float>(before)};
}

Network::Knot Network::at(int length) const {
  const auto place = place_of(length);
  Knot knot = knots[place.first];
  const auto blend = [&](auto part) {
    const auto& next = knots[place.first + 1].*part;
    for (std::size_t index = 0; index < next.size(); ++index)
      (knot.*part)[index] += (next[index] - (knot.*part)[index]) * place.second;
  };
  blend(&Knot::mean);
  blend(&Knot::scale);
  blend(&Knot::direct);
  blend(&Knot::bias);
  blend(&Knot::last);
  return knot;
}

float Network::cost(const Features& features, const Knot& knot) const {
  float sum = kUsualCost * through_layers(*this, knot, knot.standardised(features));
  for (std::size_t at = 0; at < kFeatureCount; ++at) sum += features[at] * knot.direct[at];
  return sum;
}

const Network& streets_network() {
  static const std::unique_ptr<Network> network = network_in(streets_network_file());
  return *network;
}

const Network& opening_network() {
  static const std::unique_ptr<Network> network = network_in(opening_network_file());
  return *network;
}

}  // namespace snakepit::autopilot
