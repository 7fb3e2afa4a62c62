#include "service/courses/languages.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/text.h"
#include "store/course.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kMaxListed = 1000;

Words languages_in(const JsonField& list, const Words& before) {
  Words names;
  for (const JsonField& item : list.items(0, kMaxListed)) {
    const Toolchain& toolchain = toolchain_of(language_named(item.text()));
    if (!toolchain.is_source() && toolchain.language != Language::zip)
      item.reject(tr("there is no language {}", "没有 {} 这种语言", quote(item.text())));
    const bool is_new = std::ranges::count(before, toolchain.name) == 0;
    if (is_new && toolchain.is_source() && !is_installed(toolchain.language)) {
      item.reject(tr("{} is not installed on the server; see `snakepit doctor`",
                     "服务器上没有安装 {}；请运行 `snakepit doctor` 查看", toolchain.title));
    }
    if (std::ranges::count(names, toolchain.name) == 0) names.push_back(toolchain.name);
  }
  if (names.empty() || names == Words{"zip"})
    throw InputError({"allow at least one language", "请至少允许一种语言"});
  return names;
}

// People paste whole addresses. A port that was typed is the same under both schemes.
std::string host_in(std::string_view typed) try {
  const std::string rest(is_web_address(typed) ? typed.substr(typed.find("//") + 2) : typed);
  const WebAddress plain = WebAddress::find_in("http://" + rest);
  const bool has_port = WebAddress::find_in("https://" + rest).is_at(plain.host_and_port());
  return has_port ? plain.host_and_port() : plain.host();
} catch (const InputError&) {
  throw InputError(tr("{} is no host; write one such as lab.example.edu or 10.0.0.7:8000",
                      "{} 不是主机地址；请写成 lab.example.edu 或 10.0.0.7:8000 这样",
                      quote(typed)));
}

}  // namespace

void describe_languages(Host& host, const Caller& caller, const Ruleset& game, Json& course) {
  const std::vector<Language> allowed = host.languages(game);
  const bool is_teacher = caller.login && caller.login->is_teacher();
  for (const Toolchain& each : toolchains()) {
    if (each.extensions.empty()) continue;
    Json json{{"name", each.name},
              {"title", each.title},
              {"endings", each.extensions},
              {"is_allowed", std::ranges::count(allowed, each.language) > 0}};
    if (is_teacher) json["is_installed"] = !each.is_source() || is_installed(each.language);
    course["languages"].push_back(std::move(json));
  }
  if (is_teacher) course["bot_hosts"] = store::bot_hosts(*host.db().read());
}

void change_languages(const store::Connection& db, const JsonField& body) {
  if (const std::optional<JsonField> list = body.find("languages"))
    store::set_allowed_languages(db, languages_in(*list, store::allowed_languages(db)));
  if (const std::optional<JsonField> list = body.find("bot_hosts")) {
    Words hosts;
    for (const JsonField& item : list->items(0, kMaxListed))
      hosts.push_back(host_in(trim(item.text())));
    store::set_bot_hosts(db, hosts);
  }
}

}  // namespace snakepit::service
