#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/descriptor.h"
#include "match/match.h"

namespace snakepit::bench {

// Each prints its figures, and returns whether they hold what was reached.
bool moves();
bool cpp();
bool rules();
bool battlesnake();
bool python();
bool memory();
bool seats();
bool load();
bool timeouts();
bool queue();
bool web();
bool lists();
bool night();
bool final_show();
bool crashes();
bool cluster();
bool game();
bool solver();
bool champion();
bool ratings();
bool settle();
bool estimates();
bool comparisons();
bool whole_class();
bool similar();
bool mistakes();
bool steps();

// Prints one line, and passes `reached` on.
bool goal(bool reached, const std::string& text);

// For a goal that may not have been met yet. It fails only if `holds`, what was reached, does not.
bool aim(bool meets_goal, bool holds, const std::string& text);

// Does some work, and returns how many items that was.
using Workload = std::function<std::size_t()>;

// Items a second by the clock: the median of several rounds, run in mixed order.
enum class On : bool { one_core, all_cores };
std::map<std::string, double> rates(const std::map<std::string, Workload>& workloads,
                                    On cores = On::one_core);

// `whose` is RUSAGE_SELF, or RUSAGE_CHILDREN for all that have been waited for, or both.
double cpu_seconds(std::initializer_list<int> whose);

std::vector<SnakeId> some_ids(std::size_t count);
std::size_t count_moves(const Replay& replay);

// A plain process with no sandbox. `input` is a descriptor, or -1 for ours.
class Spawned {
 public:
  Spawned(const std::vector<std::string>& arguments, const std::vector<std::string>& environment,
          int input = -1);
  ~Spawned();

  pid_t id() const { return pid_; }
  // The next piece of its standard output, empty at the end.
  std::string read_some();
  // Reads the rest and waits. Throws unless the status is 0.
  std::string finish();

 private:
  std::string name_;
  pid_t pid_ = -1;
  Descriptor output_;
};

// Linked statically, with no sandbox and no runtime of ours. Returns `program`.
std::string build_plainly(const std::string& code, const std::string& program);

// Runs one that prints little to its end, and gives the most memory that it held, in MB.
double peak_of(const std::vector<std::string>& command);

// Ours, for a program that needs PATH or HOME.
std::vector<std::string> own_environment();

}  // namespace snakepit::bench
