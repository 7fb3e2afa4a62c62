#include "course/hand_ins.h"

#include <sys/stat.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/error.h"
#include "core/names.h"
#include "core/text.h"
#include "core/zip.h"
#include "course/journal.h"
#include "course/owners.h"
#include "toolchain/bundle.h"

namespace snakepit {
namespace {

namespace fs = std::filesystem;

constexpr int kDeepestZip = 3;

std::optional<Message> why_not_a_bot(const fs::path& path, bool is_link) {
  const std::string name = path.filename();
  const std::string extension = ascii_lower(path.extension().string());
  if (path.is_absolute() || std::ranges::count(path, "..") > 0) {
    return Message{"its path leads out of the folder", "它的路径指向文件夹之外"};
  }
  if (std::ranges::count(path, "__MACOSX") > 0 || name.starts_with("._") || name == ".DS_Store") {
    return Message{"macOS adds this file; it is no bot", "这是 macOS 自动生成的文件，不是程序"};
  }
  if (is_link) return Message{"it is a link or a device, not a file", "它是链接或设备，不是文件"};
  if (language_of_bot(path)) return std::nullopt;
  if (extension == ".rar" || extension == ".7z" || extension == ".gz") {
    return Message{"only ZIP archives are opened; unpack this one first",
                   "只能打开 ZIP 压缩包；请先把它解压"};
  }
  if (language_of(path.stem()) && extension == ".txt") {
    return tr("rename it to {}; Windows may be hiding the ending .txt",
              "请改名为 {}；Windows 可能隐藏了 .txt 后缀", path.stem().string());
  }
  return Message{"it is not a source file, such as .c, .cpp or .py",
                 "它不是 .c、.cpp、.py 之类的源文件"};
}

std::set<SnakeId> ids_in_zip(std::string_view bytes, ZipAllowance& allowance) {
  std::set<SnakeId> ids;
  read_zip(bytes, allowance, [&](const ZipEntry& entry) {
    for (const SnakeId id : ids_in(entry.path)) ids.insert(id);
  });
  return ids;
}

class Collector {
 public:
  void take(const ZipEntry& file, const std::string& prefix, int depth) {
    const fs::path path = prefix + file.path;
    if (std::optional<Message> reason = why_not_a_bot(file.path, file.is_link)) {
      return hand_ins_.rejected.push_back({path, std::move(*reason)});
    }
    try {
      if (const std::optional<Language> language = language_of(path)) {
        hand_ins_.found.push_back(
            {{unused_name(path), *language, file.read(kMaxSourceBytes)}, file.modified});
      } else if (depth < kDeepestZip) {
        take_zip(file.read(kMaxZipBytes), path, file.modified, depth);
      } else {
        throw InputError(Message{"it lies inside too many other ZIPs", "它外面套了太多层 ZIP"});
      }
    } catch (const InputError& error) {
      hand_ins_.rejected.push_back({path, tr("{}", "无法读取：{}", error.message())});
    }
  }

  // One that is refused gives nothing and costs nothing, so it cannot stop the rest.
  void open_zip(std::string_view bytes, const std::string& prefix, int depth) {
    ZipAllowance after = allowance_;
    read_zip(bytes, after, [](const ZipEntry&) {});
    const ZipAllowance before = std::exchange(allowance_, after);
    ZipAllowance again = before;
    read_zip(bytes, again, [&](const ZipEntry& entry) { take(entry, prefix, depth); });
  }

  void walk(const fs::path& folder) {
    std::vector<fs::path> paths;
    for (fs::recursive_directory_iterator entry(folder,
                                                fs::directory_options::skip_permission_denied);
         entry != end(entry); ++entry) {
      const fs::path& path = entry->path();
      if (!is_directory(entry->symlink_status()) || access(path.c_str(), R_OK | X_OK) != 0) {
        paths.push_back(path);
      } else if (exists(path / kJournalName)) {  // what an earlier tournament of this folder wrote
        entry.disable_recursion_pending();
      }
      if (paths.size() > allowance_.entries) {
        throw InputError(
            tr("this holds more than {} files", "里面的文件超过了 {} 个", allowance_.entries));
      }
    }
    std::ranges::sort(paths);
    std::vector<std::string> names;
    names.reserve(paths.size());
    for (const fs::path& path : paths) names.push_back(path.lexically_relative(folder));
    names = decode_names(names);
    for (std::size_t index = 0; index < paths.size(); ++index) {
      const fs::path& path = paths[index];
      const std::string& name = names[index];
      struct stat status {};
      lstat(path.c_str(), &status);
      if (S_ISDIR(status.st_mode)) {
        hand_ins_.rejected.push_back({name, {"this folder cannot be read", "无法读取这个文件夹"}});
        continue;
      }
      take({name, 0, status.st_mtime, !S_ISREG(status.st_mode),
            [&](std::size_t max_bytes) { return read_file(path, max_bytes); }},
           "", 0);
    }
  }

  HandIns finish() { return std::move(hand_ins_); }

 private:
  void take_zip(std::string bytes, fs::path path, std::int64_t modified, int depth) {
    if (!is_one_bot(bytes)) return open_zip(bytes, path.string() + "/", depth + 1);
    ZipAllowance after = allowance_;
    const std::set<SnakeId> ids = ids_in_zip(bytes, after);
    allowance_ = after;
    // Its owner may be named only inside.
    if (!ids.empty() && ids_in(path.string()).empty()) path /= ids.begin()->text() + ".zip";
    hand_ins_.found.push_back({{unused_name(path), Language::zip, std::move(bytes)}, modified});
  }

  // A ZIP can hold one path twice, and a teacher must be able to tell the two apart.
  std::string unused_name(const fs::path& path) {
    const int count = ++times_seen_[path];
    if (count == 1) return path;
    return unused_name(path.parent_path() / fmt::format("{} ({}){}", path.stem().string(), count,
                                                        path.extension().string()));
  }

  std::map<std::string, int> times_seen_;
  ZipAllowance allowance_;
  HandIns hand_ins_;
};

}  // namespace

void HandIns::add(const fs::path& origin, HandIns more) {
  const fs::path prefix = (origin / "").lexically_normal().parent_path();
  const std::size_t number = found.empty() ? 1 : found.back().origin + 1;
  for (HandIn& file : more.found) {
    file.source.name = prefix / file.source.name;
    file.origin = number;
    file.parents = static_cast<std::size_t>(std::ranges::distance(prefix.parent_path()));
    found.push_back(std::move(file));
  }
  for (Rejection& left : more.rejected) {
    left.file = prefix / left.file;
    rejected.push_back(std::move(left));
  }
}

bool is_one_bot(std::string_view zip) {
  const std::optional<Bundle> bundle =
      zip.size() > kMaxSourceBytes ? std::nullopt : Bundle::in(zip);
  ZipAllowance allowance;
  return bundle && bundle->hangs_together() && ids_in_zip(zip, allowance).size() <= 1;
}

HandIns hand_ins_in_folder(const fs::path& folder) {
  Collector collector;
  if (access(folder.c_str(), R_OK | X_OK) != 0)
    throw InputError(Message{"this folder cannot be read", "无法读取这个文件夹"});
  collector.walk(folder);
  return collector.finish();
}

HandIns hand_ins_in_zip(std::string_view bytes) {
  if (!is_zip(bytes))
    throw InputError(Message{"this is not a ZIP file; unpack it, and zip the folder again",
                             "这不是 ZIP 文件；请先解压，再把文件夹压缩成 ZIP"});
  Collector collector;
  collector.open_zip(bytes, "", 1);
  return collector.finish();
}

}  // namespace snakepit
