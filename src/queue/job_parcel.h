#pragma once

#include <map>

#include "match/job.h"

// A job as it travels: its sources by their digests, and its past as a replay.
namespace snakepit::queue {

struct PackedJob {
  std::string bytes;
  std::map<std::string, std::shared_ptr<const Source>, std::less<>> sources;  // by digest
};

PackedJob pack_job(const Job& job);

// Makes a source with that digest ready to run. `source` has all but its bytes.
using BuildEntrant = std::function<Entrant(const std::string& digest, Source source)>;

// Throws InputError.
Job unpack_job(std::string_view bytes, const BuildEntrant& build);

// As a replay's file, for one that has no ending yet.
std::string encode_unfinished(Replay replay);

// Empty if `played` is that job's match, played by the rules. Else what is wrong with it.
std::string why_not_result_of(const Job& job, const Replay& played, bool is_finished);

}  // namespace snakepit::queue
