pkg_check_modules(dw REQUIRED IMPORTED_TARGET libdw)
add_room(debugger USES match PRIVATE PkgConfig::dw)

# What is linked into a traced bot, and so is built without the sanitizers.
add_library(trace_runtime STATIC src/debugger/runtime/stand_ins.cpp src/debugger/runtime/stop.cpp)
set_target_properties(trace_runtime PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS "")
target_compile_options(trace_runtime PRIVATE -Wall -Wextra $<$<BOOL:${SNAKEPIT_WERROR}>:-Werror>
  -O2 -g0 -fno-exceptions -fno-rtti -fno-stack-protector -fno-pie -fno-lto -U_FORTIFY_SOURCE
  -U_GLIBCXX_ASSERTIONS)

add_dependencies(snakepit_debugger trace_runtime)
set(trace_archive ${PROJECT_BINARY_DIR}/libtrace_runtime.a)
set_source_files_properties(src/debugger/traced_build.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  OBJECT_DEPENDS ${trace_archive} COMPILE_DEFINITIONS "TRACE_ARCHIVE=\"${trace_archive}\"")
