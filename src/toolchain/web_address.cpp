#include "toolchain/web_address.h"

#include <curl/curl.h>

#include <memory>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {

bool is_web_address(std::string_view word) {
  const std::string start = ascii_lower(word.substr(0, 8));
  return start.starts_with("http://") || start == "https://";
}

// By the parser that will make the calls, so that the host that is checked is the one that is
// called.
WebAddress WebAddress::find_in(std::string_view text) {
  constexpr std::size_t kLongest = 2000;
  std::string_view found;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    if (ascii_lower(line.substr(0, 4)) == "url=") line.remove_prefix(4);
    if (found.empty() && is_web_address(line)) found = line;
  }
  const std::unique_ptr<CURLU, void (*)(CURLU*)> url(curl_url(), curl_url_cleanup);
  const std::string whole(found.substr(0, found.find('#')));
  if (whole.empty() || whole.size() > kLongest || printable(whole) != whole ||
      curl_url_set(url.get(), CURLUPART_URL, whole.c_str(), 0) != CURLUE_OK) {
    throw InputError({"it must be an address such as http://example.edu:8000",
                      "它必须是 http://example.edu:8000 这样的网址"});
  }
  const auto part = [&](CURLUPart which, unsigned flags) {
    char* bytes = nullptr;
    curl_url_get(url.get(), which, &bytes, flags);
    const std::unique_ptr<char, void (*)(void*)> owned(bytes, curl_free);
    return std::string(bytes != nullptr ? bytes : "");
  };
  WebAddress address;
  address.whole_ = part(CURLUPART_URL, 0);
  address.host_ = ascii_lower(part(CURLUPART_HOST, 0));
  address.port_ = part(CURLUPART_PORT, CURLU_DEFAULT_PORT);
  return address;
}

std::string WebAddress::with(std::string_view step) const {
  const std::size_t query = std::min(whole_.find('?'), whole_.size());
  const bool has_slash = whole_[query - 1] == '/' && !step.empty();
  return std::string(whole_).insert(query, step.substr(has_slash ? 1 : 0));
}

bool WebAddress::is_at(std::string_view listed) const {
  return listed == host_ || listed == host_and_port();
}

}  // namespace snakepit
