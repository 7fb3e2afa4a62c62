#include "toolchain/bundle.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/error.h"
#include "core/text.h"
#include "core/zip.h"
#include "toolchain/source.h"

namespace snakepit {
namespace {

namespace fs = std::filesystem;

bool is_header(const fs::path& path) {
  constexpr std::array<std::string_view, 5> kEndings{".h", ".hh", ".hpp", ".inc", ".inl"};
  return std::ranges::count(kEndings, ascii_lower(path.extension().string())) > 0;
}

std::optional<Language> source_language_of(const fs::path& path) {
  const std::optional<Language> language = language_of(path);
  const bool is_own = std::ranges::count(path, "node_modules") == 0;
  return language && toolchain_of(*language).is_source() && is_own ? language : std::nullopt;
}

// What editors and systems leave in a folder.
bool is_litter(const fs::path& path) {
  return path.extension() == ".class" || std::ranges::any_of(path, [](const fs::path& part) {
           return part.native().starts_with('.') || part == "__MACOSX" || part == "__pycache__" ||
                  part == "CMakeFiles";
         });
}

void add_entry(const ZipEntry& entry, Files& files) {
  constexpr std::size_t kLongestPath = 200;
  const fs::path path = fs::path(entry.path).lexically_normal();
  if (path.is_absolute() || std::ranges::count(path, "..") > 0 || entry.is_link)
    throw InputError(
        {"it is a link, or its path leads out of the ZIP", "它是链接，或者路径指向 ZIP 之外"});
  if (is_litter(path)) return;
  if (path.native().size() > kLongestPath)
    throw InputError(tr("its path is longer than {} bytes", "路径超过了 {} 字节", kLongestPath));
  std::string bytes = entry.read(kMaxBundleBytes);
  if (source_language_of(path) || is_header(path)) bytes = source_text_of(bytes);
  if (!files.emplace(path, std::move(bytes)).second)
    throw InputError({"the ZIP has it twice", "它在 ZIP 里出现了两次"});
}

// People zip the folder as often as what is in it.
Files without_outer_folders(Files files) {
  while (!files.empty()) {
    const std::string& first = files.begin()->first;
    const std::string outer = first.substr(0, first.find('/') + 1);
    if (outer.empty() || !files.rbegin()->first.starts_with(outer)) break;
    Files inner;
    for (auto& [path, bytes] : files) inner[path.substr(outer.size())] = std::move(bytes);
    files = std::move(inner);
  }
  return files;
}

Language language_of_files(const Files& files) {
  std::map<Language, std::string> found;
  for (const auto& [path, bytes] : files) {
    const auto inside = files.lower_bound(path + "/");
    if (inside != files.end() && inside->first.starts_with(path + "/"))
      throw InputError(tr("{} is both a file and a folder", "{} 既是文件又是文件夹", quote(path)));
    if (const std::optional<Language> language = source_language_of(path))
      found.emplace(*language, path);
  }
  if (found.contains(Language::cpp)) found.erase(Language::c);
  if (found.empty()) throw InputError({"it holds no source code", "里面没有源代码"});
  if (found.size() == 1) return found.begin()->first;
  throw InputError(tr("it holds {} and {}, which are in two languages; a bot has one",
                      "里面的 {} 和 {} 是两种语言；一个程序只能用一种",
                      quote(found.begin()->second), quote(found.rbegin()->second)));
}

bool has_word(std::string_view text, std::string_view word) {
  const auto is_in_name = [&](std::size_t at) {
    return at < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    if (!is_in_name(at - 1) && !is_in_name(at + word.size())) return true;
  }
  return false;
}

std::string main_of(const Bundle& bundle) {
  const Toolchain& toolchain = toolchain_of(bundle.language);
  const auto is_marked = [&](const std::string& path) {
    std::string code = replace_all(without_comments(bundle.files.at(path)), "'", "\"");
    std::erase(code, ' ');
    return !toolchain.main_mark.empty() && code.find(toolchain.main_mark) != std::string::npos;
  };
  const auto is_named = [](const std::string& path) {
    const std::string stem = ascii_lower(fs::path(path).stem().string());
    return stem == "main" || stem == "__main__" || stem == "index" ||
           (stem.size() == 10 && stem.find_first_not_of("0123456789") == std::string::npos);
  };
  Words candidates = bundle.sources;
  const auto narrow = [&](auto passes) {
    if (std::ranges::any_of(candidates, passes)) std::erase_if(candidates, std::not_fn(passes));
  };
  // A module of Python's may have a test of its own at its end.
  if (bundle.language == Language::python) narrow(is_named);
  narrow(is_marked);
  narrow(is_named);
  if (candidates.size() == 1) return candidates[0];
  throw InputError(tr("the bot could start in {} or in {}; leave one out, or name the first main{}",
                      "程序可能从 {} 开始，也可能从 {} 开始；请去掉一个，或把入口文件命名为 main{}",
                      quote(candidates[0]), quote(candidates[1]), toolchain.extensions[0]));
}

}  // namespace

Bundle Bundle::unpack(std::string_view zip) {
  if (!is_zip(zip)) {
    throw InputError({"this is not a ZIP file; zip the bot's folder again",
                      "这不是 ZIP 文件；请重新把程序的文件夹压缩成 ZIP"});
  }
  ZipAllowance allowance{kMaxBundleBytes, kMaxBundleFiles};
  Files files;
  read_zip(zip, allowance, [&](const ZipEntry& entry) {
    at_place(quote(entry.path), [&] { add_entry(entry, files); });
  });
  Bundle bundle{language_of_files(files), without_outer_folders(std::move(files)), {}, ""};
  for (const auto& [path, bytes] : bundle.files) {
    if (source_language_of(path)) bundle.sources.push_back(path);
  }
  bundle.main = main_of(bundle);
  return bundle;
}

std::optional<Bundle> Bundle::in(std::string_view zip) try {
  return unpack(zip);
} catch (const InputError&) {
  return std::nullopt;
}

bool Bundle::hangs_together() const {
  const bool includes = toolchain_of(language).build == Toolchain::Build::compile;
  const std::string& text = files.at(main);
  return std::ranges::any_of(files, [&](const auto& file) {
    const fs::path path = file.first;
    if (path == main || (!is_header(path) && !source_language_of(path))) return false;
    return has_word(text, includes ? path.filename().string() + "\"" : path.stem().string());
  });
}

std::string Bundle::listing() const {
  std::string text;
  const auto add = [&](const std::string& path) {
    text += fmt::format("// ===== {}\n{}\n", path, files.at(path));
  };
  add(main);
  for (const auto& [path, bytes] : files) {
    if (path != main && (is_header(path) || source_language_of(path))) add(path);
  }
  return text;
}

}  // namespace snakepit
