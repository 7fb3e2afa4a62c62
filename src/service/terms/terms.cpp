#include "service/terms/terms.h"

#include <unistd.h>

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/on_exit.h"
#include "service/terms/veterans.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/data_folder.h"
#include "store/term/assignments.h"
#include "store/term/course_files.h"
#include "store/term/staff.h"
#include "store/term/veterans.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kMaxCourses = 200;
constexpr std::size_t kMaxCourseTitleBytes = 100;
constexpr int kMaxVeterans = 10;

bool is_closed(Site& site) {
  return store::is_closed(*site.host.db().read());
}

store::Title title_in(const JsonField& body, store::Title title) {
  if (body.find("name")) title.name = label_in(body, "name", kMaxCourseTitleBytes);
  if (body.find("term")) title.term = label_in(body, "term", kMaxCourseTitleBytes);
  return title;
}

void require_nothing_under_way(const store::Connection& db) {
  if (!store::has_grading_under_way(db)) return;
  throw Refusal(Reason::conflict,
                {"an upload, a tournament or a marking is still under way; let it end, or stop it",
                 "还有上传、比赛或评分没有结束；请等它结束，或把它停止"});
}

// Dates belong to the old term, and students have seen its seeds.
void copy_settings(const store::Connection& from, const store::Connection& to) {
  for (const Ruleset* ruleset : all_rulesets())
    store::set_rules(to, store::rules_in_force(from, ruleset->name));
  store::set_ladder_on(to, store::is_ladder_on(from));
  store::set_allowed_languages(to, store::allowed_languages(from));
  store::set_bot_hosts(to, store::bot_hosts(from));
  std::int64_t blank = store::assignments(to)[0].id;
  for (Assignment assignment : store::assignments(from)) {
    assignment.id = std::exchange(blank, 0);
    assignment.deadline.reset();
    store::save_assignment(to, assignment);
  }
}

}  // namespace

Terms::Terms(const Options& options) : machine_(options) {
  sites_.push_back(std::make_unique<Site>(machine_, 1));
  store::unpack_courses(options.data);
  for (const int course : store::courses_in(options.data)) {
    if (course > 1) sites_.push_front(std::make_unique<Site>(machine_, course));
  }
}

std::vector<Site*> Terms::sites() const {
  const std::lock_guard lock(mutex_);
  std::vector<Site*> all;
  all.reserve(sites_.size());
  for (const std::unique_ptr<Site>& site : sites_) all.push_back(site.get());
  return all;
}

Site& Terms::find(std::optional<std::int64_t> course, std::string_view token) const {
  const std::vector<Site*> all = sites();
  if (course) {
    if (*course < 1 || *course > std::ssize(all))
      throw_not_found(tr("course {}", "课程 {}", *course));
    return *all[all.size() - static_cast<std::size_t>(*course)];
  }
  if (all.size() == 1) return *all[0];
  return **std::ranges::max_element(all, {}, [&](Site* site) {
    return std::pair(site->accounts.account_of(token).has_value(), !is_closed(*site));
  });
}

void Terms::require_open(Site& site) {
  if (!is_closed(site)) return;
  throw Refusal(
      Reason::conflict,
      {"this term is over and read-only, so nothing was saved; choose the present term at "
       "the top of the page",
       "这个学期已经结束，只能查看，这次没有保存；请在页面顶部选择当前学期"});
}

Json Terms::list(const Caller& caller) const {
  Json courses = Json::array();
  for (Site* site : sites()) {
    const bool is_member = site->accounts.account_of(caller.token).has_value();
    const auto db = site->host.db().read();
    const bool closed = store::is_closed(*db);
    const bool has_account = caller.login && store::find_account(*db, caller.login->id);
    if (!is_member && !has_account && closed) continue;
    const store::Title title = store::course_title(*db);
    courses.push_back({{"course", site->host.course()},
                       {"name", title.name},
                       {"term", title.term},
                       {"is_closed", closed},
                       {"is_member", is_member}});
  }
  return courses;
}

int Terms::start(Site& from, const Caller& caller, const JsonField& body) {
  const store::Account& teacher = caller.teacher();
  body.allow_only({"name", "term", "close", "veterans"});
  const std::lock_guard lock(starting_);
  const std::vector<Site*> all = sites();
  const store::Title title = title_in(body, {store::course_title(*from.host.db().read()).name, ""});
  const bool is_taken = std::ranges::any_of(all, [&](Site* site) {
    const store::Title other = store::course_title(*site->host.db().read());
    return other.name == title.name && other.term == title.term;
  });
  if (title.term.empty() || is_taken) {
    throw Refusal(Reason::conflict, {"give a term that no course of this name has yet",
                                     "请填写一个这门课还没有用过的学期名称"});
  }
  if (all.size() >= kMaxCourses) {
    throw Refusal(Reason::conflict,
                  tr("a server holds up to {} courses", "一台服务器最多容纳 {} 门课", kMaxCourses));
  }
  const bool closes = flag_in(body, "close", true);
  if (closes) require_nothing_under_way(*from.host.db().read());
  const std::vector<Veteran> veterans = best_bots(
      from, caller, body.find("veterans") ? body["veterans"].integer(0, kMaxVeterans) : 0);

  const int number = static_cast<int>(all.size()) + 1;
  const std::filesystem::path file = store::course_file(machine_.options.data, number);
  const std::filesystem::path draft = store::draft_of(file);
  const OnExit tidy([&] { unlink(draft.c_str()); });
  store::make_draft(draft);
  store::Database(draft).write([&](const store::Connection& db) {
    const auto old = from.host.db().read();
    copy_settings(*old, db);
    store::set_course_title(db, title);
    for (const store::Account& each : store::staff(*old)) {
      if (each.is_teacher() && (closes || each.id == teacher.id)) store::add_account(db, each);
    }
    store::add_session(db, teacher.id, digest(caller.token));
    for (const Veteran& each : veterans)
      store::add_veteran(db, each.rules, each.snake, each.source);
    store::log_action(db, teacher.id, "start_term", {{"veterans", veterans.size()}});
  });
  store::put_in_place(draft, file);
  auto site = std::make_unique<Site>(machine_, number);
  {
    const std::lock_guard listing(mutex_);
    sites_.push_front(std::move(site));
  }
  if (!closes) return number;
  from.host.db().write([&](const store::Connection& db) {
    store::set_closed(db, true);
    store::log_action(db, teacher.id, "change_term", {{"is_closed", true}});
  });
  return number;
}

void Terms::change(Site& site, const Caller& caller, const JsonField& body) {
  const std::string& teacher = caller.teacher().id;
  body.allow_only({"name", "term", "is_closed"});
  const std::lock_guard lock(starting_);
  site.host.db().write([&](const store::Connection& db) {
    store::set_course_title(db, title_in(body, store::course_title(db)));
    if (flag_in(body, "is_closed")) require_nothing_under_way(db);
    store::set_closed(db, flag_in(body, "is_closed", store::is_closed(db)));
    store::log_action(db, teacher, "change_term", body.json());
  });
  site.ladder.wake();
}

}  // namespace snakepit::service
