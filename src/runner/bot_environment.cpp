#include "runner/bot_environment.h"

#include "core/text.h"
#include "core/zip.h"
#include "toolchain/source.h"

namespace snakepit {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kProcessStartUp(10);
constexpr milliseconds kInterpreterStartUp(100);
// For stacks and arenas that are never touched. What is touched is watched from outside.
constexpr std::size_t kThreadsSlackBytes = 1024 * kMegabyte;
constexpr std::size_t kInterpreterStackBytes = 8 * kMegabyte;  // each thread gets as much

}  // namespace

BotEnvironment::BotEnvironment(RunnerSetup setup)
    : setup_(std::move(setup)), folder_(sandbox().make_folder()) {
  const std::optional<Tool>& interpreter = program().interpreter;
  program_file_ = program().open();
  if (interpreter) executable_ = open_program(interpreter->path());
  if (program().kind == Program::Kind::folder) unpack_code();
  files_.allow(program_file_.get(), FileRules::Access::read_and_run);
  files_.allow(folder_.descriptor(),
               limits().has_folder ? FileRules::Access::own_folder : FileRules::Access::read);
  files_.allow("/dev/null", FileRules::Access::device);
  for (const char* device : {"/dev/zero", "/dev/random", "/dev/urandom"}) {
    files_.allow(device, FileRules::Access::read);
  }
  if (interpreter) interpreter->allow_in(files_);
  if (program().kind == Program::Kind::executable) allow_system(files_);
  setup_.environment.insert(setup_.environment.end(),
                            {"PATH=/usr/bin:/bin", "HOME=.", "TMPDIR=.", "TZ=UTC0"});
}

void BotEnvironment::unpack_code() {
  const WorkFolder& code = code_.emplace(sandbox().make_folder());
  ZipAllowance allowance;
  read_zip(
      read_file("/proc/self/fd/" + std::to_string(program_file_.get()), kMaxZipBytes), allowance,
      [&](const ZipEntry& file) { code.write(file.path, file.read(kMaxExecutableBytes), 0755); });
  files_.allow(code.descriptor(), FileRules::Access::read_and_run);
  setup_.environment.emplace_back("LC_ALL=C.UTF-8");
  if (executable_) return;
  tool_for(program().language).allow_in(files_);  // for the libraries that it brings
  executable_ = open_program(replace_all(program().arguments[0], "{folder}", code.path().native()));
}

Descriptor BotEnvironment::open_program_file() const {
  return open_program("/proc/self/fd/" + std::to_string(program_file_.get()));
}

Duration BotEnvironment::cpu_budget() const {
  if (is_warm_) return limits().cpu + kProcessStartUp;
  if (program().kind == Program::Kind::script) return limits().cpu + kInterpreterStartUp;
  return limits().cpu + milliseconds(toolchain_of(program().language).start_ms);
}

std::size_t BotEnvironment::memory_budget() const {
  return limits().memory_bytes +
         static_cast<std::size_t>(toolchain_of(program().language).runtime_mb) * kMegabyte;
}

Stop BotEnvironment::excess_of(const Process& process) const {
  if (!has_threads()) return Stop::none;
  if (process.thread_count() > kMaxThreads) return Stop::threads;
  return process.resident_bytes() > memory_budget() ? Stop::memory : Stop::none;
}

std::string BotEnvironment::with_own_names(std::string_view log) const {
  if (!code_) return std::string(log);
  const std::string folder = code_->path() / "";
  const std::string own = std::filesystem::path(program().name).filename();
  return replace_all(
      program().is_one_file ? replace_all(log, folder + program().own_files[0], own) : log, folder,
      "");
}

bool BotEnvironment::folder_is_overfull() const {
  const WorkFolder::Usage usage = folder_.usage(kMaxFolderFiles);
  if (usage.files > 0 && !limits().has_folder) folder_.clear();  // on a host without Landlock
  folder_has_files_ = usage.files > 0 && limits().has_folder;
  return usage.files > kMaxFolderFiles || usage.bytes > kMaxFolderBytes;
}

Files BotEnvironment::files() const {
  return folder_has_files_ ? folder_.read_all({kMaxFolderFiles, kMaxFolderBytes}) : Files();
}

void BotEnvironment::put_files(const Files& files) const {
  folder_.clear();
  for (const auto& [name, bytes] : files) folder_.write(name, bytes);
  folder_has_files_ = !files.empty();
}

Process BotEnvironment::start(RunnerKind kind, std::vector<int> descriptors) const {
  Words arguments = program().arguments;
  if (program().interpreter) arguments.insert(arguments.begin(), program().interpreter->path());
  if (arguments.empty()) arguments = {"bot"};
  for (std::string& word : arguments) {
    if (!code_) break;
    word = replace_all(word, "{memory_mb}", std::to_string(limits().memory_bytes / kMegabyte));
    word = replace_all(word, "{runner}", kRunnerNames[static_cast<std::size_t>(kind)]);
    word = replace_all(word, "{folder}", code_->path().native());
  }
  Descriptor script;
  if (program().kind == Program::Kind::script) {
    script = open_program_file();
    descriptors.push_back(script.get());
  }
  return sandbox().start(
      has_threads() ? Role::threaded_bot : Role::bot,
      {.executable = (executable_ ? executable_ : program_file_).get(),
       .arguments = std::move(arguments),
       .environment = setup_.environment,
       .descriptors = std::move(descriptors),
       .folder = &folder_,
       .files = &files_,
       .memory_bytes = memory_budget() + (has_threads() ? kThreadsSlackBytes : 0),
       .stack_bytes = code_ ? kInterpreterStackBytes : kMaxStackBytes,
       .file_bytes = kMaxFolderBytes + 1,
       .has_fixed_addresses = program().kind == Program::Kind::compiled,
       .is_batch = true,
       .has_threads = has_threads()});
}

}  // namespace snakepit
