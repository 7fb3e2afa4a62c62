#include "service/submissions/upload_name.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/names.h"
#include "core/refusal.h"
#include "core/text.h"

namespace snakepit::service {
namespace {

// Nothing, or the " (2)" that a second download gets.
bool is_copy_mark(std::string_view text) {
  const std::string mark = replace_all(replace_all(trim(text), "（", "("), "）", ")");
  return mark.empty() || (mark.size() > 2 && mark.front() == '(' && mark.back() == ')' &&
                          mark.find_first_not_of("0123456789", 1) == mark.size() - 1);
}

bool is_among(std::optional<Language> language, std::span<const Language> allowed) {
  return std::ranges::count(allowed, language) > 0;
}

Message what_is_taken(std::span<const Language> allowed) {
  Words titles;
  for (const Language each : allowed) titles.push_back(toolchain_of(each).title);
  return {fmt::format("this course takes only {}", fmt::join(titles, ", ")),
          fmt::format("这门课只接受 {}", fmt::join(titles, "、"))};
}

Message why_not_source(const std::filesystem::path& name, std::span<const Language> allowed) {
  if (is_among(language_of_bot(name.stem()), allowed)) {
    return tr("it ends in {}, which Windows may be hiding",
              "它实际以 {} 结尾，Windows 可能隐藏了扩展名", quote(name.extension().string()));
  }
  if (!std::ranges::equal(allowed, std::array{Language::c, Language::cpp}))
    return what_is_taken(allowed);
  return {"it is not a C or C++ source file, and programs, projects and archives cannot be entered",
          "它不是 C 或 C++ 源文件，不能提交可执行程序、工程文件或压缩包"};
}

}  // namespace

std::string checked_upload_name(std::string_view given, SnakeId owner,
                                std::span<const Language> allowed, bool only_tries) {
  const std::string text = decode_names(std::array{std::string(given)})[0];
  // Some clients send the whole path.
  const std::filesystem::path name = text.substr(text.find_last_of("/\\") + 1);
  const std::optional<Language> language = language_of_bot(name);
  const Toolchain& toolchain = toolchain_of(is_among(language, allowed) ? *language
                                            : allowed.empty()           ? Language::c
                                                                        : allowed[0]);
  // Node.js tells a module by its ending.
  std::string wanted =
      owner.text() + (language == Language::javascript && toolchain.language == language
                          ? ascii_lower(name.extension().string())
                          : toolchain.extensions[0]);
  const auto refusal = [&](Reason reason, const Message& cause) {
    return Refusal(
        reason, tr("{}: {}; your bot's file must be named {}", "{}：{}；你的程序文件必须命名为 {}",
                   quote(name.string()), cause, wanted));
  };
  if (!is_among(language, allowed)) throw refusal(Reason::invalid, why_not_source(name, allowed));
  const std::string stem = name.stem();
  if (stem.starts_with(owner.text()) && is_copy_mark(stem.substr(owner.text().size())))
    return wanted;
  const std::optional<SnakeId> id = SnakeId::find_in(stem);
  const bool takes_any_name = only_tries || toolchain.build != Toolchain::Build::compile;
  if (takes_any_name && id.value_or(owner) == owner) return wanted;
  if (!id)
    throw refusal(Reason::invalid, {"the name is not a ten-digit ID", "文件名不是 10 位学号"});
  if (*id != owner)
    throw refusal(Reason::forbidden, tr("{} is not your ID", "{} 不是你的学号", id->text()));
  throw refusal(Reason::invalid,
                {"the name has more than your ID", "文件名里除了学号还有别的内容"});
}

void check_language_inside(const Source& source, std::span<const Language> allowed) {
  const Language language = source.written_in();
  if (is_among(language, allowed)) return;
  throw Refusal(Reason::invalid,
                tr("{} holds a bot in {}, and {}", "{} 里的程序是用 {} 写的，而{}", source.name,
                   toolchain_of(language).title, what_is_taken(allowed)));
}

}  // namespace snakepit::service
