#pragma once

#include <archive.h>
#include <gtest/gtest.h>

#include <memory>
#include <string>

namespace snakepit {

// The text of an xz file.
inline std::string unpacked(const std::string& path) {
  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
  archive_read_support_filter_xz(reader.get());
  archive_read_support_format_raw(reader.get());
  std::string chunk(1U << 16U, '\0');
  archive_entry* entry = nullptr;
  EXPECT_EQ(archive_read_open_filename(reader.get(), path.c_str(), chunk.size()), ARCHIVE_OK);
  EXPECT_EQ(archive_read_next_header(reader.get(), &entry), ARCHIVE_OK);
  std::string text;
  for (la_ssize_t got = 0; (got = archive_read_data(reader.get(), chunk.data(), chunk.size())) > 0;)
    text.append(chunk, 0, static_cast<std::size_t>(got));
  return text;
}

}  // namespace snakepit
