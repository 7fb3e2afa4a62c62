// An upload, from its arrival to its answer.

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/log.h"
#include "core/text.h"
#include "service/submissions/receipt.h"
#include "service/submissions/submissions.h"
#include "service/submissions/upload_name.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

using store::Connection;
using Verdict = Submissions::Verdict;

constexpr std::size_t kMaxStoredSourceBytes = 200 * kMegabyte;  // for each account
constexpr std::size_t kMaxWaitingUploads = 5;                   // likewise

Source source_in(std::string_view file_name, std::string_view bytes, SnakeId owner,
                 std::span<const Language> allowed, bool only_tries) {
  const std::string name = checked_upload_name(file_name, owner, allowed, only_tries);
  if (bytes.size() > kMaxSourceBytes) {
    throw Refusal(Reason::too_large,
                  tr("{} is larger than the limit of {} MB", "{} 超过了 {} MB 的上限", name,
                     kMaxSourceBytes / kMegabyte));
  }
  return {name, language_of_bot(name).value(), std::string(bytes)};
}

bool has_protocol(const Ruleset& game, std::string_view name) {
  const Dialect dialect = dialect_named(name);
  return name_of(dialect) == name &&
         (dialect == Dialect::with_has_key ? !game.replaces.empty()
                                           : game.dialect_probes != nullptr);
}

// A rejection is only believed if this run of the server found a mistake in the source. The
// compiler may have been too busy, or have changed since.
std::optional<store::Version> twin_of(const Connection& db, const std::string& account,
                                      const std::string& ruleset, const Source& source,
                                      std::int64_t started) {
  for (const store::Version& version : store::versions_like(db, account, ruleset, source)) {
    if (version.compiled || version.is_queued ||
        (version.created >= started && !parse_json(version.report)["diagnostics"].empty()))
      return version;
  }
  return std::nullopt;
}

// A version that was handed in on time and replaced does not count again if it comes back late.
bool is_too_late(const Json& receipt, const Assignment& assignment, std::int64_t received) {
  return receipt["status"] == "late" ||
         (receipt["status"] == "replaced" && !receipt["deadline"].is_null() &&
          received > assignment.late.closes(receipt["deadline"].get<std::int64_t>()));
}

Submissions::Judged outcome_of(const Connection& db, const store::Build& build,
                               const std::optional<Builds::Trouble>& trouble, const Caller& caller,
                               bool only_tries, bool is_new) {
  const bool in_chinese = caller.in_chinese;
  const store::Version version = store::find_version(db, build.account, build.number).value();
  Json json = report_json(version.report, in_chinese);
  json["version"] = version.number;
  json["is_new"] = is_new;
  json["active_version"] = or_null(store::active_version(db, build.account, version.rules));
  json["protocol"] = protocol_json(store::source_of(db, build.account, build.number));
  const Assignment assignment = assignment_of(db, caller, version.rules, build.account);
  json["receipt"] = receipt_json(db, build.account, version, assignment);
  if (version.is_queued && trouble) {
    json["error"] =
        tr("version {} is saved, with the time that it arrived, and will be compiled as "
           "soon as the server can. Tell the teacher: {}",
           "版本 {} 已保存，提交时间以收到时为准，服务器恢复后会自动编译。请告诉老师：{}",
           version.number, trouble->cause)
            .in(in_chinese);
    return {trouble->is_disk_full ? Verdict::disk_is_full : Verdict::host_failed, json};
  }
  if (!only_tries && is_too_late(json["receipt"], assignment, caller.received)) {
    json["warnings"].push_back(
        Message{"Your deadline has passed, so this version does not count for this assignment.",
                "你的截止时间已过，这个版本不计入这次作业。"}
            .in(in_chinese));
  }
  return {version.compiled ? Verdict::compiles : Verdict::does_not_compile, json};
}

}  // namespace

void Submissions::check_allowance(const std::string& account) {
  if (builds_.load_of(account) >= kMaxWaitingUploads) {
    throw Refusal(Reason::too_often,
                  {"your earlier uploads are still being compiled; wait for them",
                   "你之前上传的文件还在编译，请稍候"},
                  2);
  }
  uploads_.take(account);
  if (std::cmp_greater(store::source_bytes_of(*host_.db().read(), account),
                       kMaxStoredSourceBytes)) {
    throw Refusal(Reason::too_large,
                  tr("your versions have filled the {} MB that an account has",
                     "你的各个版本已占满每个账号 {} MB 的空间", kMaxStoredSourceBytes / kMegabyte));
  }
}

void Submissions::upload(const Caller& caller, std::string_view file_name, std::string_view bytes,
                         const RulesetName& ruleset, std::string_view protocol,
                         WhenBuilt when_built, Wishes wishes) {
  const store::Account& account = caller.account();
  const Ruleset& game = *host_.rules(ruleset).ruleset;
  if (!protocol.empty() && !has_protocol(game, protocol))
    throw InputError(
        tr("{} has no protocol {}", "{} 规则没有 {} 这种输入格式", game.name, quote(protocol)));
  const std::vector<Language> allowed = host_.languages(game);
  Source source = source_in(file_name, bytes, account.snake, allowed, wishes.only_tries);
  source.protocol = protocol;
  store::Version version{0, std::string(game.name), source.name, false, caller.received, ""};
  if (wishes.only_tries) version.handed_in.reset();
  check_allowance(account.id);
  check_language_inside(source, allowed);
  games_.note_activity();
  store::Database& db = host_.db();
  const std::optional<store::Version> twin =
      wishes.reuses ? twin_of(*db.read(), account.id, version.rules, source, started_)
                    : std::nullopt;
  const store::Build build = db.write([&](const Connection& writer) {
    // Even the active one is chosen anew, since a later upload may be waiting to replace it.
    if (twin && !wishes.only_tries)
      store::set_active_version(writer, account.id, *twin, caller.received);
    store::Build stored = twin ? store::build_of(writer, account.id, twin->number)
                               : store::add_version(writer, account.id, version, source);
    store::set_last_version(writer, account.id, stored.number);
    return stored;
  });
  log_event(fmt::format("{}: version {} is received{}{}, with SHA-256 {}", account.id, build.number,
                        twin ? " again" : "", wishes.only_tries ? " to be tried only" : "",
                        sha256(bytes)));
  if (twin && !wishes.only_tries) ladder_.wake();
  // A twin too is answered in its turn, so that its trial game is over.
  builds_.submit(build, [&db, tell = std::move(when_built), caller, wishes, is_new = !twin](
                            const store::Build& built,
                            const std::optional<Builds::Trouble>& trouble) {
    tell([&] { return outcome_of(*db.read(), built, trouble, caller, wishes.only_tries, is_new); });
  });
}

}  // namespace snakepit::service
