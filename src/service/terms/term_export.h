#pragma once

#include "service/terms/site.h"

namespace snakepit::service {

// A ZIP of the whole course: what a person reads, and a database that `snakepit restore` opens.
File export_term(Site& site, const Caller& caller);

}  // namespace snakepit::service
