#pragma once

#include <filesystem>
#include <vector>

#include "store/database.h"

// Each course has a database of its own, so no query can reach another course's rows.
namespace snakepit::store {

std::filesystem::path course_file(const std::filesystem::path& folder, int course);
// In order, and always with the first.
std::vector<int> courses_in(const std::filesystem::path& folder);

// A backup is one file: the first course, with the others packed inside.
void pack_course(const Connection& backup, int course, const std::filesystem::path& file);
// Gives each course that is packed in the folder's first its own file. It may be cut off and run
// again.
void unpack_courses(const std::filesystem::path& folder);

// The whole course as the bytes of a database, without what logs anyone in, and without the replays
// of games that gave no grade.
std::string course_for_export(const Database& db);

}  // namespace snakepit::store
