#include "similarity/source/fingerprints.h"

#include <algorithm>
#include <bit>

#include "core/text.h"
#include "sandbox/child_process.h"
#include "similarity/source/dead_code.h"
#include "similarity/source/definitions.h"
#include "similarity/source/lowering.h"
#include "similarity/source/macros.h"
#include "similarity/source/simplify.h"

namespace snakepit::similarity {
namespace {

using Hash = std::uint64_t;

// No fingerprint depends on the order of statements, or on the function that holds them.
enum class Family : std::uint8_t {
  constant,
  shape,  // the top few levels of an expression
  path,   // the operators on a way down an expression
  flow,   // how a value is made, and how it is used
  guard,  // a test, and something that depends on it
};

constexpr std::size_t kMostBytesRead = 256 * kKilobyte;
constexpr std::chrono::seconds kMostCpuToRead(5);
constexpr int kDeepestShape = 3;
constexpr std::size_t kMostOperands = 12;  // of a node, so that the work stays linear
constexpr std::size_t kMostGuards = 3;
constexpr std::size_t kMostFingerprints = 200'000;

Hash mixed(Hash first, Hash second) {
  return Random(first, {second}).next();
}

Hash hash_of(std::string_view text) {
  return std::hash<std::string_view>()(text);
}

template <typename Item>
std::span<const Item> first_few(const std::vector<Item>& items) {
  return std::span(items).first(std::min(items.size(), kMostOperands));
}

// A plain variable, a member and an element are all alike: each is easily made into the others.
bool is_storage(const Node& node) {
  return node.kind == Kind::variable || node.is(".") || node.is("[]");
}

class Fingerprinter {
 public:
  Fingerprinter(const Code& code, std::span<const SnakeId> ids, const Ruleset& ruleset)
      : code_(code), definitions_(code) {
    for (const SnakeId written : ids) {
      id_numbers_.push_back(static_cast<double>(written.number()));
      if (ruleset.id_codes == nullptr) continue;
      for (const int number : ruleset.id_codes(written)) {
        if (std::abs(number) > 1000) id_numbers_.push_back(number);  // a shorter could be anything
      }
    }
  }

  std::vector<Fingerprint> run() {
    for (const Function& function : code_.functions) add_block(function.body, {});
    return std::move(found_);
  }

 private:
  using Nodes = std::vector<const Node*>;

  void add(Family family, Hash hash, const Node& at) {
    found_.push_back({mixed(hash, static_cast<Hash>(family)), at.line});
  }

  // Sees through a variable with one value and a function with one result.
  const Node& followed(const Node& start) const {
    const Node* node = &start;
    for (int step = 0; step < 4; ++step) {
      const Node* next = nullptr;
      if (node->kind == Kind::variable) next = definitions_.only_value(node->index);
      if (node->kind == Kind::call && definitions_.of_function[node->index].size() == 1)
        next = definitions_.of_function[node->index][0];
      if (next == nullptr || next->is("{}")) break;
      node = next;
    }
    return *node;
  }

  Hash shape(const Node& start, int depth) const {
    const Node& node = followed(start);
    if (node.kind == Kind::number) {
      const bool is_id = std::ranges::count(id_numbers_, node.number) > 0;
      return is_id ? hash_of("id") : mixed(std::bit_cast<Hash>(node.number + 0.0), 0);
    }
    if (node.kind == Kind::word) return hash_of(SnakeId::find_in(node.label) ? "id" : node.label);
    if (is_storage(node) || depth == 0) return 0;
    const bool is_unordered = node.is("+") || node.is("*") || node.is("&&") || node.is("==") ||
                              node.is("<") || node.is("?") || node.kind == Kind::call;
    Hash parts = 0;
    for (const Node& operand : operands_of(node)) {
      const Hash part = shape(operand, depth - 1);
      parts = is_unordered ? parts + mixed(part, 0) : mixed(parts, part);
    }
    return mixed(hash_of(node.label) + static_cast<Hash>(node.kind), parts);
  }

  static std::span<const Node> operands_of(const Node& node) {
    return first_few(node.children).subspan(node.kind == Kind::assignment ? 1 : 0);
  }

  void add_paths(const Node& root, const Node& start, Hash path, int length) {
    const Node& node = followed(start);
    if (is_storage(node)) return;
    path = mixed(path, node.children.empty() ? shape(node, 0) : hash_of(node.label));
    if (length > 0) add(Family::path, path, root);
    if (length == kDeepestShape) return;
    for (const Node& operand : operands_of(node)) add_paths(root, operand, path, length + 1);
  }

