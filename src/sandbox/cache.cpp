#include "sandbox/cache.h"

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

void prune(const fs::path& folder, std::uintmax_t max_bytes) {
  struct Entry {
    time_t used;
    std::uintmax_t bytes;
    fs::path path;
  };
  std::vector<Entry> entries;
  std::uintmax_t total = 0;
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    struct stat status {};
    if (file.path().extension() != kExtension || lstat(file.path().c_str(), &status) != 0) continue;
    entries.push_back({status.st_mtime, static_cast<std::uintmax_t>(status.st_size), file.path()});
    total += entries.back().bytes;
  }
  std::ranges::sort(entries, {}, &Entry::used);
  const time_t yesterday = std::time(nullptr) - time_t{24} * 60 * 60;
  for (const Entry& entry : entries) {
    if (total <= max_bytes || entry.used > yesterday) break;
    unlink(entry.path.c_str());
    total -= entry.bytes;
  }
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

bool Cache::has(const fs::path& entry) {
  return utimensat(AT_FDCWD, entry.c_str(), nullptr, 0) == 0;
}

void Cache::store(const fs::path& entry, Content content, std::uintmax_t max_bytes) const {
  replace_file(entry, content, 0755);  // the bots' user runs it; the folder keeps others out
  prune(folder_, max_bytes);
}

}  // namespace snakepit
