#include "core/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <array>
#include <clocale>
#include <ctime>
#include <memory>

#include "core/error.h"
#include "core/names.h"
#include "core/text.h"

namespace snakepit {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

// libarchive turns a name that is marked as UTF-8 into the thread's encoding, and loses it if that
// is ASCII. Other names come as they are.
class ThreadLocale {
 public:
  explicit ThreadLocale(const char* name)
      : ours_(newlocale(LC_CTYPE_MASK, name, nullptr)), before_(uselocale(ours_)) {}
  ThreadLocale(const ThreadLocale&) = delete;
  ThreadLocale& operator=(const ThreadLocale&) = delete;
  ~ThreadLocale() {
    uselocale(before_);
    if (ours_ != nullptr) freelocale(ours_);
  }

 private:
  locale_t ours_;
  locale_t before_;
};

std::string trouble_of(archive* zip) {
  const char* text = archive_error_string(zip);
  return text != nullptr ? text : "it ends too soon";
}

[[noreturn]] void throw_damaged(archive* zip) {
  throw InputError(tr("this ZIP is damaged ({}); download it again",
                      "这个 ZIP 已损坏（{}）；请重新下载", trouble_of(zip)));
}

void spend(ZipAllowance& allowance, std::size_t bytes) {
  if (bytes > allowance.bytes - allowance.bytes_used) {
    throw InputError(tr("unpacked, this would pass the limit of {} MB", "解压后会超过 {} MB 的上限",
                        allowance.bytes / kMegabyte));
  }
  allowance.bytes_used += bytes;
}

// An entry may hold more than it says, so no more than that is taken.
std::string contents_of(archive* zip, archive_entry* entry, std::size_t size,
                        std::size_t max_bytes) {
  if (archive_entry_is_encrypted(entry) != 0)
    throw InputError(Message{"it is locked with a password", "它有密码保护"});
  if (size > max_bytes) {
    throw InputError(
        tr("it is larger than the limit of {} MB", "它超过了 {} MB 的上限", max_bytes / kMegabyte));
  }
  std::string bytes(size + 1, '\0');
  std::size_t filled = 0;
  while (filled <= size) {
    const la_ssize_t count = archive_read_data(zip, &bytes[filled], bytes.size() - filled);
    if (count < 0)
      throw InputError(tr("it cannot be unpacked ({})", "无法解压（{}）", trouble_of(zip)));
    if (count == 0) break;
    filled += static_cast<std::size_t>(count);
  }
  if (filled != size)
    throw InputError(
        Message{"it is not of the size that the ZIP says", "它的大小与 ZIP 里记录的不符"});
  bytes.pop_back();
  return bytes;
}

Archive opened_zip(std::string_view bytes) {
  Archive zip(archive_read_new(), archive_read_free);
  // By the directory at its end, which knows all sizes and shows whether the file is whole.
  archive_read_support_format_zip_seekable(zip.get());
  if (archive_read_open_memory(zip.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) {
    throw_damaged(zip.get());
  }
  return zip;
}

// Null after the last.
archive_entry* next_entry(archive* zip, ZipAllowance& allowance) {
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(zip, &entry);
  if (status == ARCHIVE_EOF) return nullptr;
  if (status < ARCHIVE_WARN) throw_damaged(zip);
  if (++allowance.entries_used > allowance.entries) {
    throw InputError(
        tr("this holds more than {} files", "里面的文件超过了 {} 个", allowance.entries));
  }
  return entry;
}

// For each entry, its name in UTF-8. It is empty if the ZIP marks that name as UTF-8 itself, which
// libarchive tells only by losing it.
std::vector<std::string> unmarked_names(std::string_view bytes, ZipAllowance allowance) {
  const ThreadLocale ascii("C");
  const Archive zip = opened_zip(bytes);
  std::vector<std::string> names;
  std::size_t name_bytes = 0;
  while (archive_entry* entry = next_entry(zip.get(), allowance)) {
    const char* name = archive_entry_pathname(entry);
    name_bytes += names.emplace_back(name != nullptr ? name : "").size();
    if (name_bytes > bytes.size())
      throw InputError(Message{"this ZIP is damaged (its files overlap); download it again",
                               "这个 ZIP 已损坏（文件互相重叠）；请重新下载"});
  }
  return decode_names(names);
}

}  // namespace

bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

void read_zip(std::string_view bytes, ZipAllowance& allowance,
              const std::function<void(const ZipEntry&)>& visit) {
  const std::vector<std::string> names = unmarked_names(bytes, allowance);
  const ThreadLocale utf8("C.UTF-8");
  const Archive zip = opened_zip(bytes);
  for (std::size_t index = 0; archive_entry* entry = next_entry(zip.get(), allowance); ++index) {
    const auto size = static_cast<std::size_t>(archive_entry_size(entry));
    spend(allowance, size);
    const char* marked = archive_entry_pathname(entry);
    const std::string name =
        names.at(index).empty() ? valid_utf8(marked != nullptr ? marked : "?") : names[index];
    const std::string path = replace_all(name, "\\", "/");
    if (archive_entry_filetype(entry) == AE_IFDIR || path.ends_with('/')) continue;
    visit({path, size, archive_entry_mtime(entry), archive_entry_filetype(entry) != AE_IFREG,
           [&](std::size_t max_bytes) { return contents_of(zip.get(), entry, size, max_bytes); }});
  }
}

std::string write_zip(const Files& files) {
  const ThreadLocale utf8("C.UTF-8");
  std::string bytes;
  const Archive zip(archive_write_new(), archive_write_free);
  const auto check = [&](auto status) {
    if (status < 0) throw std::runtime_error("cannot write a ZIP: " + trouble_of(zip.get()));
  };
  const auto append = [](archive*, void* target, const void* data, std::size_t size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_set_format_zip(zip.get()));
  check(archive_write_set_bytes_in_last_block(zip.get(), 1));
  check(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr));
  for (const auto& [path, content] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644U);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    check(archive_write_header(zip.get(), entry.get()));
    check(archive_write_data(zip.get(), content.data(), content.size()));
  }
  check(archive_write_close(zip.get()));
  return bytes;
}

}  // namespace snakepit
