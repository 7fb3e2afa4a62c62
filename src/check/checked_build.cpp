#include "check/checked_build.h"

#include <algorithm>
#include <array>
#include <map>

#include "check/runtime/notes.h"
#include "core/embed.h"
#include "core/text.h"

namespace snakepit {
namespace {

SNAKEPIT_EMBED(check_archive, CHECK_ARCHIVE)

// A library's function, and what check/runtime/library.cpp has in its place.
constexpr auto kStandIns = std::to_array<std::array<std::string_view, 2>>({
    {"memset", "memset"},
    {"memcpy", "memcpy"},
    {"memmove", "memcpy"},
    {"strcpy", "strcpy"},
    {"scanf", "scanf"},
    {"__isoc99_scanf", "scanf"},
    {"__isoc23_scanf", "scanf"},
    {"fscanf", "fscanf"},
    {"__isoc99_fscanf", "fscanf"},
    {"__isoc23_fscanf", "fscanf"},
    {"fread", "fread"},
    {"fclose", "fclose"},
    {"printf", "printf"},
    {"freopen", "freopen"},
    {"_ZSt21__glibcxx_assert_failPKciS0_S0_", "assertion"},
});

// gcc aligns each global that it guards to 32 bytes, and then gives its type.
bool starts_global(std::string_view previous, std::string_view line) {
  return (previous == "\t.align 32" || previous == "\t.align\t5") &&
         line.starts_with("\t.type\t") && line.ends_with("object") &&
         !line.starts_with("\t.type\t.L");
}

std::string rewrite_assembly(std::string_view assembly) {
  std::map<std::string_view, std::string_view> stand_ins;
  for (const auto& [function, stand_in] : kStandIns) {
    if (assembly.find(fmt::format("\n{}:", function)) == std::string_view::npos)
      stand_ins[function] = stand_in;
  }
  std::string rewritten;
  std::string_view previous;
  for (const std::string_view line : split_lines(assembly)) {
    if (starts_global(previous, line)) {
      rewritten += fmt::format(
          "9:\t.zero {}\n\t.pushsection snakepit_gaps,\"a\"\n\t.quad 9b\n\t.popsection\n",
          checking::kGapBytes);
    }
    previous = line;
    const std::size_t target = line.starts_with("\tcall\t") || line.starts_with("\tbl\t")
                                   ? line.rfind('\t') + 1
                                   : line.size();
    const auto found = stand_ins.find(line.substr(target, line.find('@') - target));
    rewritten += found == stand_ins.end()
                     ? std::string(line)
                     : fmt::format("{}snakepit_{}", line.substr(0, target), found->second);
    rewritten += '\n';
  }
  return rewritten;
}

}  // namespace

Instruments checking_instruments(Fill fill) {
  return {
      {"-O0", "-fsanitize=kernel-address",
       fmt::format("-fasan-shadow-offset={:#x}", checking::kShadowOffset),
       "--param=asan-instrumentation-with-call-threshold=0", "--param=asan-stack=1",
       "--param=asan-globals=1",
       "-fsanitize=bounds-strict,signed-integer-overflow,integer-divide-by-zero,shift-exponent",
       "-fsanitize-coverage=trace-cmp", "-fno-builtin-memset", "-fno-builtin-memcpy",
       "-D_GLIBCXX_ASSERTIONS",
       fill == Fill::pattern ? "-ftrivial-auto-var-init=pattern" : "-ftrivial-auto-var-init=zero",
       R"(-DSNAKEPIT_PROBE(n)=({ extern void snakepit_probe(int) __asm__("snakepit_reached"); snakepit_probe(n); }))"},
      check_archive(),
      rewrite_assembly};
}

std::string with_probes(std::string_view text, std::span<const Suspicion> suspicions) {
  std::map<std::size_t, std::string> calls;
  for (std::size_t number = 0; number < suspicions.size(); ++number) {
    const Suspicion& each = suspicions[number];
    if (each.probe) calls[*each.probe] += fmt::format(" SNAKEPIT_PROBE({}){}", number, each.sign);
  }
  std::string probed;
  std::size_t done = 0;
  for (const auto& [offset, call] : calls) {
    probed.append(text.substr(done, offset - done)).append(call);
    done = offset;
  }
  return probed.append(text.substr(done));
}

}  // namespace snakepit
