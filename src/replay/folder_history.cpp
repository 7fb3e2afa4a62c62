#include "replay/folder_history.h"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/ruleset.h"
#include "runner/runner.h"

namespace snakepit {
namespace {

constexpr int kBase64 = sodium_base64_VARIANT_ORIGINAL;

std::string from_base64(const JsonField& field) {
  const std::string& text = field.text();
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), nullptr, &size, nullptr, kBase64) != 0) {
    field.reject(Message{"must be base64", "必须是 base64"});
  }
  bytes.resize(size);
  return bytes;
}

std::string_view content_of(const Files& files, const std::string& name) {
  const auto file = files.find(name);
  return file == files.end() ? std::string_view() : file->second;
}

std::size_t largest_memory() {
  return std::ranges::max(all_rulesets(), {},
                          [](const Ruleset* each) { return each->answers.memory_bytes; })
      ->answers.memory_bytes;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), kBase64), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), kBase64);
  text.pop_back();
  return text;
}

std::string_view memory_in(const Files& files) {
  return content_of(files, kMemoryName);
}

FolderChange change_between(const Files& before, const Files& after) {
  FolderChange change;
  for (const auto& [name, bytes] : after) {
    const auto differs = std::ranges::mismatch(bytes, content_of(before, name)).in1;
    change[name] = {static_cast<std::size_t>(differs - bytes.begin()), {differs, bytes.end()}};
  }
  return change;
}

Files changed(Files before, const FolderChange& change) {
  Files after;
  for (const auto& [name, file] : change) {
    std::string& bytes = after[name] = std::move(before[name]);
    bytes.resize(std::min(bytes.size(), file.kept));
    bytes += file.added;
  }
  return after;
}

std::size_t bytes_in(const FolderChange& change) {
  std::size_t bytes = 0;
  for (const auto& [name, file] : change) bytes += sizeof file + name.size() + file.added.size();
  return bytes;
}

Json folder_change_json(const FolderChange& change) {
  Json list = Json::array();
  for (const auto& [name, file] : change) {
    list.push_back(
        {{"name", to_base64(name)}, {"kept", file.kept}, {"added", to_base64(file.added)}});
  }
  return list;
}

FolderChange read_folder_change(const JsonField& list) {
  FolderChange change;
  for (const JsonField& item : list.items(0, kMaxFolderFiles + 1)) {
    const std::string name = from_base64(item["name"]);
    if (name != kMemoryName &&
        (name.empty() || name.find_first_of(std::string_view("/\0", 2)) != std::string::npos)) {
      item["name"].reject(
          Message{"must be the name of a file, with no folder", "必须是不带文件夹的文件名"});
    }
    change[name] = {static_cast<std::size_t>(item["kept"].integer(0, kMaxFolderBytes)),
                    from_base64(item["added"])};
    // A film repeats the whole memory on each tick that changes it.
    if (name == kMemoryName && change[name].kept + change[name].added.size() > largest_memory())
      item.reject(tr("a memory has at most {} bytes", "记忆最多 {} 字节", largest_memory()));
  }
  return change;
}

Files FolderHistory::after(int tick) const {
  Files files;
  for (const auto& [when, change] : changes) {
    if (when <= tick) files = changed(std::move(files), change);
  }
  return files;
}

}  // namespace snakepit
