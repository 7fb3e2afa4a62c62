#pragma once

#include "store/database.h"

namespace snakepit::store {

// Only reads. Throws InputError unless the file is empty, or ours and of a version that we know.
void check_schema(const Connection& db, const std::filesystem::path& file);

// Brings it up to this release's version. Call it inside a transaction.
void migrate(const Connection& db);

}  // namespace snakepit::store
