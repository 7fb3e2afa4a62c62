#include "similarity/source/dead_code.h"

#include <algorithm>
#include <set>
#include <utility>

namespace snakepit::similarity {
namespace {

bool is_debugging(const Node& statement) {
  const Node* node = &statement;
  while (node->is("<<") && !node->children.empty()) node = node->children.data();
  const auto is_log = [](const Node& stream) {
    return stream.label == "stderr" || stream.label == "cerr" || stream.label == "clog";
  };
  return is_log(*node) || node->is("assert") ||
         (node->kind == Kind::operation && std::ranges::any_of(node->children, is_log));
}

// These change their first argument and nothing else.
bool only_fills(const Node& node) {
  static const std::set<std::string_view> names{
      "memset", "memcpy", "strcpy", "sprintf", "snprintf", "fill",  "push_back",   "push",
      "insert", "clear",  "assign", "resize",  "sort",     "qsort", "emplace_back"};
  return node.kind == Kind::operation && names.contains(node.label) && !node.children.empty();
}

bool only_computes(const Node& operation) {
  static const std::set<std::string_view> names{"address", "abs",  "min", "max", "sqrt",  "pow",
                                                "strlen",  "size", "exp", "log", "empty", "atoi"};
  if (operation.is("<<") || operation.is(">>"))  // a stream is a library's, or has no number
    return variable_under(operation) != nullptr && operation.children.back().kind == Kind::number;
  return operation.label.empty() || names.contains(operation.label) ||
         (std::isalpha(static_cast<unsigned char>(operation.label[0])) == 0 && !operation.is("()"));
}

// Marks what is needed, from the entries on, until a pass finds nothing more.
class Liveness {
 public:
  explicit Liveness(Code& code)
      : code_(code),
        is_read_(code.variables.size()),
        is_called_(code.functions.size()),
        has_effect_(code.functions.size()) {}

  void prune() {
    constexpr int kMostPasses = 100;
    for (int pass = 0; std::exchange(has_grown_, false); ++pass) {
      if (pass == kMostPasses) return;
      for (function_ = code_.functions.size(); function_-- > 0;) {
        Function& function = code_.functions[function_];
        if (function.is_entry) set(is_called_, function_);
        if (changes_others(function.body)) set(has_effect_, function_);
        if (is_called_[function_]) sweep(function.body, false);
      }
    }
    for (function_ = 0; function_ < code_.functions.size(); ++function_) {
      Node& body = code_.functions[function_].body;
      if (!is_called_[function_]) body = {};
      sweep(body, true);
    }
  }

 private:
  void set(std::vector<bool>& marks, std::size_t index) {
    has_grown_ = has_grown_ || !marks[index];
    marks[index] = true;
  }

  // Whether anything in `node` does what matters. `counts_own` takes in the function's variables.
  bool acts(const Node& node, bool counts_own) const {
    if (is_debugging(node)) return false;
    if (node.kind == Kind::assignment || only_fills(node)) {
      const Node* target = variable_under(node.children[0]);
      if (target == nullptr) return true;
      const Variable& variable = code_.variables[target->index];
      if (variable.is_alias) return true;
      if (is_read_[target->index] &&
          (counts_own || variable.owner != function_ || variable.starts_set))
        return true;
    } else if (node.kind == Kind::call ? has_effect_[node.index]
                                       : node.kind == Kind::operation && !only_computes(node)) {
      return true;
    }
    return std::ranges::any_of(node.children,
                               [&](const Node& child) { return acts(child, counts_own); });
  }

  bool changes_others(const Node& body) const { return acts(body, false); }

  // A `break` or `continue` matters only in a loop that does. A loop's counter is read by the loop
  // alone until something in it is needed, unless other loops use the same variable.
  bool is_needed(const Node& statement, bool in_needed_loop) const {
    switch (statement.kind) {
      case Kind::leave: return true;
      case Kind::skip: return in_needed_loop || statement.label == "goto";
      case Kind::loop: in_needed_loop = false; [[fallthrough]];
      case Kind::block:
      case Kind::branch:
        return std::ranges::any_of(
            statement.children, [&](const Node& part) { return is_needed(part, in_needed_loop); });
      default: return acts(statement, true);
    }
  }

  void mark_reads(const Node& expression) {
    for_each_node(expression, [&](const Node& node) {
      if (node.kind == Kind::variable) set(is_read_, node.index);
      if (node.kind == Kind::call) set(is_called_, node.index);
    });
  }

  void sweep(Node& block, bool erases) {
    if (erases)
      std::erase_if(block.children, [&](const Node& one) { return !is_needed(one, true); });
    // Backwards, since a value is mostly read below where it is set.
    for (std::size_t index = block.children.size(); index-- > 0;) {
      Node& statement = block.children[index];
      if (!is_needed(statement, true)) continue;
      if (statement.kind != Kind::branch && statement.kind != Kind::loop) {
        mark_reads(statement);
        continue;
      }
      mark_reads(statement.children[0]);
      for (std::size_t part = 1; part < statement.children.size(); ++part)
        sweep(statement.children[part], erases);
    }
  }

  Code& code_;
  std::vector<bool> is_read_;
  std::vector<bool> is_called_;
  std::vector<bool> has_effect_;
  std::size_t function_ = 0;
  bool has_grown_ = true;
};

}  // namespace

void remove_dead_code(Code& code) {
  Liveness(code).prune();
}

}  // namespace snakepit::similarity
