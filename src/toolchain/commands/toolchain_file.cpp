#include "toolchain/commands/toolchain_file.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "core/toml_file.h"

namespace snakepit {
namespace {

constexpr int kToolchainFileVersion = 1;
constexpr std::size_t kMostToolchains = 100;

std::string string_in(const toml::node& node) {
  if (!node.is_string()) throw InputError({"must be text in quotes", "必须是用引号括起来的文字"});
  return toml_text(node.as_string()->get());
}

Words strings_in(const toml::node& node) {
  if (!node.is_array() || node.as_array()->empty())
    throw InputError({R"(must be a list, such as ["a", "b"])", R"(必须是列表，例如 ["a", "b"])"});
  Words words;
  for (const toml::node& item : *node.as_array()) words.push_back(string_in(item));
  return words;
}

int amount_in(const toml::node& node) {
  constexpr int kMost = 10'000;
  const std::int64_t amount = node.value_exact<std::int64_t>().value_or(-1);
  if (amount >= 0 && amount <= kMost) return static_cast<int>(amount);
  throw InputError(tr("must be a whole number from 0 to {}", "必须是 0 到 {} 的整数", kMost));
}

bool is_plain_word(std::string_view word) {
  return !word.empty() &&
         word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == word.npos;
}

Words endings_in(const toml::node& node, std::span<const Toolchain> known) {
  Words endings;
  for (const std::string& word : strings_in(node)) {
    const std::string ending = (word.starts_with('.') ? "" : ".") + ascii_lower(word);
    const bool is_taken = std::ranges::any_of(known, [&](const Toolchain& other) {
      return std::ranges::count(other.extensions, ending) > 0;
    });
    if (is_taken || !is_plain_word(ending.substr(1))) {
      throw InputError(tr("{} is no ending, or is another language's",
                          "{} 不是文件后缀，或已属于别的语言", quote(word)));
    }
    endings.push_back(ending);
  }
  return endings;
}

void read_key(Toolchain& added, std::string_view key, const toml::node& node,
              std::span<const Toolchain> known) {
  if (key == "title") {
    added.title = printable(string_in(node));
  } else if (key == "endings") {
    added.extensions = endings_in(node, known);
  } else if (key == "build") {
    added.build_command = strings_in(node);
  } else if (key == "run") {
    added.run_command = strings_in(node);
  } else if (key == "reads") {
    added.reads = strings_in(node);
  } else if (key == "main") {
    added.main_mark = replace_all(string_in(node), " ", "");
  } else if (key == "sample") {
    added.sample = string_in(node);
  } else if (key == "start_ms") {
    added.start_ms = amount_in(node);
  } else if (key == "runtime_mb") {
    added.runtime_mb = amount_in(node);
  } else {
    const char* keys = "title, endings, build, run, sample, reads, main, start_ms, runtime_mb";
    throw InputError(tr("there is no such key; the keys are {}", "没有这一项；可用的有 {}", keys));
  }
}

// Returns why it cannot be used, if so.
std::optional<Message> complete(Toolchain& added, std::span<const Toolchain> known) {
  if (!is_plain_word(added.name) || std::ranges::count(known, added.name, &Toolchain::name) > 0)
    return Message{"its name is taken, or is not one word", "这个名字已被使用，或不是一个单词"};
  if (added.extensions.empty() || added.run_command.empty() || added.sample.empty())
    return Message{"it needs endings, run and sample", "必须写明 endings、run 和 sample"};
  if (known.size() == kMostToolchains) return Message{"there are too many", "语言太多了"};
  const bool runs_itself = added.run_command[0].starts_with("{folder}/");
  if (runs_itself && added.build_command.empty())
    return Message{"it needs build, to make the program that it runs", "必须写明 build"};
  added.program = (runs_itself ? added.build_command : added.run_command)[0];
  added.file_name = "bot" + added.extensions[0];
  return std::nullopt;
}

}  // namespace

void add_toolchains(std::string_view bytes, std::string_view file_name,
                    std::vector<Toolchain>& known) {
  for (const auto& [name, node] : parse_toml(bytes, file_name)) {
    Toolchain added{static_cast<Language>(known.size()), toml_key(name),
                    printable(toml_text(name.str())), Toolchain::Build::commands};
    const std::string place = place_of(file_name, name.source());
    if (added.name == "version" && node.value_exact<std::int64_t>() == kToolchainFileVersion)
      continue;
    if (!node.is_table()) {
      throw InputError(tr("{}: expected version = {}, or a language such as [ruby]",
                          "{}：这里应当是 version = {}，或者一种语言，例如 [ruby]", place,
                          kToolchainFileVersion));
    }
    for (const auto& entry : *node.as_table()) {
      const std::string key = toml_key(entry.first);
      at_place(fmt::format("{}: {}", place_of(file_name, entry.first.source()), printable(key)),
               [&] { read_key(added, key, entry.second, known); });
    }
    if (const std::optional<Message> flaw = complete(added, known))
      throw InputError(tr("{}: {}: {}", "{}：{}：{}", place, quote(added.name), *flaw));
    known.push_back(std::move(added));
  }
}

}  // namespace snakepit
