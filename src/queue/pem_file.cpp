#include "queue/pem_file.h"

#include "core/files.h"
#include "core/text.h"

namespace snakepit::queue {

PemFile::PemFile(const std::string& name) : path_(name) {
  if (name.empty()) return;
  const std::string bytes = read_file(name, kMegabyte);
  const std::string text = decode_text(bytes);
  if (text != bytes) path_ = copy_.emplace(text).path();
}

}  // namespace snakepit::queue
