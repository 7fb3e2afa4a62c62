#include "service/accounts/open_id.h"

#include <curl/curl.h>
#include <fmt/core.h>
#include <glib.h>
#include <sodium.h>

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "core/error.h"
#include "core/sizes.h"
#include "core/text.h"

namespace snakepit::service {
namespace {

constexpr int kUrlBase64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
constexpr std::int64_t kClockSkewSeconds = 300;

// The token's signature goes unchecked, which the standard allows only where TLS names its sender.
void require_safe(const std::string& address) {
  const std::unique_ptr<GUri, void (*)(GUri*)> uri(
      g_uri_parse(address.c_str(), G_URI_FLAGS_NONE, nullptr), g_uri_unref);
  if (uri && g_uri_get_host(uri.get()) != nullptr) {
    const std::string_view host = g_uri_get_host(uri.get());
    const std::string_view scheme = g_uri_get_scheme(uri.get());
    if (scheme == "https" || (scheme == "http" && (host == "127.0.0.1" || host == "localhost")))
      return;
  }
  throw InputError(tr("{}: the provider's address must begin with https://",
                      "{}：身份提供方的地址必须以 https:// 开头", quote(address)));
}

std::string escaped(const std::string& text) {
  const std::unique_ptr<char, void (*)(void*)> result(
      g_uri_escape_string(text.c_str(), nullptr, FALSE), g_free);
  return result.get();
}

std::string form_of(std::initializer_list<std::pair<const char*, std::string>> fields) {
  std::string form;
  for (const auto& [name, value] : fields)
    form += fmt::format("{}{}={}", form.empty() ? "" : "&", name, escaped(value));
  return form;
}

struct ProviderCall {
  std::string address;
  std::string form{};
  std::string basic_login{};
  std::string bearer{};
};

Json ask_provider(const ProviderCall& call) {
  constexpr long kTimeoutSeconds = 10;
  const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
  std::string body;
  const curl_write_callback collect = [](char* bytes, std::size_t /*one*/, std::size_t count,
                                         void* into) -> std::size_t {
    return static_cast<std::string*>(into)->append(bytes, count).size() > kMegabyte ? 0 : count;
  };
  curl_easy_setopt(curl.get(), CURLOPT_URL, call.address.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_TIMEOUT, kTimeoutSeconds);
  curl_easy_setopt(curl.get(), CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, collect);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, &body);
  if (!call.form.empty()) curl_easy_setopt(curl.get(), CURLOPT_POSTFIELDS, call.form.c_str());
  if (!call.basic_login.empty())
    curl_easy_setopt(curl.get(), CURLOPT_USERPWD, call.basic_login.c_str());
  if (!call.bearer.empty()) {
    curl_easy_setopt(curl.get(), CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    curl_easy_setopt(curl.get(), CURLOPT_XOAUTH2_BEARER, call.bearer.c_str());
  }
  if (const CURLcode failure = curl_easy_perform(curl.get()); failure != CURLE_OK)
    throw std::runtime_error(fmt::format("{}: {}", call.address, curl_easy_strerror(failure)));
  long status = 0;
  curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &status);
  if (status != 200) {
    throw std::runtime_error(
        fmt::format("{} answered {}: {}", call.address, status, quote(body, 200)));
  }
  return at_place(call.address, [&] { return parse_json(body); });
}

std::string challenge_of(const std::string& verifier) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(verifier.data()),
                     verifier.size());
  std::array<char, 2 * crypto_hash_sha256_BYTES> text{};
  return sodium_bin2base64(text.data(), text.size(), hash.data(), hash.size(), kUrlBase64);
}

Json claims_in(const std::string& id_token) {
  const std::size_t start = id_token.find('.') + 1;
  const std::string payload = id_token.substr(start, id_token.find('.', start) - start);
  std::string bytes(payload.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(),
                        payload.data(), payload.size(), nullptr, &size, nullptr, kUrlBase64) != 0)
    throw std::runtime_error("the provider's ID token cannot be read");
  return parse_json(bytes.substr(0, size));
}

// OpenID Connect Core 1.0, section 3.1.3.7.
void check_claims(const Json& claims, const OpenIdSettings& settings, const std::string& nonce) {
  const auto require = [](bool holds, std::string_view claim) {
    if (!holds) throw std::runtime_error(fmt::format("the ID token has a wrong `{}`", claim));
  };
  const Json& audience = claims.at("aud");
  require(claims.at("iss") == settings.issuer, "iss");
  require(std::count(audience.begin(), audience.end(), settings.client) > 0, "aud");
  require(claims.value("azp", settings.client) == settings.client, "azp");
  require(claims.at("exp").get<std::int64_t>() + kClockSkewSeconds > std::time(nullptr), "exp");
  require(claims.value("nonce", "") == nonce, "nonce");
}

}  // namespace

OpenId::OpenId(OpenIdSettings settings) : settings_(std::move(settings)) {
  require_safe(settings_.issuer);
  curl_global_init(CURL_GLOBAL_DEFAULT);
}

std::string OpenId::endpoint(const char* name) {
  std::unique_lock lock(mutex_);
  if (discovered_.empty()) {
    lock.unlock();
    const std::string& issuer = settings_.issuer;
    const Json found = ask_provider(
        {issuer + (issuer.ends_with('/') ? "" : "/") + ".well-known/openid-configuration"});
    if (found.value("issuer", "") != issuer) {
      throw std::runtime_error(fmt::format("the provider calls itself {}; give that as the issuer",
                                           quote(found.value("issuer", ""), 200)));
    }
    lock.lock();
    discovered_ = json_text(found);
  }
  std::string address = parse_json(discovered_).value(name, "");
  require_safe(address);
  return printable(address);
}

std::string OpenId::callback_address() const {
  const std::string& base = settings_.public_url;
  return base + (base.ends_with('/') ? "" : "/") + "api/oidc/callback";
}

bool OpenId::is_own_state(const std::string& secret, std::string_view state) {
  return !secret.empty() && digest("state " + secret) == state;
}

std::string OpenId::login_address(const std::string& secret) {
  const std::string address = endpoint("authorization_endpoint");
  return address + (address.find('?') == std::string::npos ? "?" : "&") +
         form_of({{"response_type", "code"},
                  {"client_id", settings_.client},
                  {"redirect_uri", callback_address()},
                  {"scope", "openid profile"},
                  {"state", digest("state " + secret)},
                  {"nonce", digest("nonce " + secret)},
                  {"code_challenge", challenge_of(secret)},
                  {"code_challenge_method", "S256"}});
}

std::string OpenId::redeem(const std::string& secret, const std::string& code) {
  const Json tokens = ask_provider(
      {endpoint("token_endpoint"),
       form_of({{"grant_type", "authorization_code"},
                {"code", code},
                {"client_id", settings_.client},
                {"redirect_uri", callback_address()},
                {"code_verifier", secret}}),
       settings_.secret.empty() ? ""
                                : escaped(settings_.client) + ":" + escaped(settings_.secret)});
  Json claims = claims_in(tokens.at("id_token"));
  check_claims(claims, settings_, digest("nonce " + secret));
  if (!claims.contains(settings_.claim)) {
    const Json subject = claims.at("sub");
    claims = ask_provider({endpoint("userinfo_endpoint"), "", "", tokens.at("access_token")});
    if (claims.at("sub") != subject) throw std::runtime_error("the user info is someone else's");
  }
  return JsonField(claims)[settings_.claim].spelling();
}

}  // namespace snakepit::service
