#include "match/queue/pem_file.h"

#include "core/files.h"
#include "core/text.h"
#include "sandbox/pipe.h"

namespace snakepit::queue {

PemFile::PemFile(const std::string& name) : path_(name) {
  if (name.empty()) return;
  const std::string bytes = read_file(name, kMegabyte);
  const std::string text = decode_text(bytes);
  if (text == bytes) return;
  copy_ = memory_file();
  write_all(copy_.get(), text, "copy " + name);
  path_ = "/proc/self/fd/" + std::to_string(copy_.get());
}

}  // namespace snakepit::queue
