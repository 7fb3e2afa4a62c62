#include "check/never_set.h"

#include <algorithm>

namespace snakepit {
namespace {

bool is_of_unset(const Sighting& sighting) {
  using enum checking::Kind;
  const checking::Kind kind = sighting.event.kind;
  return kind == unset_read || kind == unset_use || kind == near_unset;
}

Finding unset_finding(Severity severity, std::optional<int> line, std::string_view name,
                      std::optional<When> when) {
  // gcc has names of its own for what has none.
  const bool is_named = !name.empty() && name.find_first_of("<*(") == std::string_view::npos;
  const Message what = is_named ? Message{std::string(name)} : Message{"a variable", "某个变量"};
  return {
      "never-set", severity, line,
      severity == Severity::bug
          ? tr("This uses {}, which was never set and so holds garbage; a local variable or array "
               "does not start at 0, so give it a value first.",
               "这里用到的 {} 从未赋值，里面是垃圾值；局部变量和局部数组不会自动清零，请先赋初值。",
               what)
          : tr("On some path {} may get here without having been set; give it a value where it "
               "is declared.",
               "在某些情况下，{} 执行到这里时可能还没有赋值；请在声明时给它一个初值。", what),
      when};
}

Finding read_finding(const Sighting& read) {
  if (read.event.sign != 'h')
    return unset_finding(Severity::bug, read.line, read.name(), read.when);
  return {"never-set",
          Severity::bug,
          read.line,
          {"This uses memory from malloc() or new that was never set, and so holds garbage; set it "
           "first, or use calloc().",
           "这里用到了 malloc() 或 new "
           "得到的内存，但它从未赋值，里面是垃圾值；请先赋初值，或者改用 calloc()。"},
          read.when};
}

std::vector<Sighting> confirmed(const CheckedRun& patterned, const CheckedRun& zeroed,
                                bool is_steady) {
  std::vector<Sighting> sure;
  for (const Sighting& each : patterned.sightings) {
    const auto is_alike = [&](const Sighting& other) {
      return other.event.kind == each.event.kind && other.line == each.line;
    };
    const checking::Kind kind = each.event.kind;
    // A library copies and masks whole words. Random numbers come near any value.
    const bool is_weak = (kind == checking::Kind::unset_read && each.is_in_library) ||
                         (kind == checking::Kind::near_unset && !is_steady);
    if (is_of_unset(each) && !is_weak && zeroed.made.contains(each.when) &&
        std::ranges::none_of(zeroed.sightings, is_alike))
      sure.push_back(each);
  }
  return sure;
}

std::optional<When> first_difference(const CheckedRun& patterned, const CheckedRun& zeroed) {
  for (const auto& [when, output] : patterned.outputs) {
    const auto other = zeroed.outputs.find(when);
    if (other != zeroed.outputs.end() && other->second != output) return when;
  }
  return std::nullopt;
}

// Whether the line has a variable or an element that is only assigned, passed or returned.
bool may_only_copy(const Tokens& tokens, int line) {
  for (int index = tokens.at(line, 1); tokens[index].line == line; ++index) {
    if (!tokens[index - 1].is_any_of({"=", "(", ",", "return", "?", ":", "{", ";"})) continue;
    int end = index;
    while (tokens[end] == "*") ++end;
    if (tokens[end].kind != Token::Kind::name && tokens[end] != "(") continue;
    end = std::max(end, tokens[end].partner) + 1;
    while (
        tokens[end].is_any_of({"[", ".", "->", "++", "--"}) &&
        (tokens[end] == "[" || tokens[end + 1].kind == Token::Kind::name || tokens[index] == "*"))
      end = tokens[end] == "[" ? std::max(end, tokens[end].partner) + 1
                               : end + (tokens[end].is_any_of({".", "->"}) ? 2 : 1);
    if (tokens[end].is_any_of({";", ",", ")", "}", ":"})) return true;
  }
  return false;
}

// Reading alone is no mistake, since the value may only be copied. It is where the mistake starts,
// though, if that move then uses such a value or gives another answer.
std::optional<Finding> first_use(const std::vector<Sighting>& sure, std::optional<When> difference,
                                 std::span<const MaybeUnset> warnings, const Tokens& tokens) {
  const auto is_read = [&](const Sighting& each) {
    return each.event.kind == checking::Kind::unset_read && may_only_copy(tokens, each.line);
  };
  const auto warning_on = [&](int line) {
    return std::ranges::find(warnings, line, &MaybeUnset::line);
  };
  const auto use = std::ranges::find_if_not(sure, is_read);
  const auto warned = std::ranges::find_if(
      sure, [&](const Sighting& each) { return warning_on(each.line) != warnings.end(); });
  if (warned != sure.end() && warned <= use)
    return unset_finding(Severity::bug, warned->line, warning_on(warned->line)->name, warned->when);
  if (use != sure.end() && use->event.kind == checking::Kind::unset_read) return read_finding(*use);
  if (use != sure.begin() &&
      (use != sure.end() ? (use - 1)->when == use->when : difference.has_value()))
    return read_finding(*(use - 1));
  if (use == sure.end() && !difference) return std::nullopt;

  const When when = use != sure.end() ? use->when : *difference;
  if (warnings.empty()) {
    return use != sure.end()
               ? unset_finding(Severity::bug, use->line, "", when)
               : Finding{
                     "never-set",
                     Severity::bug,
                     std::nullopt,
                     {"The answer depends on a value that was never set; give each local variable "
                      "and array a value where it is declared.",
                      "程序的输出取决于一个从未赋值的值；请在声明每个局部变量和数组时给它初值。"},
                     when};
  }
  // A plain variable is not seen until it is compared, and gcc knows where it was first used.
  const MaybeUnset& likeliest =
      *std::ranges::min_element(warnings, {}, [&](const MaybeUnset& each) {
        return std::pair(!each.is_sure, use != sure.end() ? std::abs(each.line - use->line) : 0);
      });
  return unset_finding(Severity::bug, likeliest.line, likeliest.name, when);
}

}  // namespace

bool may_use_unset(const CheckedRun& patterned, const TrialGames& games,
                   std::span<const MaybeUnset> warnings) {
  const auto differs = [&](const PlayedMove& move) {
    const auto checked = patterned.outputs.find(move.when);
    return checked != patterned.outputs.end() &&
           checked->second != move.output.substr(0, move.output.find('\n'));
  };
  return !warnings.empty() || std::ranges::any_of(patterned.sightings, is_of_unset) ||
         std::ranges::any_of(games.moves, differs);
}

Findings never_set(const CheckedRun& patterned, const CheckedRun& zeroed,
                   std::span<const MaybeUnset> warnings, const Tokens& tokens, bool is_steady) {
  Findings found;
  const std::optional<When> difference =
      is_steady ? first_difference(patterned, zeroed) : std::nullopt;
  if (std::optional<Finding> first =
          first_use(confirmed(patterned, zeroed, is_steady), difference, warnings, tokens))
    found.push_back(std::move(*first));
  // gcc alone is never sure: it says "is used" even of `first || value > best`.
  std::set<std::string> told;
  for (const MaybeUnset& each : warnings) {
    if (!found.empty() && found[0].line == each.line) told.insert(each.name);
  }
  for (const MaybeUnset& each : warnings) {
    if (told.insert(each.name).second)
      found.push_back(unset_finding(Severity::advice, each.line, each.name, std::nullopt));
  }
  return found;
}

}  // namespace snakepit
