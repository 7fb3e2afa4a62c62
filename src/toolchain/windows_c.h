#pragma once

#include <set>
#include <string>
#include <string_view>

#include "toolchain/language.h"

// Lets C that was written in Dev-C++ or Visual Studio work here, where its meaning is clear.
namespace snakepit {

// With "%lld" for "%I64d" and the like, which compile here but mean something else.
std::string with_standard_formats(std::string_view source_text);

// A source and what it takes to compile. Nothing is done to it until a compiler has refused it, so
// what compiles as it is stays as it is. Lines keep their numbers.
class PortedSource {
 public:
  PortedSource(Language language, std::string_view text) : language_(language), text_(text) {}

  // Returns whether it has changed anything in answer to the compiler's output.
  bool mend(std::string_view output);

  const std::string& text() const { return text_; }
  // A header to read before the text. Empty if none is needed.
  std::string prelude() const;

 private:
  Language language_;
  std::string text_;
  std::set<std::string> definitions_;
  std::set<std::string> taken_names_;  // that the source declares, and so do Linux's headers
};

}  // namespace snakepit
