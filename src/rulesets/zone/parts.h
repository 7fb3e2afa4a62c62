#pragma once

#include "rulesets/zone/state.h"

// What the files of `zone` give one another.
namespace snakepit::zone {

// shrinking.cpp
Area zone_at(int tick, const Options& options);  // where heads must be once `tick` has been played
void update_zone(Position& position, const Options& options);

// perishables.cpp: food that comes a little at a time, and spoils.
void add_points(Position& position, Seat seat, int points);
void eat(Tick& tick);
void spoil_food(Tick& tick);
void clear_food_outside(Tick& tick);
void add_food(Position& position, const Options& options);
void date_new_food(Position& position);  // gives food that has no ticks left its whole life
void add_food_when_due(Tick& tick);

// chests.cpp
std::vector<Cell> furnished_cells(const State& zone);  // where the chest or a key lies
std::vector<Cell> empty_cells(const Position& position, const Area& area);  // row by row
void open_chest(Tick& tick);
void move_keys(Tick& tick);  // they follow their holders, fall, and are picked up
void bring_chest_when_due(Tick& tick);

// state.cpp
void read_state(const JsonField& root, Position& position, const Settings& settings);
void write_state(const Position& position, Json& root);
std::vector<int> state_numbers(const Position& position);

// layers.cpp
std::vector<Cell> spoiling_cells(const Position& position);
Json field_json(const Position& position);

// list_wire.cpp and list_view.cpp: lines of integers in; an answer and then a memory out.
std::unique_ptr<Wire> make_list_wire(std::span<const SnakeId> ids, const Settings& settings);
View read_list(std::string_view input, SnakeId reader, const Settings& settings);

extern const std::array<Example, 1> kExamples;

}  // namespace snakepit::zone
