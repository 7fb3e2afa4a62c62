#include "check/checked_run.h"

#include <algorithm>

#include "core/text.h"
#include "runner/crash_site.h"

namespace snakepit {
namespace {

constexpr std::chrono::seconds kCheckedCpu(6);
constexpr std::chrono::seconds kCheckedMoveCpu(1);
constexpr std::size_t kMostSightings = 80;  // whose lines fit into one answer of addr2line
constexpr std::size_t kShadowBytes = 128 * kMegabyte;

void find_lines(const Sandbox& sandbox, const Program& program, std::vector<Sighting>& sightings) {
  std::vector<std::uint64_t> addresses;
  for (const Sighting& each : sightings)
    addresses.insert(addresses.end(), each.event.frames.begin(), each.event.frames.end());
  const std::vector<int> lines = source_lines(sandbox, program, addresses);
  std::span<const int> rest = lines;
  for (Sighting& each : sightings) {
    const std::span<const int> own = rest.first(each.event.frames.size());
    const auto found = std::ranges::find_if(own, [](int line) { return line > 0; });
    each.line = found == own.end() ? 0 : *found;
    each.is_in_library = found != own.begin();
    rest = rest.subspan(own.size());
  }
  std::erase_if(sightings, [](const Sighting& each) { return each.line == 0; });
}

void add_sightings(const checking::Notes& notes, When when, std::vector<Sighting>& sightings) {
  for (const checking::Event& event :
       std::span(notes.events).first(std::min<std::size_t>(notes.count, notes.events.size()))) {
    const auto is_same = [&](const Sighting& known) {
      return known.event.kind == event.kind && known.event.frames[0] == event.frames[0];
    };
    if (sightings.size() < kMostSightings && std::ranges::none_of(sightings, is_same))
      sightings.push_back({event, when});
  }
}

}  // namespace

std::string Sighting::name() const {
  return printable(std::string_view(event.name.begin(), std::ranges::find(event.name, '\0')));
}

CheckedRun run_checked(const Sandbox& sandbox, const Rules& rules, const Program& program,
                       SnakeId id, Fill fill, const TrialGames& games,
                       const BeforeWork& before_work, const CheckedRun* like) {
  const SharedMemory shared(sizeof(checking::Notes));
  auto& notes = shared.as<checking::Notes>();
  RunnerSetup setup = runner_setup(sandbox, program, rules, id);
  setup.limits.cpu = kCheckedMoveCpu;
  setup.limits.clock_factor = 2;
  setup.limits.memory_bytes += checking::kHeapBytes + kShadowBytes;
  setup.notes = &shared;

  CheckedRun run;
  std::unique_ptr<Runner> runner;
  Duration cpu{};
  for (const PlayedMove& move : games.moves) {
    if (move.when.tick == 1) runner = make_runner(RunnerKind::fresh, setup);
    // The move that faulted has the most to tell, so it is made even when time is up.
    const bool is_wanted =
        cpu < kCheckedCpu || (move.has_faulted && cpu < kCheckedCpu + 2 * kCheckedMoveCpu);
    if (like != nullptr ? !like->made.contains(move.when) || cpu > 3 * kCheckedCpu : !is_wanted)
      continue;
    before_work(Work::move);
    notes = {};
    notes.heap_fill = fill == Fill::pattern ? checking::kUnsetByte : 0;
    const Outcome outcome = runner->run(move.input, move.game_time);
    cpu += outcome.broken_limit ? std::max<Duration>(outcome.cpu, kCheckedMoveCpu) : outcome.cpu;
    run.made.insert(move.when);
    if (!outcome.broken_limit)
      run.outputs[move.when] = outcome.output.substr(0, outcome.output.find('\n'));
    add_sightings(notes, move.when, run.sightings);
  }
  find_lines(sandbox, program, run.sightings);
  return run;
}

}  // namespace snakepit
