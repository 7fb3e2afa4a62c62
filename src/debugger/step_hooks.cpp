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

std::set<std::string_view> loop_heads(AssemblyLines function) {
  std::set<std::string_view> passed;
  std::set<std::string_view> heads;
  for (const std::string_view text : function) {
    if (is_jump_label(text)) passed.insert(text.substr(0, text.size() - 1));
    if (text.starts_with("\tj") && passed.contains(operand_of(text)))
      heads.insert(operand_of(text));
  }
  return heads;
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
    const std::set<std::string_view> heads = loop_heads(function);
    std::set<std::uint32_t> begun;
    std::uint32_t line = 0;
    std::uint32_t hooked_line = 0;  // 0 where a jump may have led
    bool is_due = false;
    bool is_loop_head = false;
    bool is_inline_assembly = false;
    const auto hook = [&](std::uint32_t flags) {
      write_hook(line | flags | (begun.insert(line).second ? tracing::kStartOfLine : 0));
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
        hooked_line = 0;
        is_loop_head = is_loop_head || heads.contains(text.substr(0, text.size() - 1));
      } else if (!begun.empty() && !is_inline_assembly && is_instruction(text)) {
        if (is_due || is_loop_head) hook(is_loop_head ? tracing::kLoopHead : 0);
        if (text == "\tret")
          write(fmt::format("\tsubq\t${}, snakepit_top_frame(%rip)", sizeof(tracing::Frame)));
      }
      write(redirected(text, true));
    }
  }

  // It changes no register and no flag.
  void write_hook(std::uint32_t site) {
    out_ += fmt::format(
        "\tmovq\t%rsp, snakepit_bot_stack(%rip)\n"
        "\tleaq\tsnakepit_hook_stack(%rip), %rsp\n"
        "\tpushq\t${}\n"
        "\tcall\tsnakepit_hook\n"
        "\tmovq\tsnakepit_bot_stack(%rip), %rsp\n",
        site);
  }

  void write(std::string_view text) { out_.append(text).push_back('\n'); }

  static constexpr std::string_view kFrameSetUp = "\tmovq\t%rsp, %rbp";

  std::string name_;
  std::set<std::uint32_t> own_files_;
  std::string out_;
};

}  // namespace

std::string with_step_hooks(std::string_view assembly, std::string_view source_name) {
  return HookWriter(source_name).rewrite(split_lines(assembly));
}

}  // namespace snakepit::debugger
