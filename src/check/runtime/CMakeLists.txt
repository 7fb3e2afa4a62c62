# The code that is linked into a checked build of a bot.
add_compile_options(-O2 -g0 -fno-exceptions -fno-rtti -fno-stack-protector -fno-pie -fno-lto
                    -U_FORTIFY_SOURCE -U_GLIBCXX_ASSERTIONS -fno-builtin)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_library(check_runtime STATIC arithmetic.cpp events.cpp heap.cpp library.cpp memory.cpp)

# Has `source` of `target` carry the archive.
function(embed_check_runtime target source)
  set(archive ${PROJECT_BINARY_DIR}/src/check/runtime/libcheck_runtime.a)
  add_dependencies(${target} check_runtime)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    OBJECT_DEPENDS ${archive} COMPILE_DEFINITIONS "CHECK_ARCHIVE=\"${archive}\"")
endfunction()
