#include "sandbox/runtime/margins.h"

namespace snakepit::runtime {

[[gnu::section(".data")]] DataMargin data_before_bot;
BssMargin bss_before_bot;

}  // namespace snakepit::runtime
