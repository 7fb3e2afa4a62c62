#pragma once

#include "toolchain/bundle.h"
#include "toolchain/cache.h"
#include "toolchain/instruments.h"
#include "toolchain/tool.h"
#include "toolchain/windows_c.h"

namespace snakepit {

// Where gcc finds the files of a bundle, so that none is taken for ours or for a flag.
inline constexpr std::string_view kBundleFolder = "unpacked/";

// Runs gcc or g++ in the sandbox. It refers to all that it is given.
class GccCall {
 public:
  GccCall(const Sandbox& sandbox, const Cache& cache, Language language,
          const Instruments& instruments);

  // Where the cache keeps the program.
  std::filesystem::path entry_for(std::string_view text) const;

  struct Run {
    WorkFolder folder;  // with the program, "bot"
    Tool::Result result;
  };
  Run build(std::string_view text) const;
  Run build(const Bundle& bundle) const;
  std::string warnings(std::string_view text) const;

 private:
  using Step = Tool::Result (GccCall::*)(const PortedSource&, const WorkFolder&) const;

  Run run_ported(std::string_view text, Step step) const;
  Tool::Result link(const PortedSource& source, const WorkFolder& folder) const;
  Tool::Result warn(const PortedSource& source, const WorkFolder& folder) const;
  Tool::Result write_assembly(const PortedSource& source, const WorkFolder& folder,
                              const char* mode) const;
  std::vector<std::string> code_arguments() const;
  std::vector<std::string> link_arguments() const;
  // Closed if they cannot be precompiled.
  Descriptor precompile(const std::string& headers) const;

  const Sandbox& sandbox_;
  const Cache& cache_;
  Language language_;
  const Instruments& instruments_;
  Tool compiler_;
};

// Whether the compiler's own lines have these words, and not those that quote the source.
bool says(std::string_view output, std::string_view words);
// As by a shutdown, or a host that is short of memory.
bool was_killed(const Tool::Result& result);

}  // namespace snakepit
