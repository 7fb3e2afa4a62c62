#include "toolchain/cache.h"

#include <fcntl.h>
#include <sodium.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <stdexcept>
#include <vector>

#include "core/sizes.h"

namespace snakepit {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kExtension = ".bot";

// What another user can write to could hold a program of theirs under the name of one of ours.
bool is_usable(const fs::path& folder) {
  std::error_code ignored;
  fs::create_directories(folder.parent_path(), ignored);
  mkdir(folder.c_str(), 0700);
  struct stat status {};
  struct statvfs mount {};
  return stat(folder.c_str(), &status) == 0 && status.st_uid == geteuid() &&
         (status.st_mode & S_IWOTH) == 0 && access(folder.c_str(), W_OK | X_OK) == 0 &&
         statvfs(folder.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) == 0;
}

// Left free for the database, and for the files of bots and compilers.
std::uintmax_t reserve_of(const fs::space_info& disk) {
  return std::min<std::uintmax_t>(128 * kMegabyte, disk.capacity / 4);
}

struct CachedFile {
  time_t used;
  std::uintmax_t bytes;
  fs::path path;
};

// The longest unused first. It also clears the drafts that a killed process left.
std::vector<CachedFile> cached_files(const fs::path& folder) {
  constexpr time_t kSecondsToWrite = 600;
  std::vector<CachedFile> files;
  std::error_code error;
  for (fs::directory_iterator file(folder, error); !error && file != end(file);
       file.increment(error)) {
    const fs::path& path = file->path();
    struct stat status {};
    if (lstat(path.c_str(), &status) != 0) continue;
    if (path.extension() == kExtension) {
      files.push_back({status.st_mtime, static_cast<std::uintmax_t>(status.st_size), path});
    } else if (path.filename().string().starts_with(kDraftPrefix) &&
               std::time(nullptr) - status.st_mtime > kSecondsToWrite) {
      unlink(path.c_str());
    }
  }
  std::ranges::sort(files, {}, &CachedFile::used);
  return files;
}

void prune(const fs::path& folder, std::uintmax_t max_bytes, const fs::path& spared) {
  const std::vector<CachedFile> files = cached_files(folder);
  std::uintmax_t total = 0;
  for (const CachedFile& file : files) total += file.bytes;
  std::error_code ignored;
  fs::space_info disk = fs::space(folder, ignored);
  const time_t yesterday = std::time(nullptr) - time_t{24} * 60 * 60;
  for (const CachedFile& file : files) {
    if (disk.available >= reserve_of(disk) && (total <= max_bytes || file.used > yesterday)) break;
    if (file.path == spared) continue;
    unlink(file.path.c_str());
    total -= file.bytes;
    disk.available += file.bytes;
  }
}

bool are_on_one_disk(const fs::path& one, const fs::path& other) {
  struct stat first {};
  struct stat second {};
  return stat(one.c_str(), &first) == 0 && stat(other.c_str(), &second) == 0 &&
         first.st_dev == second.st_dev;
}

}  // namespace

fs::path Cache::usual_folder(const fs::path& fallback) {
  for (const auto& [variable, below] :
       {std::pair{"SNAKEPIT_CACHE", "."}, std::pair{"XDG_CACHE_HOME", "snakepit"},
        std::pair{"HOME", ".cache/snakepit"}}) {
    const char* base = std::getenv(variable);
    if (base == nullptr || *base == '\0') continue;
    const fs::path folder = (fs::absolute(base) / below).lexically_normal();
    return is_usable(folder.has_filename() ? folder : folder.parent_path()) ? folder : fallback;
  }
  return fallback;
}

fs::path Cache::path_for(std::initializer_list<std::string_view> ingredients) const {
  if (sodium_init() < 0) throw std::runtime_error("libsodium does not start");
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash_state state;
  crypto_generichash_init(&state, nullptr, 0, hash.size());
  const auto add = [&](std::string_view bytes) {
    crypto_generichash_update(&state, reinterpret_cast<const unsigned char*>(bytes.data()),
                              bytes.size());
  };
  for (const std::string_view ingredient : ingredients) {
    add(std::to_string(ingredient.size()) + ":");
    add(ingredient);
  }
  crypto_generichash_final(&state, hash.data(), hash.size());
  std::array<char, 2 * hash.size() + 1> name{};
  sodium_bin2hex(name.data(), name.size(), hash.data(), hash.size());
  return folder_ / (name.data() + std::string(kExtension));
}

Descriptor Cache::open(const fs::path& entry) {
  Descriptor file(::open(entry.c_str(), O_RDONLY | O_CLOEXEC));
  if (file) futimens(file.get(), nullptr);
  return file;
}

Descriptor Cache::store(const fs::path& entry, Content content, std::uintmax_t max_bytes) const {
  constexpr int kMostDeletions = 10;
  for (int deletions = 0;;) {
    try {
      replace_file(entry, content, 0755);  // the bots' user runs it; the folder keeps others out
      Descriptor file(
          checked(::open(entry.c_str(), O_RDONLY | O_CLOEXEC), "open " + entry.string()));
      prune(folder_, max_bytes, entry);
      return file;
    } catch (const std::system_error& error) {
      const bool may_work_now = is_disk_full(error)
                                    ? make_room(folder_)
                                    : ++deletions <= kMostDeletions && is_usable(folder_);
      if (!may_work_now) throw;
    }
  }
}

bool Cache::has_room_for(std::uintmax_t bytes) const {
  std::error_code ignored;
  const fs::space_info disk = fs::space(folder_, ignored);
  return disk.available >= bytes + reserve_of(disk);
}

bool Cache::make_room(const fs::path& place) const {
  constexpr std::uintmax_t kBytesAtOnce = 64 * kMegabyte;
  if (!are_on_one_disk(folder_, place)) return false;
  std::uintmax_t freed = 0;
  for (const CachedFile& file : cached_files(folder_)) {
    if (freed < kBytesAtOnce && unlink(file.path.c_str()) == 0) freed += file.bytes;
  }
  return freed > 0;
}

}  // namespace snakepit
