#include "server/upload.h"

#include <nlohmann/json.hpp>

#include "core/log.h"
#include "core/text.h"
#include "sandbox/diagnostics.h"
#include "server/multipart.h"
#include "server/planned_match.h"
#include "server/position_tests.h"
#include "server/trial.h"
#include "server/upload_name.h"
#include "store/deadlines.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

using store::Connection;

constexpr std::size_t kMaxStoredSourceBytes = 200 * kMegabyte;  // for each account

Source source_in(const Form& form, const store::Account& account) {
  const FormPart& file = file_in(form);
  const std::string name = checked_upload_name(file.file_name, account.snake);
  if (file.bytes.size() > kMaxSourceBytes) {
    throw HttpError(413, both("{} is larger than the limit of {} MB", "{} 超过了 {} MB 的上限",
                              name, kMaxSourceBytes / kMegabyte));
  }
  return {name, language_of(name).value(), std::string(file.bytes)};
}

// The report of a source that does not compile.
std::optional<Json> compile(const Compiler& compiler, const Source& source) {
  const auto report = [&](const InputError& error, const std::vector<Hint>& hints) {
    Json json{{"error", error.what()}, {"diagnostics", Json::array()}, {"hints", Json::array()}};
    for (const Diagnostic& found : diagnostics_in(error.what(), source.name)) {
      json["diagnostics"].push_back(
          {{"line", found.line}, {"column", found.column}, {"message", found.message}});
    }
    for (const Hint& hint : hints)
      json["hints"].push_back({{"en", hint.english}, {"zh", hint.chinese}});
    return json;
  };
  try {
    compiler.build(source);
    return std::nullopt;
  } catch (const CompileError& error) {
    return report(error, error.hints());
  } catch (const InputError& error) {
    return report(error, {});
  }
}

// Returns the report. The version is already safe, so a trial that the host fails loses nothing.
std::string try_version(const Call& call, const Rules& rules, int version, const Source& source) {
  const store::Account& account = call.account();
  Json report{{"warnings", Json::array()}};
  const auto warn = [&](const Bilingual& warning) {
    report["warnings"].push_back({{"en", warning.english}, {"zh", warning.in(true)}});
  };
  try {
    const Trial trial =
        play_trial(call.site.facilities, rules, {account.snake, "", account.id, version}, source);
    std::ranges::for_each(trial.warnings, warn);
    const PackedMatch packed(trial.replay);
    call.site.db().write([&](const Connection& db) {
      const store::MatchId id =
          store::add_match(db, account.id, store::MatchKind::trial, trial.plan);
      packed.save(db, id);
      report["trial"] = id;
      store::set_report(db, account.id, version, json_text(report));
    });
  } catch (const std::exception& error) {
    log_failure("a trial game", error);
    report.erase("trial");
    warn({"Your bot is stored, but the server could not finish its trial game.",
          "你的程序已保存，但服务器没能完成试跑。"});
  }
  return json_text(report);
}

}  // namespace

Response upload(const Call& call) {
  const store::Account& account = call.account();
  const Form form = parse_form(call.request.header("content-type"), call.request.body);
  const Source source = source_in(form, account);
  const Rules rules =
      form.contains("rules") ? call.rules(std::string(form.at("rules").bytes)) : call.rules();
  const std::string ruleset(rules.ruleset->name);
  call.site.uploads.take(account.id);
  call.site.games.note_activity();
  if (std::cmp_greater(store::source_bytes_of(*call.site.db().read(), account.id),
                       kMaxStoredSourceBytes)) {
    throw HttpError(
        413, both("your versions have filled the {} MB that an account has",
                  "你的各个版本已占满每个账号 {} MB 的空间", kMaxStoredSourceBytes / kMegabyte));
  }

  const std::optional<Json> failure = compile(call.site.facilities.compiler(), source);
  std::string report = failure ? json_text(*failure) : "{}";
  const int version = call.site.db().write([&](const Connection& db) {
    return store::add_version(db, account.id,
                              {0, ruleset, source.name, !failure, call.request.received, report},
                              source.bytes);
  });
  if (!failure) {
    report = try_version(call, rules, version, source);
    call.site.ladder.wake();
    test_kept_positions(call.site, account.id, ruleset, version);
  }

  Json json = report_json(report, call.request.wants_chinese());
  const std::optional<int> active =
      store::active_version(*call.site.db().read(), account.id, ruleset);
  json["version"] = version;
  if (!failure && call.request.received >
                      store::deadline_of(*call.site.db().read(), account.id).value_or(INT64_MAX)) {
    json["warnings"].push_back(Bilingual{
        "Your deadline has passed, so this version plays only in practice and on the ladder.",
        "你的截止时间已过，这个版本只参加练习和天梯。"}
                                   .in(call.request.wants_chinese()));
  }
  json["active_version"] = or_null(active);
  return json_response(json, failure ? 422 : 201);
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
