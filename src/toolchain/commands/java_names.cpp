#include "toolchain/commands/java_names.h"

#include "toolchain/tokens.h"

namespace snakepit {

JavaNames java_names_in(std::string_view source_text) {
  constexpr std::size_t kLongestName = 200;
  const Tokens tokens(source_text);
  JavaNames names;
  std::string package;
  std::string type;
  bool is_public = false;
  const auto name_at = [&](int index) {
    std::string name;
    for (; tokens[index] == "." || tokens[index].kind == Token::Kind::name ||
           tokens[index].kind == Token::Kind::foreign;
         ++index) {
      name += tokens[index].text;
      if (tokens[index].text.end() != tokens[index + 1].text.begin()) break;
    }
    return name.substr(0, kLongestName);
  };
  for (int index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    if (token == "package") package = name_at(index + 1) + ".";
    if (token == "public") is_public = true;
    if (token.is_any_of({"class", "interface", "enum", "record"}) && tokens[index - 1] != ".") {
      type = name_at(index + 1);
      if (std::exchange(is_public, false)) names.file = type + ".java";
    }
    for (const int end = token == "{" ? token.partner : index; index < end; ++index) {
      if (tokens[index] == "void" && tokens[index + 1] == "main") names.main_class = package + type;
    }
  }
  return names;
}

}  // namespace snakepit
