#include "arcade/saves/folders.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

namespace snakepit::saves {

namespace fs = std::filesystem;

fs::path user_folder() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value != nullptr ? value : "");
  };
  if (variable("XDG_DATA_HOME").is_absolute()) return variable("XDG_DATA_HOME") / "snakepit";
  fs::path home = variable("HOME");
  if (const passwd* user = home.empty() ? getpwuid(getuid()) : nullptr) home = user->pw_dir;
  return home / ".local/share/snakepit";
}

// From where the program lies now, since a copy that was moved away counts as installed.
fs::path checkout_maps_folder() {
  std::error_code ignored;
  const fs::path folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
  for (const fs::path& root : {folder, folder.parent_path()}) {
    if (fs::exists(root / "data/maps/sand_box.map", ignored)) return root / "data/maps";
  }
  return {};
}

}  // namespace snakepit::saves
