#include "toolchain/gcc_call.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <mutex>

#include "core/text.h"
#include "sandbox/runtime/wrapped.h"
#include "toolchain/compiler.h"
#include "toolchain/runtime_files.h"
#include "toolchain/usual_headers.h"

namespace snakepit {
namespace {

// It is rewritten in our own memory, line by line. None if it is too large for that.
std::optional<std::string> assembly_in(const WorkFolder& folder) {
  constexpr std::size_t kMostBytes = 48 * kMegabyte;
  constexpr std::ptrdiff_t kMostLines = 3'000'000;
  const std::filesystem::path path = folder.path() / "bot.s";
  if (file_size(path) > kMostBytes) return std::nullopt;
  std::string assembly = read_file(path, kMostBytes);
  if (std::ranges::count(assembly, '\n') > kMostLines) return std::nullopt;
  return assembly;
}

void add_prelude(const PortedSource& source, const WorkFolder& folder,
                 std::vector<std::string>& arguments) {
  const std::string prelude = source.prelude();
  if (prelude.empty()) return;
  folder.write("ported.h", prelude);
  arguments.insert(arguments.end(), {"-include", "ported.h"});
}

}  // namespace

bool says(std::string_view output, std::string_view words) {
  return std::ranges::any_of(split_lines(output), [&](std::string_view line) {
    const auto has = [&](std::string_view part) { return line.find(part) != line.npos; };
    return has(words) && !has(" | ") && !has("#error");
  });
}

bool was_killed(const Tool::Result& result) {
  return !result.succeeded && !result.out_of_time &&
         (result.was_signalled || says(result.output, "signal terminated program") ||
          says(result.output, "terminated with signal"));
}

GccCall::GccCall(const Sandbox& sandbox, const Cache& cache, Language language,
                 const Instruments& instruments)
    : sandbox_(sandbox),
      cache_(cache),
      language_(language),
      instruments_(instruments),
      compiler_(tool_for(language)) {}

// A precompiled header serves only a compilation with the same.
std::vector<std::string> GccCall::code_arguments() const {
  Words arguments = toolchain_of(language_).flags;
  arguments.insert(arguments.end(),
                   {"-g1", "-fmax-errors=10", "-fno-stack-protector", "-U_FORTIFY_SOURCE"});
  arguments.insert(arguments.end(), instruments_.flags.begin(), instruments_.flags.end());
  return arguments;
}

std::vector<std::string> GccCall::link_arguments() const {
  std::vector<std::string> arguments = code_arguments();
  if (!instruments_.runtime.empty())
    arguments.emplace_back("-Wl,--whole-archive,instruments.a,--no-whole-archive");
  // No -pipe: `#include "/dev/stdout"` would then wait on that pipe.
  arguments.insert(
      arguments.end(),
      {"-w", "-static", "-o", "bot", "-fno-use-linker-plugin", "-Wl,--eh-frame-hdr,--build-id=none",
       fmt::format("-Wl,--wrap={}", fmt::join(runtime::kWrapped, ",--wrap=")),
       "-Wl,--whole-archive,runtime.a,--no-whole-archive",
       std::string(instruments_.rewrite ? "rewritten.s" : toolchain_of(language_).file_name),
       "-Wl,--whole-archive,runtime-end.a,--no-whole-archive", "-lm"});
  return arguments;
}

std::filesystem::path GccCall::entry_for(std::string_view text) const {
  return cache_.path_for({compiler_.fingerprint(),
                          fmt::format("{}", fmt::join(link_arguments(), " ")), runtime_archive(),
                          runtime_end_archive(), instruments_.runtime, text});
}

GccCall::Run GccCall::build(std::string_view text) const {
  return run_ported(text, &GccCall::link);
}

GccCall::Run GccCall::build(const Bundle& bundle) const {
  Run run{sandbox_.make_folder(), {}};
  const std::string folder(kBundleFolder);
  for (const auto& [name, bytes] : bundle.files)
    run.folder.write(folder + name, with_standard_formats(bytes));
  run.folder.write("runtime.a", runtime_archive());
  run.folder.write("runtime-end.a", runtime_end_archive());

  Words sources{"-iquote", folder, "-x", language_ == Language::c ? "c" : "c++"};
  for (const std::string& name : bundle.sources) sources.push_back(folder + name);
  sources.insert(sources.end(), {"-x", "none"});
  Words arguments = link_arguments();
  std::erase(arguments, "-fwhole-program");
  const auto place =
      arguments.erase(std::ranges::find(arguments, toolchain_of(language_).file_name));
  arguments.insert(place, sources.begin(), sources.end());
  run.result = compiler_.run(sandbox_, run.folder, arguments);
  return run;
}

std::string GccCall::warnings(std::string_view text) const {
  return run_ported(text, &GccCall::warn).result.output;
}

// A missing header hides the errors of the code, and those hide the linker's.
GccCall::Run GccCall::run_ported(std::string_view text, Step step) const {
  constexpr int kMostRounds = 4;
  PortedSource source(language_, text);
  for (int round = 1;; ++round) {
    Run run{sandbox_.make_folder(), {}};
    run.folder.write(toolchain_of(language_).file_name, source.text());
    run.result = (this->*step)(source, run.folder);
    if (run.result.succeeded || run.result.out_of_time || round == kMostRounds ||
        !source.mend(run.result.output))
      return run;
  }
}

Tool::Result GccCall::write_assembly(const PortedSource& source, const WorkFolder& folder,
                                     const char* mode) const {
  std::vector<std::string> arguments = code_arguments();
  add_prelude(source, folder, arguments);
  arguments.insert(arguments.end(),
                   {mode, "-S", "-o", "bot.s", std::string(toolchain_of(language_).file_name)});
  return compiler_.run(sandbox_, folder, arguments);
}

Tool::Result GccCall::warn(const PortedSource& source, const WorkFolder& folder) const {
  return write_assembly(source, folder, "-fno-diagnostics-show-caret");
}

Tool::Result GccCall::link(const PortedSource& source, const WorkFolder& folder) const {
  std::vector<std::string> arguments = link_arguments();
  folder.write("runtime.a", runtime_archive());
  folder.write("runtime-end.a", runtime_end_archive());
  if (!instruments_.runtime.empty()) folder.write("instruments.a", instruments_.runtime);
  if (instruments_.rewrite) {
    if (Tool::Result result = write_assembly(source, folder, "-w"); !result.succeeded)
      return result;
    const std::optional<std::string> assembly = assembly_in(folder);
    if (!assembly)
      return {.output = fmt::format("{}: error: it is too large to be looked into",
                                    toolchain_of(language_).file_name)};
    folder.write("rewritten.s", instruments_.rewrite(*assembly));
    return compiler_.run(sandbox_, folder, arguments);
  }
  add_prelude(source, folder, arguments);
  const bool is_usual =
      language_ == Language::cpp && instruments_.flags.empty() && source.prelude().empty();
  const std::string headers = is_usual ? usual_headers_of(source.text()) : "";
  const Descriptor precompiled = headers.empty() ? Descriptor() : precompile(headers);
  if (!precompiled) return compiler_.run(sandbox_, folder, arguments);
  // The cache is closed to the compiler, so it gets the one file as its input. If it cannot use
  // that, it reads the header itself.
  folder.write("usual.h", headers);
  checked(symlinkat("/proc/self/fd/0", folder.descriptor(), "usual.h.gch"),
          "link a precompiled header");
  arguments.insert(arguments.begin(), {"-include", "usual.h"});
  return compiler_.run(sandbox_, folder, arguments, precompiled.get());
}

Descriptor GccCall::precompile(const std::string& headers) const {
  std::vector<std::string> arguments = code_arguments();
  arguments.insert(arguments.end(), {"-w", "-x", "c++-header", "usual.h", "-o", "usual.h.gch"});
  // An upgrade of libc's headers leaves the compiler as it is.
  std::error_code ignored;
  const auto libc = std::filesystem::last_write_time("/usr/include/features.h", ignored)
                        .time_since_epoch()
                        .count();
  const std::filesystem::path entry = cache_.path_for(
      {compiler_.fingerprint(), fmt::format("{} {}", fmt::join(arguments, " "), libc), headers});
  Descriptor file = Cache::open(entry);
  if (!file) {
    static std::mutex one_at_a_time;  // a whole class may want it at the same moment
    const std::lock_guard lock(one_at_a_time);
    file = Cache::open(entry);
    if (!file) {
      if (!cache_.has_room_for(2 * kToolFileBytes) ||
          std::filesystem::space(sandbox_.scratch_path()).available < kToolFileBytes)
        return {};
      const WorkFolder folder = sandbox_.make_folder();
      folder.write("usual.h", headers);
      const Tool::Result result = compiler_.run(sandbox_, folder, arguments);
      if (was_killed(result)) return {};
      // An empty entry says that it is no use to try again.
      const Descriptor built = result.succeeded ? folder.open_file("usual.h.gch") : Descriptor();
      file = cache_.store(entry, built ? Content(std::cref(built)) : Content(std::string_view()));
    }
  }
  struct stat status {};
  return fstat(file.get(), &status) == 0 && status.st_size > 0 ? std::move(file) : Descriptor();
}

}  // namespace snakepit
