# Bundles web/ with npm and esbuild, and has `source` of `target` carry the result.
function(embed_web target source)
  find_program(NODE NAMES node nodejs REQUIRED)
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(folder ${PROJECT_BINARY_DIR}/web)
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${web}/src/* ${web}/static/*)
  add_custom_command(
    OUTPUT ${folder}/index.html
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/install-packages npm
    COMMAND ${NODE} build.mjs ${folder}
    DEPENDS ${inputs} ${web}/build.mjs ${web}/package-lock.json
    WORKING_DIRECTORY ${web}
    COMMENT "Bundling the pages")
  target_sources(${target} PRIVATE ${folder}/index.html)
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS ${folder}/index.html COMPILE_DEFINITIONS "WEB_FOLDER=\"${folder}\"")
endfunction()

function(embed_examples source)
  set(folder ${PROJECT_SOURCE_DIR}/examples)
  file(GLOB examples ${folder}/*.c)
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS "${examples}" COMPILE_DEFINITIONS "EXAMPLES_FOLDER=\"${folder}\"")
endfunction()
