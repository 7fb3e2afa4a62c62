#include "toolchain/rejection.h"

#include <fmt/format.h>

#include "core/text.h"
#include "toolchain/gcc_call.h"

namespace snakepit {
namespace {

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string without_folder(std::string_view output, const WorkFolder& folder) {
  return replace_all(replace_all(output, folder.path().string() + "/", ""), kBundleFolder, "");
}

// The compiler's words, less those about our own files.
std::string message_for_student(std::string_view output, const Source& source,
                                const WorkFolder& folder, const std::string& own_file) {
  const std::string own_name = own_file + ":";
  const std::string relative = without_folder(output, folder);
  std::string message;
  for (std::string_view line : split_lines(relative)) {
    const bool from_linker = line.starts_with("/") && contains(line, "ld: ");
    if (from_linker) line.remove_prefix(line.find("ld: ") + 4);
    if (line.starts_with("collect2:") || (from_linker && contains(line, ": in function"))) continue;
    if (line.starts_with("./")) line.remove_prefix(2);
    const std::size_t name = own_file.empty() ? std::string_view::npos : line.find(own_name);
    const bool names_source =
        name == 0 || (name != std::string_view::npos && line.substr(0, name).ends_with("from "));
    const std::string renamed = names_source
                                    ? fmt::format("{}{}:{}", line.substr(0, name), source.name,
                                                  line.substr(name + own_name.size()))
                                    : std::string(line);
    constexpr std::size_t kMaxLineBytes = 500;
    message += fmt::format("\n{}{}", cut_utf8(renamed, kMaxLineBytes),
                           renamed.size() > kMaxLineBytes ? "..." : "");
  }
  return printable(message);
}

}  // namespace

std::string text_to_build(const Source& source) {
  std::string text = source.text();
  if (trim(text).empty())
    throw InputError(tr("{}: the file is empty; was it saved?", "{}：文件是空的；是不是没有保存？",
                        source.name));
  if (source.bytes.starts_with("PK\3\4") || source.bytes.starts_with("{\\rtf") ||
      (contains(text, {"\0", 1}) && contains(text, "\uFFFD"))) {
    throw InputError(tr(
        "{}: this is not plain text; hand in the source code itself, not a program, an archive or "
        "a Word document",
        "{}：这不是纯文本；请提交源代码本身，而不是可执行程序、压缩包或 Word 文档", source.name));
  }
  return text;
}

void throw_if_disk_is_full(const Tool::Result& result, const WorkFolder& folder) {
  if (says(result.output, "No space left") &&
      std::filesystem::space(folder.path()).available < kToolFileBytes)
    throw ScratchError(ENOSPC);
}

void throw_broken_tool(Language language, const Tool::Result& result) {
  throw std::runtime_error(fmt::format("{} cannot build even an empty program here:\n{}",
                                       tool_for(language).path().string(), result.output));
}

void reject(const Tool::Result& result, const Source& source, const WorkFolder& folder,
            const std::string& own_name, std::string_view text_for_hints) {
  Message limit;
  if (result.out_of_time) {
    limit = tr("{} s", "{} 秒", kToolSeconds.count());
  } else if (says(result.output, "out of memory") || says(result.output, "memory exhausted")) {
    limit = tr("{} MB of memory", "{} MB 内存", kToolMemoryBytes / kMegabyte);
  } else if (says(result.output, "File too large") || says(result.output, "file too big")) {
    limit = tr("{} MB of disk", "{} MB 磁盘", kToolFileBytes / kMegabyte);
  }
  if (!limit.english.empty()) {
    throw CompileError(tr("{}: compiling it takes more than the limit of {}",
                          "{}：编译超过了上限（{}）", source.name, limit),
                       {{std::nullopt, kTooBigHint}});
  }
  throw CompileError(
      tr("{} does not compile:{}", "{} 没有通过编译：{}", source.name,
         message_for_student(result.output, source, folder, own_name)),
      hints_for(source.language, text_for_hints, without_folder(result.output, folder)));
}

}  // namespace snakepit
