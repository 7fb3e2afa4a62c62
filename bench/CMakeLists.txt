find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(snakepit_bench ${sources})
target_link_libraries(snakepit_bench PRIVATE snakepit_course snakepit_solo snakepit_autopilot
  snakepit_similarity snakepit_check snakepit_debugger benchmark::benchmark)
target_compile_definitions(snakepit_bench PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" SNAKEPIT_PROGRAM="$<TARGET_FILE:snakepit>")
target_include_directories(snakepit_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
use_precompiled(snakepit_bench)

add_executable(snakepit_tune tune/tune.cpp)
target_link_libraries(snakepit_tune PRIVATE snakepit_autopilot)

file(GLOB sources CONFIGURE_DEPENDS train/*.cpp)
add_executable(snakepit_train ${sources})
target_link_libraries(snakepit_train PRIVATE snakepit_autopilot Eigen3::Eigen)
target_compile_definitions(snakepit_train PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
