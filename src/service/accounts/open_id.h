#pragma once

#include <mutex>
#include <string>

#include "core/json.h"
#include "service/common/options.h"

namespace snakepit::service {

// Logging in at the school's provider: OpenID Connect's code flow, with PKCE. All that ties an
// answer to its browser follows from one `secret` in a cookie, so a visitor costs us no memory.
class OpenId {
 public:
  // Throws InputError for settings that cannot be safe.
  explicit OpenId(OpenIdSettings settings);

  // These ask the provider, and throw if it does not answer as it should.
  std::string login_address(const std::string& secret);
  // The ID that the provider vouches for.
  std::string redeem(const std::string& secret, const std::string& code);

  static bool is_own_state(const std::string& secret, std::string_view state);

 private:
  std::string endpoint(const char* name);
  std::string callback_address() const;

  OpenIdSettings settings_;
  std::mutex mutex_;
  std::string discovered_;  // the provider's description of itself
};

}  // namespace snakepit::service
