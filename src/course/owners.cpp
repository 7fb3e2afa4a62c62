#include "course/owners.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "core/text.h"

namespace snakepit {
namespace {

bool is_unix_time(SnakeId id) {
  return id.number() >= 1'500'000'000 && id.number() < 2'000'000'000;
}

// "2019101404_张三 (1)" gives "张三".
std::string name_beside(std::string text) {
  for (const SnakeId id : ids_in(text)) text = replace_all(text, id.text(), " ");
  text = replace_all(text, "（", "(");
  text = text.substr(0, text.find('('));
  std::ranges::replace_if(
      text, [](char letter) { return letter == '_' || letter == '+'; }, ' ');
  const std::size_t first = text.find_first_not_of(" -.");
  if (first == std::string::npos) return "";
  return printable(text.substr(first, text.find_last_not_of(" -.") + 1 - first));
}

// A folder of a file's path, or the file itself.
struct PathPart {
  std::string path;  // up to here
  std::string name;  // without a file's ending
  std::vector<SnakeId> ids;
};

using Parts = std::vector<PathPart>;

Parts parts_of(const std::filesystem::path& file) {
  Parts parts;
  std::filesystem::path so_far;
  for (const std::filesystem::path& part : file) {
    const bool has_ending = language_of_bot(part).has_value();
    parts.push_back({so_far /= part, has_ending ? part.stem() : part, ids_in(part.string())});
  }
  return parts;
}

// Not as in "bot2026061523" or "snake_1718000000".
bool stands_as_an_id(SnakeId id, std::string_view name) {
  const std::size_t at = name.find(id.text());
  return !is_unix_time(id) && (at == 0 || at == std::string_view::npos ||
                               std::isalpha(static_cast<unsigned char>(name[at - 1])) == 0);
}

class OwnerFinder {
 public:
  OwnerFinder(std::span<const HandIn> files, const ClassList& list) : files_(files) {
    for (const Student& student : list.students) {
      known_.insert(student.id);
      const auto [entry, is_new] = by_name_.emplace(ascii_lower(student.name), student.id);
      if (!is_new) entry->second.reset();
    }
    if (!list.empty()) known_.insert(list.removed.begin(), list.removed.end());
    for (const HandIn& file : files) {
      paths_.push_back(parts_of(file.source.name));
      survey(file, paths_.back());
    }
  }

  std::vector<std::optional<Owner>> owners() const {
    std::vector<Reading> readings;
    std::set<SnakeId> have_their_own;
    for (std::size_t index = 0; index < files_.size(); ++index) {
      const Reading& reading = readings.emplace_back(read(files_[index], paths_[index]));
      if (reading.outer) have_their_own.insert(reading.outer->id);
    }
    std::vector<std::optional<Owner>> all;
    all.reserve(readings.size());
    for (Reading& reading : readings) {
      const bool is_inner = reading.inner && !have_their_own.contains(reading.inner->id);
      all.push_back(std::move(is_inner ? reading.inner : reading.outer));
    }
    return all;
  }

 private:
  struct Folder {
    std::size_t files = 0;
    std::map<SnakeId, std::size_t> ids_below{};  // with the number of files that bear each
  };

  // `inner` is a student of the roster below a folder whose number is on no roster. It holds only
  // for one who has handed in nothing else.
  struct Reading {
    std::optional<Owner> outer;
    std::optional<Owner> inner;
  };

  void survey(const HandIn& file, const Parts& parts) {
    ++origin_sizes_[file.origin];
    std::set<SnakeId> below;
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
      if (part != parts.rbegin()) {
        Folder& folder = folders_[{file.origin, part->path}];
        ++folder.files;
        for (const SnakeId id : below) ++folder.ids_below[id];
      }
      for (const SnakeId id : part->ids) {
        if (known_.contains(id) || stands_as_an_id(id, part->name)) below.insert(id);
      }
    }
    for (const SnakeId id : below) ++bearers_[id];
  }

  static bool has_own_bot(const PathPart& part, const Folder& folder) {
    return std::ranges::any_of(part.ids, [&](SnakeId id) { return folder.ids_below.contains(id); });
  }

  bool names_nobody(const HandIn& file, const PathPart& part) const {
    const auto found = folders_.find({file.origin, part.path});
    if (found == folders_.end()) return false;
    const Folder& folder = found->second;
    const bool is_whole_origin = folder.files == origin_sizes_.at(file.origin);
    if (is_whole_origin && (origin_sizes_.size() == 1 || file.is_named)) return true;
    const auto [verdict, is_new] = holds_a_class_.emplace(&folder, false);
    if (is_new) verdict->second = holds_a_class(part, folder, is_whole_origin);
    return verdict->second;
  }

