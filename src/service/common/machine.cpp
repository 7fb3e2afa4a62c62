#include "service/common/machine.h"

#include "store/data_folder.h"

namespace snakepit::service {
namespace {

Descriptor claim_data(const std::filesystem::path& data) {
  if (tool_for(Language::c).can_read(data)) {
    throw InputError(
        tr("{}: compilers can read this place, and so could a bot's #include; choose a --data "
           "folder elsewhere, such as /var/lib/snakepit",
           "{}：编译器能读取这个位置，程序的 #include 也能；请把 --data 文件夹设在别处，例如 "
           "/var/lib/snakepit",
           data.string()));
  }
  return store::claim_folder(data);
}

}  // namespace

Machine::Machine(const Options& chosen)
    : options(chosen),
      sandbox(options.trust),
      lock(claim_data(options.data)),
      compiler(sandbox, Cache(absolute(options.data) / "cache")),
      workers(options.broker ? std::make_unique<queue::Coordinator>(*options.broker) : nullptr),
      cores(options.cores) {}

}  // namespace snakepit::service
