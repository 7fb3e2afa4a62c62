#pragma once

#include "sandbox/runtime/mailbox.h"
#include "sandbox/runtime/rewind/gate.h"

namespace snakepit::runtime {

// The bot's open files. The last few descriptors are the runtime's, and hidden from the bot.
class Descriptors {
 public:
  static constexpr long kGo = kMaxDescriptors - 1;
  static constexpr long kDone = kMaxDescriptors - 2;

  void take_snapshot();
  // Makes a call that opens, copies, changes or closes a descriptor for the bot.
  long make(const Call& request);
  void rewind();

 private:
  static constexpr long kStreams = 3;
  static constexpr long kFirstHidden = kDone - kStreams;  // copies of the standard streams

  std::array<long, kStreams> stream_flags_;
  bool streams_changed_;
  long highest_;
};

}  // namespace snakepit::runtime
