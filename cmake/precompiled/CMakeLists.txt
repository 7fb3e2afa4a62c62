# In the builds for the sanitizers and the linter, up to half of the time would go to the same few
# headers, once for each library, so those are compiled once. The release does without, and so shows
# that each library includes what it needs.
if(SNAKEPIT_THREADS OR (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT CMAKE_BUILD_TYPE STREQUAL Release))
  add_library(precompiled STATIC libraries.cpp)
  set_target_properties(precompiled PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_precompile_headers(precompiled PRIVATE libraries.h)
  target_link_libraries(precompiled PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
  target_compile_options(precompiled PUBLIC -pthread) # which some of its users have, so all must
endif()

# For a target that is not optimised.
function(use_precompiled target)
  if(TARGET precompiled)
    target_precompile_headers(${target} REUSE_FROM precompiled)
    target_link_libraries(${target} PRIVATE precompiled)
  endif()
endfunction()
