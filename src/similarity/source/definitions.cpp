#include "similarity/source/definitions.h"

#include <algorithm>

namespace snakepit::similarity {

Definitions::Definitions(const Code& code)
    : of_variable(code.variables.size()), of_function(code.functions.size()) {
  const auto may_change = [&](const Node& target) {
    if (const Node* variable = variable_under(target))
      of_variable[variable->index].has_unseen = true;
  };
  const auto note_call = [&](const Node& call) {
    const std::vector<std::size_t>& parameters = code.functions[call.index].parameters;
    for (std::size_t place = 0; place < parameters.size(); ++place) {
      if (place >= call.children.size()) {
        of_variable[parameters[place]].has_unseen = true;
        continue;
      }
      of_variable[parameters[place]].whole.push_back(&call.children[place]);
      if (code.variables[parameters[place]].is_alias) may_change(call.children[place]);
    }
  };
  for (std::size_t index = 0; index < code.variables.size(); ++index)
    of_variable[index].has_unseen = code.variables[index].starts_set;
  for (std::size_t index = 0; index < code.functions.size(); ++index) {
    for_each_node(code.functions[index].body, [&](const Node& node) {
      if (node.children.empty() && node.kind != Kind::call) return;
      if (node.kind == Kind::call) note_call(node);
      if (node.kind == Kind::leave) of_function[index].push_back(node.children.data());
      if (node.is("address") || node.is("swap") || node.is("tie"))
        std::ranges::for_each(node.children, may_change);
      if (node.is(">>")) may_change(node.children.back());  // it may be a stream
      if (node.kind != Kind::assignment) return;
      if (const Node* variable = variable_under(node.children[0])) {
        Values& values = of_variable[variable->index];
        (variable == node.children.data() ? values.whole : values.parts)
            .push_back(&node.children[1]);
      }
    });
  }
}

const Node* Definitions::only_value(std::size_t variable) const {
  const Values& values = of_variable[variable];
  return values.whole.size() == 1 && values.parts.empty() && !values.has_unseen ? values.whole[0]
                                                                                : nullptr;
}

}  // namespace snakepit::similarity
