#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "core/text.h"
#include "similarity/similarity.h"

namespace snakepit::bench {

inline constexpr std::size_t kDepths = 4;

using IdPair = std::pair<std::string, std::string>;

// How well a list of flagged pairs fits the labels.
struct Marks {
  std::array<int, kDepths> found{};  // copies that are flagged with their original
  std::array<int, kDepths> copies{};
  int related = 0;  // flagged pairs that come from one original
  int false_flags = 0;
  int innocent_pairs = 0;
};

// Folders of bench/copies as one class. A bot's key and author are its ID.
struct LabelledClass {
  struct Label {
    std::string original;  // itself, unless it is a copy
    std::size_t depth;
  };

  std::vector<similarity::Bot> bots;
  std::map<std::string, Label> labels;

  explicit LabelledClass(std::initializer_list<const char*> folders) {
    for (const char* name : folders) {
      const std::filesystem::path folder = std::filesystem::path(SOURCE_DIR "/bench/copies") / name;
      const std::string table = read_file(folder / "labels.csv", kMegabyte);
      const std::vector<std::string_view> rows = split_lines(table);
      for (const std::string_view row : std::span(rows).subspan(1)) {  // id,copy_of,depth
        const std::string id(row.substr(0, 10));
        const auto depth = static_cast<std::size_t>(row.back() - '0');
        labels[id] = {depth == 0 ? id : std::string(row.substr(11, 10)), depth};
        const bool is_c = exists(folder / (id + ".c"));
        bots.push_back(
            {id, id, SnakeId::parse(id), Source::read(folder / (id + (is_c ? ".c" : ".cpp")))});
      }
    }
  }

  bool is_innocent(const IdPair& pair) const {
    return labels.at(pair.first).original != labels.at(pair.second).original;
  }

  Marks marks_of(const std::vector<IdPair>& flagged) const {
    Marks marks;
    for (const auto& [id, label] : labels) {
      if (label.depth > 0) ++marks.copies.at(label.depth - 1);
      for (const auto& other : labels) {
        if (id < other.first && is_innocent({id, other.first})) ++marks.innocent_pairs;
      }
    }
    for (const IdPair& pair : flagged) {
      ++(is_innocent(pair) ? marks.false_flags : marks.related);
      const auto [shallow, deep] =
          std::minmax(labels.at(pair.first).depth, labels.at(pair.second).depth);
      if (!is_innocent(pair) && shallow == 0) ++marks.found.at(deep - 1);
    }
    return marks;
  }
};

}  // namespace snakepit::bench
