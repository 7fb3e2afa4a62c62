#include <memory>
#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/text_table.h"
#include "core/error.h"
#include "core/text.h"
#include "course/roster.h"
#include "sheets/sheet_reader.h"

namespace snakepit {
namespace roster_command {

constexpr const char* kExamples =
    R"(FILE is CSV, xlsx or xls, with a column of IDs and if you like of names and classes. The
Teacher page imports the same files.

Examples:
  snakepit roster check class.xlsx
  snakepit roster check class.csv --json)";

struct Options {
  std::string action;
  std::string file;
  bool json = false;
};

Status run(const Options& options) {
  if (options.action != "check") {
    throw InputError(tr("the action is check, as in `snakepit roster check FILE`, not {}",
                        "操作是 check，即 `snakepit roster check 文件`，而不是 {}",
                        quote(options.action)));
  }
  const std::string bytes = read_file(options.file, kMaxSheetFileBytes);
  const Roster roster = at_place(options.file, [&] { return read_roster(bytes); });
  const bool in_chinese = console::user_reads_chinese();
  if (options.json) {
    console::emit(json_text(roster_json(roster, in_chinese)) + "\n");
  } else {
    TextTable table{{"id", "name", "class"}};
    for (const Student& student : roster.students) {
      table.push_back({student.id.text(), student.name, student.group});
    }
    print_table(table);
    console::say(
        fmt::format("{} students, {} problems", roster.students.size(), roster.problems.size()));
  }
  console::flush();
  for (const Roster::Problem& problem : roster.problems) {
    console::note(options.file + ": " + problem.message.in(in_chinese));
  }
  return roster.problems.empty() ? Status::done : Status::bad_input;
}

}  // namespace roster_command

void add_roster_command(CLI::App& parent) {
  using namespace roster_command;
  Command command(parent, "roster", "Show how a class list is read, and what is wrong in it",
                  kExamples);
  const auto options = std::make_shared<Options>();
  command.argument("ACTION", options->action, "check");
  command.argument("FILE", options->file, "The class list");
  command.flag("--json", options->json, "Print the students and the problems as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
