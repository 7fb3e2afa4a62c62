#pragma once

#include <cstdint>

#include "final/final.h"
#include "store/stage/finals.h"

namespace snakepit::service {

// With no game played yet.
finals::Final drawn_final(const store::Connection& db, const store::StoredFinal& stored);
store::FinalGameKey stored_key(store::FinalId id, const finals::GameKey& key);
// None if it has not been computed.
std::optional<GameResult> stored_result(const store::Connection& db, store::FinalId id,
                                        const finals::Final& state, const finals::GameKey& key);

Json outcomes_json(const finals::Stage& stage);

struct Scene {
  enum class Kind : std::uint8_t { title, bracket, game, standings, podium };

  Kind kind = Kind::title;
  finals::Game game{};      // the one that it shows, follows or leads to
  std::size_t results = 0;  // how many games have been shown before it
};

// The scenes of a final in their order. They end with the podium, or else with the first game that
// has not been computed.
class Programme {
 public:
  Programme(const store::Connection& db, const store::StoredFinal& stored);

  // Takes in the games that have been computed since.
  void catch_up(const store::Connection& db);

  const std::vector<Scene>& scenes() const { return scenes_; }
  // Whether the scene's own game, or else the next one, has been computed.
  bool is_ready(std::size_t scene) const;
  // It knows only the games before that scene.
  finals::Final state_at(std::size_t scene) const;
  // The keys "scene", "stages", "podium" and "awards" of a show.
  Json scene_json(std::size_t index) const;

 private:
  void add_next_game();

  store::FinalId id_;
  bool is_one_off_;
  finals::Final drawn_;
  finals::Final computed_;
  std::vector<std::pair<finals::GameKey, GameResult>> results_;
  std::vector<Scene> scenes_;
};

}  // namespace snakepit::service
