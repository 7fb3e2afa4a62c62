#include "similarity/source/lowering.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <utility>

namespace snakepit::similarity {
namespace {

Node made(Kind kind, std::string_view label, const Syntax& at, auto... children) {
  Node node{kind, label, {}, at.line};
  node.children.reserve(sizeof...(children));
  (node.children.push_back(std::move(children)), ...);
  return node;
}

Node number_at(const Syntax& at, double value) {
  Node node = made(Kind::number, "", at);
  node.number = value;
  return node;
}

// For a second mention of a value. Whole copies could double with each level of nesting.
Node stand_in_for(const Node& value) {
  if (value.children.empty()) return value;
  Node node{Kind::operation, "[]", {}, value.line};
  if (const Node* variable = variable_under(value)) node.children.push_back(*variable);
  return node;
}

double value_of_literal(std::string_view literal) {
  std::string digits(literal);
  std::erase(digits, '\'');
  return std::strtod(digits.c_str(), nullptr);
}

// The `f` of `*f(int)`, `f[3]` or `Board::f`. `forms` gets the types of the nodes around it.
const Syntax& declared_name(const Syntax& declarator, std::set<std::string_view>& forms) {
  forms.insert(declarator.type);
  for (const std::string_view role : {"declarator", "name"}) {
    if (declarator[role]) return declared_name(declarator[role], forms);
  }
  const bool is_wrapper =
      declarator.type == "reference_declarator" || declarator.type == "parenthesized_declarator";
  return is_wrapper && !declarator.children.empty()
             ? declared_name(declarator.children.back(), forms)
             : declarator;
}

std::string_view name_in(const Syntax& declarator) {
  std::set<std::string_view> forms;
  return declared_name(declarator, forms).text;
}

const Syntax& parameters_in(const Syntax& declarator) {
  if (declarator["parameters"] || declarator.children.empty()) return declarator["parameters"];
  return parameters_in(declarator["declarator"] ? declarator["declarator"]
                                                : declarator.children.back());
}

class Lowering {
 public:
  Code run(const Syntax& file) {
    code_.functions.push_back({.is_entry = true});
    find_names(file);
    Node globals = block_of(file);
    code_.functions[0].body = std::move(globals);
    if (!functions_.contains("main")) {
      for (Function& function : code_.functions) function.is_entry = true;
    }
    return std::move(code_);
  }

 private:
  using Scope = std::map<std::string_view, std::size_t>;

  // Functions and members may be used above their definitions. Overloads are taken as one.
  void find_names(const Syntax& syntax) {
    if (syntax.type == "function_definition") {
      function_named(name_in(syntax["declarator"]));
    } else if (syntax.type == "init_declarator" && syntax["value"].type == "lambda_expression") {
      function_named(name_in(syntax));
    } else if (syntax.type == "field_declaration") {
      for (const Syntax& member : syntax.children) {
        if (member.role != "declarator" || parameters_in(member)) continue;
        scopes_[0].emplace(name_in(member), code_.variables.size());
        code_.variables.push_back({.is_alias = true, .starts_set = true});
      }
    }
    for (const Syntax& child : syntax.children) find_names(child);
  }

  std::size_t function_named(std::string_view name) {
    const auto [entry, is_new] = functions_.emplace(name, code_.functions.size());
    if (is_new) code_.functions.emplace_back();
    return entry->second;
  }

  Node declare(const Syntax& declarator, bool is_parameter, bool starts_set) {
    std::set<std::string_view> forms;
    const Syntax& name = declared_name(declarator, forms);
    const bool is_alias = forms.contains("pointer_declarator") ||
                          forms.contains("reference_declarator") ||
                          (is_parameter && forms.contains("array_declarator"));
    Node node = made(Kind::variable, "", declarator);
    node.index = code_.variables.size();
    code_.variables.push_back({function_, is_parameter, is_alias, starts_set});
    scopes_.back()[name.text] = node.index;
    for (const Syntax& part : name.children) scopes_.back()[part.text] = node.index;  // auto [a, b]
    return node;
  }

  void define(std::size_t index, const Syntax& definition, bool is_entry) {
    const std::size_t outer = std::exchange(function_, index);
    scopes_.emplace_back();
    std::vector<std::size_t> parameters;
    for (const Syntax& parameter : parameters_in(definition["declarator"]).children) {
      const Syntax& declarator =
          parameter.type == "identifier" ? parameter : parameter["declarator"];
      if (declarator) parameters.push_back(declare(declarator, true, false).index);
    }
    Node body = block_of(definition["body"]);
    Function& function = code_.functions[index];
    std::ranges::move(body.children, std::back_inserter(function.body.children));
    function.parameters = std::move(parameters);
    function.is_entry = function.is_entry || is_entry;
    scopes_.pop_back();
    function_ = outer;
  }

