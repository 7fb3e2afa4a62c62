#include "service/common/secrets.h"

#include <sodium.h>

#include <array>
#include <stdexcept>

#include "core/files.h"
#include "core/text.h"

namespace snakepit::service {
namespace {

// OWASP's least for Argon2id. More memory would slow a whole class that logs in at once.
constexpr unsigned kPasses = 2;
constexpr std::size_t kMemoryBytes = 19 * kMegabyte;

using Secret = std::array<unsigned char, 24>;

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("cannot start libsodium");
}

std::string hexadecimal(const Secret& bytes) {
  std::array<char, 2 * sizeof(Secret) + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
}

std::string plain_code(std::string_view code) {
  std::string plain = ascii_lower(code);
  std::erase_if(plain, [](char letter) { return letter == '-' || letter == ' '; });
  return plain;
}

}  // namespace

std::string hash_password(std::string_view password) {
  start_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), kPasses, kMemoryBytes,
                            crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("there is not enough memory to hash a password");
  }
  return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
  start_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string new_token() {
  start_sodium();
  Secret bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return hexadecimal(bytes);
}

std::string new_code() {
  constexpr std::string_view kLetters = "234679ACDEFGHJKMNPQRTWXY";
  start_sodium();
  std::string code = "....-....-....";
  for (char& letter : code) {
    if (letter == '.') letter = kLetters[randombytes_uniform(kLetters.size())];
  }
  return code;
}

// Comparing digests tells nothing by the time that it takes.
bool code_matches(std::string_view code, std::string_view typed) {
  return !code.empty() && digest(plain_code(code)) == digest(plain_code(typed));
}

}  // namespace snakepit::service
