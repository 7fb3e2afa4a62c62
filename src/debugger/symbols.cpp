#include "debugger/symbols.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>

#include <nlohmann/json.hpp>
#include <span>

#include "core/error.h"
#include "sandbox/child_process.h"
#include "toolchain/tool.h"

namespace snakepit::debugger {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, is_in_frame, offsets)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Field, name, type, bit_offset, bits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Type, kind, name, bytes, is_signed, is_from_library, target,
                                   count, last_index, fields, arguments, enumerators)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Variable, name, type, place, line, scope)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Function, name, code, variables)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Symbols, types, functions, globals)

namespace {

constexpr std::size_t kMaxSymbolBytes = 2 * kMegabyte;
constexpr std::size_t kMaxNameBytes = 100;
constexpr std::chrono::seconds kSymbolSeconds(5);

std::vector<Dwarf_Die> children_of(Dwarf_Die die) {
  std::vector<Dwarf_Die> children;
  Dwarf_Die child;
  for (int status = dwarf_child(&die, &child); status == 0;
       status = dwarf_siblingof(&child, &child))
    children.push_back(child);
  return children;
}

std::string name_in(Dwarf_Die die) {
  const char* found = dwarf_diename(&die);
  const std::string_view name = found != nullptr ? found : "";
  const std::size_t end = name.starts_with("operator") ? name.size() : name.find('<');
  return std::string(name.substr(0, std::min(end, kMaxNameBytes)));
}

std::optional<std::uint64_t> number_in(Dwarf_Die die, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word number = 0;
  if (dwarf_formudata(dwarf_attr_integrate(&die, name, &attribute), &number) != 0) return {};
  return number;
}

CodeRanges code_of(Dwarf_Die die) {
  CodeRanges ranges;
  Dwarf_Addr base = 0;
  Dwarf_Addr begin = 0;
  Dwarf_Addr end = 0;
  for (std::ptrdiff_t at = 0; (at = dwarf_ranges(&die, at, &base, &begin, &end)) > 0;)
    ranges.emplace_back(begin, end);
  return ranges;
}

// Unoptimised code needs only these few operations.
Place place_in(Dwarf_Die die, unsigned name) {
  constexpr std::uint64_t kFrameBase = 16;  // above the frame pointer
  Dwarf_Attribute attribute;
  Dwarf_Op* operations = nullptr;
  std::size_t count = 0;
  if (dwarf_getlocation(dwarf_attr(&die, name, &attribute), &operations, &count) != 0) return {};
  Place place;
  for (const Dwarf_Op& each : std::span(operations, std::min<std::size_t>(count, 16))) {
    if (place.offsets.empty()) {
      place.is_in_frame = each.atom == DW_OP_fbreg || each.atom == DW_OP_breg6;
      if (!place.is_in_frame && each.atom != DW_OP_addr) return {};
      place.offsets.push_back(each.number + (each.atom == DW_OP_fbreg ? kFrameBase : 0));
    } else if (each.atom == DW_OP_deref) {
      place.offsets.push_back(0);
    } else if (each.atom == DW_OP_plus_uconst) {
      place.offsets.back() += each.number;
    } else {
      return {};
    }
  }
  return place;
}

class DwarfReader {
 public:
  explicit DwarfReader(std::string_view source_name) : source_name_(source_name) {}

  // The process ends with this, so nothing is closed.
  Symbols read(const char* path) && {
    Dwarf* dwarf = dwarf_begin(open(path, O_RDONLY), DWARF_C_READ);
    if (dwarf == nullptr) throw std::runtime_error("it has no DWARF");
    for (Dwarf_CU* unit = nullptr;
         dwarf_get_units(dwarf, unit, &unit, nullptr, nullptr, &unit_, nullptr) == 0;) {
      if (is_source(dwarf_diename(&unit_))) read_scope(unit_, true);
    }
    return std::move(symbols_);
  }

 private:
  bool is_source(const char* path) const {
    return path != nullptr && std::filesystem::path(path).filename() == source_name_;
  }

  // Functions can be anywhere: a lambda is inside a type inside a function.
  void read_scope(Dwarf_Die scope, bool is_global) {
    for (Dwarf_Die die : children_of(scope)) {
      const int tag = dwarf_tag(&die);
      if (tag == DW_TAG_subprogram) read_function(die);
      if (tag == DW_TAG_variable && is_global && is_source(dwarf_decl_file(&die)))
        read_variable(die, {}, symbols_.globals);
      if (tag != DW_TAG_namespace || name_in(die) != "std")
        read_scope(die, is_global && tag == DW_TAG_namespace);
    }
  }

  void read_function(Dwarf_Die die) {
    Function function{name_in(die), code_of(die)};
    if (function.code.empty()) return;
    if (function.name == "operator()" && dwarf_hasattr_integrate(&die, DW_AT_artificial) != 0)
      function.name = "lambda";
    Dwarf_Line* first = dwarf_getsrc_die(&unit_, function.code[0].first);
    if (!is_source(dwarf_linesrc(first, nullptr, nullptr))) return;
    read_locals(die, function.variables);
    symbols_.functions.push_back(std::move(function));
  }

  void read_locals(Dwarf_Die block, std::vector<Variable>& variables) {
    const CodeRanges scope = code_of(block);
    const std::vector<Dwarf_Die> children = children_of(block);
    for (Dwarf_Die die : children) {
      if (dwarf_tag(&die) == DW_TAG_variable || dwarf_tag(&die) == DW_TAG_formal_parameter)
        read_variable(die, scope, variables);
    }
    for (Dwarf_Die die : children) {
      if (dwarf_tag(&die) == DW_TAG_lexical_block) read_locals(die, variables);
    }
  }

