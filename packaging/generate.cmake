# Writes the man page, the completions and the copyright file, once the program is built.
# Usage: cmake -Dprogram=FILE -Dsource=FOLDER -Dbuild=FOLDER -P generate.cmake

set(folder ${build}/generated)
file(MAKE_DIRECTORY ${folder})

function(generate format name)
  execute_process(COMMAND ${program} generate ${format} OUTPUT_FILE ${folder}/${name}
    COMMAND_ERROR_IS_FATAL ANY)
endfunction()
generate(bash snakepit.bash)
generate(zsh _snakepit)
generate(fish snakepit.fish)
generate(man snakepit.1)

file(READ ${source}/packaging/sections.man sections)
file(APPEND ${folder}/snakepit.1 "${sections}")
file(WRITE ${folder}/snakepit-teacher-link.8 ".so man1/snakepit.1\n")
file(COPY_FILE ${build}/changelog ${folder}/changelog)
execute_process(COMMAND gzip -9nf snakepit.1 snakepit-teacher-link.8 changelog
  WORKING_DIRECTORY ${folder} COMMAND_ERROR_IS_FATAL ANY)

file(READ ${source}/LICENSE own_licence)
file(READ ${source}/data/words/LICENSE words_licence)
file(READ ${build}/web/licences.txt pages_licences)
file(READ ${source}/web/node_modules/tree-sitter-cpp/LICENSE grammars_licence)
foreach(package libcli11-dev libfmt-dev nlohmann-json3-dev libtomlplusplus-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(READ /usr/share/doc/${package}/copyright notice)
    string(APPEND header_licences "\nFrom ${package}:\n\n${notice}")
  endif()
endforeach()
configure_file(${source}/packaging/copyright.in ${folder}/copyright @ONLY)
