#include "support/support.h"

#include <iconv.h>

#include <fstream>
#include <thread>

#include "core/descriptor.h"
#include "core/files.h"

namespace snakepit {

namespace fs = std::filesystem;

TempFolder::TempFolder() {
  std::string name = fs::temp_directory_path() / "snakepit-test-XXXXXX";
  checked(mkdtemp(name.data()) == nullptr ? -1 : 0, "make a folder");
  path_ = name;
  fs::permissions(path_, fs::perms::all);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string TempFolder::write(const std::string& name, std::string_view bytes) const {
  std::ofstream(path_ / name, std::ios::binary) << bytes;
  fs::permissions(path_ / name, fs::perms::all);
  return path_ / name;
}

std::string TempFolder::make_folder(const std::string& name) const {
  fs::create_directory(path_ / name);
  fs::permissions(path_ / name, fs::perms::all);
  return path_ / name;
}

std::string contents(const fs::path& path) {
  return read_file(path, 1024 * kMegabyte);
}

std::string project_file(const std::string& relative) {
  return SOURCE_DIR "/" + relative;
}

std::string encoded(std::string_view text, const char* encoding) {
  iconv_t converter = iconv_open(encoding, "UTF-8");
  std::string bytes(4 * text.size(), '\0');
  char* in = const_cast<char*>(text.data());
  char* out = bytes.data();
  std::size_t in_left = text.size();
  std::size_t out_left = bytes.size();
  EXPECT_EQ(iconv(converter, &in, &in_left, &out, &out_left), 0U);
  iconv_close(converter);
  return bytes.substr(0, bytes.size() - out_left);
}

std::string input_error(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

bool eventually(const std::function<bool()>& holds) {
  for (int tries = 0; tries < 2000; ++tries) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

}  // namespace snakepit