  void read_variable(Dwarf_Die die, const CodeRanges& scope, std::vector<Variable>& variables) {
    Variable variable{.name = name_in(die), .place = place_in(die, DW_AT_location), .scope = scope};
    if (variable.name.empty() || variable.name.starts_with("__") || variable.place.offsets.empty())
      return;
    variable.type = type_of(die);
    // What a lambda has captured is artificial, and there from the start.
    if (dwarf_tag(&die) == DW_TAG_variable && dwarf_hasattr(&die, DW_AT_artificial) == 0)
      variable.line = static_cast<std::uint32_t>(number_in(die, DW_AT_decl_line).value_or(0));
    variables.push_back(std::move(variable));
  }

  TypeId type_of(Dwarf_Die owner) {
    Dwarf_Attribute attribute;
    Dwarf_Die named;
    Dwarf_Die die;
    if (dwarf_formref_die(dwarf_attr_integrate(&owner, DW_AT_type, &attribute), &named) ==
            nullptr ||
        dwarf_peel_type(&named, &die) != 0)
      return 0;
    const auto [known, is_new] = ids_.emplace(dwarf_dieoffset(&die), symbols_.types.size());
    const TypeId id = known->second;
    if (is_new) {
      symbols_.types.emplace_back();
      Type type = read_type(die);
      if (type.name.empty() && type.kind != Type::Kind::pointer) type.name = name_in(named);
      symbols_.types[id] = std::move(type);
    }
    return id;
  }

  Type read_type(Dwarf_Die die) {
    using enum Type::Kind;
    Type type{.name = name_in(die), .bytes = number_in(die, DW_AT_byte_size).value_or(0)};
    switch (dwarf_tag(&die)) {
      case DW_TAG_base_type:
      case DW_TAG_enumeration_type: read_scalar(die, type); break;
      case DW_TAG_pointer_type: return {.kind = pointer, .bytes = 8, .target = type_of(die)};
      case DW_TAG_reference_type:
      case DW_TAG_rvalue_reference_type:
        return {.kind = reference, .bytes = 8, .target = type_of(die)};
      case DW_TAG_subroutine_type: return {.name = "function"};
      case DW_TAG_array_type: return read_array(die);
      case DW_TAG_structure_type:
      case DW_TAG_class_type:
      case DW_TAG_union_type: read_record(die, type); break;
      default: break;
    }
    return type;
  }

  static void read_scalar(Dwarf_Die die, Type& type) {
    using enum Type::Kind;
    const std::uint64_t encoding = number_in(die, DW_AT_encoding).value_or(DW_ATE_signed);
    type.is_signed = encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
    type.kind = encoding == DW_ATE_float                              ? real
                : encoding == DW_ATE_boolean                          ? boolean
                : type.name == "char"                                 ? character
                : type.bytes <= 8 && encoding != DW_ATE_complex_float ? integer
                                                                      : unknown;
    for (const Dwarf_Die each : children_of(die)) {
      if (const std::optional<std::uint64_t> value = number_in(each, DW_AT_const_value))
        type.enumerators.emplace(static_cast<std::int64_t>(*value), name_in(each));
    }
  }

  // One of several dimensions becomes an array of arrays.
  Type read_array(Dwarf_Die die) {
    Type array{.kind = Type::Kind::array, .target = type_of(die)};
    const std::vector<Dwarf_Die> dimensions = children_of(die);
    for (std::size_t index = dimensions.size(); index-- > 0;) {
      const std::optional<std::uint64_t> last = number_in(dimensions[index], DW_AT_upper_bound);
      array.count = last ? *last + 1 : number_in(dimensions[index], DW_AT_count).value_or(0);
      array.last_index = last ? Place() : place_in(dimensions[index], DW_AT_upper_bound);
      if (index == 0) break;
      symbols_.types.push_back(array);
      array.target = symbols_.types.size() - 1;
    }
    return array;
  }

  void read_record(Dwarf_Die die, Type& type) {
    type.kind = Type::Kind::record;
    type.is_from_library = !is_source(dwarf_decl_file(&die));
    for (Dwarf_Die part : children_of(die)) {
      const int tag = dwarf_tag(&part);
      if (tag == DW_TAG_template_type_parameter) type.arguments.push_back(type_of(part));
      if ((tag != DW_TAG_member && tag != DW_TAG_inheritance) ||
          dwarf_hasattr(&part, DW_AT_declaration) != 0)
        continue;
      type.fields.push_back({name_in(part), type_of(part),
                             8 * number_in(part, DW_AT_data_member_location).value_or(0) +
                                 number_in(part, DW_AT_data_bit_offset).value_or(0),
                             number_in(part, DW_AT_bit_size).value_or(0)});
    }
  }

  std::string_view source_name_;
  Dwarf_Die unit_{};
  Symbols symbols_;
  std::map<Dwarf_Off, TypeId> ids_;
};

}  // namespace

Symbols read_symbols(const Descriptor& program, std::string_view source_name) {
  const std::string packed =
      convert_in_child(read_file("/proc/self/fd/" + std::to_string(program.get()), kToolFileBytes),
                       kSymbolSeconds, [&](const char* path) {
                         return nlohmann::json(DwarfReader(source_name).read(path))
                             .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
                       });
  try {
    if (packed.size() <= kMaxSymbolBytes) {
      Symbols symbols = nlohmann::json::parse(packed);
      if (!symbols.types.empty()) return symbols;
    }
  } catch (const nlohmann::json::exception&) {  // NOLINT(bugprone-empty-catch): as if too large
  }
  throw InputError(tr("this program's variables are too many or too unusual to be shown",
                      "这个程序的变量太多或太特殊，无法显示"));
}

}  // namespace snakepit::debugger
