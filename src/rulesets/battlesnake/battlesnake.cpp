#include <algorithm>

#include "rulesets/battlesnake/parts.h"

namespace snakepit::battlesnake {
namespace {

constexpr auto kSettings = std::to_array<Setting>({
    {"mode", field<&Options::mode>, 0, kModeNames.size() - 1, "the game", kModeNames},
    {"map", field<&Options::map>, 0, kMapNames.size() - 1, "where food and hazards come",
     kMapNames},
    {"width", field<&Options::width>, 1, kMaxBoardSide, "the board's columns"},
    {"height", field<&Options::height>, 1, kMaxBoardSide, "its rows"},
    {"food_spawn_chance", field<&Options::food_spawn_chance>, 0, 100,
     "one more than the percentage of turns with new food"},
    {"minimum_food", field<&Options::minimum_food>, 0, 1000, "food that is always there"},
    {"hazard_damage_per_turn", field<&Options::hazard_damage>, -100, 100, "on top of hunger"},
    {"shrink_every_n_turns", field<&Options::shrink_every>, 1, kMaxTicks, "in royale"},
    kTicksSetting,
    {"move_ms", field<&Settings::move_ms>, 1, 60'000,
     "CPU time for a move, or a web bot's timeout, in milliseconds"},
    kMemorySetting,
    {"sequential", field<&Settings::sequential>, 0, 1, "web bots get one request at a time"},
});

constexpr std::array kCauses{
    CauseText{{"wall-collision", "撞墙"}, {"the wall", "墙"}},
    CauseText{{"snake-collision", "撞到蛇身"}},
    CauseText{{"head-collision", "撞到蛇头"}},
    kCommonCauses[3],  // which never kills here
    CauseText{{"snake-self-collision", "撞到自己"}, {"its own body", "自己的身体"}},
    CauseText{{"out-of-health", "饿死"}},
    CauseText{{"hazard", "死于危险区"}, {"a hazard", "危险区"}}};

constexpr std::array<Stage, 2> kStages{play_moves, play_chance};

bool is_over(const Position& position) {
  return std::ranges::count_if(position.snakes, &Snake::alive) <=
         (state_of(position).is_solo ? 0 : 1);
}

int turns_survived(const Position& position, Seat seat) {
  const Snake& snake = position.snakes[seat];
  return snake.alive() ? position.tick : snake.death.value_or(Death()).tick - 1;
}

std::vector<Cell> hazard_cells(const Position& position) {
  Board<bool> is_listed(position.board());
  std::vector<Cell> cells;
  for (const Cell cell : state_of(position).hazards) {
    if (!std::exchange(is_listed[cell], true)) cells.push_back(cell);
  }
  return cells;
}

constexpr std::array kLayers{Layer{
    "hazard", {"hazard", "危险区"}, Layer::Shape::area, "#c4161c40", '.', {52, 1}, hazard_cells}};

}  // namespace

extern const Ruleset kRuleset{
    .name = "battlesnake",
    .max_snakes = kMostSnakes,
    .usual_snakes = 4,
    .defaults =
        [] {
          return Settings{.ticks = kMaxTicks,
                          .move_ms = 500,
                          .memory_mb = 256,
                          .options = AnyValue::of(Options())};
        },
    .settings = kSettings,
    .board =
        [](const Settings& settings) {
          const auto& options = settings.options.as<Options>();
          return BoardSize{options.height, options.width};
        },
    .set_up = set_up,
    .stages = kStages,
    .causes = kCauses,
    .has_ended = is_over,
    .merit = turns_survived,
    .has_won = [](const Position& last,
                  Seat seat) { return last.snakes[seat].alive() && is_over(last); },
    .may_wrap = true,
    .state = kStateFormat,
    .formats = {read_request, read_game_file, write_game_file,
                [](const Position& position, Seat seat) {
                  const std::shared_ptr<const Origin>& origin = state_of(position).origin;
                  return origin ? std::string_view(origin->ids[seat]) : std::string_view();
                }},
    .drawing = {.layers = kLayers,
                .gauge = {{"Health", "体力"},
                          [](const Position& at, Seat seat) { return state_of(at).health[seat]; }},
                .y_is_up = true},
    .make_wire = make_wire,
    .answers = {.read = [](std::string_view output) { return read_speech(output).move; },
                .write = [](Move move) { return fmt::format(R"({{"move":"{}"}})", name_of(move)); },
                .wanted = {R"(one line such as {"move": "up"})",
                           R"(一行 JSON，例如 {"move": "up"})"},
                .has_shield = false,
                .can_reverse = true,
                .read_speech = read_speech,
                .read_looks = read_looks},
    .clock_factor = 4,
    .has_folder = false,
    .house_bots = kHouseBots,
    .examples = kExamples,
    .starter = "battlesnake.cpp",
    .marks = {"battlesnake", R"("you")", R"(\"you\")", R"("move":)", R"(\"move\":)", "'move':"},
    .least_marks = 2,
};

}  // namespace snakepit::battlesnake
