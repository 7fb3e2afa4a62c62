# The tree-sitter grammars of C and C++. Debian has only the library, so they come from their
# makers' npm packages, which hold them as generated C.
pkg_check_modules(tree_sitter REQUIRED IMPORTED_TARGET tree-sitter)

execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/install-packages npm
  COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS web/package-lock.json)

set(grammars ${PROJECT_SOURCE_DIR}/web/node_modules/tree-sitter)
add_library(grammars STATIC
  ${grammars}-c/src/parser.c ${grammars}-cpp/src/parser.c ${grammars}-cpp/src/scanner.c)
target_link_libraries(grammars INTERFACE PkgConfig::tree_sitter)
# They are tables, with nothing to optimise, sanitize or lint.
set_target_properties(grammars PROPERTIES
  COMPILE_OPTIONS "-O0;-w" UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
