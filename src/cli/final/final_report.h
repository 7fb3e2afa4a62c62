#pragma once

#include "course/field.h"
#include "final/final.h"
#include "sheets/sheet_writer.h"

namespace snakepit {

// A final that is over, for people and for scripts.
struct FinalReport {
  const finals::Final& final;
  std::vector<Contestant> bots;
  bool in_chinese = false;

  void print() const;
  Json json() const;
  Sheet prizes() const;
};

// The stages before any game: how many play in each, and what becomes of them.
void print_stages(const finals::Format& format, std::span<const std::size_t> sizes,
                  bool in_chinese);

}  // namespace snakepit
