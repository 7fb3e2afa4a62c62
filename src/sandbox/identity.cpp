#include "sandbox/identity.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/syscall.h>

#include "sandbox/child.h"

namespace snakepit {
namespace {

constexpr uid_t kNobody = 65534;

// The user namespace comes first: it is what lets an ordinary user enter the others.
constexpr std::array kNamespaceFiles{"/proc/self/ns/user", "/proc/self/ns/net", "/proc/self/ns/ipc",
                                     "/proc/self/ns/uts"};

}  // namespace

Identity::Identity() : needs_user_namespace_(geteuid() != 0) {
  const int flags = CLONE_FILES | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS |
                    (needs_user_namespace_ ? CLONE_NEWUSER : 0);
  has_namespaces_ = child_succeeds(open_namespaces, this, flags);
  for (std::size_t index = 0; index < numbers_.size(); ++index) {
    namespaces_[index] = Descriptor(numbers_[index]);
  }
  has_namespaces_ = has_namespaces_ && child_succeeds(try_namespaces, this);

  if (geteuid() != 0) return;
  user_ = kNobody;
  if (!child_succeeds(try_user, this)) user_.reset();
}

IN_CHILD int Identity::open_namespaces(void* identity) {
  auto& self = *static_cast<Identity*>(identity);
  for (std::size_t index = self.needs_user_namespace_ ? 0 : 1; index < kNamespaceFiles.size();
       ++index) {
    const long number = syscall(SYS_openat, AT_FDCWD, kNamespaceFiles[index], O_RDONLY | O_CLOEXEC);
    if (number < 0) return 1;
    self.numbers_[index] = static_cast<int>(number);
  }
  return 0;
}

IN_CHILD int Identity::try_namespaces(void* identity) {
  return static_cast<Identity*>(identity)->enter_namespaces() ? 0 : 1;
}

IN_CHILD int Identity::try_user(void* identity) {
  return static_cast<Identity*>(identity)->change_user() ? 0 : 1;
}

IN_CHILD bool Identity::enter_namespaces() const {
  bool entered = true;
  for (const Descriptor& space : namespaces_) {
    if (has_namespaces_ && space) entered = entered && syscall(SYS_setns, space.get(), 0) == 0;
  }
  return entered;
}

IN_CHILD bool Identity::change_user() const {
  return !user_ || (syscall(SYS_setgroups, 0, nullptr) == 0 &&
                    syscall(SYS_setresgid, *user_, *user_, *user_) == 0 &&
                    syscall(SYS_setresuid, *user_, *user_, *user_) == 0);
}

}  // namespace snakepit
