// `backup` and its inverse, `restore`.

#include <fmt/core.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "cli/console.h"
#include "core/files.h"
#include "core/json.h"
#include "store/backup.h"
#include "store/data_folder.h"

namespace snakepit {
namespace backup_command {

constexpr const char* kBackupExamples =
    R"(The server may be running. The file holds all sources, grades and password hashes.

Examples:
  snakepit backup --data snakepit-data week-8.db
  sudo snakepit backup --data /var/lib/snakepit /var/backups/     named after the time)";

constexpr const char* kRestoreExamples =
    R"(Stop the server first. The database that was there is kept under another name.

Examples:
  snakepit restore --data snakepit-data week-8.db)";

struct Options {
  std::optional<std::string> data;
  std::string file;
  bool json = false;

  std::string folder() const { return data.value_or(store::kUsualDataFolder); }
};

Status tell(const Options& options, const store::CopyReport& report) {
  if (options.json) {
    console::emit(
        json_text({{"file", report.file.string()},
                   {"bytes", report.bytes},
                   {"accounts", report.accounts},
                   {"versions", report.versions},
                   {"matches", report.matches},
                   {"set_aside", report.set_aside ? Json(report.set_aside->string()) : Json()}}) +
        "\n");
    return Status::done;
  }
  console::say(fmt::format(
      "Wrote and checked {} ({:.1f} MB). Accounts: {}. Versions of bots: {}. Games: {}.",
      report.file.string(), static_cast<double>(report.bytes) / kMegabyte, report.accounts,
      report.versions, report.matches));
  if (report.set_aside)
    console::say("The database that was there is now " + report.set_aside->string());
  return Status::done;
}

std::shared_ptr<Options> add_options(Command& command, const std::string& file_help) {
  auto options = std::make_shared<Options>();
  command.argument("FILE", options->file, file_help);
  command.option("--data DIR", options->data, "The server's folder; ./snakepit-data if not given");
  command.flag("--json", options->json, "Print what the copy holds as JSON");
  return options;
}

}  // namespace backup_command

void add_backup_command(CLI::App& parent) {
  using namespace backup_command;
  Command command(parent, "backup", "Copy a whole course into one file", kBackupExamples);
  command.on_run([options = add_options(command, "The file to write, or a folder for it")] {
    return tell(*options, store::back_up(options->folder(), options->file));
  });
}

void add_restore_command(CLI::App& parent) {
  using namespace backup_command;
  Command command(parent, "restore", "Bring a course back from a backup", kRestoreExamples);
  command.on_run([options = add_options(command, "What `backup` wrote")] {
    return tell(*options, store::restore(options->folder(), options->file));
  });
}

}  // namespace snakepit
