#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "match/player.h"

// Finds bots that may be copies, by their source and by their play. docs/similarity.md says how.
namespace snakepit::similarity {

// One version of one author's bot.
struct Bot {
  std::string key;     // the caller's name for it, and no other's
  std::string author;  // bots of one author are not compared, and count as one in the class
  SnakeId id;          // that it plays under
  Source source;       // as it was handed in
  std::optional<Entrant> entrant{};  // without one it is compared by source alone
};

struct Options {
  Rules rules;
  std::vector<Source> templates{};     // what was handed out, beside our examples and tutorial
  const Compiler* compiler = nullptr;  // and its sandbox; may be null if no bot has an entrant
  std::size_t jobs = 1;
  std::size_t most_pairs = 20'000;  // the least alike are dropped
  std::stop_token stop{};
  std::function<void(std::size_t done, std::size_t total)> progress{};  // on the caller's thread
};

// Two authors, by the versions that are most alike.
struct Pair {
  std::string a;  // keys; the author of `a` came first among the bots
  std::string b;
  std::optional<double> source;  // from 0 to 1; none where there is too little to judge
  std::optional<double> play;
  bool flagged = false;  // a teacher should look
  // If flagged, the oldest version of each author that is flagged with any of the other's.
  std::string first_a{};
  std::string first_b{};
};

struct Findings;

// Cheap to copy, and safe to share between threads. It needs no sandbox once it is made.
class Comparison {
 public:
  // Each author's versions must come oldest first. None if it was stopped.
  static std::optional<Comparison> run(std::vector<Bot> bots, const Options& options);

  // The flagged first, and the most alike first.
  const std::vector<Pair>& pairs() const;

  // For any two keys, in a few milliseconds. Throws std::out_of_range for one that it lacks.
  //   {"a": {"key", "name", "text"}, "b": {...},
  //    "parts": [{"a": [first line, last line], "b": [first, last]}],
  //    "positions": how many both answered, "same": in how many alike, "odd": and unlike most,
  //    "odd_moves": [{"position", "scenery", "seat", "move", "others": [authors for each move]}]}
  // `odd_moves` has up to 12, the rarest first. Lines count from 1 in `text`, which is UTF-8.
  Json evidence(const std::string& a, const std::string& b) const;

 private:
  explicit Comparison(std::shared_ptr<const Findings> findings) : findings_(std::move(findings)) {}

  std::shared_ptr<const Findings> findings_;
};

}  // namespace snakepit::similarity
