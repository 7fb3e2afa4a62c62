#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>

#include "debugger/runtime/notes.h"

namespace snakepit::debugger {

// The memory of a bot that has halted. It refers to the notes, and trusts nothing in them.
class Snapshot {
 public:
  explicit Snapshot(const tracing::Notes& notes);

  // Returns whether all of it was copied out.
  bool read(std::uint64_t address, std::span<char> bytes) const;
  // Of up to 8 bytes.
  std::optional<std::uint64_t> word(std::uint64_t address, std::uint64_t bytes = 8) const;
  // The latest of the bot's own that holds this address.
  std::optional<tracing::Block> allocation_at(std::uint64_t address) const;

 private:
  const tracing::Notes& notes_;
  std::span<const tracing::Block> regions_;
  std::unordered_map<std::uint64_t, const char*> pages_;
};

}  // namespace snakepit::debugger
