# The code that is linked into each C and C++ bot.
add_compile_options(-O2 -g0 -fno-exceptions -fno-rtti -fno-stack-protector
                    -fno-pie -fno-lto -U_FORTIFY_SOURCE -U_GLIBCXX_ASSERTIONS)

# libc's copy of a page is faster than the one that the compiler would inline.
add_compile_options(-fno-builtin-memcpy -fno-builtin-memset)

set(CMAKE_UNITY_BUILD OFF) # the order of its objects matters

add_library(bot_runtime STATIC start.cpp clocks.cpp crash_report.cpp fast_scanf.cpp per_move.cpp refusals.cpp)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # A shadow stack would forbid the jump back to the start.
  target_compile_options(bot_runtime PRIVATE -fcf-protection=none)
  target_sources(bot_runtime PRIVATE rewind/descriptors.cpp rewind/gate.cpp rewind/mappings.cpp
                                     rewind/moves.cpp rewind/pages.cpp rewind/shortcut.cpp
                                     rewind/signals.cpp)
else()
  target_sources(bot_runtime PRIVATE no_rewind.cpp)
endif()
target_sources(bot_runtime PRIVATE margin_before.cpp) # last, so that it lies next to the bot

add_library(bot_runtime_end STATIC margin_after.cpp)

# Has `source` of `target` carry both archives.
function(embed_bot_runtime target source)
  set(folder ${PROJECT_BINARY_DIR}/src/sandbox/runtime)
  set(first ${folder}/libbot_runtime.a)
  set(last ${folder}/libbot_runtime_end.a)
  add_dependencies(${target} bot_runtime bot_runtime_end)
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS "${first};${last}"
    COMPILE_DEFINITIONS "RUNTIME_ARCHIVE=\"${first}\";RUNTIME_END_ARCHIVE=\"${last}\"")
endfunction()
