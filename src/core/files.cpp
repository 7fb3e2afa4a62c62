#include "core/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/sendfile.h>
#include <sys/stat.h>

#include <array>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {
namespace {

void write_content(const Descriptor& file, Content content, std::string_view action) {
  if (const auto* bytes = std::get_if<std::string_view>(&content)) {
    write_all(file.get(), *bytes, action);
    return;
  }
  const Descriptor& source = std::get<1>(content);
  off_t copied = 0;
  while (checked(sendfile(file.get(), source.get(), &copied, kMegabyte), action) > 0) continue;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const auto unreadable = [&] {
    const std::string cause = std::generic_category().message(errno);
    return InputError(tr("{}: cannot read it: {}", "{}：无法读取：{}", path.string(), cause));
  };
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw unreadable();
  std::string bytes;
  std::array<char, 16 * kKilobyte> block{};
  while (bytes.size() <= max_bytes) {
    const ssize_t count = read(file.get(), block.data(), block.size());
    if (count == 0) return bytes;
    if (count < 0) throw unreadable();
    bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  throw InputError(tr("{}: the file is larger than the limit of {} MB",
                      "{}：文件超过了 {} MB 的上限", path.string(), max_bytes / kMegabyte));
}

std::string read_small_file(const std::filesystem::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4 * kKilobyte> block{};
  const ssize_t count = file ? read(file.get(), block.data(), block.size()) : 0;
  return {block.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

void write_all(int descriptor, std::string_view bytes, std::string_view action) {
  while (!bytes.empty()) {
    const ssize_t count = checked(write(descriptor, bytes.data(), bytes.size()), action);
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

bool is_disk_full(const std::exception& error) {
  const auto* failure = dynamic_cast<const std::system_error*>(&error);
  return failure != nullptr &&
         (failure->code().value() == ENOSPC || failure->code().value() == EDQUOT);
}

void check_target(const std::filesystem::path& path, const FileKind& kind) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (fs::is_other(path, ignored)) return;
  if (fs::is_directory(path, ignored) || !path.has_filename()) {
    throw InputError(tr("{}: this is a folder; name a file, such as game{}",
                        "{}：这是文件夹；请给出文件名，例如 game{}", path.string(),
                        kind.extension));
  }
  const fs::path folder = fs::absolute(path).parent_path();
  if (!fs::is_directory(folder, ignored) || access(folder.c_str(), W_OK) != 0) {
    throw InputError(tr("{}: the folder {} is missing, or not ours to write to",
                        "{}：文件夹 {} 不存在，或没有写入权限", path.string(), folder.string()));
  }
  const std::string start = read_small_file(path);
  if (ascii_lower(path.extension().string()) != kind.extension && !start.empty() &&
      !start.starts_with(kind.first_bytes)) {
    throw InputError(tr("{0}: this file is not {1}, and will not be overwritten with one",
                        "{0}：这个文件不是 {2} 文件，不会被覆盖", path.string(), kind.name,
                        kind.extension));
  }
}

void replace_file(const std::filesystem::path& path, Content content,
                  std::optional<mode_t> exact_mode) {
  const std::string action = "write " + path.string();
  if (std::filesystem::is_other(path)) {  // a device or a pipe must not be renamed over
    const Descriptor stream(checked(open(path.c_str(), O_WRONLY | O_CLOEXEC), action));
    write_content(stream, content, action);
    return;
  }
  const std::filesystem::path target = std::filesystem::weakly_canonical(absolute(path));
  const std::string draft = target.parent_path() / fmt::format("{}{}", kDraftPrefix, gettid());
  unlink(draft.c_str());
  try {
    // A nameless file leaves nothing behind if we die while writing. Not every file system has
    // them.
    Descriptor file(open(target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
    const bool nameless = static_cast<bool>(file);
    if (!nameless) {
      const int flags = O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC;
      file = Descriptor(checked(open(draft.c_str(), flags, 0666), action));
    }
    if (exact_mode) checked(fchmod(file.get(), *exact_mode), action);
    write_content(file, content, action);
    checked(fdatasync(file.get()), action);
    if (nameless) {
      const std::string link = fmt::format("/proc/self/fd/{}", file.get());
      checked(linkat(AT_FDCWD, link.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW), action);
    }
    file.reset();
    checked(rename(draft.c_str(), target.c_str()), action);
  } catch (const std::system_error&) {
    unlink(draft.c_str());
    throw;
  }
}

}  // namespace snakepit