  const Nodes& values_of(const Node& operand) const {
    static const Nodes none;
    if (operand.kind == Kind::call) return definitions_.of_function[operand.index];
    const Node* variable = is_storage(operand) ? variable_under(operand) : nullptr;
    if (variable == nullptr) return none;
    const Definitions::Values& values = definitions_.of_variable[variable->index];
    return variable == &operand ? values.whole : values.parts;
  }

  void add_expression(const Node& node) {
    if (found_.size() > kMostFingerprints) return;
    if (node.kind == Kind::number || node.kind == Kind::word)
      add(Family::constant, shape(node, 0), node);
    if (node.children.empty()) return;
    for (int depth = 1; depth <= kDeepestShape; ++depth)
      add(Family::shape, shape(node, depth), node);
    add_paths(node, node, 0, 0);
    const Hash use = shape(node, 1);
    for (const Node& operand : first_few(node.children)) {
      for (const Node* value : first_few(values_of(operand)))
        add(Family::flow, mixed(use, shape(*value, 1)), node);
    }
    for (const Node& child : node.children) add_expression(child);
  }

  // Its uses hold the number by now, whether it came from a variable, an enum or a macro.
  bool only_names_a_constant(const Node& statement) const {
    return statement.kind == Kind::assignment && statement.children[0].kind == Kind::variable &&
           followed(statement.children[0]).kind == Kind::number;
  }

  // The latest first. Adding to them makes `if (a && b)` the same as `if (a) if (b)`.
  using Guards = std::array<Hash, kMostGuards>;

  void add_guarded(const Node& node, const Guards& guards) {
    for (const Hash guard : guards) {
      if (guard != 0) add(Family::guard, guard + mixed(shape(node, 1), 0), node);
    }
  }

  Guards add_tests(const Node& condition, Guards guards) {
    for (const Node& test : condition.is("&&") ? condition.children : std::span(&condition, 1)) {
      add_expression(test);
      add_guarded(test, guards);
      std::shift_right(guards.begin(), guards.end(), 1);
      guards[0] = mixed(shape(test, 1), 0);
    }
    return guards;
  }

  void add_block(const Node& block, Guards guards) {
    for (const Node& statement : block.children) {
      if (only_names_a_constant(statement)) continue;
      if (statement.kind != Kind::branch && statement.kind != Kind::loop) {
        add_expression(statement);
        if (statement.kind != Kind::skip) add_guarded(statement, guards);
        continue;
      }
      const Guards inner = add_tests(statement.children[0], guards);
      for (const Node& part : std::span(statement.children).subspan(1)) add_block(part, inner);
      // `if (a) continue;` guards all that follows it.
      const std::vector<Node>& then = statement.children[1].children;
      if (statement.kind == Kind::branch && !then.empty() &&
          (then.back().kind == Kind::leave || then.back().kind == Kind::skip))
        guards = inner;
    }
  }

  const Code& code_;
  Definitions definitions_;
  std::vector<double> id_numbers_;
  std::vector<Fingerprint> found_;
};

std::vector<Fingerprint> fingerprints_in(std::string_view source_text, Language language,
                                         SnakeId id, const Ruleset& ruleset) {
  const std::string text = expand_macros(source_text);
  Code code = lower(parse_syntax(text, language));
  simplify(code);
  remove_dead_code(code);
  const std::array ids{id, SnakeId::find_in(text).value_or(id), kExampleIds[0], kExampleIds[1]};
  return Fingerprinter(code, ids, ruleset).run();
}

}  // namespace

std::vector<Fingerprint> fingerprints_of(const Source& source, SnakeId id, const Ruleset& ruleset) {
  const Language language = source.written_in();
  if (language != Language::c && language != Language::cpp) return {};
  // Some sources that a student could write make tree-sitter 0.20 crash, or take minutes.
  const std::string bytes = convert_in_child(
      cut_utf8(source.listing(), kMostBytesRead), kMostCpuToRead, [&](const char* path) {
        const auto found = fingerprints_in(read_file(path, kMostBytesRead), language, id, ruleset);
        return std::string(reinterpret_cast<const char*>(found.data()),
                           found.size() * sizeof(Fingerprint));
      });
  std::vector<Fingerprint> found(bytes.size() / sizeof(Fingerprint));
  bytes.copy(reinterpret_cast<char*>(found.data()), found.size() * sizeof(Fingerprint));
  return found;
}

std::vector<std::uint64_t> hashes_of(const std::vector<Fingerprint>& fingerprints) {
  std::vector<Hash> hashes(fingerprints.size());
  std::ranges::transform(fingerprints, hashes.begin(), &Fingerprint::hash);
  std::ranges::sort(hashes);
  return {hashes.begin(), std::unique(hashes.begin(), hashes.end())};
}

}  // namespace snakepit::similarity
