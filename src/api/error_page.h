#pragma once

#include "http/request.h"

namespace snakepit::api {

// Whether a person has followed a link to this, and would see the answer as it is.
bool is_followed_link(const http::Request& request);

// An error's answer as one of our pages, which shows the message in its reader's language.
http::Response as_error_page(http::Response error, const Message& message);

}  // namespace snakepit::api
