file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(snakepit_fuzz ${sources})
use_precompiled(snakepit_fuzz)
target_compile_definitions(snakepit_fuzz PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_options(snakepit_fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(snakepit_fuzz PRIVATE snakepit_course snakepit_final snakepit_http snakepit_solo)

if(NOT SNAKEPIT_SANITIZE) # the linter's build
  return()
endif()

# The rooms with parsers count their edges for libFuzzer, and the tests can use them as they are.
# Tracing comparisons, the sanitizers' own among them, took 40% of a run. memcmp is still traced.
# The stack's depth varies with its random address, so a seeded run would not repeat with it.
foreach(room fuzz core game rulesets sheets course final solo replay match http)
  target_compile_options(snakepit_${room} PRIVATE -fno-builtin-memcmp -fno-builtin-bcmp
    -fsanitize-coverage=inline-8bit-counters,indirect-calls,pc-table)
endforeach()

# As a header, toml++ is instrumented too. Its assertions are off, as in Debian's build: some fail on
# input that it goes on to refuse in good order.
set(toml_options -UTOML_SHARED_LIB -UTOML_HEADER_ONLY -DTOML_HEADER_ONLY=1 "-DTOML_ASSERT(holds)="
  $<$<NOT:$<CONFIG:Release>>:-O0>)
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/core/toml_file.cpp
  TARGET_DIRECTORY snakepit_game PROPERTIES COMPILE_OPTIONS "${toml_options}")
