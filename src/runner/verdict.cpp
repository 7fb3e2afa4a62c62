#include "runner/verdict.h"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "core/text.h"
#include "runner/crash_site.h"

namespace snakepit {
namespace {

long milliseconds_in(Duration time) {
  return std::chrono::ceil<std::chrono::milliseconds>(time).count();
}

Message place(const BotEnvironment& environment, const Observation& seen) {
  const std::optional<SourcePlace> at = environment.program().language == Language::python
                                            ? place_in_traceback(seen.log)
                                            : source_place(environment, seen.mailbox);
  return at ? tr(" at {}:{}", "（{} 第 {} 行）", printable(at->file), at->line) : Message();
}

// Java and JavaScript name the error first, and then go on about where it was.
Message last_words(const Observation& seen) {
  const std::vector<std::string_view> lines = split_lines(trim(seen.log));
  if (lines.empty() || seen.log_overflowed) return {};
  const auto is_trace = [](std::string_view line) { return trim(line).starts_with("at "); };
  const auto trace = std::ranges::find_if(lines, is_trace);
  if (trace != lines.end() && trace != lines.begin()) {
    return tr("; its log has {}", "；日志里有 {}",
              quote(fmt::format("{} {}", trim(trace[-1]), trim(*trace)), 300));
  }
  return tr("; its log ends with {}", "；日志的最后一行是 {}", quote(trim(lines.back()), 200));
}

Message likely_cause(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return {"look for an array index out of range, a bad pointer, or a scanf without &",
              "请检查数组下标是否越界、指针是否有效、scanf 是否漏了 &"};
    case SIGFPE: return {"look for a division or % by zero", "请检查是否除以 0 或对 0 取余"};
    case SIGABRT:
      return {"look for a failed assert, an uncaught exception, or a write past what malloc gave",
              "请检查是否有 assert 失败、异常未捕获，或写入超出了 malloc 分配的范围"};
    case SIGILL:
      return {"look for a function that ends without returning its value",
              "请检查是否有函数结束时没有返回值"};
    default:
      return {"it was sent this signal, and did not handle it", "程序收到了这个信号，但没有处理"};
  }
}

std::string signal_name(int signal) {
  const char* name = sigabbrev_np(signal);
  return name != nullptr ? fmt::format("SIG{}, signal {}", name, signal)
                         : fmt::format("signal {}", signal);
}

Fault out_of_memory(const BotEnvironment& environment, const Message& sequel) {
  return {FaultKind::memory, tr("asked for more than its {} MB of memory, and then {}",
                                "申请的内存超过了 {} MB，随后{}",
                                environment.limits().memory_bytes / kMegabyte, sequel)};
}

bool was_refused_memory(const BotEnvironment& environment, const Observation& seen) {
  if (environment.program().kind == Program::Kind::compiled) {
    const std::uint64_t stack = seen.mailbox.overflowed_stack_bytes;
    return seen.mailbox.refused_allocations > 0 || (stack > 0 && stack < kMaxStackBytes / 10 * 9);
  }
  // No runtime of ours is inside, so this goes by the signs.
  const auto logged = [&](std::string_view words) {
    return seen.log.find(words) != std::string::npos;
  };
  return (seen.exit && seen.exit->peak_bytes > environment.limits().memory_bytes / 10 * 9) ||
         std::ranges::any_of(
             std::array{"MemoryError", "bad_alloc", "Cannot allocate memory",
                        "memory allocation of", "Out of memory", "heap out of memory"},
             logged);
}

std::optional<Fault> broken_limit(const BotEnvironment& environment, const Observation& seen) {
  const long limit = environment.limits().cpu.count();
  switch (seen.stop) {
    case Stop::folder:
      return Fault{FaultKind::forbidden, tr("kept more than {} MB or {} files in its folder",
                                            "在自己的文件夹里存放了超过 {} MB 或 {} 个文件",
                                            kMaxFolderBytes / kMegabyte, kMaxFolderFiles)};
    case Stop::output:
      return Fault{FaultKind::output,
                   tr("printed more than {} KB, starting with {}; print debugging to stderr",
                      "输出超过了 {} KB，开头是 {}；调试信息请输出到 stderr",
                      environment.limits().output_bytes / kKilobyte, quote(seen.output))};
    case Stop::memory:
      return Fault{FaultKind::memory,
                   tr("used more than its {} MB of memory", "使用的内存超过了 {} MB",
                      environment.limits().memory_bytes / kMegabyte)};
    case Stop::threads:
      return Fault{FaultKind::forbidden,
                   tr("started more than {} threads", "创建了超过 {} 个线程", kMaxThreads)};
    case Stop::asleep:
      if (environment.persists()) {
        return Fault{
            FaultKind::timeout,
            tr("had printed no whole line, and was still sleeping or waiting{} after {} ms "
               "by the clock; read just one input, then print a line and flush it",
               "过了 {1} "
               "毫秒还没有输出完整的一行，仍在休眠或等待{0}"
               "；请只读入一份输入，然后输出一行并刷新缓冲区",
               place(environment, seen), milliseconds_in(environment.sleep_limit()))};
      }
      return Fault{FaultKind::timeout,
                   tr("was still sleeping or waiting{} after {} ms by the clock; a bot prints "
                      "its move and ends",
                      "过了 {1} 毫秒仍在休眠或等待{0}；程序应当输出一步后就结束",
                      place(environment, seen), milliseconds_in(environment.sleep_limit()))};
    case Stop::cpu:
      if (seen.mailbox.refused_allocations > 16) {
        return out_of_memory(environment,
                             tr("kept asking{}", "仍在不断申请{}", place(environment, seen)));
      }
      return Fault{FaultKind::timeout,
                   tr("was still running{} after {} ms of CPU time, and the limit is {} ms; "
                      "look for an endless loop",
                      "用了 {1} 毫秒 CPU 时间仍在运行{0}，上限是 {2} 毫秒；请检查是否有死循环",
                      place(environment, seen), milliseconds_in(seen.cpu), limit)};
    case Stop::none: break;
  }
  if (seen.exit && seen.exit->signal == SIGSYS) {
    return Fault{FaultKind::forbidden,
                 {"made a system call that the sandbox must kill for (SIGSYS)",
                  "使用了沙箱禁止的系统调用，因此被终止（SIGSYS）"}};
  }
  if (seen.cpu <= environment.cpu_budget()) return std::nullopt;
  return Fault{FaultKind::timeout,
               tr("used {} ms of CPU time, and the limit is {} ms",
                  "用了 {} 毫秒 CPU 时间，上限是 {} 毫秒", milliseconds_in(seen.cpu), limit)};
}

std::optional<Fault> crash(const BotEnvironment& environment, const Observation& seen) {
  const int signal = seen.exit ? seen.exit->signal : 0;
  // SIGKILL is our watchdog's, after the budget has run out.
  if (seen.stop != Stop::none || signal == SIGSYS ||
      (signal == SIGKILL && seen.cpu > environment.cpu_budget())) {
    return std::nullopt;
  }
  if (signal == 0) {
    if (!trim(seen.output).empty()) return std::nullopt;
    if (was_refused_memory(environment, seen))
      return out_of_memory(environment, {"ended without a move", "没有输出就结束了"});
    if (!seen.exit) return std::nullopt;
    if (environment.persists() && seen.exit->status == 0) {
      return Fault{
          FaultKind::crash,
          {"ended without an answer; it must read and answer in a loop, until its input ends",
           "没有回答就结束了；程序应当循环读入、回答，直到输入结束"}};
    }
    // In C the exit status means nothing. Elsewhere it is how an uncaught error ends.
    const Program::Kind kind = environment.program().kind;
    const bool tells =
        kind == Program::Kind::script || kind == Program::Kind::folder || environment.persists();
    if (!tells || seen.exit->status == 0) return std::nullopt;
    return Fault{FaultKind::crash,
                 tr("ended with status {}{}{}", "以状态 {} 退出{}{}", seen.exit->status,
                    place(environment, seen), last_words(seen))};
  }
  const Message crashed =
      tr("crashed ({}){}", "崩溃（{}）{}", signal_name(signal), place(environment, seen));
  if (was_refused_memory(environment, seen)) return out_of_memory(environment, crashed);
  if (seen.mailbox.overflowed_stack_bytes > 0) {
    return Fault{
        FaultKind::crash,
        tr("{}: stack overflow, past {} MB; look for endless recursion or a huge local array",
           "{}：栈溢出，超过了 {} MB；请检查是否有无限递归或过大的局部数组", crashed,
           kMaxStackBytes / kMegabyte)};
  }
  return Fault{FaultKind::crash, tr("{}: {}{}", "{}：{}{}", crashed, likely_cause(signal),
                                    signal == SIGABRT ? last_words(seen) : Message())};
}

// A drawing is kept whole or not at all, since a part of one would show something else.
void keep_log(const Observation& seen, Outcome& outcome) {
  const std::string log = valid_utf8(seen.log);
  std::size_t text_room = kMaxLogTextBytes;
  std::size_t drawing_room = kMaxDrawingBytes;
  outcome.is_log_cut = seen.log_overflowed;
  for (std::string_view rest = log; !rest.empty();) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    std::string_view kept;
    if (!trim(line).starts_with("@draw")) {
      kept = cut_utf8(line, text_room);
      text_room = kept == line ? text_room - kept.size() : 0;
    } else if (line.size() <= drawing_room && (line.ends_with('\n') || !seen.log_overflowed)) {
      kept = line;
      drawing_room -= line.size();
      if (!outcome.log.empty() && !outcome.log.ends_with('\n')) outcome.log += '\n';
    }
    outcome.log += kept;
    outcome.is_log_cut = outcome.is_log_cut || kept != line;
  }
}

}  // namespace

Outcome judge(const BotEnvironment& environment, Observation seen) {
  if (!seen.log.empty()) seen.log = environment.with_own_names(seen.log);
  Outcome outcome;
  outcome.broken_limit = broken_limit(environment, seen);
  outcome.crash = crash(environment, seen);
  if (seen.stop == Stop::folder) environment.folder().clear();  // in case the rules let it play on
  outcome.exit_status = seen.exit && seen.exit->status != 0
                            ? seen.exit->status
                            : static_cast<int>(seen.mailbox.exit_status);
  outcome.cpu = seen.cpu;
  outcome.output = std::move(seen.output);
  keep_log(seen, outcome);
  return outcome;
}

std::optional<Outcome> refuse_oversized(const BotEnvironment& environment) {
  const std::size_t needed = environment.program().static_bytes;
  if (needed <= environment.limits().memory_bytes + kMegabyte) return std::nullopt;
  Outcome outcome;
  outcome.broken_limit =
      Fault{FaultKind::memory, tr("its global variables take {} MB, and the limit is {} MB",
                                  "全局变量占用了 {} MB，上限是 {} MB", needed / kMegabyte,
                                  environment.limits().memory_bytes / kMegabyte)};
  return outcome;
}

}  // namespace snakepit
