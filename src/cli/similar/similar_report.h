#pragma once

#include "similarity/similarity.h"

namespace snakepit {

inline constexpr std::string_view kSimilarReportStart =
    "<!doctype html>\n<!-- snakepit similar -->";

// "0.87", or a dash.
std::string score_text(std::optional<double> score);

// The flagged pairs, and the next few so that a reader sees what is usual.
std::span<const similarity::Pair> pairs_to_show(const similarity::Comparison& comparison);

// One page with no script, which loads nothing. `bots` are as `class_bots` gives them.
std::string similar_report(const similarity::Comparison& comparison,
                           std::span<const similarity::Bot> bots, bool in_chinese);

}  // namespace snakepit
