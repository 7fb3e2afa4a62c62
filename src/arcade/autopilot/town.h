#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "arcade/autopilot/board.h"

// The board as a town of one-way streets. Even rows run right and odd rows left; even columns run
// up and odd columns down. Each junction has as many ways out as ways in, so a snake that keeps to
// the streets is never trapped: docs/autopilot.md has the proof.
namespace snakepit::autopilot {

// A cell's number. There is a margin, so that the neighbours of any cell have numbers too.
using Spot = std::uint16_t;
// Steps, counted from now.
using Time = std::int16_t;
// From the head's cell, which is at time 0, to the food.
using Route = std::vector<Spot>;

class FewSpots {
 public:
  void add(Spot spot) { spots_[size_++] = spot; }
  std::size_t size() const { return size_; }
  Spot operator[](std::size_t index) const { return spots_[index]; }
  const Spot* begin() const { return spots_.data(); }
  const Spot* end() const { return spots_.data() + size_; }

  bool contains(Spot spot) const {
    for (const Spot held : *this) {
      if (held == spot) return true;
    }
    return false;
  }

 private:
  std::array<Spot, 4> spots_{};
  std::uint16_t size_ = 0;
};

// The moves that a snake allows itself.
struct Roads {
  std::vector<FewSpots> exits;
  std::vector<FewSpots> entries;
  bool are_one_way = false;
};

// The cells form blocks of 2 by 2 in two ways: those that the streets circle clockwise, and those
// that they circle the other way, of which the outside of the board is one. Every step at a
// junction leaves one block and stays in the other.
struct Blocks {
  std::uint16_t clockwise = 0;
  std::uint16_t counter = 0;
};

class Town {
 public:
  explicit Town(Size size);

  Size size() const { return size_; }
  int stride() const { return size_.columns + 2; }
  // More than any Spot or its neighbour, and a multiple of 256 for the sake of vector loops.
  std::size_t spot_count() const { return blocks_.size(); }
  std::span<const Spot> spots() const { return spots_; }

  Spot spot_of(Cell cell) const {
    return static_cast<Spot>((cell.row + 1) * stride() + cell.column + 1);
  }
  Cell cell_of(Spot spot) const { return {spot / stride() - 1, spot % stride() - 1}; }
  // On the margin too.
  std::array<Spot, 4> around(Spot spot) const {
    return {static_cast<Spot>(spot - 1), static_cast<Spot>(spot - stride()),
            static_cast<Spot>(spot + 1), static_cast<Spot>(spot + stride())};
  }
  int walls(Spot spot) const { return 4 - static_cast<int>(open_ground_.exits[spot].size()); }
  Heading heading(Spot from, Spot to) const;
  std::vector<Heading> moves_of(std::span<const Spot> path) const;

  const Roads& streets() const { return streets_; }
  const Roads& open_ground() const { return open_ground_; }
  bool keeps_to_streets(std::span<const Spot> path) const;

  std::size_t block_count() const { return block_count_; }
  Blocks blocks(Spot spot) const { return blocks_[spot]; }
  std::uint16_t block_entered(Spot from, Spot to) const {
    return blocks_[from].clockwise == blocks_[to].clockwise ? blocks_[to].counter
                                                            : blocks_[to].clockwise;
  }

 private:
  void join(Roads& roads, Cell from, Cell to) const;
  void lay_street(Cell from, Heading heading);

  Size size_;
  Size even_;  // the size without an odd last row or column
  std::vector<Spot> spots_;
  std::vector<Blocks> blocks_;
  std::size_t block_count_ = 0;
  Roads streets_;
  Roads open_ground_;
};

}  // namespace snakepit::autopilot
