#include "service/submissions/upload_name.h"

#include "core/names.h"
#include "core/refusal.h"
#include "core/text.h"
#include "toolchain/source.h"

namespace snakepit::service {
namespace {

// Nothing, or the " (2)" that a second download gets.
bool is_copy_mark(std::string_view text) {
  const std::string mark = replace_all(replace_all(trim(text), "（", "("), "）", ")");
  return mark.empty() || (mark.size() > 2 && mark.front() == '(' && mark.back() == ')' &&
                          mark.find_first_not_of("0123456789", 1) == mark.size() - 1);
}

bool is_c_or_cpp(const std::filesystem::path& name) {
  return language_of(name) == Language::c || language_of(name) == Language::cpp;
}

Message why_not_source(const std::filesystem::path& name) {
  if (is_c_or_cpp(name.stem())) {
    return tr("it ends in {}, which Windows may be hiding",
              "它实际以 {} 结尾，Windows 可能隐藏了扩展名", quote(name.extension().string()));
  }
  return {"it is not a C or C++ source file, and programs, projects and archives cannot be entered",
          "它不是 C 或 C++ 源文件，不能提交可执行程序、工程文件或压缩包"};
}

}  // namespace

std::string checked_upload_name(std::string_view given, SnakeId owner, bool only_tries) {
  const std::string text = decode_names(std::array{std::string(given)})[0];
  // Some clients send the whole path.
  const std::filesystem::path name = text.substr(text.find_last_of("/\\") + 1);
  std::string wanted = owner.text() + (language_of(name) == Language::cpp ? ".cpp" : ".c");
  const auto refusal = [&](Reason reason, const Message& cause) {
    return Refusal(
        reason, tr("{}: {}; your bot's file must be named {}", "{}：{}；你的程序文件必须命名为 {}",
                   quote(name.string()), cause, wanted));
  };
  if (!is_c_or_cpp(name)) throw refusal(Reason::invalid, why_not_source(name));
  const std::string stem = name.stem();
  if (stem.starts_with(owner.text()) && is_copy_mark(stem.substr(owner.text().size())))
    return wanted;
  const std::optional<SnakeId> id = SnakeId::find_in(stem);
  if (only_tries && id.value_or(owner) == owner) return wanted;
  if (!id)
    throw refusal(Reason::invalid, {"the name is not a ten-digit ID", "文件名不是 10 位学号"});
  if (*id != owner)
    throw refusal(Reason::forbidden, tr("{} is not your ID", "{} 不是你的学号", id->text()));
  throw refusal(Reason::invalid,
                {"the name has more than your ID", "文件名里除了学号还有别的内容"});
}

}  // namespace snakepit::service
