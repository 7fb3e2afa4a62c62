#include "toolchain/windows_c.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.h"
#include "toolchain/diagnostics.h"
#include "toolchain/tokens.h"

namespace snakepit {
namespace {

// Microsoft's name, and the rest of its #define.
constexpr auto kMicrosoftNames = std::to_array<std::array<std::string_view, 2>>({
    {"__int64", " long long"},
    {"_int64", " long long"},
    {"__int32", " int"},
    {"__int16", " short"},
    {"__int8", " char"},
    {"_abs64", " __builtin_llabs"},
    {"stricmp", " __builtin_strcasecmp"},
    {"_stricmp", " __builtin_strcasecmp"},
    {"printf_s", " printf"},
    {"fprintf_s", " fprintf"},
    {"scanf_s", " scanf"},
    {"__max", "(a, b) ((a) > (b) ? (a) : (b))"},
    {"__min", "(a, b) ((a) < (b) ? (a) : (b))"},
    {"max", "(a, b) ((a) > (b) ? (a) : (b))"},
    {"min", "(a, b) ((a) < (b) ? (a) : (b))"},
});

// Students include these from habit. Whatever a source does use of them is still an error.
constexpr auto kWindowsHeaders = std::to_array<std::string_view>(
    {"windows.h", "conio.h", "tchar.h", "process.h", "io.h", "direct.h", "stdafx.h", "pch.h"});

std::size_t offset_in(std::string_view whole, std::string_view part) {
  return static_cast<std::size_t>(part.data() - whole.data());
}

// With its brackets or quotes. Empty for another directive.
std::string_view header_in(const std::vector<Token>& directive) {
  if (directive.size() < 2 || directive[0] != "include") return "";
  return {directive[1].text.begin(), directive.back().text.end()};
}

// scanf_s takes a size after each string or character, which scanf would take for the next place.
bool scanf_s_is_plain(const Tokens& tokens) {
  for (int index = 0; index < tokens.size(); ++index) {
    if (tokens[index] != "scanf_s") continue;
    if (tokens[index + 2].kind != Token::Kind::text) return false;
    const std::string_view format = tokens[index + 2].text;
    if (format.find('%', format.find_first_of("sc[")) != std::string_view::npos) return false;
  }
  return true;
}

// "'y1' redeclared as different kind of symbol", where a note then points into a system header.
std::set<std::string> names_taken_in(std::string_view output, std::string_view own_file) {
  std::set<std::string> names;
  std::string name;
  for (const std::string_view line : split_lines(output)) {
    const auto mentions = [&](std::string_view words) { return line.find(words) != line.npos; };
    if (line.starts_with(own_file) && mentions(": error: ")) {
      const bool clashes = mentions("redeclared as different") || mentions("conflicting types") ||
                           mentions("conflicting declaration") || mentions("ambiguating new");
      name = clashes ? declared_name(first_quoted(line)) : std::string_view();
    } else if (line.starts_with('/') && mentions(": note: ") && !name.empty()) {
      names.insert(name);
    }
  }
  return names;
}

}  // namespace

std::string with_standard_formats(std::string_view source_text) {
  if (source_text.find("I64") == std::string_view::npos) return std::string(source_text);
  std::vector<std::size_t> places;
  const auto look_in = [&](const Token& token) {
    const std::string_view text = token.text;
    if (!text.starts_with('"')) return;
    for (std::size_t at = text.find('%'); at < text.size(); at = text.find('%', at + 1)) {
      at = std::min(text.find_first_not_of("0123456789-+ #.*", at + 1), text.size());
      if (text.substr(at).starts_with("I64") && text.substr(at + 3, 1).find_first_of("diuxXo") == 0)
        places.push_back(offset_in(source_text, text) + at);
    }
  };
  const Tokens tokens(source_text);
  for (int index = 0; index < tokens.size(); ++index) look_in(tokens[index]);
  for (const std::vector<Token>& directive : tokens.directives())
    std::ranges::for_each(directive, look_in);
  std::ranges::sort(places);
  std::string text;
  std::size_t done = 0;
  for (const std::size_t place : places) {
    text.append(source_text.substr(done, place - done)).append("ll");
    done = place + 3;
  }
  return text.append(source_text.substr(done));
}

bool PortedSource::mend(std::string_view output) {
  const std::string before = text_;
  const std::size_t mended = definitions_.size() + taken_names_.size();
  const Tokens tokens(before);
  const auto mentions = [&](std::string_view words) { return output.find(words) != output.npos; };
  const auto overwrite = [&](std::string_view part, std::string_view with) {
    text_.replace(offset_in(before, part), part.size(), fmt::format("{:{}}", with, part.size()));
  };

  for (const auto& [name, meaning] : kMicrosoftNames) {
    // Only Visual Studio's C has max and min, and many a source has its own.
    const bool is_missing = name == "max" || name == "min"
                                ? mentions(fmt::format("reference to `{}'", name))
                                : tokens.has(name);
    if (is_missing && (name != "scanf_s" || scanf_s_is_plain(tokens)) &&
        before.find(fmt::format("long {};", name)) == std::string::npos)  // its own typedef
      definitions_.insert(fmt::format("#define {}{}\n", name, meaning));
  }
  for (const std::vector<Token>& directive : tokens.directives()) {
    const std::string header = ascii_lower(header_in(directive));
    if (header.size() > 2 &&
        std::ranges::count(kWindowsHeaders, header.substr(1, header.size() - 2)) > 0)
      overwrite({directive[0].text.begin(), directive.back().text.end()}, "");
  }
  const bool wants_int = mentions("main' must return 'int'");
  for (int index = 0; wants_int && index < tokens.size(); ++index) {
    if (tokens[index] == "void" && tokens[index + 1] == "main")
      overwrite(tokens[index].text, "int");
  }
  taken_names_.merge(names_taken_in(output, toolchain_of(language_).file_name));
  return text_ != before || definitions_.size() + taken_names_.size() > mended;
}

// The headers declare a taken name under another, and their guards keep them from being read again.
std::string PortedSource::prelude() const {
  std::string lines;
  for (const std::string& name : taken_names_)
    lines += fmt::format("#define {0} {0}_of_the_library\n", name);
  const Tokens tokens(taken_names_.empty() ? std::string_view() : text_);
  for (const std::vector<Token>& directive : tokens.directives()) {
    if (const std::string_view header = header_in(directive); !header.empty())
      lines += fmt::format("#if __has_include({0})\n#include {0}\n#endif\n", header);
  }
  for (const std::string& name : taken_names_) lines += fmt::format("#undef {}\n", name);
  for (const std::string& definition : definitions_) lines += definition;
  return lines;
}

}  // namespace snakepit
