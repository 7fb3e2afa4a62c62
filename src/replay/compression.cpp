#include "replay/compression.h"

#include <fmt/core.h>
#include <zstd.h>

#include <array>
#include <stdexcept>

#include "core/error.h"
#include "core/files.h"

namespace snakepit {
namespace {

constexpr std::size_t kRoomForALargeReplay = 32 * kMegabyte;

// A high level with small tables: a few megabytes of memory, however long the logs are.
constexpr std::array<std::pair<ZSTD_cParameter, int>, 5> kParameters{{{ZSTD_c_compressionLevel, 12},
                                                                      {ZSTD_c_windowLog, 18},
                                                                      {ZSTD_c_hashLog, 17},
                                                                      {ZSTD_c_chainLog, 17},
                                                                      {ZSTD_c_checksumFlag, 1}}};

}  // namespace

LineCompressor::LineCompressor() : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
  if (!context_) throw std::bad_alloc();
  for (const auto& [parameter, value] : kParameters)
    ZSTD_CCtx_setParameter(context_.get(), parameter, value);
}

void LineCompressor::add_line(std::string_view line) {
  feed(line, false);
  feed("\n", false);
}

void LineCompressor::end_frame() {
  feed("", true);
}

void LineCompressor::feed(std::string_view text, bool ends_frame) {
  ZSTD_inBuffer in{text.data(), text.size(), 0};
  std::size_t unflushed = 0;
  do {
    std::array<char, 16 * kKilobyte> block;
    ZSTD_outBuffer out{block.data(), block.size(), 0};
    unflushed =
        ZSTD_compressStream2(context_.get(), &out, &in, ends_frame ? ZSTD_e_end : ZSTD_e_continue);
    if (ZSTD_isError(unflushed) != 0) throw std::runtime_error(ZSTD_getErrorName(unflushed));
    // Doubling would hold a large replay twice, and room that is never written to takes no memory.
    if (bytes_.size() > kMegabyte && bytes_.capacity() < kRoomForALargeReplay)
      bytes_.reserve(kRoomForALargeReplay);
    bytes_.append(block.data(), out.pos);
  } while (in.pos < in.size || (ends_frame && unflushed > 0));
}

bool is_compressed(std::string_view bytes) {
  return bytes.starts_with(kZstdMark);
}

void for_each_compressed_line(std::string_view bytes, TextLimits limits,
                              const std::function<void(std::string_view)>& visit) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(),
                                                                        ZSTD_freeDCtx);
  // Twice over: first for the checksums, so that damage is called damage and not bad JSON.
  for (const bool visiting : {false, true}) {
    ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
    std::string pending;
    std::size_t total = 0;
    std::size_t unfinished = 0;
    while (in.pos < in.size || unfinished > 0) {
      std::array<char, 64 * kKilobyte> block;
      ZSTD_outBuffer out{block.data(), block.size(), 0};
      unfinished = ZSTD_decompressStream(context.get(), &out, &in);
      if (ZSTD_isError(unfinished) != 0) {
        throw InputError(tr("the file is damaged near byte {}: {}", "文件在第 {} 字节附近损坏：{}",
                            in.pos, ZSTD_getErrorName(unfinished)));
      }
      if (unfinished > 0 && in.pos == in.size && out.pos < out.size) {
        throw InputError(
            tr("the file is cut short at byte {}", "文件不完整，在第 {} 字节处中断", in.size));
      }
      total += out.pos;
      pending.append(block.data(), out.pos);
      std::size_t start = 0;
      for (std::size_t end = pending.find('\n', pending.size() - out.pos); end != std::string::npos;
           end = pending.find('\n', start)) {
        if (visiting) visit(std::string_view(pending).substr(start, end - start));
        start = end + 1;
      }
      pending.erase(0, start);
      if (total > limits.total_bytes || pending.size() > limits.line_bytes) {
        throw InputError(tr("it unpacks to more than the limit of {} MB, or {} MB in one line",
                            "解压后超过了 {} MB 的上限，或者其中一行超过了 {} MB",
                            limits.total_bytes / kMegabyte, limits.line_bytes / kMegabyte));
      }
    }
    if (visiting && !pending.empty()) visit(pending);
  }
}

}  // namespace snakepit
