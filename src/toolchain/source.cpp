#include "toolchain/source.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {
namespace {

Message why_no_bot(const std::filesystem::path& path, std::string_view bytes) {
  if (bytes.starts_with("MZ"))
    return {"this is a Windows program; hand in its .c or .cpp source",
            "这是 Windows 程序；请提交它的 .c 或 .cpp 源文件"};
  if (language_of(path.stem())) {
    return tr("rename it to {}; Windows may be hiding the ending {}",
              "请改名为 {}；Windows 可能隐藏了 {} 后缀", path.stem().string(),
              path.extension().string());
  }
  return {"a bot is a .c, .cpp or .py file, or a Linux executable",
          "程序必须是 .c、.cpp、.py 文件或 Linux 可执行文件"};
}

}  // namespace

// Code that is copied from a web page has no-break spaces, which nobody can see.
std::string Source::text() const {
  return replace_all(decode_text(bytes), "\u00a0", " ");
}

Source Source::read(const std::filesystem::path& path) {
  if (const std::optional<Language> language = language_of(path)) {
    return {path, *language, read_file(path, kMaxSourceBytes)};
  }
  std::string bytes = read_file(path, kMaxExecutableBytes);
  if (!bytes.starts_with("\177ELF") && !bytes.starts_with("#!")) {
    throw InputError(tr("{}: {}", "{}：{}", path.string(), why_no_bot(path, bytes)));
  }
  return {path, Language::executable, std::move(bytes)};
}

}  // namespace snakepit
