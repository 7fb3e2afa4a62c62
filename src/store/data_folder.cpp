#include "store/data_folder.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "core/claim.h"
#include "core/error.h"
#include "core/files.h"

namespace snakepit::store {
namespace {

// Another program's download may end in ".part" too.
bool is_draft(const std::filesystem::path& path) {
  const std::string process = path.stem().extension();
  if (path.extension() != ".part" || process.size() < 2 ||
      process.find_first_not_of("0123456789", 1) != std::string::npos)
    return false;
  struct stat status {};
  if (lstat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) ||
      (status.st_mode & 0777U) != 0600)
    return false;
  // SQLite writes the first page last.
  const std::string start = read_small_file(path);
  return start.starts_with("SQLite format 3") || start.find_first_not_of('\0') == std::string::npos;
}

}  // namespace

std::filesystem::path database_in(const std::filesystem::path& folder) {
  return folder / "snakepit.db";
}

Descriptor claim_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (create_directories(folder, error)) chmod(folder.c_str(), 0700);
  if (error) {
    throw InputError(tr("{}: cannot make the folder: {}", "{}：无法创建文件夹：{}", folder.string(),
                        error.message()));
  }
  Descriptor lock(
      checked(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + folder.string()));
  if (!claim_lock(lock)) {
    throw std::runtime_error(folder.string() +
                             ": another snakepit is serving this folder; stop it first");
  }
  clear_stale_drafts(folder);
  return lock;
}

void make_private_file(const std::filesystem::path& path) {
  const Descriptor file(
      checked(open(path.c_str(), O_CREAT | O_RDONLY | O_CLOEXEC, 0600), "make " + path.string()));
}

std::filesystem::path draft_of(const std::filesystem::path& target) {
  return fmt::format("{}.{}.part", target.string(), getpid());
}

Descriptor make_draft(const std::filesystem::path& draft) {
  unlink(draft.c_str());
  Descriptor file(checked(open(draft.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600),
                          "make " + draft.string()));
  flock(file.get(), LOCK_SH);
  return file;
}

void put_in_place(const std::filesystem::path& draft, const std::filesystem::path& target) {
  const auto sync = [](const std::filesystem::path& path) {
    const std::string action = "write " + path.string();
    const Descriptor opened(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), action));
    checked(fsync(opened.get()), action);
  };
  sync(draft);
  rename(draft, target);
  sync(absolute(target).parent_path());
}

void clear_stale_drafts(const std::filesystem::path& folder) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (!is_draft(entry.path())) continue;
    const Descriptor file(open(entry.path().c_str(), O_RDONLY | O_CLOEXEC));
    if (file && flock(file.get(), LOCK_EX | LOCK_NB) == 0) unlink(entry.path().c_str());
  }
}

}  // namespace snakepit::store
