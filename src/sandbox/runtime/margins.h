#pragma once

#include <array>

#include "sandbox/runtime/runtime.h"

// The bot's object is linked between two others that hold only these. They tell where its globals
// are, and they keep a write just outside an array, such as `seen[-1][x] = 1`, away from libc's
// variables, which a static link would otherwise put next to it.
namespace snakepit::runtime {

using DataMargin = std::array<char, kPage / 8>;
using BssMargin = std::array<char, 2 * kPage>;

extern DataMargin data_before_bot;
extern BssMargin bss_before_bot;
extern DataMargin data_after_bot;
extern BssMargin bss_after_bot;

}  // namespace snakepit::runtime
