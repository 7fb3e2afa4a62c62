# add_room(NAME [USES rooms...] [PUBLIC libraries...] [PRIVATE libraries...])
#
# Makes src/NAME the library snakepit_NAME, and fails if it includes a header of a room that it
# may not use, directly or through the rooms that it does.
function(add_room name)
  cmake_parse_arguments(room "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS src/${name}/*.cpp src/${name}/*.h)

  set(reachable ${name})
  foreach(used IN LISTS room_USES)
    get_target_property(further snakepit_${used} REACHABLE_ROOMS)
    list(APPEND reachable ${further})
  endforeach()
  foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include \"")
    foreach(line IN LISTS includes)
      string(REGEX REPLACE "^#include \"([^/\"]*).*" "\\1" included "${line}")
      if(NOT included IN_LIST reachable)
        message(FATAL_ERROR "${file}: src/${name} may not use ${included}: ${line}")
      endif()
    endforeach()
  endforeach()

  list(FILTER files EXCLUDE REGEX "/src/sandbox/runtime/|/src/cli/main.cpp$")
  add_library(snakepit_${name} STATIC ${files})
  set_target_properties(snakepit_${name} PROPERTIES REACHABLE_ROOMS "${reachable}")
  list(TRANSFORM room_USES PREPEND snakepit_)
  target_link_libraries(snakepit_${name} PUBLIC ${room_USES} ${room_PUBLIC} PRIVATE ${room_PRIVATE})
endfunction()
