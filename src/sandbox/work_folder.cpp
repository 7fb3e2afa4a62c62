#include "sandbox/work_folder.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>

#include "core/sizes.h"
#include "sandbox/scratch.h"

namespace snakepit {
namespace {

constexpr int kReadFlags = O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
constexpr std::size_t kLeastScratchBytes = 2 * kMegabyte;

}  // namespace

WorkFolder::WorkFolder(const std::filesystem::path& parent, std::optional<uid_t> owner)
    : owner_(owner) {
  std::string name = parent / "XXXXXX";
  const std::string action = "make a folder in " + parent.string();
  // A bot whose notes could not be written would play on without them.
  std::error_code ignored;
  if (std::filesystem::space(parent, ignored).available < kLeastScratchBytes)
    throw ScratchError(ENOSPC);
  if (mkdtemp(name.data()) == nullptr) throw ScratchError(errno);
  path_ = name;
  folder_ = Descriptor(checked(open(name.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), action));
  if (owner) checked(fchown(descriptor(), *owner, *owner), action);
}

WorkFolder::~WorkFolder() {
  if (!folder_) return;
  clear();
  std::error_code ignored;
  if (rmdir(path_.c_str()) != 0) std::filesystem::remove_all(path_, ignored);
}

// `visit` returns whether to go on.
template <typename Visit>
void WorkFolder::for_each_name(Visit visit) const {
  alignas(dirent64) std::array<char, 4 * kKilobyte> entries;
  lseek(descriptor(), 0, SEEK_SET);
  ssize_t filled = 0;
  while ((filled = getdents64(descriptor(), entries.data(), entries.size())) > 0) {
    for (ssize_t at = 0; at < filled;) {
      const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
      const std::string_view name = entry->d_name;
      if (name != "." && name != ".." && !visit(entry->d_name)) return;
      at += entry->d_reclen;
    }
  }
}

void WorkFolder::write(std::string_view name, std::string_view bytes, mode_t mode) const try {
  const std::string action = "write to " + path_.string();
  for (std::size_t end = name.find('/'); end != name.npos; end = name.find('/', end + 1)) {
    const std::string inner(name.substr(0, end));
    if (mkdirat(descriptor(), inner.c_str(), 0700) != 0) {
      checked(errno == EEXIST ? 0 : -1, action);
    } else if (owner_) {
      checked(fchownat(descriptor(), inner.c_str(), *owner_, *owner_, 0), action);
    }
  }
  const Descriptor file(checked(openat(descriptor(), std::string(name).c_str(),
                                       O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600),
                                action));
  checked(fchmod(file.get(), mode), action);
  if (owner_) checked(fchown(file.get(), *owner_, *owner_), action);
  write_all(file.get(), bytes, action);
} catch (const std::system_error& error) {
  if (!is_disk_full(error) && error.code().value() != EROFS) throw;
  throw ScratchError(error.code().value());
}

Descriptor WorkFolder::open_file(const char* name) const {
  return Descriptor(checked(openat(descriptor(), name, kReadFlags), "read from " + path_.string()));
}

Files WorkFolder::read_all(Usage limits) const {
  Files files;
  for_each_name([&](const char* name) {
    const Descriptor file(openat(descriptor(), name, kReadFlags));
    struct stat status {};
    if (!file || fstat(file.get(), &status) != 0) return true;
    const auto size = static_cast<std::size_t>(status.st_size);
    if (files.size() == limits.files || size > limits.bytes) return false;
    limits.bytes -= size;
    std::string& bytes = files[name];
    bytes.resize(size);
    const ssize_t count = read(file.get(), bytes.data(), bytes.size());
    bytes.resize(static_cast<std::size_t>(checked(count, "read from " + path_.string())));
    return true;
  });
  return files;
}

std::optional<Files> WorkFolder::read_tree(Usage limits) const {
  Files files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path_)) {
    if (!is_regular_file(entry.symlink_status())) continue;
    if (files.size() == limits.files || entry.file_size() > limits.bytes) return std::nullopt;
    files[entry.path().lexically_relative(path_)] = read_file(entry.path(), limits.bytes);
    limits.bytes -= entry.file_size();
  }
  return files;
}

WorkFolder::Usage WorkFolder::usage(std::size_t max_files) const {
  Usage usage;
  for_each_name([&](const char* name) {
    struct stat status {};
    if (fstatat(descriptor(), name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
      ++usage.files;
      usage.bytes += static_cast<std::size_t>(status.st_size);
    }
    return usage.files <= max_files;
  });
  return usage;
}

void WorkFolder::clear() const {
  for_each_name([&](const char* name) {
    unlinkat(descriptor(), name, 0);
    return true;
  });
}

}  // namespace snakepit
