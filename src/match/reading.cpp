#include "match/reading.h"

#include <fmt/core.h>

#include "core/text.h"

namespace snakepit {
namespace {

Fault wrong_output(std::string_view output, const Message& wanted) {
  const std::string_view text = trim(output);
  if (!text.empty() && text.find_first_not_of("-0123456789") == std::string_view::npos) {
    return {FaultKind::output,
            tr("printed {} in place of {}; check how that number is worked out, and that only one "
               "is printed",
               "输出了 {}，而不是{}；请检查这个数是怎么算出来的，以及是否只输出了一个数",
               quote(text), wanted)};
  }
  return {FaultKind::output,
          text.empty() ? tr("printed nothing; every way through main must print {}",
                            "没有任何输出；main 的每一条执行路径都必须输出{}", wanted)
                       : tr("printed {} in place of {}; print debugging to stderr",
                            "输出了 {}，而不是{}；调试信息请输出到 stderr", quote(text), wanted)};
}

Fault blank_first_line(std::string_view rest) {
  return {FaultKind::output,
          tr("left its first line blank, and then printed {}; the move must be on the first line",
             "输出的第一行是空的，之后才是 {}；走法必须写在第一行", quote(trim(rest)))};
}

std::optional<Fault> unclean_exit(const Outcome& outcome) {
  if (outcome.crash || outcome.exit_status == 0) return outcome.crash;
  return Fault{FaultKind::crash,
               tr("ended with status {}; main must return 0, also after it has answered",
                  "以状态 {} 退出；即使已经输出了走法，main 也必须返回 0", outcome.exit_status)};
}

// Where the ruleset has a memory, only the first line is the answer.
Reading read_output(std::string_view output, const AnswerFormat& format, Heading ahead) {
  if (format.read_speech) {
    Speech speech = format.read_speech(output);
    if (!speech.move) return {.fault = Fault{FaultKind::output, std::move(speech.flaw)}};
    return {.move = speech.move, .shout = std::move(speech.shout)};
  }
  const std::size_t most = format.memory_bytes;
  const std::size_t end = most == 0 ? output.size() : std::min(output.find('\n'), output.size());
  const std::string_view line = output.substr(0, end);
  const std::string_view memory = output.substr(std::min(end + 1, output.size()));
  Reading reading{.move = format.read(line)};
  if (!reading.move && format.other_text_goes_straight && !trim(line).empty()) {
    reading.move = toward(ahead);
    reading.note = fmt::format(
        "\n[the first line, {0}, is no move, so the snake went straight on / "
        "第一行 {0} 不是走法，所以蛇继续直行]\n",
        quote(trim(line)));
  }
  if (!reading.move) {
    const bool is_late = format.other_text_goes_straight && !trim(memory).empty();
    return {.fault =
                is_late ? blank_first_line(memory) : wrong_output(output, format.wanted.message())};
  }
  if (memory.size() > most && format.is_memory_strict) {
    return {.fault = Fault{
                FaultKind::output,
                tr("printed a memory of {} bytes after its first line, and the limit is "
                   "{}; print debugging to stderr",
                   "在第一行之后输出了 {} 字节的记忆，上限是 {} 字节；调试信息请输出到 stderr",
                   memory.size(), most)}};
  }
  if (memory.size() > most)
    reading.note =
        fmt::format("\n[the memory of {} bytes was cut off at {}]\n", memory.size(), most);
  reading.memory = memory.substr(0, most);
  return reading;
}

}  // namespace

Reading read_outcome(const Outcome& outcome, const AnswerFormat& format, Heading ahead) {
  Reading reading =
      format.is_memory_strict
          ? read_output(replace_all(replace_all(outcome.output, "\r\n", "\n"), "\r", "\n"), format,
                        ahead)
          : read_output(outcome.output, format, ahead);
  if (reading.fault && outcome.crash) return {.fault = outcome.crash};
  if (outcome.broken_limit) return {.fault = outcome.broken_limit};
  if (reading.move && format.needs_clean_exit) {
    if (std::optional<Fault> fault = unclean_exit(outcome)) return {.fault = std::move(fault)};
  }
  return reading;
}

}  // namespace snakepit
