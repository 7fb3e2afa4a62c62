#include "runner/bot_environment.h"

namespace snakepit {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kProcessStartUp(10);
constexpr milliseconds kInterpreterStartUp(100);
constexpr std::size_t kRuntimeBytes = 4 * kMegabyte;  // libc and the runtime, on top of the limit

}  // namespace

BotEnvironment::BotEnvironment(RunnerSetup setup)
    : setup_(std::move(setup)), folder_(sandbox().make_folder()) {
  const std::optional<Tool>& interpreter = program().interpreter;
  program_file_ = program().open();
  if (interpreter) interpreter_file_ = open_program(interpreter->path());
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

Descriptor BotEnvironment::open_program_file() const {
  return open_program("/proc/self/fd/" + std::to_string(program_file_.get()));
}

Duration BotEnvironment::cpu_budget() const {
  return limits().cpu + (program().interpreter ? kInterpreterStartUp : kProcessStartUp);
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

Process BotEnvironment::start(std::vector<int> descriptors) const {
  std::vector<std::string> arguments{"bot"};
  Descriptor script;
  if (const std::optional<Tool>& interpreter = program().interpreter) {
    arguments = program().interpreter_arguments;
    arguments.insert(arguments.begin(), interpreter->path());
    script = open_program_file();
    descriptors.push_back(script.get());
  }
  return sandbox().start(Role::bot,
                         {.executable = (script ? interpreter_file_ : program_file_).get(),
                          .arguments = std::move(arguments),
                          .environment = setup_.environment,
                          .descriptors = std::move(descriptors),
                          .folder = &folder_,
                          .files = &files_,
                          .memory_bytes = limits().memory_bytes + kRuntimeBytes,
                          .stack_bytes = kMaxStackBytes,
                          .file_bytes = kMaxFolderBytes + 1,
                          .has_fixed_addresses = program().kind == Program::Kind::compiled,
                          .is_batch = true});
}

}  // namespace snakepit
