#include "core/text.h"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <memory>

#include "core/encoding.h"

namespace snakepit {
namespace {

bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  // "\r\r\n" is what a second conversion to Windows line ends leaves.
  std::string text = replace_all(to_utf8(bytes), "\r\r\n", "\n");
  text = replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  constexpr char kDosEndOfFile = '\x1A';
  if (text.ends_with(kDosEndOfFile)) text.pop_back();
  return text;
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  for (const char* end = nullptr; !bytes.empty();) {
    const bool is_whole = g_utf8_validate_len(bytes.data(), bytes.size(), &end) != 0;
    const auto good = static_cast<std::size_t>(end - bytes.data());
    text += bytes.substr(0, good);
    if (is_whole) break;
    text += *end == '\0' ? bytes.substr(good, 1) : kReplacementMark;  // GLib stops at a zero too
    bytes.remove_prefix(good + 1);
  }
  return text;
}

std::string printable(std::string_view bytes) {
  const std::string valid = valid_utf8(bytes);
  std::string text;
  for (std::size_t at = 0; at < valid.size(); ++at) {
    const auto byte = static_cast<unsigned char>(valid[at]);
    if (byte == 0xC2 && static_cast<unsigned char>(valid[at + 1]) < 0xA0) {
      text += fmt::format("\\u{:04x}", static_cast<unsigned char>(valid[++at]));
    } else if ((byte < 0x20 && byte != '\n' && byte != '\t') || byte == 0x7F) {
      text += fmt::format("\\x{:02x}", byte);
    } else {
      text += valid[at];
    }
  }
  return text;
}

std::string quote(std::string_view bytes, std::size_t max_bytes) {
  const std::string_view start = cut_utf8(bytes, max_bytes);
  return fmt::format("\"{}{}\"", replace_all(printable(start), "\n", "\\n"),
                     start.size() < bytes.size() ? "..." : "");
}

std::string_view cut_utf8(std::string_view text, std::size_t max_bytes) {
  if (text.size() <= max_bytes) return text;
  std::size_t end = max_bytes;
  while (end > 0 && max_bytes - end < 3 && is_continuation(text[end])) --end;
  return text.substr(0, end);
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\n\r\v\f";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string percent_decoded(std::string_view text) {
  if (text.empty()) return "";
  const std::unique_ptr<char, void (*)(void*)> bytes(
      g_uri_unescape_segment(text.data(), text.data() + text.size(), nullptr), g_free);
  return bytes ? bytes.get() : std::string(text);
}

std::string without_comments(std::string_view text) {
  std::string code;
  while (!text.empty()) {
    const bool to_line_end = text.starts_with("//");
    if (to_line_end || text.starts_with("/*")) {
      text.remove_prefix(std::min(text.find(to_line_end ? "\n" : "*/", 2), text.size()));
    } else {
      code += text[0];
      text.remove_prefix(1);
    }
  }
  return code;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

}  // namespace snakepit
