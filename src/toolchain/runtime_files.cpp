#include "toolchain/runtime_files.h"

#include "core/embed.h"

namespace snakepit {

SNAKEPIT_EMBED(runtime_archive, RUNTIME_ARCHIVE)
SNAKEPIT_EMBED(runtime_end_archive, RUNTIME_END_ARCHIVE)

}  // namespace snakepit
