# Fails if a file of one room includes what that room may not, or a header lacks <cstdint>.
# cmake -DSOURCES=src -DROOM=game -DREACHABLE=game,core -DPURE=ON -P check_imports.cmake
cmake_minimum_required(VERSION 3.22)

# Headers, and the only places that may include them.
set(homes
  "boost/=http/transport.cpp" "prometheus/=http/metrics.cpp" "n?cursesw?[./]=tui/screen.cpp"
  "sqlite3=store/database.cpp" "nats[./]=queue/broker.cpp" "CLI/=cli/command.cpp"
  "seccomp=(sandbox|runner)/" "store/=(store|service|cli)/" "Eigen/=rating/"
  "elfutils/=debugger/symbols.cpp" "tree_sitter/=similarity/source/syntax.cpp")
# What would give a pure room I/O, a clock, or random numbers that differ between releases.
set(impure "^(core/(files|log|descriptor)\\.h|sys/.*|(fcntl|unistd|stdio|time)\\.h|cstdio|ctime\
|filesystem|fstream|iostream|random|thread)$")

string(REPLACE "," ";" REACHABLE "${REACHABLE}")
file(GLOB_RECURSE files RELATIVE ${SOURCES} ${SOURCES}/${ROOM}/*.cpp ${SOURCES}/${ROOM}/*.h)
foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH folder)
  list(APPEND in_${folder} ${file})
  list(LENGTH in_${folder} count)
  if(count EQUAL 41)
    message(SEND_ERROR "src/${folder}: it has more than 40 files; split it")
  endif()
  file(STRINGS ${SOURCES}/${file} lines ENCODING UTF-8 REGEX "^ *# *include *[\"<]")
  # GCC 12 has it in most other headers and later ones do not, so no build there would tell.
  file(STRINGS ${SOURCES}/${file} integers ENCODING UTF-8 REGEX "std::u?int[0-9]+_t")
  if(file MATCHES "\\.h$" AND integers AND NOT "#include <cstdint>" IN_LIST lines)
    message(SEND_ERROR "src/${file}: it needs <cstdint>")
  endif()
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^[^\"<]*.([^\">]*).*" "\\1" header "${line}")
    string(REGEX REPLACE "/.*" "" top "${header}")
    string(REGEX MATCH "^[^/]*/[^/]*" nested "${header}")
    if((line MATCHES "include *\"" OR (nested AND IS_DIRECTORY ${SOURCES}/${top}))
       AND NOT top IN_LIST REACHABLE AND NOT nested IN_LIST REACHABLE)
      message(SEND_ERROR "src/${file}: ${header}: src/${ROOM} may not use ${top}")
    endif()
    if(PURE AND header MATCHES "${impure}")
      message(SEND_ERROR "src/${file}: ${header}: src/${ROOM} must stay pure")
    endif()
    foreach(home IN LISTS homes)
      string(REGEX REPLACE "=.*" "" pattern "${home}")
      string(REGEX REPLACE ".*=" "" place "${home}")
      if(header MATCHES "^${pattern}" AND NOT file MATCHES "^${place}")
        message(SEND_ERROR "src/${file}: ${header}: only src/${place} may include it")
      endif()
    endforeach()
  endforeach()
endforeach()
