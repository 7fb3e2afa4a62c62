#include "debugger/snapshot.h"

#include <algorithm>

namespace snakepit::debugger {

using tracing::kPageBytes;

Snapshot::Snapshot(const tracing::Notes& notes)
    : notes_(notes),
      regions_(notes.regions.data(),
               std::min<std::size_t>(notes.region_count, notes.regions.size())) {
  const std::size_t count = std::min<std::size_t>(notes.page_count, notes.pages.size());
  for (std::size_t index = 0; index < count; ++index)
    pages_.emplace(notes.page_addresses[index], notes.pages[index].data());
}

bool Snapshot::read(std::uint64_t address, std::span<char> bytes) const {
  while (!bytes.empty()) {
    const std::uint64_t offset = address % kPageBytes;
    const std::span<char> part = bytes.first(std::min(bytes.size(), kPageBytes - offset));
    if (const auto page = pages_.find(address - offset); page != pages_.end()) {
      std::copy_n(page->second + offset, part.size(), part.begin());
    } else if (std::ranges::any_of(regions_, [&](const tracing::Block& region) {
                 return address - region.address < region.bytes;
               })) {
      std::ranges::fill(part, 0);
    } else {
      return false;
    }
    address += part.size();
    bytes = bytes.subspan(part.size());
  }
  return true;
}

std::optional<std::uint64_t> Snapshot::word(std::uint64_t address, std::uint64_t bytes) const {
  std::uint64_t value = 0;
  if (bytes > sizeof value || !read(address, {reinterpret_cast<char*>(&value), bytes})) return {};
  return value;
}

std::optional<tracing::Block> Snapshot::allocation_at(std::uint64_t address) const {
  const std::uint64_t count = notes_.allocation_count;
  for (std::uint64_t age = 1; age <= std::min(count, notes_.allocations.size()); ++age) {
    const tracing::Block& block = notes_.allocations[(count - age) % notes_.allocations.size()];
    if (address - block.address < block.bytes) return block;
  }
  return std::nullopt;
}

}  // namespace snakepit::debugger
