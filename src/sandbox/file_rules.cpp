#include "sandbox/file_rules.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>

namespace snakepit {
namespace {

// From the kernel's newer headers, which the oldest supported Debian lacks.
struct RulesetAttributes {
  std::uint64_t files;
  std::uint64_t network;
  std::uint64_t scopes;
};
constexpr std::uint64_t kMoveBetweenFolders = 1U << 13U;
constexpr std::uint64_t kTruncate = 1U << 14U;
constexpr std::uint64_t kTcpBindAndConnect = 3;          // since version 4
constexpr std::uint64_t kAbstractSocketsAndSignals = 3;  // since version 6

constexpr std::uint64_t kRead = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kWrite = LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;
constexpr std::uint64_t kRightsOfAFile =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE | kWrite;

std::uint64_t all_file_rights(int version) {
  const unsigned count = version >= 5 ? 16 : version >= 3 ? 15 : version == 2 ? 14 : 13;
  return (std::uint64_t{1} << count) - 1;
}

std::uint64_t rights_for(FileRules::Access access) {
  switch (access) {
    case FileRules::Access::read: return kRead;
    case FileRules::Access::read_and_run: return kRead | LANDLOCK_ACCESS_FS_EXECUTE;
    case FileRules::Access::device: return kRead | kWrite;
    case FileRules::Access::own_folder:
      return kRead | kWrite | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE;
    case FileRules::Access::own_tree:
      return rights_for(FileRules::Access::own_folder) | LANDLOCK_ACCESS_FS_MAKE_DIR |
             LANDLOCK_ACCESS_FS_REMOVE_DIR | kMoveBetweenFolders;
  }
  return 0;
}

}  // namespace

int landlock_version() {
  static const long kVersion =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return static_cast<int>(std::max(kVersion, 0L));
}

FileRules::FileRules() {
  const int version = landlock_version();
  if (version == 0) return;
  handled_ = all_file_rights(version);
  const RulesetAttributes attributes{handled_, version >= 4 ? kTcpBindAndConnect : 0,
                                     version >= 6 ? kAbstractSocketsAndSignals : 0};
  ruleset_ =
      Descriptor(checked(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
                         "make a Landlock ruleset"));
}

void FileRules::allow(int descriptor, Access access) {
  if (!ruleset_) return;
  struct stat status {};
  checked(fstat(descriptor, &status), "add a Landlock rule");
  const std::uint64_t possible = S_ISDIR(status.st_mode) ? handled_ : handled_ & kRightsOfAFile;
  const landlock_path_beneath_attr rule{rights_for(access) & possible, descriptor};
  checked(syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
          "add a Landlock rule");
}

void FileRules::allow(const std::filesystem::path& path, Access access) {
  const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
  if (!file) return;
  allow(file.get(), access);
  allowed_.push_back(path);
}

bool FileRules::covers(const std::filesystem::path& path) const {
  const std::filesystem::path real = std::filesystem::weakly_canonical(absolute(path));
  return std::ranges::any_of(allowed_, [&](const std::filesystem::path& allowed) {
    const std::filesystem::path top = std::filesystem::canonical(allowed);
    return std::ranges::mismatch(top, real).in1 == top.end();
  });
}

void FileRules::allow_system(const std::filesystem::path& prefix) {
  for (const char* folder : {"bin", "lib", "lib64", "libexec"}) {
    allow(prefix / folder, Access::read_and_run);
  }
  allow(prefix / "include", Access::read);
  // A compiler that brings its own libc keeps it in the likes of x86_64-conda-linux-gnu.
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(prefix, ignored)) {
    if (entry.path().filename().native().ends_with("-linux-gnu"))
      allow(entry.path(), Access::read_and_run);
  }
}

}  // namespace snakepit
