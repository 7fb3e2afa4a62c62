#include "sandbox/scratch.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <array>
#include <ctime>

#include "core/files.h"
#include "sandbox/pipe.h"

namespace snakepit {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPrefix = "snakepit-run-";
constexpr std::string_view kRandomPart = "XXXXXX";

// A bot that is being killed may add one more file while `rm` runs.
constexpr const char* kJanitorScript =
    R"(trap '' INT TERM HUP; read -r line; rm -rf -- "$FOLDER" || { sleep 1; rm -rf -- "$FOLDER"; })";

Descriptor open_folder(const fs::path& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

bool is_abandoned(const fs::path& path) {
  constexpr time_t kSecondsToTakeTheLock = 60;
  const std::string name = path.filename();
  if (!name.starts_with(kPrefix) || name.size() != kPrefix.size() + kRandomPart.size())
    return false;
  const Descriptor folder = open_folder(path);
  struct stat status {};
  return folder && fstat(folder.get(), &status) == 0 && status.st_uid == geteuid() &&
         std::time(nullptr) - status.st_mtime > kSecondsToTakeTheLock &&
         flock(folder.get(), LOCK_EX | LOCK_NB) == 0;
}

void sweep(const fs::path& parent) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(parent, ignored)) {
    if (is_abandoned(entry.path())) fs::remove_all(entry.path(), ignored);
  }
}

fs::path temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  return fs::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
}

}  // namespace

ScratchError::ScratchError(int cause) : std::system_error(cause, std::generic_category()) {
  const Message state = is_disk_full(*this)
                            ? Message{"is full", "已满"}
                            : tr("cannot be written ({})", "无法写入（{}）", code().message());
  message_ = std::make_shared<const Message>(tr(
      "the temporary folder {} {}; mend that, or set TMPDIR to another folder",
      "临时文件夹 {} {}；请处理，或把 TMPDIR 设为别的文件夹", temporary_folder().string(), state));
}

Scratch::Scratch() {
  const fs::path parent = temporary_folder();
  sweep(parent);
  std::string name = parent / std::string(kPrefix).append(kRandomPart);
  if (mkdtemp(name.data()) == nullptr) throw ScratchError(errno);
  path_ = fs::canonical(name);
  start_janitor();
  chmod(path_.c_str(), 0711);  // the bots' user may reach its own folder by the full path
  in_use_ = open_folder(path_);
  flock(in_use_.get(), LOCK_SH);
}

void Scratch::start_janitor() {
  Pipe lifeline;
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, lifeline.read_end.get(), STDIN_FILENO);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  // Out of reach of what is aimed at our process group, or at our name.
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  const std::string folder = "FOLDER=" + path_.string();
  const std::array<const char*, 4> arguments{"sh", "-c", kJanitorScript, nullptr};
  const std::array<const char*, 3> environment{folder.c_str(), "PATH=/usr/bin:/bin", nullptr};
  const int error = posix_spawn(&janitor_, "/bin/sh", &streams, &attributes,
                                const_cast<char* const*>(arguments.data()),
                                const_cast<char* const*>(environment.data()));
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) {
    rmdir(path_.c_str());
    throw std::system_error(error, std::generic_category(), "cannot start /bin/sh");
  }
  lifeline_ = std::move(lifeline.write_end);
}

Scratch::~Scratch() {
  lifeline_.reset();
  while (waitpid(janitor_, nullptr, 0) < 0 && errno == EINTR) continue;
}

}  // namespace snakepit
