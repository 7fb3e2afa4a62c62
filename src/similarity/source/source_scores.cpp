#include "similarity/source/source_scores.h"

#include <algorithm>
#include <cmath>

namespace snakepit::similarity {
namespace {

// In fingerprints of full weight. A line of code has two or three.
constexpr float kLeastToJudge = 10;
constexpr float kLeastForFullScore = 45;  // a few lines are often alike by chance

// It reaches 0 a little past half of the class, so that copies in a class of three still count.
float rarity(std::size_t having, std::size_t authors) {
  const double common = static_cast<double>(authors) / 2 + 2;
  const double rare = std::log(common / static_cast<double>(std::max<std::size_t>(having, 2)));
  return static_cast<float>(std::max(rare, 0.0) / std::log(common / 2));
}

}  // namespace

SourceScores::SourceScores(std::span<const Hashes> bots, const Authors& authors,
                           const Hashes& handed_out)
    : shared_(bots.size()), totals_(bots.size()) {
  std::size_t writers = 0;
  std::vector<std::size_t> author_of(bots.size());
  for (const std::vector<std::size_t>& versions : authors) {
    for (const std::size_t bot : versions) {
      author_of[bot] = versions[0];
      for (const std::uint64_t hash : bots[bot]) {
        Entry& entry = entries_[hash];
        if (entry.bots.empty() || author_of[entry.bots.back()] != versions[0]) ++entry.authors;
        entry.bots.push_back(static_cast<std::uint32_t>(bot));
      }
    }
    if (std::ranges::any_of(versions, [&](std::size_t bot) { return !bots[bot].empty(); }))
      ++writers;
  }
  for (const std::uint64_t hash : handed_out) entries_.erase(hash);
  for (auto& [hash, entry] : entries_) {
    entry.weight = rarity(entry.authors, writers);
    if (entry.weight == 0) continue;
    for (const std::uint32_t bot : entry.bots) {
      totals_[bot] += entry.weight;
      if (entry.authors > 1) shared_[bot].push_back(&entry);
    }
  }
}

std::vector<std::optional<float>> SourceScores::row(std::size_t bot) const {
  std::vector<std::optional<float>> scores(totals_.size());
  if (totals_[bot] < kLeastToJudge) return scores;
  std::vector<float> sums(totals_.size());
  for (const Entry* entry : shared_[bot]) {
    for (const std::uint32_t other : entry->bots) sums[other] += entry->weight;
  }
  for (std::size_t other = 0; other < totals_.size(); ++other) {
    if (totals_[other] < kLeastToJudge) continue;
    const float whole = std::max(std::sqrt(totals_[bot] * totals_[other]), kLeastForFullScore);
    scores[other] = std::min(sums[other] / whole, 1.0F);
  }
  return scores;
}

float SourceScores::weight_of(std::uint64_t hash) const {
  const auto found = entries_.find(hash);
  return found != entries_.end() ? found->second.weight : 0;
}

}  // namespace snakepit::similarity
