# A target of its own, since a command inside a library would make it wait for those that it uses.
add_custom_target(check_imports)

# add_room(PATH [PURE] [BUSY] [OWN_FLAGS] [USES rooms...] [PUBLIC libraries...] [PRIVATE libraries...])
#
# Makes src/PATH the library snakepit_NAME, after its last folder.
# Each build holds its includes to the rooms that it uses,
# directly or through others, and to the rules in check_imports.cmake.
# The tests spend so long in a BUSY room that the sanitized build optimises it.
function(add_room path)
  cmake_path(GET path FILENAME name)
  cmake_parse_arguments(room "PURE;BUSY;OWN_FLAGS" "" "USES;PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS src/${path}/*.cpp src/${path}/*.h)

  list(TRANSFORM room_USES REPLACE ".*/" "")
  set(reachable ${path})
  foreach(used IN LISTS room_USES)
    get_target_property(further snakepit_${used} REACHABLE_ROOMS)
    list(APPEND reachable ${further})
  endforeach()
  list(REMOVE_DUPLICATES reachable)
  list(JOIN reachable "," listed)
  set(check ${PROJECT_SOURCE_DIR}/cmake/check_imports.cmake)
  add_custom_command(OUTPUT ${name}.checked DEPENDS ${files} ${check}
    COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src -DROOM=${path}
            -DREACHABLE=${listed} -DPURE=${room_PURE} -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
    COMMENT "Checking the imports of src/${path}")
  target_sources(check_imports PRIVATE ${PROJECT_BINARY_DIR}/${name}.checked)

  list(FILTER files EXCLUDE REGEX "/src/[a-z]+/runtime/|/src/cli/main.cpp$")
  add_library(snakepit_${name} STATIC ${files})
  set_target_properties(snakepit_${name} PROPERTIES REACHABLE_ROOMS "${reachable}")
  list(TRANSFORM room_USES PREPEND snakepit_)
  target_link_libraries(snakepit_${name} PUBLIC ${room_USES} ${room_PUBLIC} PRIVATE ${room_PRIVATE})
  if(room_BUSY AND SNAKEPIT_SANITIZE)
    target_compile_options(snakepit_${name} PRIVATE -O1)
  elseif(NOT room_OWN_FLAGS) # which a precompiled header would refuse
    use_precompiled(snakepit_${name})
  endif()
endfunction()
