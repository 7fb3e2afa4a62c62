#include "debugger/step_hooks.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "core/text.h"
#include "debugger/runtime/notes.h"

namespace snakepit::debugger {
namespace {

using AssemblyLines = std::span<const std::string_view>;

// A step is a line's first turn in a round, so a statement of several lines counts once on each.
// The hook changes no register and no flag. It leaves the stack alone too, so that a variable that
// is never set holds what it would in a game. As a call, it would take several times as long.
constexpr std::string_view kHook = R"(
.macro snakepit_hook line, flags
  movq %rax, snakepit_registers
  movq %rcx, snakepit_registers+8
  movq %rdx, snakepit_registers+16
  lahf
  seto %al
  movq snakepit_top_frame, %rcx
.if \flags & {entry}
  addq ${frame_bytes}, %rcx
  movq %rcx, snakepit_top_frame
  movq %rbp, {base}(%rcx)
  movl $0, {frame_step}(%rcx)
.else
  cmpq %rbp, {base}(%rcx)
  je .Lhas_frame\@
  movq %rcx, %rdx                       # an exception or a longjmp has left some calls
.Lsearch\@:
  subq ${frame_bytes}, %rdx
  cmpq snakepit_frames, %rdx
  jbe .Lhas_frame\@
  cmpq %rbp, {base}(%rdx)
  jne .Lsearch\@
  movq %rdx, %rcx
  movq %rcx, snakepit_top_frame
.Lhas_frame\@:
.endif
  movl $.Lcode\@, {address}(%rcx)
.if \flags & {new_round}
  movl $\line | \flags, {site}(%rcx)
  movl snakepit_notes+{steps}, %edx
  incl %edx
  movl %edx, {frame_round}(%rcx)
.else
  cmpw $\line, {site}(%rcx)
  movl $\line | \flags, {site}(%rcx)
  je .Ldone\@
  movl {frame_round}(%rcx), %edx
  cmpl %edx, snakepit_notes+{line_round}+{line_bytes}*\line
  je .Ldone\@
.endif
  movl %edx, snakepit_notes+{line_round}+{line_bytes}*\line
  movl snakepit_notes+{steps}, %edx
  incl %edx
  cmpl snakepit_notes+{goal_step}, %edx
  jb .Lcount\@
  cmpl snakepit_notes+{step_limit}, %edx
  jae snakepit_halt
  cmpq snakepit_goal_frame, %rcx
  ja .Lcount\@
  cmpl $0, snakepit_notes+{goal_line}
  je snakepit_halt
  cmpl $\line, snakepit_notes+{goal_line}
  je snakepit_halt
.Lcount\@:
  incl snakepit_notes+{line_count}+{line_bytes}*\line
  movl %edx, snakepit_notes+{line_step}+{line_bytes}*\line
  movl %edx, snakepit_notes+{steps}
  movl %edx, {frame_step}(%rcx)
.Ldone\@:
  addb $127, %al
  sahf
  movq snakepit_registers, %rax
  movq snakepit_registers+8, %rcx
  movq snakepit_registers+16, %rdx
.Lcode\@:
.endm
)";

std::string hook_definition() {
  using fmt::arg;
  using tracing::Frame;
  using tracing::Line;
  using tracing::Notes;
  constexpr std::size_t kLines = offsetof(Notes, lines);
  return fmt::format(
      fmt::runtime(kHook), arg("entry", tracing::kEntry),
      arg("new_round", tracing::kEntry | tracing::kLoopHead), arg("frame_bytes", sizeof(Frame)),
      arg("base", offsetof(Frame, base)), arg("address", offsetof(Frame, address)),
      arg("site", offsetof(Frame, site)), arg("frame_round", offsetof(Frame, round)),
      arg("frame_step", offsetof(Frame, step)), arg("line_bytes", sizeof(Line)),
      arg("line_count", kLines + offsetof(Line, count)),
      arg("line_step", kLines + offsetof(Line, step)),
      arg("line_round", kLines + offsetof(Line, round)), arg("steps", offsetof(Notes, steps)),
      arg("step_limit", offsetof(Notes, step_limit)), arg("goal_step", offsetof(Notes, goal.step)),
      arg("goal_line", offsetof(Notes, goal.line)));
}

// ".loc 1 12 5"
struct Loc {
  std::uint32_t file = 0;
  std::uint32_t line = 0;
  std::uint32_t column = 0;

