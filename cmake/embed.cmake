# Bundles web/ with npm and esbuild, and has `source` of `target` carry the result.
function(embed_web target source)
  find_program(NODE NAMES node nodejs REQUIRED)
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(folder ${PROJECT_BINARY_DIR}/web)
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${web}/src/* ${web}/static/* ${web}/openapi/*)
  # Not recursively: running tests keep bundles in node_modules, which come and go.
  file(GLOB scripts CONFIGURE_DEPENDS ${web}/*.mjs)
  add_custom_command(
    OUTPUT ${folder}/assets.inc
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/install-packages npm
    COMMAND ${NODE} build.mjs ${folder}
    DEPENDS ${inputs} ${scripts} ${web}/package-lock.json
    WORKING_DIRECTORY ${web}
    COMMENT "Bundling the pages")
  # Inside `target`, the command would wait for all the libraries that it uses.
  add_custom_target(pages DEPENDS ${folder}/assets.inc)
  add_dependencies(${target} pages)
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS ${folder}/assets.inc INCLUDE_DIRECTORIES ${folder}
    COMPILE_DEFINITIONS "WEB_FOLDER=\"${folder}\"")
endfunction()

# Tells `source`, by the macro `name`, where the files that it carries are.
function(embed_folder source name folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
  set_source_files_properties(${source} PROPERTIES
    OBJECT_DEPENDS "${files}" COMPILE_DEFINITIONS "${name}=\"${PROJECT_SOURCE_DIR}/${folder}\"")
endfunction()
