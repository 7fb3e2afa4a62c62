#include "course/claims.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "core/error.h"
#include "core/text.h"
#include "game/position_json.h"

namespace snakepit {
namespace {

// How surely a file is the bot that its student meant, the surest first.
enum class Likelihood : std::uint8_t {
  chosen,
  given,
  named_after_them,
  plain,
  misnamed,
  borrowed,
  stray
};

bool is_example_id(SnakeId id) {
  return std::ranges::count(kExampleIds, id) > 0;
}

bool has_example_name(const std::filesystem::path& path) {
  constexpr std::array<std::string_view, 9> kNames{"demo",    "rand",        "forager",
                                                   "starter", "template",    "example",
                                                   "sample",  "starter2025", "simple2025"};
  // A course site may put the student's name in front.
  const std::string stem = ascii_lower(path.stem().string());
  const std::string_view name = trim(std::string_view(stem).substr(0, stem.find('(')));
  return std::ranges::count(kNames, name.substr(name.find_last_of("_- ") + 1)) > 0;
}

class ClaimMaker {
 public:
  ClaimMaker(const ClassList& list, const Choices& choices)
      : choices_(choices), removed_(list.removed.begin(), list.removed.end()) {
    for (const Student& student : list.students) roster_.insert(student.id);
  }

  Claims make(HandIns hand_ins, std::vector<std::optional<Owner>> owners) {
    claims_.rejected = std::move(hand_ins.rejected);
    for (std::size_t index = 0; index < owners.size(); ++index) {
      const auto choice = choices_.find(hand_ins.found[index].source.name);
      std::optional<SnakeId> given = hand_ins.found[index].id;
      has_owners_ = has_owners_ || given || owners[index];
      if (choice != choices_.end() && choice->second) given = choice->second;
      std::optional<Owner>& owner = owners[index];
      if (given) owner = Owner{*given, owner && owner->id == given ? owner->name : ""};
      if (owner && students_.insert(owner->id).second) ++years_[year_of(owner->id)];
    }
    for (std::size_t index = 0; index < owners.size(); ++index)
      take(std::move(hand_ins.found[index]), std::move(owners[index]));
    for (auto& [id, files] : files_) claims_.by_id.push_back(claim_on(id, std::move(files)));
    if (!has_owners_ && made_up_ > 0) {
      claims_.doubts.push_back(
          {std::nullopt, tr("no file or folder is named after a student, so {} IDs are made up",
                            "没有文件或文件夹是以学号命名的，所以 {} 个学号是编造的", made_up_)});
    }
    return std::move(claims_);
  }

 private:
  struct Candidate {
    Claim::File file;
    std::string name;
    Likelihood likelihood;
  };

  static std::int64_t year_of(SnakeId id) { return id.number() / 1'000'000; }

  void take(HandIn file, std::optional<Owner> owner) {
    const auto choice = choices_.find(file.source.name);
    const bool is_chosen = choice != choices_.end();
    const auto reject = [&](Message reason) {
      claims_.rejected.push_back(
          {file.source.name, std::move(reason), owner ? std::optional(owner->id) : std::nullopt});
    };
    if (is_chosen && !choice->second)
      return reject({"the teacher left it out", "老师决定不让它参赛"});
    if (!owner && has_owners_ && !file.is_named) {
      claims_.doubts.push_back({std::nullopt, tr("{} names no student, and does not play",
                                                 "{} 对应不到任何学生，不参赛", file.source.name)});
      return reject({"neither its name nor its folder's holds a ten-digit ID",
                     "文件名和所在文件夹的名字里都没有 10 位学号"});
    }
    if (owner && !is_chosen && removed_.contains(owner->id))
      return reject({"its student was taken off the roster", "这名学生已从名单中移除"});

    Candidate candidate{{}, owner ? owner->name : "", Likelihood::given};
    if (!owner) {
      owner = make_up_owner();
    } else if (is_chosen) {
      candidate.likelihood = Likelihood::chosen;
    } else if (!file.id) {
      candidate.likelihood = likelihood_of(file.source.name, *owner);
      doubt_id(*owner);
    }
    candidate.file = {std::move(file), std::move(owner->doubts)};
    files_[owner->id].push_back(std::move(candidate));
    if (files_.size() > kMaxContestants)
      throw InputError(
          tr("a tournament takes up to {} bots", "一场比赛最多 {} 个程序", kMaxContestants));
  }

  Owner make_up_owner() {
    Owner owner{
        made_up_id([&](SnakeId id) { return students_.contains(id) || files_.contains(id); }), ""};
    ++made_up_;
    if (has_owners_) owner.doubts.push_back({"this ID is made up", "这个学号是编造的"});
    return owner;
  }