  friend bool operator==(const Loc&, const Loc&) = default;
};

std::uint32_t take_number(std::string_view& text) {
  std::uint32_t number = 0;
  text = trim(text);
  text = {std::from_chars(text.begin(), text.end(), number).ptr, text.end()};
  return number;
}

std::optional<Loc> loc_in(std::string_view text) {
  if (!text.starts_with("\t.loc ")) return std::nullopt;
  text.remove_prefix(text.find(' '));
  return Loc{take_number(text), take_number(text), take_number(text)};
}

// ".L12", and not one that only marks a place for the debugging information.
bool is_jump_label(std::string_view text) {
  return text.starts_with(".L") && text.size() > 2 && text[2] >= '0' && text[2] <= '9';
}

bool is_instruction(std::string_view text) {
  return text.starts_with('\t') && !text.starts_with("\t.");
}

std::string_view operand_of(std::string_view instruction) {
  return instruction.substr(instruction.rfind('\t') + 1);
}

struct JumpLabel {
  bool is_passed = false;
  bool is_loop_head = false;
  std::set<std::uint32_t> from_lines;  // with 0 for the table of a switch
};

std::map<std::string_view, JumpLabel> jump_labels(AssemblyLines function) {
  std::map<std::string_view, JumpLabel> labels;
  std::uint32_t line = 0;
  for (const std::string_view text : function) {
    if (const std::optional<Loc> loc = loc_in(text)) line = loc->line;
    if (is_jump_label(text)) labels[text.substr(0, text.size() - 1)].is_passed = true;
    if (text.starts_with("\t.long\t.L") || text.starts_with("\t.quad\t.L"))
      labels[operand_of(text.substr(0, text.find('-')))].from_lines.insert(0);
    if (!text.starts_with("\tj")) continue;
    JumpLabel& target = labels[operand_of(text)];
    target.is_loop_head = target.is_passed;
    target.from_lines.insert(line);
  }
  return labels;
}

// The stand-in for a call, or else the instruction as it is.
std::string_view redirected(std::string_view text, bool is_own) {
  static const std::map<std::string_view, std::string_view> allocations{
      {"malloc", "\tcall\tsnakepit_malloc"},
      {"calloc", "\tcall\tsnakepit_calloc"},
      {"realloc", "\tcall\tsnakepit_realloc"},
      {"_Znwm", "\tcall\tsnakepit_new"},
      {"_Znam", "\tcall\tsnakepit_new"}};
  if (!text.starts_with("\tcall\t")) return text;
  const std::string_view callee = operand_of(text).substr(0, operand_of(text).find('@'));
  if (callee == "_ZNSt13random_device9_M_getvalEv") return "\tcall\tsnakepit_random_device";
  const auto found = allocations.find(callee);
  return is_own && found != allocations.end() ? found->second : text;
}

class HookWriter {
 public:
  explicit HookWriter(std::string_view source_name) : name_(fmt::format("\"{}\"", source_name)) {}

  std::string rewrite(AssemblyLines lines) && {
    for (const std::string_view text : lines) note_file(text);
    for (auto at = lines.begin(); at != lines.end();) {
      if (!at->starts_with("\t.type\t") || !at->ends_with("@function")) {
        write(*at++);
        continue;
      }
      const auto end = std::find(at, lines.end(), "\t.cfi_endproc");
      const AssemblyLines function(at, end);
      if (is_own(function)) {
        write_with_hooks(function);
      } else {
        for (const std::string_view text : function) write(redirected(text, false));
      }
      at = end;
    }
    return std::move(out_);
  }

 private:
  void note_file(std::string_view text) {
    if (!text.starts_with("\t.file ") || !text.ends_with(name_)) return;
    text.remove_prefix(text.find(' '));
    own_files_.insert(take_number(text));
  }

  bool is_own(const Loc& loc) const {
    return own_files_.contains(loc.file) && loc.line > 0 && loc.line <= tracing::kMaxLines;
  }

  // What the compiler has made up, such as a constructor, is all at one place.
  bool is_own(AssemblyLines function) const {
    if (function[0].find("__static_initialization") != std::string_view::npos ||
        std::ranges::count(function, kFrameSetUp) == 0)
      return false;
    std::optional<Loc> first;
    for (const std::string_view text : function) {
      const std::optional<Loc> loc = loc_in(text);
      if (!first) first = loc;
      if (loc && loc != first) return is_own(*first);
    }
    return false;
  }

  void write_with_hooks(AssemblyLines function) {
    const std::map<std::string_view, JumpLabel> labels = jump_labels(function);
    std::set<std::uint32_t> begun;
    std::uint32_t line = 0;
    std::uint32_t hooked_line = 0;  // 0 where a jump from another line may have led
    bool is_due = false;
    bool is_loop_head = false;
    bool is_inline_assembly = false;
    const auto hook = [&](std::uint32_t flags) {
      if (begun.insert(line).second) flags |= tracing::kStartOfLine;
      write(fmt::format("\tsnakepit_hook {}, {}", line, flags));
      hooked_line = line;
      is_due = is_loop_head = false;
    };

    // The parameters are in their places when the second ".loc" comes.
    bool has_frame = false;
    for (const std::string_view text : function) {
      if (text == "#APP" || text == "#NO_APP") is_inline_assembly = text == "#APP";
      const std::optional<Loc> loc = loc_in(text);
      if (begun.empty() && has_frame && (loc || is_jump_label(text))) hook(tracing::kEntry);
      has_frame = has_frame || text == kFrameSetUp;
      if (loc && is_own(*loc)) {
        line = loc->line;
        is_due = line != hooked_line;
      } else if (is_jump_label(text)) {
        const JumpLabel& label = labels.at(text.substr(0, text.size() - 1));
        if (label.from_lines != std::set{hooked_line}) hooked_line = 0;
        is_loop_head = is_loop_head || label.is_loop_head;
      } else if (!begun.empty() && !is_inline_assembly && is_instruction(text)) {
        if (is_due || is_loop_head) hook(is_loop_head ? tracing::kLoopHead : 0);
        if (text == "\tret")
          write(fmt::format("\tsubq\t${}, snakepit_top_frame(%rip)", sizeof(tracing::Frame)));
      }
      write(redirected(text, true));
    }
  }

  void write(std::string_view text) { out_.append(text).push_back('\n'); }

  static constexpr std::string_view kFrameSetUp = "\tmovq\t%rsp, %rbp";

  std::string name_;
  std::set<std::uint32_t> own_files_;
  std::string out_ = hook_definition();
};

}  // namespace

std::string with_step_hooks(std::string_view assembly, std::string_view source_name) {
  return HookWriter(source_name).rewrite(split_lines(assembly));
}

}  // namespace snakepit::debugger
