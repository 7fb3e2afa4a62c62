#include "sandbox/runtime/rewind/shortcut.h"

#include <unistd.h>

#include <algorithm>
#include <span>

#include "sandbox/runtime/rewind/gate.h"
#include "sandbox/runtime/runtime.h"

namespace snakepit::runtime {

extern const char program_start[] __asm__("__executable_start");
extern const char program_end[] __asm__("_end");

bool takes_shortcut = false;

namespace {

long input_offset = 0;

Streams& streams() {
  return reinterpret_cast<SharedPages*>(mailbox)->streams;
}

// With no vector register, so that a later printf saves the same values under both runners.
void copy(void* to, const void* from, long bytes) {
  __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(bytes) : : "memory");
}

bool lies_in(const char* bytes, long count, const char* begin, const char* end) {
  return bytes >= begin && bytes <= end && count >= 0 && count <= end - bytes;
}

// For a bad address the kernel gives an error, where a copy would crash.
bool is_writable(const char* bytes, long count) {
  return lies_in(bytes, count, stdio_buffers, stdio_buffers + 2 * kPage) ||
         lies_in(bytes, count, stack_top - 64 * kPage, stack_top);
}

long read_input(char* bytes, long count) {
  if (!is_writable(bytes, count)) return -1;
  const long given = std::min(count, mailbox->input_bytes - input_offset);
  copy(bytes, streams().input.data() + input_offset, given);
  input_offset += given;
  return given;
}

long seek_input(long offset, long whence) {
  if (whence == SEEK_CUR && offset <= 0)
    offset += input_offset;
  else if (whence != SEEK_SET)
    return -1;
  if (offset < 0 || offset > mailbox->input_bytes) return -1;
  return input_offset = offset;
}

long append(std::span<char> stream, std::uint32_t& filled, const char* bytes, long count) {
  const bool is_readable =
      is_writable(bytes, count) || lies_in(bytes, count, program_start, program_end);
  if (!is_readable || count > std::ssize(stream) - filled) return -1;
  copy(stream.data() + filled, bytes, count);
  filled += static_cast<std::uint32_t>(count);
  return count;
}

long serve(int descriptor, long argument, long count, long number) {
  char* const bytes = reinterpret_cast<char*>(argument);
  if (descriptor == STDIN_FILENO && mailbox->has_input != 0 && number != SYS_write)
    return number == SYS_read ? read_input(bytes, count) : seek_input(argument, count);
  if (descriptor == STDOUT_FILENO && number == SYS_write)
    return append(streams().output, mailbox->output_bytes, bytes, count);
  if (descriptor == STDERR_FILENO && number == SYS_write)
    return append(streams().log, mailbox->log_bytes, bytes, count);
  return -1;
}

}  // namespace

void leave_shortcut() {
  if (!takes_shortcut) return;
  takes_shortcut = false;
  mailbox->used_descriptors = 1;
  if (mailbox->has_input == 0) return;
  const long bytes = mailbox->input_bytes;
  call(SYS_pwrite64, long{STDIN_FILENO}, streams().input.data(), bytes, 0L);
  call(SYS_ftruncate, long{STDIN_FILENO}, bytes);
  call(SYS_lseek, long{STDIN_FILENO}, input_offset, long{SEEK_SET});
}

long try_shortcut(int descriptor, long argument, long count, long number) {
  const long result = serve(descriptor, argument, count, number);
  if (result < 0) leave_shortcut();
  return result;
}

}  // namespace snakepit::runtime
