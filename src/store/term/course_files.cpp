#include "store/term/course_files.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "core/files.h"
#include "core/on_exit.h"
#include "core/sizes.h"
#include "store/data_folder.h"

namespace snakepit::store {
namespace {

constexpr std::string_view kCoursePrefix = "course-";
constexpr std::size_t kPackedPartBytes = 16 * kMegabyte;
constexpr std::size_t kMaxExportBytes = 1000 * kMegabyte;

}  // namespace

std::filesystem::path course_file(const std::filesystem::path& folder, int course) {
  return course == 1 ? database_in(folder) : folder / fmt::format("{}{}.db", kCoursePrefix, course);
}

std::vector<int> courses_in(const std::filesystem::path& folder) {
  std::vector<int> courses{1};
  while (exists(course_file(folder, courses.back() + 1))) courses.push_back(courses.back() + 1);
  return courses;
}

void pack_course(const Connection& backup, int course, const std::filesystem::path& file) {
  backup.run("DELETE FROM packed_courses WHERE course = ?", course);
  std::ifstream input(file, std::ios::binary);
  input.exceptions(std::ios::badbit);
  std::string part(kPackedPartBytes, '\0');
  while (input.read(part.data(), std::ssize(part)).gcount() > 0) {
    backup.run("INSERT INTO packed_courses VALUES (?, ?)", course,
               Blob{{part.data(), static_cast<std::size_t>(input.gcount())}});
  }
}

void unpack_courses(const std::filesystem::path& folder) {
  const Connection first(database_in(folder));
  const std::vector<int> packed =
      first.query("SELECT DISTINCT course FROM packed_courses").all([](const Query& row) {
        return row.integer(0);
      });
  for (const int course : packed) {
    const std::filesystem::path file = course_file(folder, course);
    if (exists(file)) continue;
    const std::filesystem::path draft = draft_of(file);
    const Descriptor output = make_draft(draft);
    for (Query row = first.query("SELECT bytes FROM packed_courses WHERE course = ? ORDER BY rowid",
                                 course);
         row.next();)
      write_all(output.get(), row.text(0), "write " + draft.string());
    put_in_place(draft, file);
  }
  if (!packed.empty()) first.run("DELETE FROM packed_courses");
}

std::string course_for_export(const Database& db) {
  const std::filesystem::path draft = draft_of(db.file());
  const OnExit tidy([&] { unlink(draft.c_str()); });
  const Descriptor in_use = make_draft(draft);
  {
    const Connection copy(draft);
    Connection(db.file()).copy_into(copy);
    copy.run_script(
        "PRAGMA journal_mode = DELETE; DELETE FROM sessions; DELETE FROM codes; "
        "DELETE FROM invitations; UPDATE accounts SET password_hash = ''; DELETE FROM veterans; "
        // A final that is not over would give its end away.
        "DELETE FROM finals WHERE status != 2; "
        "DELETE FROM final_games WHERE final NOT IN (SELECT id FROM finals); "
        "DELETE FROM final_players WHERE final NOT IN (SELECT id FROM finals); "
        "DELETE FROM replays WHERE match IN (SELECT id FROM matches "
        "WHERE kind NOT IN ('tournament', 'marking')); VACUUM");
  }
  return read_file(draft, kMaxExportBytes);
}

}  // namespace snakepit::store
