find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The program again, with one more game in its list.
file(GLOB hunger CONFIGURE_DEPENDS rulesets/hunger/*.cpp)
add_executable(snakepit_with_hunger ${PROJECT_SOURCE_DIR}/src/cli/main.cpp ${hunger})
target_link_libraries(snakepit_with_hunger PRIVATE snakepit_cli)
use_precompiled(snakepit_with_hunger)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${hunger})
add_executable(snakepit_tests ${sources})
add_dependencies(snakepit_tests snakepit_with_hunger)
# Optimising the tests' own code would only slow the build.
target_compile_options(snakepit_tests PRIVATE -O0)
set_target_properties(snakepit_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 20)
target_include_directories(snakepit_tests PRIVATE .)
target_compile_definitions(snakepit_tests PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" SNAKEPIT_PROGRAM="$<TARGET_FILE:snakepit>"
  TEST_CACHE="${PROJECT_BINARY_DIR}/test-cache")
target_link_libraries(snakepit_tests PRIVATE
  snakepit_api snakepit_similarity snakepit_tui PkgConfig::archive PkgConfig::seccomp
  GTest::gmock_main rapidcheck)
if(CMAKE_BUILD_TYPE STREQUAL Release)
  target_precompile_headers(snakepit_tests PRIVATE
    ${PROJECT_SOURCE_DIR}/cmake/precompiled/libraries.h <gmock/gmock.h>)
  target_link_libraries(snakepit_tests PRIVATE precompiled)
  # The linker takes a template's first copy, and the tests' own of the JSON parser is not optimised.
  target_link_options(snakepit_tests PRIVATE $<TARGET_OBJECTS:snakepit_core>)
else()
  use_precompiled(snakepit_tests)
endif()

# These repeat, many times over, what other tests run once. Under the sanitizers that takes minutes.
if(SNAKEPIT_SANITIZE)
  string(JOIN : filter -HouseBots.ChampionWinsMostGames Planner.BeatsThePublishedFigures
    Playouts.GiveNoSeatAnEdge Safety.NoSequenceOfFoodsWinsAgainstItOnTheSmallestBoards
    BattlesnakeCases.* Critic.SavesSteps)
  # Starting a sanitized process and looking for its leaks takes longer than most tests.
  foreach(shard RANGE 22)
    add_test(NAME shard.${shard} COMMAND snakepit_tests --gtest_filter=${filter} --gtest_brief=1)
    set_tests_properties(shard.${shard} PROPERTIES
      ENVIRONMENT "GTEST_TOTAL_SHARDS=23;GTEST_SHARD_INDEX=${shard}" TIMEOUT 900)
  endforeach()
else()
  gtest_discover_tests(snakepit_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endif()

# The server and the pages, tested from outside. The browser and the docs add nothing for
# the sanitizers to see.
find_program(NODE NAMES node nodejs REQUIRED)
file(GLOB web_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/test/*.test.ts)
if(SNAKEPIT_SANITIZE)
  list(FILTER web_tests EXCLUDE REGEX "/(browser[^/]*|docs.test.ts|tutorial.test.ts)$")
endif()
if(SNAKEPIT_SANITIZE OR SNAKEPIT_THREADS)
  set(seeds SNAKEPIT_SEEDS=4-4) # one history, and another than the plain build has
endif()
foreach(file IN LISTS web_tests)
  cmake_path(GET file STEM name)
  add_test(NAME web.${name} COMMAND ${NODE} run.mjs ${file} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)
  set_tests_properties(web.${name} PROPERTIES
    ENVIRONMENT "SNAKEPIT_PROGRAM=$<TARGET_FILE:snakepit>;${seeds}" TIMEOUT 600 COST 100)
endforeach()
