#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "toolchain/cache.h"
#include "toolchain/tool.h"
#include "toolchain/web_address.h"

namespace snakepit {

// A bot that is ready to run.
struct Program {
  enum class Kind : std::uint8_t {
    compiled,    // by us, with the runtime
    script,      // read by `interpreter` from descriptor 3
    executable,  // as it was handed in
    folder,      // a ZIP of what its toolchain's commands left
    web,
  };

  Kind kind = Kind::compiled;
  std::string name;            // as its owner knows it
  std::filesystem::path file;  // in the cache
  Language language = Language::executable;
  Words own_files{};        // its sources, as the tools knew them
  bool is_one_file = true;  // which its owner knows as `name`
  bool is_persistent = false;
  std::optional<Tool> interpreter{};
  Words arguments{};  // the interpreter's, or else with the program itself first
  WebAddress address{};
  std::size_t static_bytes = 0;  // code and globals
  std::function<Descriptor()> build_again{};

  // Its file, which is built again if the cache has lost it.
  Descriptor open() const {
    Descriptor cached = Cache::open(file);
    return cached ? std::move(cached) : build_again();
  }
};

}  // namespace snakepit
