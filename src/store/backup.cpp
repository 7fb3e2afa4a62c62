#include "store/backup.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/stat.h>

#include <algorithm>
#include "core/error.h"
#include "core/files.h"
#include "core/on_exit.h"
#include "store/data_folder.h"
#include "store/schema.h"
#include "store/term/course_files.h"

namespace snakepit::store {
namespace {

namespace fs = std::filesystem;

// "snakepit-2026-06-30-235959.db", with a number if that is taken.
fs::path dated_file(const fs::path& folder, std::string_view stem) {
  const std::string name = fmt::format("{}-{:%F-%H%M%S}", stem, fmt::localtime(std::time(nullptr)));
  fs::path path = folder / (name + ".db");
  for (int number = 2; exists(path); ++number)
    path = folder / fmt::format("{}-{}.db", name, number);
  return path;
}

bool starts_as_database(const fs::path& file) {
  return read_small_file(file).starts_with("SQLite format 3");
}

Connection open_course(const fs::path& file) {
  Connection db(file, Connection::Use::look);
  check_schema(db, file);
  if (db.number("PRAGMA user_version") == 0)
    throw InputError(tr("{}: this database is empty", "{}：这个数据库是空的", file.string()));
  // SQLite would take what is missing from the last page for zeros.
  if (static_cast<std::int64_t>(file_size(file)) % db.number("PRAGMA page_size") != 0)
    throw Damaged("it ends within a page");
  return db;
}

void check_backup_target(const fs::path& target, const fs::path& source) {
  check_target(target, {".db", "SQLite format 3", "a backup"});
  if (!exists(target) || (is_regular_file(target) && fs::is_empty(target))) return;
  if (equivalent(target, source) || fs::exists(target.string() + "-wal") ||
      std::ranges::any_of(courses_in(target.parent_path()), [&](int course) {
        return target == course_file(target.parent_path(), course);
      })) {
    throw InputError(tr("{}: this is a course's own database; name another file",
                        "{}：这是课程正在使用的数据库；请指定别的文件", target.string()));
  }
  if (!is_regular_file(target) || !starts_as_database(target))
    throw InputError(tr("{}: this is not a backup, and will not be overwritten with one",
                        "{}：这不是备份文件，不会被备份覆盖", target.string()));
  check_schema(Connection(target, Connection::Use::look), target);
}

CopyReport write_copy(const fs::path& source, const fs::path& draft) try {
  const Connection original = open_course(source);
  const Connection copy(draft);
  copy.run_script("PRAGMA journal_mode = OFF");
  original.copy_into(copy);
  copy.run_script("PRAGMA journal_mode = DELETE");  // so that it is one file, wherever it is opened
  if (const std::string verdict = copy.text("PRAGMA integrity_check(1)"); verdict != "ok")
    throw Damaged(verdict);
  return {
      "", static_cast<std::int64_t>(file_size(draft)), copy.number("SELECT count(*) FROM accounts"),
      copy.number("SELECT count(*) FROM versions"), copy.number("SELECT count(*) FROM matches")};
} catch (const Damaged&) {
  throw InputError(
      tr("{}: this database is damaged or cut short; copy it again, or use an earlier backup",
         "{}：这个数据库已损坏或不完整；请重新复制，或使用更早的备份", source.string()));
}

// `make_way` runs once the copy is known to be sound, and may add to it.
template <typename MakeWay>
CopyReport copy_course(const fs::path& source, const fs::path& target, MakeWay make_way) {
  const fs::path draft = draft_of(target);
  clear_stale_drafts(absolute(target).parent_path());
  const OnExit tidy([&] { unlink(draft.c_str()); });
  const Descriptor in_use = make_draft(draft);
  CopyReport report = write_copy(source, draft);
  make_way(draft, report);
  put_in_place(draft, target);
  report.file = target;
  return report;
}

void pack_later_courses(const fs::path& data, const fs::path& backup, CopyReport& report) {
  for (const int course : courses_in(data)) {
    if (course == 1) continue;
    const fs::path draft = draft_of(backup);
    const OnExit tidy([&] { unlink(draft.c_str()); });
    const Descriptor in_use = make_draft(draft);
    const CopyReport part = write_copy(course_file(data, course), draft);
    pack_course(Connection(backup), course, draft);
    report.accounts += part.accounts;
    report.versions += part.versions;
    report.matches += part.matches;
  }
  report.bytes = static_cast<std::int64_t>(file_size(backup));
}

// Root restores for the service's user.
void give_to_owner_of(const Descriptor& folder, const fs::path& file) {
  struct stat status {};
  if (geteuid() == 0 && fstat(folder.get(), &status) == 0)
    checked(lchown(file.c_str(), status.st_uid, status.st_gid), "hand over " + file.string());
}

}  // namespace

CopyReport back_up(const fs::path& data, fs::path target) {
  const fs::path source = database_in(data);
  if (access(source.c_str(), R_OK) != 0) {
    throw InputError(
        tr("{}: cannot read it: {}; give the server's --data folder, as its user or with sudo",
           "{}：无法读取：{}；请给出服务器的 --data 文件夹，并以它的用户身份或用 sudo 运行",
           source.string(), std::generic_category().message(errno)));
  }
  if (is_directory(target)) target = dated_file(target, "snakepit");
  check_backup_target(target, source);
  return copy_course(
      source, weakly_canonical(absolute(target)),
      [&](const fs::path& draft, CopyReport& report) { pack_later_courses(data, draft, report); });
}

CopyReport restore(const fs::path& data, const fs::path& backup) {
  if (access(backup.c_str(), R_OK) != 0) {
    throw InputError(tr("{}: cannot read it: {}", "{}：无法读取：{}", backup.string(),
                        std::generic_category().message(errno)));
  }
  if (!is_regular_file(backup) || !starts_as_database(backup)) {
    throw InputError(
        tr("{}: this is not a file that `snakepit backup` wrote; if it is packed, unpack it",
           "{}：这不是 `snakepit backup` 写出的文件；如果是压缩包，请先解压", backup.string()));
  }
  const Descriptor lock = claim_folder(data);
  const fs::path database = database_in(data);
  const fs::path aside = dated_file(data, "before-restore");
  CopyReport report =
      copy_course(backup, database, [&](const fs::path& draft, CopyReport& /*report*/) {
        give_to_owner_of(lock, draft);
        // An old log would be taken for the new file's.
        std::vector<int> courses = courses_in(data);
        std::ranges::reverse(courses);  // so that being cut off leaves no gap
        for (const int course : courses) {
          const std::string from = course_file(data, course);
          const std::string to =
              aside.string() + (course == 1 ? "" : fmt::format(".course-{}.db", course));
          for (const std::string ending : {"", "-wal", "-shm"}) {
            if (fs::exists(from + ending)) fs::rename(from + ending, to + ending);
          }
        }
      });
  if (exists(aside)) report.set_aside = aside;
  return report;
}

}  // namespace snakepit::store
