# A third to a half of a build would go to the same few headers, once for each library, so those are
# compiled once.
add_library(precompiled STATIC libraries.cpp)
set_target_properties(precompiled PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_precompile_headers(precompiled PRIVATE libraries.h)
target_link_libraries(precompiled PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(precompiled PUBLIC -pthread) # which some of its users have, so all must

# For a target that is optimised if the build is, and not if it is not.
function(use_precompiled target)
  target_precompile_headers(${target} REUSE_FROM precompiled)
  target_link_libraries(${target} PRIVATE precompiled)
endfunction()
