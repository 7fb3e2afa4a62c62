#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/files.h"
#include "sandbox/sandbox.h"
#include "toolchain/language.h"

namespace snakepit {

inline constexpr std::chrono::seconds kToolSeconds(20);
inline constexpr std::size_t kToolMemoryBytes = 1024 * kMegabyte;
inline constexpr std::size_t kToolFileBytes = 256 * kMegabyte;

// A program of the host's that is run on untrusted input: a compiler, Python, addr2line.
class Tool {
 public:
  struct Result {
    bool succeeded = false;
    bool out_of_time = false;
    std::string output;          // both streams, cut short past a limit
    bool was_signalled = false;  // by another than us
  };

  // One of a toolchain's programs, which may lie beside its chief one. Throws if there is none.
  static Tool find(const Toolchain& toolchain, const std::string& name);
  // For a path that a bot names: none unless it is one of the system's programs.
  static std::optional<Tool> of_system(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  // Its path, and the first line of what it says to --version.
  std::string describe(const Sandbox& sandbox) const;
  // Changes when the program is upgraded.
  std::string fingerprint() const;
  // Lets a confined program run this one.
  void allow_in(FileRules& files) const;

  // Whether, when confined, it could read a file in `folder`.
  bool can_read(const std::filesystem::path& folder) const;

  // `input`, if any, is readable as /proc/self/fd/0.
  Result run(const Sandbox& sandbox, const WorkFolder& folder, std::vector<std::string> arguments,
             int input = -1) const;

 private:
  explicit Tool(std::filesystem::path path, const Toolchain* toolchain = nullptr)
      : path_(std::move(path)), toolchain_(toolchain) {}

  std::filesystem::path path_;
  const Toolchain* toolchain_;
};

// The compiler or interpreter of a language of sources. Throws if it is not installed.
Tool tool_for(Language language);
// Whether all its programs are there.
bool is_installed(Language language);

// Lets a confined program use the system's libraries and programs.
void allow_system(FileRules& files);

Descriptor open_program(const std::filesystem::path& path);

}  // namespace snakepit
