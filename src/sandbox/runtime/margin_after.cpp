#include "sandbox/runtime/margins.h"

namespace snakepit::runtime {

[[gnu::section(".data")]] DataMargin data_after_bot;
BssMargin bss_after_bot;

}  // namespace snakepit::runtime
