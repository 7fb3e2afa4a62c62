#pragma once

#include "server/route.h"

// A tournament as the API shows it. A route's first argument names it.
namespace snakepit::server {

// These throw an HttpError if there is none, or it is not done.
store::StoredTournament stored_tournament(const Call& call);
// The revision that the query names, or else the latest.
std::shared_ptr<const GradeSheet> sheet_asked_for(const Call& call);

Json progress_json(const store::StoredTournament& stored);
// With what it waits for, or its hand-ins for review, or its sheet.
Response one_tournament(const Call& call);

}  // namespace snakepit::server
