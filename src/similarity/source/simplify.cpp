#include "similarity/source/simplify.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "similarity/source/definitions.h"

namespace snakepit::similarity {
namespace {

bool is_whole(double number) {
  return std::abs(number) < 1e15 && number == std::floor(number);
}

bool is_number(const Node& node, double value) {
  return node.kind == Kind::number && node.number == value;
}

void become_child(Node& node, std::size_t index) {
  Node child = std::move(node.children[index]);
  node = std::move(child);
}

void become_number(Node& node, double value) {
  node = {.kind = Kind::number, .line = node.line, .number = value};
}

std::optional<double> worked_out(std::string_view sign, double a, double b) {
  const bool are_whole = is_whole(a) && is_whole(b);
  if (sign == "+") return a + b;
  if (sign == "-") return a - b;
  if (sign == "*") return a * b;
  if (sign == "/" && b != 0) return are_whole ? std::trunc(a / b) : a / b;
  if (sign == "%" && b != 0) return std::fmod(a, b);
  if (sign == "<<" && are_whole) return a * std::exp2(b);
  if (sign == "==" || sign == "!=") return (a == b) == (sign == "==");
  if (sign == "<" || sign == ">=") return (a < b) == (sign == "<");
  if (sign == ">" || sign == "<=") return (a > b) == (sign == ">");
  return std::nullopt;
}

void fold_operation(Node& node) {
  std::vector<Node>& operands = node.children;
  if (operands.empty()) return;
  const Node& first = operands.front();
  const Node& last = operands.back();
  if (node.is("&&") || node.is("||")) {
    if (first.kind != Kind::number && last.kind != Kind::number) return;
    const std::size_t known = first.kind == Kind::number ? 0 : operands.size() - 1;
    const bool decides = (operands[known].number != 0) == node.is("||");
    become_child(node, decides ? known : operands.size() - 1 - known);
  } else if (first.kind != Kind::number) {
    return;
  } else if (operands.size() == 3 && node.is("?")) {
    become_child(node, first.number != 0 ? 1 : 2);
  } else if (operands.size() == 1) {
    if (node.is("-") || node.is("+")) become_number(node, *worked_out(node.label, 0, first.number));
    if (node.is("!")) become_number(node, node.children[0].number == 0 ? 1 : 0);
  } else if (operands.size() == 2 && last.kind == Kind::number) {
    if (const auto value = worked_out(node.label, first.number, last.number))
      become_number(node, *value);
  }
}

void fold_block(Node& block) {
  std::vector<Node> kept;
  bool is_reached = true;
  const auto keep = [&](Node& statement) {
    is_reached = is_reached || statement.label == "label";
    if (!is_reached) return;
    is_reached = statement.kind != Kind::leave && statement.kind != Kind::skip;
    kept.push_back(std::move(statement));
  };
  for (Node& statement : block.children) {
    if (statement.kind == Kind::branch && statement.children[0].kind == Kind::number) {
      std::ranges::for_each(statement.children[statement.children[0].number != 0 ? 1 : 2].children,
                            keep);
    } else if (statement.kind != Kind::loop || !is_number(statement.children[0], 0)) {
      keep(statement);
    } else if (statement.label == "do_statement") {  // it runs once
      for (Node& inner : statement.children[1].children) {
        if (inner.kind != Kind::skip) keep(inner);
      }
    }
  }
  block.children = std::move(kept);
}

using Constants = std::vector<std::optional<double>>;

// In the order of the text, so that a constant may be made of earlier ones.
void fold(Node& node, const std::vector<bool>& is_set_once, Constants& constants) {
  const bool sets_variable =
      node.kind == Kind::assignment && node.children[0].kind == Kind::variable;
  for (std::size_t index = sets_variable ? 1 : 0; index < node.children.size(); ++index)
    fold(node.children[index], is_set_once, constants);
  if (sets_variable && is_set_once[node.children[0].index] && node.children[1].kind == Kind::number)
    constants[node.children[0].index] = node.children[1].number;
  if (node.kind == Kind::variable && constants[node.index])
    become_number(node, *constants[node.index]);
  if (node.kind == Kind::operation) fold_operation(node);
  if (node.kind == Kind::block) fold_block(node);
}

// Every order becomes "<". A whole number goes to the right, as the first value past the cut.
void unify_order(Node& node) {
  std::vector<Node>& sides = node.children;
  bool cuts_above = node.label == "<=" || node.label == ">";
  if (sides[0].kind == Kind::number) {
    std::swap(sides[0], sides[1]);
    cuts_above = !cuts_above;
  }
  if (sides[1].kind == Kind::number) {
    if (cuts_above && is_whole(sides[1].number)) ++sides[1].number;
  } else if (cuts_above) {
    std::swap(sides[0], sides[1]);
  }
  node.label = "<";
}

void unify(Node& node) {
  std::vector<Node>& operands = node.children;
  std::ranges::for_each(operands, unify);
  if (node.kind != Kind::operation) return;
  if (operands.size() == 1 && (node.is("!") || node.is("not") || node.is("+")))
    return become_child(node, 0);
  if (node.is("fabs") || node.is("labs") || node.is("llabs")) node.label = "abs";
  if (operands.size() != 2) return;
  if (node.is("<") || node.is("<=") || node.is(">") || node.is(">=")) return unify_order(node);
  if (node.is("!=")) node.label = "==";
  if (node.is("||") || node.is("or") || node.is("and")) node.label = "&&";
  if (node.is("==") && (is_number(operands[0], 0) || is_number(operands[1], 0)))
    return become_child(node, is_number(operands[0], 0) ? 1 : 0);
  if (node.is("-") && operands[1].kind == Kind::number) {
    node.label = "+";
    operands[1].number = -operands[1].number;
  }
  if (!node.is("+") && !node.is("*") && !node.is("&&")) return;
  std::vector<Node> flat;
  for (Node& operand : operands) {
    if (operand.is(node.label)) {
      std::ranges::move(operand.children, std::back_inserter(flat));
    } else {
      flat.push_back(std::move(operand));
    }
  }
  operands = std::move(flat);
}

}  // namespace

void simplify(Code& code) {
  std::vector<bool> is_set_once(code.variables.size());
  const Definitions definitions(code);
  for (std::size_t index = 0; index < is_set_once.size(); ++index)
    is_set_once[index] = definitions.only_value(index) != nullptr;
  Constants constants(code.variables.size());
  for (Function& function : code.functions) {
    fold(function.body, is_set_once, constants);
    unify(function.body);
  }
}

}  // namespace snakepit::similarity
