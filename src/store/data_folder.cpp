#include "store/data_folder.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "core/error.h"

namespace snakepit::store {

std::filesystem::path database_in(const std::filesystem::path& folder) {
  return folder / "snakepit.db";
}

Descriptor claim_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (create_directories(folder, error)) chmod(folder.c_str(), 0700);
  if (error) {
    throw InputError(
        fmt::format("{}: cannot make the folder: {}", folder.string(), error.message()));
  }
  Descriptor lock(
      checked(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + folder.string()));
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    throw std::runtime_error(folder.string() +
                             ": another snakepit is serving this folder; stop it first");
  }
  return lock;
}

void make_private_file(const std::filesystem::path& path) {
  const Descriptor file(
      checked(open(path.c_str(), O_CREAT | O_RDONLY | O_CLOEXEC, 0600), "make " + path.string()));
}

}  // namespace snakepit::store
