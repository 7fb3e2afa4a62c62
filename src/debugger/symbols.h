#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/descriptor.h"

// The functions, variables and types of a bot's own file.
namespace snakepit::debugger {

using TypeId = std::size_t;  // 0 is void, or whatever we do not understand

// The first offset is from the frame pointer or from 0. Each other is from the word found there.
struct Place {
  bool is_in_frame = false;
  std::vector<std::uint64_t> offsets{};  // none if it is nowhere
};

struct Field {
  std::string name;  // none for a base class
  TypeId type = 0;
  std::uint64_t bit_offset = 0;
  std::uint64_t bits = 0;  // only of a bit field
};

struct Type {
  enum class Kind : std::uint8_t {
    unknown,
    integer,
    character,
    boolean,
    real,
    pointer,
    reference,
    array,
    record
  };

  Kind kind = Kind::unknown;
  std::string name{};  // without a template's arguments
  std::uint64_t bytes = 0;
  bool is_signed = false;
  bool is_from_library = false;
  TypeId target = 0;  // of a pointer, a reference or an array
  std::uint64_t count = 0;
  Place last_index{};  // in place of `count`, where the length is a variable
  std::vector<Field> fields{};
  std::vector<TypeId> arguments{};
  std::map<std::int64_t, std::string> enumerators{};
};

using CodeRanges = std::vector<std::pair<std::uint64_t, std::uint64_t>>;

struct Variable {
  std::string name;
  TypeId type = 0;
  Place place{};
  std::uint32_t line = 0;  // from which it exists; 0 for a parameter
  CodeRanges scope{};      // none for a global
};

struct Function {
  std::string name;
  CodeRanges code;
  std::vector<Variable> variables{};
};

struct Symbols {
  std::vector<Type> types{1};
  std::vector<Function> functions;
  std::vector<Variable> globals;

  const Type& type(TypeId id) const { return types[id < types.size() ? id : 0]; }
};

// Reads a program's DWARF, in a child process. Throws InputError if it is damaged or too large.
Symbols read_symbols(const Descriptor& program, std::string_view source_name);

}  // namespace snakepit::debugger