  Node named(const Syntax& syntax) const {
    const std::string_view name = name_in(syntax);
    Node node = made(Kind::word, name, syntax);
    const auto scope = std::find_if(scopes_.rbegin(), scopes_.rend(),
                                    [&](const Scope& some) { return some.contains(name); });
    if (scope != scopes_.rend()) {
      node = made(Kind::variable, "", syntax);
      node.index = scope->at(name);
    } else if (functions_.contains(name)) {
      node = made(Kind::call, "", syntax);
      node.index = functions_.at(name);
    }
    return node;
  }

  Node call(const Syntax& syntax) {
    const Syntax& callee = syntax["function"];
    const bool is_method = callee.type == "field_expression";
    const std::string_view name = name_in(is_method ? callee["field"] : callee);
    Node node = made(Kind::operation, name, syntax);
    if (functions_.contains(name)) {
      node = made(Kind::call, "", syntax);
      node.index = functions_.at(name);
    } else if (is_method) {
      node.children.push_back(expression(callee["argument"]));
    } else if (Node pointer = named(callee); pointer.kind == Kind::variable) {
      node = made(Kind::operation, "()", syntax, std::move(pointer));
    }
    if (name.ends_with("_cast") && !syntax["arguments"].children.empty())
      return expression(syntax["arguments"].children[0]);
    for (const Syntax& argument : syntax["arguments"].children)
      node.children.push_back(expression(argument));
    return node;
  }

  Node assignment(const Syntax& syntax, const Syntax& target, std::string_view sign, Node value) {
    Node place = expression(target);
    if (!sign.empty())
      value = made(Kind::operation, sign, syntax, stand_in_for(place), std::move(value));
    return made(Kind::assignment, "", syntax, std::move(place), std::move(value));
  }

  Node operation(const Syntax& syntax, std::string_view label) {
    Node node = made(Kind::operation, label, syntax);
    for (const Syntax& child : syntax.children) {
      if (child.role != "operator" && child.role != "type" && child.role != "field" &&
          child.role != "designator")
        node.children.push_back(expression(child));
    }
    return node;
  }

  Node expression(const Syntax& syntax) {
    static const std::set<std::string_view> wrappers{"parenthesized_expression",
                                                     "cast_expression",
                                                     "condition_clause",
                                                     "subscript_argument_list",
                                                     "compound_literal_expression",
                                                     "initializer_pair"};
    const std::string_view type = syntax.type;
    const std::string_view sign = syntax["operator"].text;
    if (wrappers.contains(type) && !syntax.children.empty())
      return expression(syntax.children.back());
    if (type == "number_literal") return number_at(syntax, value_of_literal(syntax.text));
    if (type == "true" || type.empty()) return number_at(syntax, 1);
    if (type == "false" || type == "null") return number_at(syntax, 0);
    if (type.ends_with("identifier")) return named(syntax);
    if (type.ends_with("_literal")) return made(Kind::word, syntax.text, syntax);
    if (type == "sizeof_expression") return made(Kind::word, type, syntax);
    if (type == "call_expression") return call(syntax);
    if (type == "assignment_expression") {
      return assignment(syntax, syntax["left"], sign.substr(0, sign.size() - 1),
                        expression(syntax["right"]));
    }
    if (type == "update_expression")
      return assignment(syntax, syntax["argument"], sign.substr(0, 1), number_at(syntax, 1));
    if (type == "lambda_expression") {
      Node node = made(Kind::call, "", syntax);
      node.index = code_.functions.size();
      code_.functions.emplace_back();
      define(node.index, syntax, false);
      return node;
    }
    if (type == "field_expression") return operation(syntax, ".");
    if (type == "subscript_expression") return operation(syntax, "[]");
    if (type == "conditional_expression") return operation(syntax, "?");
    if (type == "pointer_expression") return operation(syntax, sign == "&" ? "address" : ".");
    if (type == "initializer_list" || type == "argument_list") return operation(syntax, "{}");
    return operation(syntax, sign.empty() ? type : sign);
  }

