#include "similarity/play/play_scores.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace snakepit::similarity {
namespace {

constexpr float kWeightUnit = 24;  // of a move that one in e of the class makes
constexpr std::size_t kLeastCommonReplies = 48;
constexpr std::size_t kLeastOwnMoves = 5;
constexpr std::size_t kFollowingPercent = 85;
// Of both bots together. A handful of odd moves often comes from one obvious change.
constexpr float kLeastWeightForFullScore = 24 * kWeightUnit;

std::size_t agreements(const Replies& bot, const Replies& other) {
  std::size_t count = 0;
  for (std::size_t index = 0; index < bot.size(); ++index) {
    if (bot[index] && bot[index] == other[index]) ++count;
  }
  return count;
}

struct Nearest {
  const Replies* replies = nullptr;
  std::size_t agreements = 0;
};

Nearest nearest_to(const Replies& bot, const std::vector<Replies>& others) {
  Nearest nearest;
  for (const Replies& other : others) {
    const std::size_t count = agreements(bot, other);
    if (count > nearest.agreements) nearest = {&other, count};
  }
  return nearest;
}

// The surprise of another bot making this move too.
std::uint8_t weight_of_move(Move move, const PlayScores::Votes& votes) {
  const float others = std::max(std::reduce(votes.begin(), votes.end()) - 1, 1.0F);
  const float alike = std::max(votes[static_cast<std::size_t>(move)] - 1, 1.0F);
  return static_cast<std::uint8_t>(
      std::lround(std::clamp(kWeightUnit * std::log(others / alike), 0.0F, 255.0F)));
}

}  // namespace

PlayScores::PlayScores(std::vector<Replies> bots, const Authors& authors, const KnownReplies& known)
    : replies_(std::move(bots)) {
  std::vector<Votes> votes;
  for (std::size_t question = 0; question < kQuestions; ++question) {
    votes.push_back(votes_on(question, authors));
    for (const Replies& house : known.house) {
      if (house[question]) ++votes.back()[static_cast<std::size_t>(*house[question])];
    }
  }
  for (const Replies& replies : replies_) bots_.push_back(weigh(replies, votes, known));
}

PlayScores::Votes PlayScores::votes_on(std::size_t question,
                                       std::span<const std::vector<std::size_t>> authors) const {
  Votes votes{};
  for (const std::vector<std::size_t>& versions : authors) {
    const auto has_reply = [&](std::size_t bot) {
      return !replies_[bot].empty() && replies_[bot][question];
    };
    const auto count = static_cast<float>(std::ranges::count_if(versions, has_reply));
    for (const std::size_t bot : versions) {
      if (has_reply(bot)) votes[static_cast<std::size_t>(*replies_[bot][question])] += 1 / count;
    }
  }
  return votes;
}

PlayScores::Weighed PlayScores::weigh(const Replies& replies, std::span<const Votes> votes,
                                      const KnownReplies& known) {
  const std::size_t answered = agreements(replies, replies);
  const Nearest handed_out = nearest_to(replies, known.templates);
  const bool follows = 100 * handed_out.agreements > kFollowingPercent * answered;
  Weighed bot;
  for (std::size_t index = 0; index < replies.size(); ++index) {
    const std::optional<Move> move = replies[index];
    if (!move) continue;
    bot.moves[index] = static_cast<std::uint8_t>(static_cast<int>(*move) + 1);
    if (follows && (*handed_out.replies)[index] == move) continue;
    // To leave a template is a choice, even for a move that many make.
    bot.weights[index] = std::max(weight_of_move(*move, votes[index]),
                                  static_cast<std::uint8_t>(follows ? kWeightUnit : 0));
  }
  const std::size_t explained =
      std::max(handed_out.agreements, nearest_to(replies, known.textbook).agreements);
  // One that cannot find itself on the board plays from a corner, as do others with that mistake.
  const auto is_made = [&](Heading way) { return std::ranges::count(replies, toward(way)) > 0; };
  bot.is_telling =
      answered >= explained + kLeastOwnMoves && std::ranges::count_if(kHeadings, is_made) > 2;
  return bot;
}

std::optional<float> PlayScores::score(std::size_t a, std::size_t b) const {
  const Weighed& one = bots_[a];
  const Weighed& other = bots_[b];
  if (!one.is_telling || !other.is_telling) return std::nullopt;
  std::uint32_t common = 0;
  std::uint32_t agreed = 0;
  std::uint32_t whole = 0;
  for (std::size_t index = 0; index < kQuestions; ++index) {
    const std::uint32_t weight = one.weights[index] + other.weights[index];
    const std::uint32_t has_both = std::min(one.moves[index], other.moves[index]) != 0 ? 1 : 0;
    common += has_both;
    whole += has_both * weight;
    agreed += one.moves[index] == other.moves[index] ? weight : 0;
  }
  if (common < kLeastCommonReplies) return std::nullopt;
  return static_cast<float>(agreed) / std::max(static_cast<float>(whole), kLeastWeightForFullScore);
}

}  // namespace snakepit::similarity
