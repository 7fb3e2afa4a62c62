#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Text whose only Chinese may be a few names. In GBK some of those, such as 郑伟, are also valid
// UTF-8, so decode_text would garble them.
namespace snakepit {

// Names or paths from one archive or folder, in UTF-8 or GBK, as UTF-8 in the same order. Those
// that could be either go with the rest.
std::vector<std::string> decode_names(std::span<const std::string> raw);

// As decode_text, but its lines are decided in that way.
std::string decode_list(std::string_view bytes);

}  // namespace snakepit