  void add_declaration(const Syntax& syntax, Node& block) {
    add_statement(syntax["type"], block);  // it may define an enum or a class
    const bool starts_set = function_ == 0 || syntax.text.starts_with("static");
    const Syntax& usual = syntax["default_value"];
    for (const Syntax& declarator : syntax.children) {
      if (declarator.role != "declarator") continue;
      const Syntax& value = declarator["value"] ? declarator["value"] : usual;
      if (value.type == "lambda_expression") {
        define(function_named(name_in(declarator)), value, false);
      } else if (value || !functions_.contains(name_in(declarator))) {
        Node target = syntax.type == "field_declaration"
                          ? named(declarator)
                          : declare(declarator, false, starts_set && !value);
        if (!value) continue;
        block.children.push_back(
            made(Kind::assignment, "", declarator, std::move(target), expression(value)));
      }
    }
  }

  void add_enumerators(const Syntax& list, Node& block) {
    Node last = number_at(list, -1);
    for (const Syntax& item : list.children) {
      Node value = item["value"] ? expression(item["value"])
                                 : made(Kind::operation, "+", item, last, number_at(item, 1));
      last = declare(item["name"], false, false);
      block.children.push_back(made(Kind::assignment, "", item, last, std::move(value)));
    }
  }

  void add_loop(const Syntax& syntax, Node& block) {
    scopes_.emplace_back();
    add_statement(syntax["initializer"], block);
    if (const Syntax& range = syntax["right"]) {
      Node item = made(Kind::operation, "[]", range, expression(range));
      block.children.push_back(made(Kind::assignment, "", range,
                                    declare(syntax["declarator"], false, true), std::move(item)));
    }
    Node condition = expression(syntax["right"] ? syntax["right"] : syntax["condition"]);
    Node body = block_of(syntax["body"]);
    add_statement(syntax["update"], body);
    block.children.push_back(
        made(Kind::loop, syntax.type, syntax, std::move(condition), std::move(body)));
    scopes_.pop_back();
  }

  // Each case becomes a branch, as if it were written with `if`.
  void add_switch(const Syntax& syntax, Node& block) {
    Node subject = expression(syntax["condition"]);
    for (const Syntax& option : syntax["body"].children) {
      Node body;
      for (const Syntax& part : option.children) {
        if (part.role != "value") add_statement(part, body);
      }
      if (!body.children.empty() && body.children.back().label == "break") body.children.pop_back();
      Node test = made(Kind::operation, "==", option, std::exchange(subject, stand_in_for(subject)),
                       option["value"] ? expression(option["value"]) : Node());
      block.children.push_back(
          made(Kind::branch, "", option, std::move(test), std::move(body), Node()));
    }
  }

  void add_statement(const Syntax& syntax, Node& block) {
    const std::string_view type = syntax.type;
    std::vector<Node>& statements = block.children;
    if (type == "function_definition") {
      const std::string_view name = name_in(syntax["declarator"]);
      // Constructors have no type, and neither they nor operators are called by name.
      define(function_named(name), syntax,
             name == "main" || name.starts_with("operator") || !syntax["type"]);
    } else if (type == "declaration" || type == "field_declaration") {
      add_declaration(syntax, block);
    } else if (type == "enumerator_list") {
      add_enumerators(syntax, block);
    } else if (type == "if_statement") {
      Node condition = expression(syntax["condition"]);
      Node then = block_of(syntax["consequence"]);
      statements.push_back(made(Kind::branch, "", syntax, std::move(condition), std::move(then),
                                block_of(syntax["alternative"])));
    } else if (type.starts_with("for_") || type == "while_statement" || type == "do_statement") {
      add_loop(syntax, block);
    } else if (type == "switch_statement") {
      add_switch(syntax, block);
    } else if (type == "return_statement") {
      statements.push_back(operation(syntax, ""));
      statements.back().kind = Kind::leave;
    } else if (type == "break_statement" || type == "continue_statement" ||
               type == "goto_statement") {
      statements.push_back(made(Kind::skip, type.substr(0, type.find('_')), syntax));
    } else if (type.ends_with("_expression") && type != "comma_expression") {
      statements.push_back(expression(syntax));
    } else {
      if (type == "labeled_statement") statements.push_back(made(Kind::word, "label", syntax));
      if (type == "compound_statement") scopes_.emplace_back();
      for (const Syntax& child : syntax.children) add_statement(child, block);
      if (type == "compound_statement") scopes_.pop_back();
    }
  }

  Node block_of(const Syntax& syntax) {
    Node block;
    add_statement(syntax, block);
    return block;
  }

  Code code_;
  std::vector<Scope> scopes_{1};
  Scope functions_;
  std::size_t function_ = 0;
};

}  // namespace

Code lower(const Syntax& file) {
  return Lowering().run(file);
}

}  // namespace snakepit::similarity
