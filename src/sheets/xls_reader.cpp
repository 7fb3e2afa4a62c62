// An xls is a compound file, with the workbook as one of its streams. libgsf follows the sizes and
// links in that file, so it runs in a child process.

#include "sheets/xls_reader.h"

#include <gsf/gsf-infile-msole.h>
#include <gsf/gsf-infile.h>
#include <gsf/gsf-input-stdio.h>

#include "core/text.h"
#include "sandbox/child_process.h"
#include "sheets/xls_records.h"

namespace snakepit {
namespace {

// Empty if the file is damaged. The process ends next, so nothing is freed.
std::string stream_of_workbook(const char* path, std::size_t max_bytes) {
  GsfInput* file = gsf_input_stdio_new(path, nullptr);
  GsfInfile* streams = file != nullptr ? gsf_infile_msole_new(file, nullptr) : nullptr;
  if (streams == nullptr) return "";
  // The second is that of Excel 95, and a file may have both.
  for (const std::string_view wanted : {"workbook", "book"}) {
    for (int index = 0; index < gsf_infile_num_children(streams); ++index) {
      const char* name = gsf_infile_name_by_index(streams, index);
      if (name == nullptr || ascii_lower(name) != wanted) continue;
      GsfInput* stream = gsf_infile_child_by_index(streams, index);
      if (stream == nullptr) return "";
      const auto size = std::min(static_cast<std::size_t>(gsf_input_size(stream)), max_bytes);
      const guint8* bytes = gsf_input_read(stream, size, nullptr);
      return bytes != nullptr ? std::string(bytes, bytes + size) : "";
    }
  }
  return "";
}

}  // namespace

std::string xls_records_in(std::string_view bytes) {
  const std::chrono::seconds cpu(2 + 2 * bytes.size() / kMegabyte);
  return convert_in_child(bytes, cpu,
                          [&](const char* path) { return stream_of_workbook(path, bytes.size()); });
}

std::vector<ReadSheet> read_xls(std::string_view bytes) {
  return read_xls_records(xls_records_in(bytes));
}

}  // namespace snakepit
