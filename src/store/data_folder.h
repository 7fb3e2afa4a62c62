#pragma once

#include <filesystem>

#include "core/descriptor.h"

namespace snakepit::store {

inline constexpr const char* kUsualDataFolder = "snakepit-data";

std::filesystem::path database_in(const std::filesystem::path& folder);

// Makes the folder, private to our user, and keeps every other server and restore out of it for as
// long as the descriptor is open.
Descriptor claim_folder(const std::filesystem::path& folder);

// Unless it is there. SQLite gives its other files the mode of this one.
void make_private_file(const std::filesystem::path& path);

// Where this process writes a copy of a database until it is whole.
std::filesystem::path draft_of(const std::filesystem::path& target);
// It is spared for as long as the descriptor is open.
Descriptor make_draft(const std::filesystem::path& draft);
// Renames it, so that a power cut leaves the old file or the whole new one.
void put_in_place(const std::filesystem::path& draft, const std::filesystem::path& target);
// Those that a killed backup or restore left.
void clear_stale_drafts(const std::filesystem::path& folder);

}  // namespace snakepit::store
