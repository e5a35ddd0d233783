include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Ninja takes the target name `oddsmith` for the program's file, so the library needs another way in.
add_custom_target(oddsmith_installable)
add_dependencies(oddsmith_installable oddsmith_cli oddsmith)

set(data ${CMAKE_INSTALL_DATADIR})
set(completions apps/oddsmith/completions)
install(TARGETS oddsmith_cli)
install(FILES docs/oddsmith.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completions}/oddsmith.bash
  DESTINATION ${data}/bash-completion/completions RENAME oddsmith)
install(FILES ${completions}/oddsmith.fish DESTINATION ${data}/fish/vendor_completions.d)
# Debian's zsh looks in the first of these under /usr, and every other zsh in the second.
foreach(folder vendor-completions site-functions)
  install(FILES ${completions}/oddsmith.zsh DESTINATION ${data}/zsh/${folder} RENAME _oddsmith)
endforeach()
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/oddsmith)
install(TARGETS oddsmith EXPORT oddsmith)
install(FILES lib/oddsmith/oddsmith.hpp DESTINATION include/oddsmith)
install(EXPORT oddsmith NAMESPACE oddsmith:: FILE oddsmithConfig.cmake DESTINATION ${package})
write_basic_package_version_file(oddsmithConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/oddsmithConfigVersion.cmake DESTINATION ${package})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "the oddsmith contributors")
set(CPACK_PACKAGE_DESCRIPTION
  "A command-line calculator for Star Wars: Legion, d20 combat and Dark Age of Camelot.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
