#pragma once

#include <memory>

#include "core/error.h"
#include "toolchain/cache.h"
#include "toolchain/diagnostics.h"
#include "toolchain/hints.h"
#include "toolchain/instruments.h"
#include "toolchain/program.h"
#include "toolchain/source.h"

namespace snakepit {

// `what()` holds the compiler's message, under the student's own file name.
class CompileError : public InputError {
 public:
  CompileError(Message message, std::vector<Hint> hints)
      : InputError(std::move(message)), hints_(std::move(hints)) {}

  const std::vector<Hint>& placed_hints() const { return hints_; }
  // The same, each with its line in words.
  std::vector<Message> hints() const;

 private:
  std::vector<Hint> hints_;
};

// Makes a source ready to run, inside the sandbox. Safe to share between threads.
class Compiler {
 public:
  Compiler(const Sandbox& sandbox, Cache cache) : sandbox_(sandbox), cache_(std::move(cache)) {}
  // With the user's usual cache.
  explicit Compiler(const Sandbox& sandbox);

  // One that also takes web bots, at the addresses that pass.
  using MayCall = std::function<bool(const WebAddress&)>;
  Compiler calling(MayCall may_call) const {
    Compiler other = *this;
    other.may_call_ = std::move(may_call);
    return other;
  }
  Compiler calling_anywhere() const {
    return calling([](const WebAddress& /*address*/) { return true; });
  }

  const Sandbox& sandbox() const { return sandbox_; }
  const Cache& cache() const { return cache_; }

  // Throws InputError, mostly a CompileError, if the source is at fault.
  Program build(const Source& source, const Instruments& instruments = {}) const {
    return build(std::make_shared<const Source>(source), instruments);
  }
  // The program keeps the source, to be built again from.
  Program build(std::shared_ptr<const Source> source, const Instruments& instruments = {}) const;
  // What the compiler says with `flags` of a C or C++ source that compiles. It builds nothing.
  std::vector<Diagnostic> warnings(const Source& source, std::vector<std::string> flags) const;

 private:
  struct Built {
    Program program;
    Descriptor file;
  };

  Built build_open(const Source& source, const Instruments& instruments) const;
  Built compile(const Source& source, const Instruments& instruments) const;
  Built build_by_commands(const Source& source) const;
  Program web_program(const Source& source) const;
  Built copy_executable(const Source& source) const;

  const Sandbox& sandbox_;
  Cache cache_;
  MayCall may_call_;
};

}  // namespace snakepit
