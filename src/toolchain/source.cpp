#include "toolchain/source.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/text.h"
#include "toolchain/bundle.h"
#include "toolchain/web_address.h"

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
  return {
      "a bot is a .c, .cpp, .py, .java or .js file, a ZIP of several, a Linux executable or a URL",
      "程序必须是 .c、.cpp、.py、.java、.js 文件，或多个文件的 ZIP、Linux 可执行文件、网址"};
}

}  // namespace

// Code that is copied from a web page has no-break spaces, which nobody can see.
std::string source_text_of(std::string_view bytes) {
  return replace_all(decode_text(bytes), "\u00a0", " ");
}

Language Source::written_in() const {
  const std::optional<Bundle> bundle = language == Language::zip ? Bundle::in(bytes) : std::nullopt;
  return bundle ? bundle->language : language;
}

std::string Source::listing() const {
  if (language == Language::executable) return "";
  if (language != Language::zip) return decode_text(bytes);
  const std::optional<Bundle> bundle = Bundle::in(bytes);
  return bundle ? bundle->listing() : "";
}

std::string Source::text() const {
  const bool is_text = language != Language::executable && language != Language::zip;
  return is_text ? source_text_of(bytes) : listing();
}

Source Source::read(const std::filesystem::path& path) {
  if (is_web_address(path.native())) return {path, Language::url, path};
  if (const std::optional<Language> language = language_of_bot(path)) {
    return {path, *language, read_file(path, kMaxSourceBytes)};
  }
  std::string bytes = read_file(path, kMaxExecutableBytes);
  if (!bytes.starts_with("\177ELF") && !bytes.starts_with("#!")) {
    throw InputError(tr("{}: {}", "{}：{}", path.string(), why_no_bot(path, bytes)));
  }
  return {path, Language::executable, std::move(bytes)};
}

}  // namespace snakepit
