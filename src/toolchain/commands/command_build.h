#pragma once

#include "toolchain/bundle.h"
#include "toolchain/program.h"
#include "toolchain/source.h"

namespace snakepit {

// Builds a bot by its toolchain's commands. The cache keeps all that those leave, as a ZIP.
class CommandBuild {
 public:
  CommandBuild(const Sandbox& sandbox, const Source& source);

  std::filesystem::path entry_in(const Cache& cache) const;
  // Throws a CompileError if the source is at fault.
  std::string build() const;
  // Without its file.
  Program program() const;

 private:
  struct Run {
    WorkFolder folder;
    Tool::Result result;
  };
  Run run(const Bundle& bundle) const;

  const Sandbox& sandbox_;
  const Source& source_;
  Bundle bundle_;
  const Toolchain& toolchain_;
};

}  // namespace snakepit
