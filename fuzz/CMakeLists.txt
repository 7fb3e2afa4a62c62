# The parsers are compiled again here, without the rest of their libraries, to keep the build short.
add_compile_options(-O1 -gline-tables-only -UNDEBUG -Wno-sign-conversion
  -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
# Tracing comparisons, the sanitizers' own among them, took 40% of a run. memcmp is still traced.
# The stack's depth varies with its random address, so a seeded run would not repeat.
add_compile_options(-fno-sanitize-coverage=trace-cmp,stack-depth)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
link_libraries(fmt::fmt nlohmann_json::nlohmann_json)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(snakepit_fuzz ${sources})
target_compile_definitions(snakepit_fuzz PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_options(snakepit_fuzz PRIVATE -fsanitize=fuzzer,address,undefined)
target_link_libraries(snakepit_fuzz PRIVATE PkgConfig::archive PkgConfig::gsf PkgConfig::sodium
  PkgConfig::zstd pugixml::pugixml ${CSV_LIBRARY})

# fuzz_room(PATH patterns...) takes those files of src/PATH.
function(fuzz_room path)
  cmake_path(GET path FILENAME name)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/${path}/\\0.cpp")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  add_library(fuzzed_${name} OBJECT ${files})
  # clang-tidy sees them in their own libraries.
  set_target_properties(fuzzed_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(snakepit_fuzz PRIVATE fuzzed_${name})
endfunction()

# In the order that keeps two cores busy to the end.
fuzz_room(core *)
target_link_libraries(fuzzed_core PRIVATE PkgConfig::glib)
fuzz_room(game *)
fuzz_room(rulesets *)
fuzz_room(sheets child_process *_reader xls_records zip)
target_link_libraries(fuzzed_sheets PRIVATE PkgConfig::gsf)
fuzz_room(course roster*)
fuzz_room(arcade/solo *)
fuzz_room(replay *)
fuzz_room(match match)
fuzz_room(sandbox pipe)
fuzz_room(http multipart)

# As a header, toml++ is instrumented too. Its assertions are off, as in Debian's build: some fail on
# input that it goes on to refuse in good order.
target_compile_options(fuzzed_game PRIVATE -DTOML_HEADER_ONLY=1 "-DTOML_ASSERT(holds)=")
embed_folder(${PROJECT_SOURCE_DIR}/src/arcade/solo/shipped.cpp DATA_FOLDER data)
embed_folder("${examples}" EXAMPLES_FOLDER examples)
set_source_files_properties(${examples} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
