#pragma once

#include <cstdint>

#include "http/request.h"

// What a request's headers prove about where it came from, and what ours forbid a browser.
namespace snakepit::http {

// The session's token: a script's bearer token, or else the pages' cookie.
std::string_view token_of(const Request& request);
// Sets the cookie, or clears it with an empty token.
void set_session_cookie(const Request& request, Response& response, std::string_view token,
                        std::int64_t seconds);

// Throws a Refusal if another site may have made a browser send this.
void refuse_cross_site(const Request& request);

// It names a loopback host and shows no sign of a proxy.
bool is_direct_to_loopback(const Request& request);

void add_safety_headers(Response& response);

}  // namespace snakepit::http
