#include "core/encoding.h"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

#include "core/text.h"

namespace snakepit {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  const char* name;
  std::size_t unit_bytes;
  std::string_view mark;
};

constexpr Encoding kGbk{"GB18030", 1, ""};
constexpr Encoding kUtf16Little{"UTF-16LE", 2, "\xFF\xFE"};
constexpr Encoding kUtf16Big{"UTF-16BE", 2, "\xFE\xFF"};
// UTF-32LE comes first, as its mark starts with that of UTF-16LE.
constexpr std::array kMarked{Encoding{"UTF-32LE", 4, "\xFF\xFE\0\0"sv},
                             Encoding{"UTF-32BE", 4, "\0\0\xFE\xFF"sv}, kUtf16Little, kUtf16Big};

struct Converted {
  std::string text;
  bool clean = true;
};

Converted convert(std::string_view bytes, const Encoding& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.name);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw std::runtime_error(fmt::format("this system's iconv cannot read {}", encoding.name));
  }
  Converted result{std::string(bytes.size() * kReplacementMark.size(), '\0')};
  char* in = const_cast<char*>(bytes.data());
  char* out = result.text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = result.text.size();
  while (in_left > 0 && iconv(converter, &in, &in_left, &out, &out_left) == SIZE_MAX) {
    const std::size_t skipped = std::min(in_left, encoding.unit_bytes);
    in += skipped;
    in_left -= skipped;
    out = std::ranges::copy(kReplacementMark, out).out;
    out_left -= kReplacementMark.size();
    result.clean = false;
  }
  iconv_close(converter);
  result.text.resize(result.text.size() - out_left);
  return result;
}

// In UTF-16 every ASCII character has a zero byte, always on the same side.
const Encoding* unmarked_utf16(std::string_view bytes) {
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
  const std::size_t enough = bytes.size() / 10;
  if (zeros[1] > enough && zeros[1] > 4 * zeros[0]) return &kUtf16Little;
  if (zeros[0] > enough && zeros[0] > 4 * zeros[1]) return &kUtf16Big;
  return nullptr;
}

// For a file pieced together from several editors.
std::string decode_each_line(std::string_view bytes) {
  std::string text;
  for (const std::string_view line : split_lines(bytes)) {
    text += is_utf8(line) ? std::string(line) : from_gbk(line);
    text += '\n';
  }
  if (!bytes.ends_with('\n')) text.pop_back();
  return text;
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  return std::ranges::all_of(bytes, is_ascii) || valid_utf8(bytes) == bytes;
}

bool shows_its_encoding(std::string_view bytes) {
  return bytes.starts_with("\uFEFF") || unmarked_utf16(bytes) != nullptr ||
         std::ranges::any_of(kMarked,
                             [&](const Encoding& each) { return bytes.starts_with(each.mark); });
}

std::string from_encoding(std::string_view bytes, const char* encoding) {
  return convert(bytes, {encoding, 1, ""}).text;
}

std::string from_utf16(std::string_view little_endian) {
  return convert(little_endian, kUtf16Little).text;
}

std::string from_gbk(std::string_view bytes) {
  const Converted gbk = convert(bytes, kGbk);
  return gbk.clean ? gbk.text : valid_utf8(bytes);
}

std::string to_utf8(std::string_view bytes) {
  for (const Encoding& encoding : kMarked) {
    if (bytes.starts_with(encoding.mark)) {
      return convert(bytes.substr(encoding.mark.size()), encoding).text;
    }
  }
  if (const Encoding* utf16 = unmarked_utf16(bytes)) return convert(bytes, *utf16).text;
  while (bytes.starts_with("\uFEFF")) bytes.remove_prefix("\uFEFF"sv.size());
  if (is_utf8(bytes)) return std::string(bytes);
  const Converted gbk = convert(bytes, kGbk);
  return gbk.clean ? gbk.text : decode_each_line(bytes);
}

}  // namespace snakepit
