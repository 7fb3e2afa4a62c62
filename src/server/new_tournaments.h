#pragma once

#include "server/route.h"

namespace snakepit::server {

inline constexpr std::size_t kMaxUploadedZipBytes = 100 * kMegabyte;

// Of the students' versions as they were at their deadlines.
Response start_tournament(const Call& call);
Response start_tournament_of_zip(const Call& call);

// Those versions, as a ZIP.
Response frozen_sources(const Call& call);

}  // namespace snakepit::server
