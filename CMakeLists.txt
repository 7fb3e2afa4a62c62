cmake_minimum_required(VERSION 3.22)
# C++ comes last, since the last language decides what a precompiled header is called.
project(snakepit VERSION 0.1.0 LANGUAGES C CXX)

option(SNAKEPIT_TESTS "Build the tests" OFF)
option(SNAKEPIT_BENCH "Build the benchmarks" OFF)
option(SNAKEPIT_FUZZ "Build the fuzzers, which need clang and SNAKEPIT_SANITIZE" OFF)
option(SNAKEPIT_SANITIZE "Build with ASan, UBSan and assertions" OFF)
option(SNAKEPIT_THREADS "Build with ThreadSanitizer" OFF)
option(SNAKEPIT_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT SNAKEPIT_SANITIZE AND NOT SNAKEPIT_THREADS)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  unset(CMAKE_CXX_COMPILER_LAUNCHER CACHE)
endif()

add_compile_options(-Wall -Wextra -Wshadow -Wconversion $<$<BOOL:${SNAKEPIT_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # GCC's -Wconversion leaves signs out, and clang also reports deprecated calls inside libstdc++ 12.
  add_compile_options(-Wno-sign-conversion -Wno-deprecated-declarations)
endif()
include_directories(src)

# Before the sanitizers are switched on: it is linked into bots, not into snakepit.
add_subdirectory(src/sandbox/runtime)

if(SNAKEPIT_SANITIZE)
  add_compile_options(-g1 -UNDEBUG -fsanitize=address,undefined -fno-sanitize-recover=all)
  # As with GCC: stack frames on the heap would slow unoptimised code most.
  add_compile_options($<$<CXX_COMPILER_ID:Clang>:-fsanitize-address-use-after-return=never>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
elseif(SNAKEPIT_THREADS)
  add_compile_options(-O0 -g1 -fsanitize=thread -Wno-tsan) # Asio has fences, which it cannot see
  add_link_options(-fsanitize=thread)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(tomlplusplus REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(gsf REQUIRED IMPORTED_TARGET libgsf-1)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(curses REQUIRED IMPORTED_TARGET ncursesw)
# It asks for less of libc than C++ has anyway, which a precompiled header would refuse.
set_property(TARGET PkgConfig::curses PROPERTY INTERFACE_COMPILE_OPTIONS "")
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Most of a file's cost is its headers, so a library is compiled in one batch. That halves a first
# build; -DCMAKE_UNITY_BUILD=OFF makes later ones quicker.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile files in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
file(GLOB examples CONFIGURE_DEPENDS src/rulesets/*/examples.cpp)
# These stand apart: they parse a large library that the others do not need, or carry other files.
# The list of rulesets does so that the tests can link a longer one.
set_source_files_properties(src/cli/command.cpp src/rating/ratings.cpp src/http/transport.cpp
  src/tui/screen.cpp src/api/assets.cpp src/rulesets/list.cpp ${examples} src/toolchain/runtime_files.cpp
  src/arcade/solo/shipped.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(cmake/precompiled)
include(cmake/rooms.cmake)
add_room(core PUBLIC fmt::fmt nlohmann_json::nlohmann_json PRIVATE PkgConfig::glib PkgConfig::sodium
  Threads::Threads)
add_room(arcade/solo PURE USES core)
add_room(arcade/saves USES arcade/solo)
add_room(arcade/autopilot PURE BUSY USES core)
# Its loops over the board must be vectorised, and its sums the same on every processor.
target_compile_options(snakepit_autopilot PRIVATE $<$<CONFIG:Release>:-O3> -ffp-contract=off)
add_room(sandbox USES core PRIVATE PkgConfig::seccomp)
add_room(toolchain USES sandbox PRIVATE PkgConfig::sodium)
add_room(runner USES toolchain PRIVATE PkgConfig::seccomp)
add_room(game PURE BUSY USES core PRIVATE tomlplusplus::tomlplusplus)
add_room(rulesets PURE BUSY USES game)
target_link_libraries(snakepit_game INTERFACE snakepit_rulesets) # for the list of them
add_room(tui USES game arcade/autopilot arcade/saves PRIVATE PkgConfig::curses)
add_room(replay USES game runner PRIVATE PkgConfig::sodium PkgConfig::zstd)
add_room(match USES replay)
add_room(queue USES match PRIVATE PkgConfig::nats PkgConfig::sodium)
add_room(rating USES replay PRIVATE Eigen3::Eigen)
add_room(league USES match rating)
include(cmake/grammars.cmake)
add_room(similarity USES match PRIVATE grammars)
add_room(sheets USES game sandbox PRIVATE PkgConfig::archive PkgConfig::gsf PkgConfig::xlsxwriter
  pugixml::pugixml ${CSV_LIBRARY})
add_room(course USES league sheets)
add_room(store USES course PRIVATE SQLite::SQLite3)
add_room(service/common USES queue rulesets store PRIVATE PkgConfig::sodium)
add_room(service/accounts USES service/common PRIVATE PkgConfig::curl PkgConfig::glib PkgConfig::sodium)
add_room(service/games USES service/common)
add_room(service/ladder USES service/games)
add_room(service/courses USES service/ladder)
add_room(service/submissions USES service/ladder)
add_room(service/tournaments USES service/submissions)
add_room(service/marks USES service/tournaments)
add_room(service/terms USES service/accounts service/courses service/marks similarity)
add_room(http USES core PRIVATE Boost::headers PkgConfig::prometheus)
add_room(api USES http service/terms)
add_room(cli USES api similarity tui PRIVATE CLI11::CLI11)
# These mostly wait for SQLite, and compile in half the time so.
foreach(room accounts courses submissions tournaments marks terms api)
  target_compile_options(snakepit_${room} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

include(cmake/embed.cmake)
embed_web(snakepit_api src/api/assets.cpp)
embed_folder("${examples}" EXAMPLES_FOLDER examples)
embed_folder(src/arcade/solo/shipped.cpp DATA_FOLDER data)
embed_folder(src/similarity/published_bots.cpp TUTORIAL_FOLDER docs/tutorial)
embed_bot_runtime(snakepit_toolchain src/toolchain/runtime_files.cpp)
target_compile_definitions(snakepit_tui PRIVATE NCURSES_NOMACROS NCURSES_WIDECHAR=1)
target_compile_definitions(snakepit_queue PUBLIC SNAKEPIT_VERSION="${PROJECT_VERSION}")

add_executable(snakepit src/cli/main.cpp)
target_link_libraries(snakepit PRIVATE snakepit_cli)
add_dependencies(snakepit check_imports)
include(cmake/package.cmake)

if(SNAKEPIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SNAKEPIT_BENCH)
  add_subdirectory(bench)
endif()
if(SNAKEPIT_FUZZ)
  add_subdirectory(fuzz)
endif()
