# What `cmake --install` installs, and the Debian package that CPack makes of it.

set(SNAKEPIT_MAINTAINER
  "The snakepit maintainers <maintainers@users.noreply.snakepit.example>"
  CACHE STRING "The package's Maintainer")

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(generated ${PROJECT_BINARY_DIR}/generated)

string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${packaging}/debian/changelog.in changelog @ONLY)

# Part of the program's own target, so that whatever has built it can install.
add_custom_command(TARGET snakepit POST_BUILD VERBATIM
  COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:snakepit> -Dsource=${PROJECT_SOURCE_DIR}
          -Dbuild=${PROJECT_BINARY_DIR} -P ${packaging}/generate.cmake)
set_property(TARGET snakepit APPEND PROPERTY LINK_DEPENDS ${packaging}/generate.cmake
  ${packaging}/sections.man ${packaging}/copyright.in ${packaging}/debian/changelog.in
  ${PROJECT_SOURCE_DIR}/LICENSE)

install(TARGETS snakepit DESTINATION bin)
install(PROGRAMS ${packaging}/snakepit-teacher-link DESTINATION sbin)
install(FILES ${packaging}/systemd/sysusers.conf DESTINATION lib/sysusers.d RENAME snakepit.conf)
install(FILES ${generated}/snakepit.1.gz DESTINATION share/man/man1)
install(FILES ${generated}/snakepit-teacher-link.8.gz DESTINATION share/man/man8)
install(FILES ${generated}/snakepit.bash DESTINATION share/bash-completion/completions RENAME snakepit)
install(FILES ${generated}/snakepit.fish DESTINATION share/fish/vendor_completions.d)
install(FILES README.md ${generated}/copyright ${generated}/changelog.gz
  DESTINATION share/doc/snakepit)
install(DIRECTORY docs examples DESTINATION share/doc/snakepit)
install(FILES ${packaging}/debian/lintian-overrides DESTINATION share/lintian/overrides
  RENAME snakepit)
install(CODE "
  set(source [[${PROJECT_SOURCE_DIR}]])
  set(build [[${PROJECT_BINARY_DIR}]])")
install(SCRIPT ${packaging}/install.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
# By its component's name, or CPack would overwrite the install_manifest.txt of a real install.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} snakepit Unspecified /)
set(CPACK_PACKAGE_CONTACT ${SNAKEPIT_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Snake arena for programming courses")
set(CPACK_PACKAGE_DESCRIPTION "\
Each student uploads a C file that steers a snake, the bots fight in a sandbox,
and a debugger in the browser shows why a snake died. Teachers get a ladder,
tournaments and grade sheets. It also has a Snake game for the terminal.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Bots are compiled and linked statically, and binutils' addr2line finds where one crashed.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "gcc, g++, libc6-dev, binutils, systemd | systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3) # for Python bots
set(CPACK_DEBIAN_PACKAGE_SUGGESTS nats-server)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${packaging}/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