  Likelihood likelihood_of(const std::filesystem::path& path, Owner& owner) const {
    Likelihood likelihood = Likelihood::plain;
    const auto doubt = [&](Likelihood lower, const char* english, const char* chinese, SnakeId id) {
      owner.doubts.push_back(tr(english, chinese, path.string(), id.text()));
      likelihood = std::max(likelihood, lower);
    };
    for (const SnakeId id : ids_in(path.string().substr(owner.path_from))) {
      if (id == owner.id) continue;
      if (students_.contains(id) || roster_.contains(id)) {
        doubt(Likelihood::borrowed, "{} is named after a classmate, {}", "{} 用的是同学 {} 的学号",
              id);
      } else if (is_example_id(id)) {
        doubt(Likelihood::misnamed,
              "{} is named after the example's ID, and may look for that snake in place of its own",
              "{} 用的是示例的学号，程序可能找不到自己的蛇", id);
      }
    }
    if (has_example_name(path))
      doubt(Likelihood::borrowed, "{} has the name of an example", "{} 与示例程序同名", owner.id);
    if (likelihood != Likelihood::plain) return likelihood;
    const std::vector<SnakeId> ids = ids_in(path.filename().string());
    // A saved web page brings scripts, and a shortcut may be named after its owner too.
    const std::optional<Language> language = language_of(path);
    if (language == Language::url) return Likelihood::stray;
    if (std::ranges::count(ids, owner.id) > 0) return Likelihood::named_after_them;
    if (language == Language::javascript) return Likelihood::stray;
    if (!ids.empty()) {
      owner.doubts.push_back(tr("{} has the number {}, but its folder decides whose it is",
                                "{} 的文件名里有数字 {}，但归属以文件夹为准", path.string(),
                                ids[0].text()));
    }
    return Likelihood::plain;
  }

  void doubt_id(Owner& owner) const {
    if (!roster_.empty()) {
      if (!roster_.contains(owner.id))
        owner.doubts.push_back({"this ID is not on the roster", "这个学号不在名单中"});
    } else if (2 * years_.at(year_of(owner.id)) <= students_.size()) {  // it is unlike the others
      if (is_example_id(owner.id)) {
        owner.doubts.push_back({"this is the example's ID", "这是示例的学号"});
      } else if (looks_like_a_time(owner.id)) {
        owner.doubts.push_back(
            {"this may be a date or a time, and no ID", "这可能是日期或时间，而不是学号"});
      }
    }
  }

  // Where the times are equal, "a (2).c" counts as newer than "a (1).c", and that than "a.c".
  static Claim claim_on(SnakeId id, std::vector<Candidate> files) {
    std::ranges::sort(files, std::greater(), [](const Candidate& each) {
      const HandIn& file = each.file.hand_in;
      const std::string_view path = file.source.name;
      const auto depth = each.likelihood == Likelihood::given ? 0 : std::ranges::count(path, '/');
      return std::tuple(-static_cast<int>(each.likelihood), -depth, file.modified, path.size(),
                        path);
    });
    Claim claim{.id = id, .is_chosen = files[0].likelihood == Likelihood::chosen};
    for (Candidate& each : files) {
      if (each.likelihood == files[0].likelihood) ++claim.eligible;
      if (claim.name.empty()) claim.name = each.name;
      claim.files.push_back(std::move(each.file));
    }
    return claim;
  }

  const Choices& choices_;
  std::set<SnakeId> removed_;
  std::set<SnakeId> roster_;
  std::set<SnakeId> students_;                 // who have a file
  std::map<std::int64_t, std::size_t> years_;  // how many of their IDs begin alike
  std::map<SnakeId, std::vector<Candidate>> files_;
  bool has_owners_ = false;
  std::size_t made_up_ = 0;
  Claims claims_;
};

}  // namespace

Json choices_json(const Choices& choices) {
  Json json = Json::object();
  for (const auto& [path, id] : choices) json[path] = id ? Json(id->text()) : Json();
  return json;
}

Choices read_choices(const JsonField& root) {
  Choices choices;
  for (const std::string& path : root.keys())
    choices[path] = root.find(path) ? std::optional(read_id(root[path])) : std::nullopt;
  return choices;
}

void check_choices(const Choices& choices, std::span<const std::string> paths) {
  const std::set<std::string_view> known(paths.begin(), paths.end());
  std::set<SnakeId> served;
  for (const auto& [path, id] : choices) {
    if (!known.contains(path))
      throw InputError(
          tr("{} is not among the bots' files", "程序文件里没有 {}", quote(path, 200)));
    if (id && !served.insert(*id).second)
      throw InputError(tr("two files are chosen for {}", "为 {} 选了两个文件", id->text()));
  }
}

Claims claims_on(HandIns hand_ins, const ClassList& list, const Choices& choices) {
  std::vector<std::string> paths;
  paths.reserve(hand_ins.found.size());
  for (const HandIn& file : hand_ins.found) paths.push_back(file.source.name);
  check_choices(choices, paths);
  std::vector<std::optional<Owner>> owners = owners_of(hand_ins.found, list);
  return ClaimMaker(list, choices).make(std::move(hand_ins), std::move(owners));
}

}  // namespace snakepit
