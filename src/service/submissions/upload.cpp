// An upload, from its arrival to its answer.

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/log.h"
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

Source source_in(std::string_view file_name, std::string_view bytes, SnakeId owner) {
  const std::string name = checked_upload_name(file_name, owner);
  if (bytes.size() > kMaxSourceBytes) {
    throw Refusal(Reason::too_large,
                  tr("{} is larger than the limit of {} MB", "{} 超过了 {} MB 的上限", name,
                     kMaxSourceBytes / kMegabyte));
  }
  return {name, language_of(name).value(), std::string(bytes)};
}

Submissions::Judged outcome_of(const Connection& db, const store::Build& build,
                               const std::optional<Builds::Trouble>& trouble,
                               const Caller& caller) {
  const bool in_chinese = caller.in_chinese;
  const store::Version version = store::find_version(db, build.account, build.number).value();
  Json json = report_json(version.report, in_chinese);
  json["version"] = version.number;
  json["active_version"] = or_null(store::active_version(db, build.account, version.rules));
  json["protocol"] = protocol_json(store::source_of(db, build.account, build.number));
  json["receipt"] = receipt_json(db, build.account, version,
                                 assignment_of(db, caller, version.rules, build.account));
  if (version.is_queued && trouble) {
    json["error"] =
        tr("version {} is saved, with the time that it arrived, and will be compiled as "
           "soon as the server can. Tell the teacher: {}",
           "版本 {} 已保存，提交时间以收到时为准，服务器恢复后会自动编译。请告诉老师：{}",
           version.number, trouble->cause)
            .in(in_chinese);
    return {trouble->is_disk_full ? Verdict::disk_is_full : Verdict::host_failed, json};
  }
  if (json["receipt"]["status"] == "late") {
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
                         WhenBuilt when_built) {
  const store::Account& account = caller.account();
  const Ruleset& game = *host_.rules(ruleset).ruleset;
  if (!protocol.empty() &&
      (game.dialect_probes == nullptr || name_of(dialect_named(protocol)) != protocol))
    throw InputError(
        tr("{} has no protocol {}", "{} 规则没有 {} 这种输入格式", game.name, quote(protocol)));
  Source source = source_in(file_name, bytes, account.snake);
  source.protocol = protocol;
  const store::Version version{0, std::string(game.name), source.name, false, caller.received, ""};
  check_allowance(account.id);
  games_.note_activity();
  store::Database& db = host_.db();
  const store::Build build = db.write([&](const Connection& writer) {
    return store::add_version(writer, account.id, version, source);
  });
  log_event(fmt::format("{}: version {} is received, with SHA-256 {}", account.id, build.number,
                        sha256(bytes)));
  builds_.submit(build,
                 [&db, tell = std::move(when_built), caller](
                     const store::Build& built, const std::optional<Builds::Trouble>& trouble) {
                   tell([&] { return outcome_of(*db.read(), built, trouble, caller); });
                 });
}

}  // namespace snakepit::service
