#pragma once

#include <sys/types.h>

#include <array>
#include <optional>

#include "core/descriptor.h"

namespace snakepit {

// The sandbox's extra layers, each used where the host allows it: namespaces with no network and no
// shared memory in them, made once, and a user other than ours.
class Identity {
 public:
  Identity();

  bool has_namespaces() const { return has_namespaces_; }
  std::optional<uid_t> user() const { return user_; }

  // For a child before exec. They return whether they worked.
  bool enter_namespaces() const;
  bool change_user() const;

 private:
  static int open_namespaces(void* identity);
  static int try_namespaces(void* identity);
  static int try_user(void* identity);

  std::array<int, 4> numbers_{-1, -1, -1, -1};
  std::array<Descriptor, 4> namespaces_;
  bool needs_user_namespace_;
  bool has_namespaces_ = false;
  std::optional<uid_t> user_;
};

}  // namespace snakepit
