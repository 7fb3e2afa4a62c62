#include "toolchain/source.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {
namespace {

std::string why_no_bot(const std::filesystem::path& path, std::string_view bytes) {
  if (bytes.starts_with("MZ")) return "this is a Windows program; hand in its .c or .cpp source";
  if (language_of(path.stem())) {
    return fmt::format("rename it to {}; Windows may be hiding the ending {}", path.stem().string(),
                       path.extension().string());
  }
  return "a bot is a .c, .cpp or .py file, or a Linux executable";
}

}  // namespace

// ".C" is C: on Windows the case of a name means nothing.
std::optional<Language> language_of(const std::filesystem::path& path) {
  const std::string extension = ascii_lower(path.extension().string());
  if (extension == ".c") return Language::c;
  if (extension == ".cpp" || extension == ".cc" || extension == ".cxx") return Language::cpp;
  if (extension == ".py") return Language::python;
  return std::nullopt;
}

Source Source::read(const std::filesystem::path& path) {
  if (const std::optional<Language> language = language_of(path)) {
    return {path, *language, read_file(path, kMaxSourceBytes)};
  }
  std::string bytes = read_file(path, kMaxExecutableBytes);
  if (!bytes.starts_with("\177ELF") && !bytes.starts_with("#!")) {
    throw InputError(fmt::format("{}: {}", path.string(), why_no_bot(path, bytes)));
  }
  return {path, Language::executable, std::move(bytes)};
}

}  // namespace snakepit
