#pragma once

#include "service/accounts/accounts.h"
#include "service/checks/checks.h"
#include "service/courses/assignments.h"
#include "service/courses/course.h"
#include "service/courses/staff.h"
#include "service/courses/students.h"
#include "service/debugging/debugging.h"
#include "service/finals/finals.h"
#include "service/finals/looks.h"
#include "service/games/games.h"
#include "service/games/pruner.h"
#include "service/marks/marks.h"
#include "service/studies/studies.h"
#include "service/submissions/comparisons.h"
#include "service/submissions/kept_positions.h"
#include "service/submissions/submissions.h"

namespace snakepit::service {

// One course's services, each after those that it uses.
struct Site {
  Site(Machine& machine, int number) : host(machine, number) {}
  ~Site() { stop(); }

  // Unfinished builds and games go on after the next start.
  void stop() {
    builds.stop();
    queue.stop();
  }

  Host host;
  GameQueue queue{host};
  Pruner pruner{host.db(), host.machine().options.replay_quota_bytes};
  Accounts accounts{host.db()};
  Games games{host, queue};
  Ladder ladder{host, queue};
  Course course{host, ladder};
  Assignments assignments{host};
  Students students{host, ladder};
  Staff staff{host};
  Builds builds{host, queue, ladder};
  Submissions submissions{host, queue, ladder, builds};
  KeptPositions positions{host, queue};
  Comparisons comparisons{host, queue};
  Checks checks{host, queue};
  Debugging debugging{host, queue};
  Studies studies{host, queue};
  Tournaments tournaments{host, queue, builds};
  Marks marks{host, queue, tournaments};
  Finals finals{host, queue, tournaments};
  Looks looks{host, finals};
};

}  // namespace snakepit::service
