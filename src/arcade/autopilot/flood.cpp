#include "arcade/autopilot/flood.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "arcade/autopilot/vectorised.h"

namespace snakepit::autopilot {
namespace {

using Word = Flood::Word;
constexpr unsigned kBits = 64;
constexpr std::size_t kWordsForACell = 20;  // swept in the time that one takes to trickle

void set_bit(Word* words, Spot spot) {
  words[spot / kBits] |= Word{1} << (spot % kBits);
}

Word bit_of(const Word* words, Spot spot) {
  return words[spot / kBits] >> (spot % kBits) & 1U;
}

SNAKEPIT_VECTORISED int spread_once(const Word* __restrict wet, Word* __restrict next,
                                    const Word* entered_by, const Word* open, const Word* free,
                                    std::size_t words, unsigned stride) {
  const unsigned bits = stride % kBits;
  const Word* above = wet - stride / kBits;
  const Word* below = wet + stride / kBits;
  for (std::size_t at = 0; at < words; ++at) {
    const Word left = wet[at] >> 1U | wet[at + 1] << (kBits - 1);
    const Word right = wet[at] << 1U | (wet - 1)[at] >> (kBits - 1);
    // In two shifts, since one by all 64 bits is undefined.
    const Word up = below[at] >> bits | below[at + 1] << 1U << (kBits - 1 - bits);
    const Word down = above[at] << bits | (above - 1)[at] >> 1U >> (kBits - 1 - bits);
    next[at] = wet[at] | (open[at] & ((left & entered_by[at]) | (up & entered_by[words + at]) |
                                      (right & entered_by[2 * words + at]) |
                                      (down & entered_by[3 * words + at])));
  }
  int dry = 0;
  for (std::size_t at = 0; at < words; ++at) dry += std::popcount(free[at] & ~next[at]);
  return dry;
}

// Eight cells at a time: the multiplication gathers the low bit of each byte.
SNAKEPIT_VECTORISED void find_free(const Time* opens, const Word* board, Word* free,
                                   std::size_t words) {
  static_assert(std::endian::native == std::endian::little);
  for (std::size_t at = 0; at < words; ++at) {
    std::array<std::uint8_t, kBits> is_free{};
    for (std::size_t bit = 0; bit < kBits; ++bit)
      is_free[bit] = opens[at * kBits + bit] == 0 ? 1 : 0;
    Word word = 0;
    for (unsigned bit = 0; bit < kBits; bit += 8) {
      Word bytes = 0;
      std::memcpy(&bytes, &is_free[bit], sizeof bytes);
      word |= (bytes * 0x0102040810204080U) >> 56U << bit;
    }
    free[at] = word & board[at];
  }
}

}  // namespace

Flood::Flood(const Town& town, const Roads& roads)
    : roads_(roads),
      words_(town.spot_count() / kBits),
      margin_(4),
      stride_(static_cast<unsigned>(town.stride())),
      entered_by_(kHeadings.size() * words_),
      board_(words_),
      free_(words_),
      wet_(words_ + 2 * margin_),
      next_(wet_),
      cells_(town.size().cells()),
      reached_(town.spot_count()) {
  for (const Spot spot : town.spots()) {
    set_bit(board_.data(), spot);
    for (const Spot from : roads.entries[spot]) {
      set_bit(&entered_by_[static_cast<std::size_t>(town.heading(from, spot)) * words_], spot);
    }
  }
}

void Flood::start(const Timetable& snake) {
  snake_ = &snake;
  time_ = 0;
  dry_ = cells_ - snake.length();
  is_trickle_ = false;
  find_free(snake.opens.data(), board_.data(), free_.data(), words_);
  open_ = free_;
  std::ranges::fill(wet_, 0);
  set_bit(&wet_[margin_], snake.head());
}

int Flood::spread() {
  if (is_trickle_) {
    trickle();
  } else {
    sweep();
  }
  return dry_;
}

void Flood::sweep() {
  if (time_ < snake_->body.size()) set_bit(open_.data(), snake_->body[time_]);
  ++time_;
  const int before =
      std::exchange(dry_, spread_once(&wet_[margin_], &next_[margin_], entered_by_.data(),
                                      open_.data(), free_.data(), words_, stride_));
  wet_.swap(next_);
  if (time_ > stride_ && static_cast<std::size_t>(before - dry_) < words_ / kWordsForACell)
    start_trickle();
}

void Flood::start_trickle() {
  is_trickle_ = true;
  front_ = end_ = 0;
  for (std::size_t at = 0; at < words_; ++at) {
    for (Word fresh = wet_[margin_ + at] & ~next_[margin_ + at]; fresh != 0; fresh &= fresh - 1)
      reached_[end_++] =
          static_cast<Spot>(at * kBits + static_cast<std::size_t>(std::countr_zero(fresh)));
    open_[at] &= ~wet_[margin_ + at];
  }
}

// Here `open_` holds only the dry cells. It has no branch on them, which could not be foreseen.
void Flood::trickle() {
  Word* wet = &wet_[margin_];
  std::size_t end = end_;
  Word wetted = 0;
  const auto reach = [&](Spot spot, Word is_reached) {
    open_[spot / kBits] ^= is_reached << (spot % kBits);
    wet[spot / kBits] |= is_reached << (spot % kBits);
    wetted += is_reached & bit_of(free_.data(), spot);
    reached_[end] = spot;
    end += is_reached;
  };
  if (time_ < snake_->body.size()) {
    const Spot opened = snake_->body[time_++];
    if (bit_of(wet, opened) == 0) {  // the head's cell is wet from the start
      set_bit(open_.data(), opened);
      Word is_reached = 0;
      for (const Spot from : roads_.entries[opened]) is_reached |= bit_of(wet, from);
      reach(opened, is_reached);
    }
  }
  for (; front_ < end_; ++front_) {
    for (const Spot exit : roads_.exits[reached_[front_]]) reach(exit, bit_of(open_.data(), exit));
  }
  end_ = end;
  dry_ -= static_cast<int>(wetted);
}

}  // namespace snakepit::autopilot
