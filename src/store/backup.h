#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

// A backup is one file with every course, each as of one moment. The rest of a data folder is a
// cache.
namespace snakepit::store {

struct CopyReport {
  std::filesystem::path file;  // that was written
  std::int64_t bytes = 0;
  std::int64_t accounts = 0;
  std::int64_t versions = 0;
  std::int64_t matches = 0;
  std::optional<std::filesystem::path> set_aside{};  // the database that a restore replaced
};

// Both check the copy before it takes its name, and throw InputError for a file that will not do.

// A server may be running. If `target` is a folder, the file in it is named after the time.
CopyReport back_up(const std::filesystem::path& data, std::filesystem::path target);
CopyReport restore(const std::filesystem::path& data, const std::filesystem::path& backup);

}  // namespace snakepit::store
