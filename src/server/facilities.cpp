#include "server/facilities.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "core/text.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

namespace fs = std::filesystem;

constexpr const char* kDatabaseFile = "snakepit.db";

// SQLite gives its other files the mode of this one.
void make_private_file(const fs::path& path) {
  const Descriptor file(
      checked(open(path.c_str(), O_CREAT | O_RDONLY | O_CLOEXEC, 0600), "make " + path.string()));
}

Descriptor claim_folder(const fs::path& data) {
  if (tool_for(Language::c).can_read(data)) {
    throw InputError(data.string() +
                     ": compilers can read this place, and so could a bot's #include; choose a "
                     "--data folder elsewhere, such as /var/lib/snakepit");
  }
  std::error_code error;
  if (fs::create_directories(data, error)) chmod(data.c_str(), 0700);
  if (error) {
    throw InputError(fmt::format("{}: cannot make the folder: {}", data.string(), error.message()));
  }
  Descriptor folder(
      checked(open(data.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "open " + data.string()));
  if (flock(folder.get(), LOCK_EX | LOCK_NB) != 0) {
    throw std::runtime_error(data.string() + ": another snakepit is serving this folder");
  }
  make_private_file(data / kDatabaseFile);
  mkdir((data / "cache").c_str(), 0700);
  return folder;
}

}  // namespace

Facilities::Facilities(const fs::path& data, Trust trust)
    : sandbox_(trust),
      lock_(claim_folder(data)),
      db_(data / kDatabaseFile),
      compiler_(sandbox_, Cache(absolute(data) / "cache")) {}

Entrant Facilities::entrant_of(const std::string& account, int version, SnakeId id) {
  const Source source = store::source_of(*db_.read(), account, version);
  try {
    return Entrant::built(compiler_, source, id);
  } catch (const InputError&) {
    throw NoLongerCompiles(fmt::format(
        "version {} of {} no longer compiles here; its owner should upload it again to see why",
        version, account));
  }
}

void log_failure(std::string_view doing, const std::exception& error) {
  const std::string line = printable(fmt::format("snakepit: {}: {}\n", doing, error.what()));
  std::fputs(line.c_str(), stderr);
}

}  // namespace snakepit::server
