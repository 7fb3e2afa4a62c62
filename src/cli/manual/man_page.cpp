#include "cli/manual/man_page.h"

#include <fmt/core.h>

#include "core/text.h"

namespace snakepit {
namespace {

// Left to itself, roff prints hyphens and quotes that a shell does not take.
std::string roff_text(std::string_view text) {
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      case '"': escaped += "\\(dq"; break;
      case '`': escaped += "\\(ga"; break;
      case '~': escaped += "\\(ti"; break;
      case '^': escaped += "\\(ha"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

// What an example does goes under it, since the two together are wider than a page. It stands after
// a gap, or after a single space in `column`, where that of an earlier example stood.
std::string roff_example(std::string_view line, std::size_t& column) {
  const std::size_t gap = line.find("  ");
  if (gap != std::string_view::npos) column = line.find_first_not_of(' ', gap);
  if (column >= line.size() || line[column - 1] != ' ')
    return fmt::format(".TP\n\\fB{}\\fR\n", roff_text(line));
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff_text(trim(line.substr(0, column))),
                     roff_text(line.substr(column)));
}

std::string roff_notes(std::string_view notes) {
  std::string text = ".PP\n";
  bool in_examples = false;
  std::size_t column = std::string_view::npos;
  for (const std::string_view line : split_lines(notes)) {
    const bool is_example = line.starts_with(' ');
    if (is_example != in_examples) text += is_example ? ".RS 2\n.PD 0\n" : ".PD\n.RE\n";
    in_examples = is_example;
    text += is_example     ? roff_example(trim(line), column)
            : line.empty() ? ".PP\n"
                           : roff_text(line) + "\n";
  }
  return text + (in_examples ? ".PD\n.RE\n" : "");
}

std::string roff_parameter(const Parameter& parameter) {
  const std::string value =
      parameter.value.empty() ? "" : fmt::format(" \\fI{}\\fR", roff_text(parameter.value));
  return fmt::format(".TP\n\\fB{}\\fR{}{}\n{}{}\n", roff_text(parameter.name), value,
                     parameter.takes_several ? "..." : "", roff_text(parameter.help),
                     parameter.repeats && !parameter.takes_several ? ". It may be repeated" : "");
}

std::string roff_command(const Outline& command) {
  std::string text = fmt::format(".SS {0}\n\\fBsnakepit {0}\\fR [\\fIFLAG\\fR...]",  //
                                 roff_text(command.name));
  for (const Parameter& argument : command.arguments) {
    const std::string name =
        fmt::format("\\fI{}\\fR{}", roff_text(argument.name), argument.takes_several ? "..." : "");
    text += argument.required ? " " + name : " [" + name + "]";
  }
  text += fmt::format("\n.PP\n{}.\n", roff_text(command.summary));
  for (const Parameter& argument : command.arguments) text += roff_parameter(argument);
  for (const Parameter& flag : command.flags) {
    if (flag.name != "--help") text += roff_parameter(flag);
  }
  return text + roff_notes(command.notes);
}

}  // namespace

std::string man_page(const Outline& program) {
  std::string page = ".TH SNAKEPIT 1 \"\" \"snakepit " SNAKEPIT_VERSION "\"\n.nh\n.ad l\n";
  page += fmt::format(".SH NAME\nsnakepit \\- {}\n", roff_text(program.summary));
  page +=
      ".SH SYNOPSIS\n\\fBsnakepit\\fR \\fICOMMAND\\fR [\\fIFLAG\\fR...] [\\fIARGUMENT\\fR...]\n";
  page += ".SH DESCRIPTION\n";
  for (const Outline& command : program.commands) {
    page += fmt::format(".TP 12\n.B {}\n{}\n", roff_text(command.name), roff_text(command.summary));
  }
  page += roff_notes(program.notes) + ".SH OPTIONS\n";
  for (const Parameter& flag : program.flags) page += roff_parameter(flag);
  page += ".SH COMMANDS\n";
  for (const Outline& command : program.commands) page += roff_command(command);
  return page;
}

}  // namespace snakepit
