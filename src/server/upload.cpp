#include "server/upload.h"

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/log.h"
#include "server/multipart.h"
#include "server/upload_name.h"
#include "store/deadlines.h"
#include "store/roster.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

using store::Connection;

constexpr std::size_t kMaxStoredSourceBytes = 200 * kMegabyte;  // for each account
constexpr std::size_t kMaxWaitingUploads = 5;                   // likewise

Source source_in(const Form& form, const store::Account& account) {
  const FormPart& file = file_in(form);
  const std::string name = checked_upload_name(file.file_name, account.snake);
  if (file.bytes.size() > kMaxSourceBytes) {
    throw HttpError(413, tr("{} is larger than the limit of {} MB", "{} 超过了 {} MB 的上限", name,
                            kMaxSourceBytes / kMegabyte));
  }
  return {name, language_of(name).value(), std::string(file.bytes)};
}

void check_allowance(const Call& call) {
  const std::string& account = call.account().id;
  if (call.site.builds.load_of(account) >= kMaxWaitingUploads) {
    throw HttpError(429,
                    {"your earlier uploads are still being compiled; wait for them",
                     "你之前上传的文件还在编译，请稍候"},
                    2);
  }
  call.site.uploads.take(account);
  if (std::cmp_greater(store::source_bytes_of(*call.site.db().read(), account),
                       kMaxStoredSourceBytes)) {
    throw HttpError(
        413, tr("your versions have filled the {} MB that an account has",
                "你的各个版本已占满每个账号 {} MB 的空间", kMaxStoredSourceBytes / kMegabyte));
  }
}

Response upload_answer(const Connection& db, const store::Build& build,
                       const std::optional<Builds::Trouble>& trouble, bool in_chinese) {
  const store::Version version = store::find_version(db, build.account, build.number).value();
  Json json = report_json(version.report, in_chinese);
  json["version"] = version.number;
  json["active_version"] = or_null(store::active_version(db, build.account, version.rules));
  json["receipt"] = receipt_json(db, build.account, version);
  if (version.is_queued && trouble) {
    json["error"] =
        tr("version {} is saved, with the time that it arrived, and will be compiled as "
           "soon as the server can. Tell the teacher: {}",
           "版本 {} 已保存，提交时间以收到时为准，服务器恢复后会自动编译。请告诉老师：{}",
           version.number, trouble->cause)
            .in(in_chinese);
    return json_response(json, trouble->is_disk_full ? 507 : 500);
  }
  if (json["receipt"]["status"] == "late") {
    json["warnings"].push_back(Message{
        "Your deadline has passed, so this version plays only in practice and on the ladder.",
        "你的截止时间已过，这个版本只参加练习和天梯。"}
                                   .in(in_chinese));
  }
  return json_response(json, version.compiled ? 201 : 422);
}

std::string_view receipt_status(const Connection& db, const std::string& account,
                                const store::Version& version) {
  const std::optional<store::Member> member = store::find_member(db, account);
  if (!member || member->is_teacher) return "not_graded";
  const store::HandedIn work = store::handed_in(db, account, version.rules);
  if (work.version == version.number) return "counts";
  if (std::ranges::count(work.queued, version.number) > 0) return "queued";
  if (!version.compiled && !version.is_queued) return "does_not_compile";
  const bool is_late =
      version.created > store::deadline_of(db, account, version.rules).value_or(INT64_MAX);
  return is_late ? "late" : "replaced";
}

}  // namespace

void upload(const Call& call, const Reply& reply) {
  const Form form = parse_form(call.request.header("content-type"), call.request.body);
  const Source source = source_in(form, call.account());
  const Rules rules =
      form.contains("rules") ? call.rules(std::string(form.at("rules").bytes)) : call.rules();
  check_allowance(call);
  call.site.games.note_activity();
  store::Database& db = call.site.db();
  const store::Build build = db.write([&](const Connection& writer) {
    return store::add_version(
        writer, call.account().id,
        {0, std::string(rules.ruleset->name), source.name, false, call.request.received, ""},
        source.bytes);
  });
  log_event(fmt::format("{}: version {} is received, with SHA-256 {}", build.account, build.number,
                        sha256(source.bytes)));
  call.site.builds.submit(
      build, [&db, reply, in_chinese = call.request.wants_chinese()](
                 const store::Build& built, const std::optional<Builds::Trouble>& trouble) {
        reply([&] { return upload_answer(*db.read(), built, trouble, in_chinese); });
      });
}

Json receipt_json(const Connection& db, const std::string& account, const store::Version& version) {
  const std::string_view status = receipt_status(db, account, version);
  return {{"received", version.created},
          {"sha256", sha256(store::source_of(db, account, version.number).bytes)},
          {"deadline", or_null(store::deadline_of(db, account, version.rules))},
          {"counts", status == "queued" ? Json() : Json(status == "counts")},
          {"status", status}};
}

Json report_json(const std::string& stored, bool in_chinese) {
  Json report = parse_json(stored);
  for (const char* key : {"warnings", "hints"}) {
    Json texts = Json::array();
    for (const Json& text : report[key]) texts.push_back(text.at(in_chinese ? "zh" : "en"));
    report[key] = std::move(texts);
  }
  return report;
}

}  // namespace snakepit::server
