# Installs what depends on the prefix, which `cmake --install --prefix` chooses only now.
# cmake/package.cmake sets `source` and `build`.

cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
string(REGEX REPLACE "/$" "" prefix "${prefix}")
set(units "${prefix}/lib/systemd/system")
if(prefix STREQUAL /usr)
  set(settings_folder /etc/default)
  set(zsh_folder vendor-completions)
else()
  set(settings_folder "${prefix}/etc/default")
  set(zsh_folder site-functions)
endif()

# Straight to its place, so that an install by root leaves no more of root's files in the build.
macro(install_filled template folder name)
  file(INSTALL DESTINATION "${folder}" TYPE DIRECTORY FILES "")
  message(STATUS "Installing: $ENV{DESTDIR}${folder}/${name}")
  configure_file("${source}/packaging/${template}" "$ENV{DESTDIR}${folder}/${name}"
    @ONLY NO_SOURCE_PERMISSIONS)
  list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${folder}/${name}")
endmacro()

file(INSTALL "${build}/generated/_snakepit" DESTINATION "${prefix}/share/zsh/${zsh_folder}"
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

if(EXISTS "$ENV{DESTDIR}${settings_folder}/snakepit")
  message(STATUS "Keeping: $ENV{DESTDIR}${settings_folder}/snakepit")
else()
  file(INSTALL "${source}/packaging/systemd/settings" DESTINATION "${settings_folder}"
    RENAME snakepit FILE_PERMISSIONS OWNER_READ OWNER_WRITE)
endif()

string(REPLACE % %% unit_program "${prefix}/bin/snakepit")
string(REPLACE % %% unit_settings "${settings_folder}/snakepit")
file(READ "${source}/packaging/systemd/common.in" unit_common)
string(CONFIGURE "${unit_common}" unit_common @ONLY)
install_filled(systemd/snakepit.service.in "${units}" snakepit.service)
install_filled(systemd/snakepit-worker.service.in "${units}" snakepit-worker.service)

if("$ENV{DESTDIR}" STREQUAL "")
  message("
To run the arena as a service:
  sudo systemd-sysusers '${prefix}/lib/sysusers.d/snakepit.conf'
  sudo systemctl enable --now '${units}/snakepit.service'
To see the link that makes the teacher's account, or to get a new one:
  sudo journalctl -u snakepit -e
  sudo '${prefix}/sbin/snakepit-teacher-link'
Its settings are in ${settings_folder}/snakepit.")
endif()
