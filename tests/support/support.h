#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <string>

#include "core/error.h"

namespace snakepit {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// Anyone may enter and write to it, so that only the sandbox stands between a bot and its files.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }
  std::string write(const std::string& name, std::string_view bytes) const;
  std::string make_folder(const std::string& name) const;

 private:
  std::filesystem::path path_;
};

std::string contents(const std::filesystem::path& path);
std::string project_file(const std::string& relative);

// From UTF-8.
std::string encoded(std::string_view text, const char* encoding);

// The message of the InputError that `action` throws, or "no error".
std::string input_error(const std::function<void()>& action);

// Waits up to 20 seconds for it.
bool eventually(const std::function<bool()>& holds);

// Names a parameterised test after its case's `name`.
struct CaseName {
  template <typename Case>
  std::string operator()(const testing::TestParamInfo<Case>& info) const {
    std::string name = info.param.name;
    for (char& letter : name) letter = std::isalnum(letter) != 0 ? letter : '_';
    return name;
  }
};

}  // namespace snakepit
