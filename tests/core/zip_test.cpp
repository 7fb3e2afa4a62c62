#include "core/zip.h"
#include "support/support.h"

namespace snakepit {
namespace {

struct ZippedName {
  std::string bytes;
  bool is_flagged = false;     // as UTF-8
  std::string unicode_path{};  // in the extra field
};

std::string zip_number(std::size_t number, std::size_t size) {
  std::string bytes;
  for (; bytes.size() < size; number >>= 8U) bytes += static_cast<char>(number & 0xFFU);
  return bytes;
}

std::uint32_t zip_checksum(std::string_view bytes) {
  std::uint32_t sum = ~0U;
  for (const char byte : bytes) {
    sum ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) sum = sum >> 1U ^ (sum & 1U) * 0xEDB88320U;
  }
  return ~sum;
}

// Of empty files. write_zip would flag each name.
std::string zip_with(const std::vector<ZippedName>& names) {
  std::string files;
  std::string directory;
  for (const ZippedName& name : names) {
    const std::string field = "\1" + zip_number(zip_checksum(name.bytes), 4) + name.unicode_path;
    const std::string extra =
        name.unicode_path.empty() ? "" : "up" + zip_number(field.size(), 2) + field;
    const std::string header = zip_number(20, 2) + zip_number(name.is_flagged ? 0x800 : 0, 20) +
                               zip_number(name.bytes.size(), 2) + zip_number(extra.size(), 2);
    directory.append("PK\1\2" + zip_number(20, 2) + header + zip_number(0, 10))
        .append(zip_number(files.size(), 4) + name.bytes + extra);
    files.append("PK\3\4" + header).append(name.bytes + extra);
  }
  return files + directory + "PK\5\6" + zip_number(0, 4) + zip_number(names.size(), 2) +
         zip_number(names.size(), 2) + zip_number(directory.size(), 4) +
         zip_number(files.size(), 6);
}

std::vector<std::string> unzipped_names(const std::vector<ZippedName>& names) {
  std::vector<std::string> paths;
  ZipAllowance allowance;
  read_zip(zip_with(names), allowance, [&](const ZipEntry& entry) { paths.push_back(entry.path); });
  return paths;
}

ZippedName zipped_on_windows(std::string_view name) {
  return {encoded(name, "GBK")};
}

TEST(ZipNames, InGbkAreReadThoughTheyAreValidUtf8) {
  EXPECT_THAT(
      unzipped_names(
          {zipped_on_windows("2023201111_郑伟.c"), {"a.c"}, zipped_on_windows("谢强\\bot.c")}),
      ElementsAre("2023201111_郑伟.c", "a.c", "谢强/bot.c"));
}

TEST(ZipNames, AreDecidedTogether) {
  // The same bytes are both 携薪 and Ян.
  EXPECT_THAT(unzipped_names({{"Ян.c"}, zipped_on_windows("张誠.c")}),
              ElementsAre("携薪.c", "张誠.c"));
  EXPECT_THAT(unzipped_names({{"Ян.c"}, {"张三.c"}}), ElementsAre("Ян.c", "张三.c"));
}

TEST(ZipNames, InUtf8NeedNoFlag) {
  for (const char* name : {"José.c", "Müller.c", "Иван.c", "郑伟.c"})
    EXPECT_THAT(unzipped_names({{name}}), ElementsAre(name));
}

TEST(ZipNames, ThatAreMarkedStayUtf8AndSayNothingOfTheRest) {
  const std::string odd = encoded("谢强.c", "GBK");
  EXPECT_THAT(unzipped_names({{odd, true},
                              {"张三.c", true},
                              {encoded("李四.c", "BIG5"), false, "李四.c"},
                              {"__.c", false, odd},
                              {odd, false, odd},
                              zipped_on_windows("郑伟.c")}),
              ElementsAre(odd, "张三.c", "李四.c", odd, odd, "郑伟.c"));
}

}  // namespace
}  // namespace snakepit
