#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct ZSTD_CCtx_s;

namespace snakepit {

// Writes lines of text as zstd frames, without holding the text.
class LineCompressor {
 public:
  LineCompressor();

  void add_line(std::string_view line);
  void end_frame();
  std::string take() { return std::move(bytes_); }

 private:
  void feed(std::string_view text, bool ends_frame);

  std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> context_;
  std::string bytes_;
};

// How every zstd frame starts.
inline constexpr std::string_view kZstdMark = "\x28\xB5\x2F\xFD";

bool is_compressed(std::string_view bytes);

struct TextLimits {
  std::size_t line_bytes;
  std::size_t total_bytes;
};

// Throws InputError if the bytes are damaged or cut short, or swell past the limits.
void for_each_compressed_line(std::string_view bytes, TextLimits limits,
                              const std::function<void(std::string_view)>& visit);

}  // namespace snakepit
