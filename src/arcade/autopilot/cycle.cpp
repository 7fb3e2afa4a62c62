#include "arcade/autopilot/cycle.h"

#include "arcade/autopilot/town.h"

namespace snakepit::autopilot {
namespace {

class Cycle : public Strategy {
 public:
  explicit Cycle(Size size) : town_(size) {}

  Plan plan(const Board& board) override {
    const Spot food = town_.spot_of(board.food());
    Route route{town_.spot_of(board.head())};
    while (route.back() != food) route.push_back(after(route.back(), food));
    return {town_.moves_of(route), Mode::cycle};
  }

 private:
  // The cycle is the outline of a comb of blocks: all of each row, joined in the first column.
  Spot after(Spot spot, Spot food) const {
    const FewSpots& exits = town_.streets().exits[spot];
    if (exits.size() == 1) return exits[0];
    const auto stays = [&](Spot exit) {
      return town_.blocks(exit).clockwise == town_.blocks(spot).clockwise;
    };
    const bool are_twins = stays(exits[0]) && stays(exits[1]);
    if (are_twins) return exits[1] == food ? exits[1] : exits[0];
    const Spot crossing = stays(exits[0]) ? exits[1] : exits[0];
    const Cell cell = town_.cell_of(spot);
    const bool crosses = town_.cell_of(crossing).row == cell.row || cell.column < 2;
    return crosses == (crossing == exits[0]) ? exits[0] : exits[1];
  }

  Town town_;
};

}  // namespace

std::unique_ptr<Strategy> make_cycle(Size size) {
  return std::make_unique<Cycle>(size);
}

}  // namespace snakepit::autopilot