  bool holds_a_class(const PathPart& part, const Folder& folder, bool is_whole_origin) const {
    const auto is_known = [&](SnakeId id) { return known_.contains(id); };
    if (has_own_bot(part, folder) || std::ranges::any_of(part.ids, is_known)) return false;
    std::size_t only_here = 0;
    for (const auto& [id, count] : folder.ids_below) {
      if (count == bearers_.at(id) && (known_.empty() || is_known(id))) ++only_here;
    }
    if (is_whole_origin || !known_.empty()) return only_here >= 2;
    return only_here >= 3 && 2 * only_here > bearers_.size();
  }

  // The roster's first, and then the one that is least like a time.
  std::optional<Owner> owner_by_id(const PathPart& part) const {
    if (part.ids.empty()) return std::nullopt;
    const auto unlikeness = [&](SnakeId id) {
      return std::tuple(!known_.contains(id), !stands_as_an_id(id, part.name),
                        looks_like_a_time(id));
    };
    Owner owner{std::ranges::min(part.ids, {}, unlikeness), name_beside(part.name)};
    if (std::ranges::any_of(part.ids, [&](SnakeId id) {
          return id != owner.id && known_.contains(id) == known_.contains(owner.id);
        })) {
      owner.doubts.push_back(tr("{} has several numbers that could be the ID",
                                "{} 里有多个可能是学号的数字", part.path));
    }
    return owner;
  }

  // As in Moodle's "Li Si_4711_assignsubmission_file".
  std::optional<Owner> owner_by_name(const PathPart& part, const Parts& parts) const {
    for (const std::string& name :
         {name_beside(part.name.substr(0, part.name.find('_'))), name_beside(part.name)}) {
      const auto found = by_name_.find(ascii_lower(name));
      if (name.empty() || found == by_name_.end() || !found->second) continue;
      Owner owner{*found->second, name};
      if (std::ranges::count(parts.back().ids, owner.id) == 0) {
        owner.doubts.push_back(tr("{} is matched to this student by name alone",
                                  "{} 只是按姓名对应到这名学生的", part.path));
      }
      return owner;
    }
    return std::nullopt;
  }

  Reading read(const HandIn& file, const Parts& parts) const {
    Reading reading;
    const PathPart* stranger = nullptr;
    for (const PathPart& part : std::span(parts).subspan(file.parents)) {
      if (names_nobody(file, part)) continue;
      const std::optional<Owner> by_id = owner_by_id(part);
      const auto folder = folders_.find({file.origin, part.path});
      const bool is_sure =
          by_id && (known_.empty() || known_.contains(by_id->id) ||
                    (folder != folders_.end() && has_own_bot(part, folder->second)));
      if (by_id && !is_sure && stranger == nullptr) {
        stranger = &part;
        reading.outer = by_id;
        reading.outer->path_from = part.path.rfind('/') + 1;
      }
      std::optional<Owner> owner = is_sure ? by_id : owner_by_name(part, parts);
      if (!owner) continue;
      owner->path_from = part.path.rfind('/') + 1;
      if (owner->name.empty() && std::ranges::count(parts.back().ids, owner->id) > 0)
        owner->name = name_beside(parts.back().name);
      if (stranger != nullptr) {
        owner->doubts.push_back(tr("{} has the number {}, which is not on the roster",
                                   "{} 里的数字 {} 不在名单中", stranger->path,
                                   reading.outer->id.text()));
      }
      (stranger != nullptr ? reading.inner : reading.outer) = std::move(owner);
      break;
    }
    return reading;
  }

  std::span<const HandIn> files_;
  std::vector<Parts> paths_;
  std::set<SnakeId> known_;
  std::map<std::string, std::optional<SnakeId>> by_name_;          // none for a name that two share
  std::map<std::pair<std::size_t, std::string>, Folder> folders_;  // by origin and path
  std::map<std::size_t, std::size_t> origin_sizes_;
  std::map<SnakeId, std::size_t> bearers_;  // how many files have each ID in their path
  mutable std::map<const Folder*, bool> holds_a_class_;
};

}  // namespace

std::vector<std::optional<Owner>> owners_of(std::span<const HandIn> files, const ClassList& list) {
  return OwnerFinder(files, list).owners();
}

std::vector<SnakeId> ids_in(std::string_view text) {
  std::vector<SnakeId> ids;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789"), text.size());
    if (const std::optional<SnakeId> id = SnakeId::find_in(text.substr(0, end))) ids.push_back(*id);
    text.remove_prefix(std::max<std::size_t>(end, 1));
  }
  return ids;
}

bool looks_like_a_time(SnakeId id) {
  const auto is_within = [&](std::int64_t unit, std::int64_t least, std::int64_t most) {
    const std::int64_t pair = id.number() / unit % 100;
    return pair >= least && pair <= most;
  };
  return is_unix_time(id) || (is_within(100'000'000, 20, 20) && is_within(10'000, 1, 12) &&
                              is_within(100, 1, 31) && is_within(1, 0, 23));
}

}  // namespace snakepit
