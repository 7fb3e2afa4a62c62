#pragma once

#include <array>
#include <cstdint>

// What the host and the runtime inside a compiled bot agree on.
namespace snakepit::runtime {

// Beside the standard streams, a bot starts with the mailbox. One that rewinds has two more:
// it adds to the counter "done" after a move that the host waits for, and reads a byte from "go"
// before the next.
inline constexpr int kMailboxDescriptor = 3;
inline constexpr int kGoDescriptor = 4;
inline constexpr int kDoneDescriptor = 5;
inline constexpr int kNotesDescriptor = 4;  // in their place, for a build with instruments
inline constexpr int kMaxDescriptors = 256;

// Why a bot's process cannot be rewound.
enum class Obstacle : std::uint32_t {
  none,
  host,
  memory_layout,
  mappings,
  system_call,
  process_id
};

// Shared memory. The bot can write anything here, so the host uses what it reads only
// to word a message or to choose the slower runner, never to judge a limit.
struct Mailbox {
  // From the host.
  std::int64_t game_time;
  std::int64_t earlier_cpu_ns;  // what this process used before this move
  std::uint32_t rewinds;
  std::uint32_t persists;
  std::uint32_t has_input;  // in `Streams`, and not only in the file that is its standard input
  std::uint32_t input_bytes;
  std::uint32_t is_awaited;  // each side sets its flag and then reads the other's, atomically

  // From the runtime.
  std::uint32_t is_rewound;
  std::uint32_t exit_status;   // of a move that was rewound
  std::uint32_t output_bytes;  // in `Streams`
  std::uint32_t log_bytes;
  std::uint32_t used_descriptors;  // so the pipes and the folder may hold something
  Obstacle obstacle;
  std::uint32_t obstacle_call;
  std::uint32_t refused_allocations;
  std::uint64_t overflowed_stack_bytes;  // 0 unless the stack could not grow
  std::uint32_t frame_count;
  std::array<std::uint64_t, 32> frames;  // where it crashed or was stopped, innermost first
};

// A move's input, and the start of what it prints. The rest of that goes through the pipes.
struct Streams {
  std::array<char, 8192> output;
  std::array<char, 8192> log;
  std::array<char, 16384> input;
};

struct SharedPages {
  Mailbox mailbox;
  Streams streams;
};

}  // namespace snakepit::runtime
