#include "service/finals/programme.h"

#include <nlohmann/json.hpp>

#include "service/common/fields.h"

namespace snakepit::service {
namespace {

constexpr std::array<std::string_view, 5> kSceneNames{"title", "bracket", "game", "standings",
                                                      "podium"};

Json index_json(std::optional<std::size_t> index) {
  return index ? Json(*index) : Json();
}

int gained_by(PlayerIndex player, const finals::Group& group) {
  if (group.games.empty()) return 0;
  const finals::PlayedGame& last = group.games.back();
  const auto seat = std::ranges::find(last.result, player, &SeatResult::player);
  return seat == last.result.end()
             ? 0
             : last.points[static_cast<std::size_t>(seat - last.result.begin())];
}

Json group_json(const finals::Group& group) {
  Json json{{"over", group.is_over}, {"played", group.games.size()}, {"standings", Json::array()}};
  for (const finals::Standing& standing : group.standings) {
    json["standings"].push_back({{"player", standing.player},
                                 {"rank", standing.rank},
                                 {"points", standing.points},
                                 {"score", standing.score},
                                 {"gained", gained_by(standing.player, group)},
                                 {"outcome", index_json(standing.outcome)},
                                 {"by_lot", standing.by_lot}});
  }
  return json;
}

Json stage_json(const finals::Stage& stage, const finals::StageState& state) {
  Json json{{"name", both_languages(stage.name)},
            {"rounds", stage.rounds},
            {"points", stage.points},
            {"group_count", stage.groups},
            {"byes", state.byes},
            {"outcomes", outcomes_json(stage)},
            {"groups", Json::array()}};
  for (const finals::Group& group : state.groups) json["groups"].push_back(group_json(group));
  return json;
}

}  // namespace

finals::Final drawn_final(const store::Connection& db, const store::StoredFinal& stored) {
  const std::vector<store::FinalPlayer> players = store::final_players(db, stored.id);
  finals::Draw draw{finals::parse_stages_file(stored.stages, "stages"), players.size(),
                    stored.seed};
  for (PlayerIndex player = 0; player < players.size(); ++player) {
    if (players[player].seeding > 0) draw.seeding.push_back(player);
  }
  std::ranges::sort(draw.seeding, {}, [&](PlayerIndex player) { return players[player].seeding; });
  return {std::move(draw), stored.rules.ruleset->max_snakes};
}

store::FinalGameKey stored_key(store::FinalId id, const finals::GameKey& key) {
  return {id, key.stage, key.group, key.round};
}

std::optional<GameResult> stored_result(const store::Connection& db, store::FinalId id,
                                        const finals::Final& state, const finals::GameKey& key) {
  const std::string text = store::final_result(db, stored_key(id, key));
  if (text.empty()) return std::nullopt;
  return read_game_result(JsonField(parse_json(text)), state.draw().bots);
}

Json outcomes_json(const finals::Stage& stage) {
  Json json = Json::array();
  for (const finals::Outcome& outcome : stage.outcomes) {
    json.push_back(
        {{"places", outcome.places},
         {"goes_to", index_json(outcome.goes_to)},
         {"prize", outcome.prize.english.empty() ? Json() : both_languages(outcome.prize)}});
  }
  return json;
}

Programme::Programme(const store::Connection& db, const store::StoredFinal& stored)
    : id_(stored.id),
      is_one_off_(stored.is_one_off),
      drawn_(drawn_final(db, stored)),
      computed_(drawn_) {
  if (!is_one_off_) scenes_.emplace_back();
  add_next_game();
  catch_up(db);
}

void Programme::add_next_game() {
  if (computed_.is_over()) {
    const finals::Game none{.key = {.stage = computed_.stages().size() - 1}, .table = {}};
    return scenes_.push_back({Scene::Kind::podium, none, results_.size()});
  }
  const finals::Game game = computed_.due().at(0);
  const bool opens_stage = results_.empty() || results_.back().first.stage != game.key.stage;
  if (opens_stage && !is_one_off_) scenes_.push_back({Scene::Kind::bracket, game, results_.size()});
  scenes_.push_back({Scene::Kind::game, game, results_.size()});
}

void Programme::catch_up(const store::Connection& db) {
  while (scenes_.back().kind == Scene::Kind::game) {
    const finals::Game game = scenes_.back().game;
    const std::optional<GameResult> result = stored_result(db, id_, computed_, game.key);
    if (!result) return;
    computed_.add(game.key, *result);
    results_.emplace_back(game.key, *result);
    if (!is_one_off_) scenes_.push_back({Scene::Kind::standings, game, results_.size()});
    add_next_game();
  }
}

bool Programme::is_ready(std::size_t scene) const {
  return scenes_.at(scene).results < results_.size() || computed_.is_over();
}

finals::Final Programme::state_at(std::size_t scene) const {
  finals::Final state = drawn_;
  for (const auto& [key, result] : std::span(results_).first(scenes_.at(scene).results))
    state.add(key, result);
  return state;
}

Json Programme::scene_json(std::size_t index) const {
  const Scene& scene = scenes_.at(index);
  const finals::Final state = state_at(index);
  const finals::GameKey& key = scene.game.key;
  const bool is_podium = scene.kind == Scene::Kind::podium;
  Json json{{"scene",
             {{"index", index},
              {"kind", kSceneNames[static_cast<std::size_t>(scene.kind)]},
              {"stage", key.stage},
              {"group", key.group},
              {"round", key.round},
              {"extra", scene.game.is_extra}}},
            {"stages", Json::array()},
            {"podium", is_podium ? state.podium() : std::vector<PlayerIndex>()},
            {"awards", Json::array()}};
  // A stage is drawn as soon as the one before is over, but its bracket is a scene of its own.
  const finals::StageState undrawn;
  for (std::size_t stage = 0; stage < state.stages().size(); ++stage) {
    const bool is_shown = scene.kind != Scene::Kind::title && stage <= key.stage;
    json["stages"].push_back(
        stage_json(state.draw().format.stages[stage], is_shown ? state.stages()[stage] : undrawn));
  }
  if (scene.kind == Scene::Kind::title) return json;
  for (const finals::Award& award : state.awards())
    json["awards"].push_back({{"player", award.player}, {"prize", both_languages(award.prize)}});
  return json;
}

}  // namespace snakepit::service
