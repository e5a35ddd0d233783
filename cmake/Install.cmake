
include(CMakePackageConfigHelpers)

# Ninja takes the target name `oddsmith` for the program's file, so the library needs another way in.
add_custom_target(oddsmith_installable)
add_dependencies(oddsmith_installable oddsmith_cli oddsmith)

set(CPACK_PACKAGE_DESCRIPTION
  "A calculator for Star Wars: Legion, d20 combat, Dark Age of Camelot and
any game whose rules you write in a short file. It simulates or solves
exactly, and guards balance numbers in CI.")
set(CPACK_STRIP_FILES ON)
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FinishPackage.cmake)

if(WIN32)
  install(TARGETS oddsmith_cli DESTINATION .)
  install(FILES README.md CHANGELOG.md LICENSE DESTINATION .)
  install(DIRECTORY docs examples DESTINATION .)
  set(CPACK_GENERATOR ZIP)
  include(CPack)
  return()
endif()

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
install(FILES lib/oddsmith/oddsmith.h lib/oddsmith/oddsmith.hpp DESTINATION include/oddsmith)
install(EXPORT oddsmith NAMESPACE oddsmith:: FILE oddsmithConfig.cmake DESTINATION ${package})
write_basic_package_version_file(oddsmithConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/oddsmithConfigVersion.cmake DESTINATION ${package})

set(CPACK_GENERATOR TGZ)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "$ENV{ODDSMITH_CONTACT}")
if(NOT CPACK_PACKAGE_CONTACT)
  # Debian demands an address. This one is a placeholder.
  set(CPACK_PACKAGE_CONTACT "The oddsmith contributors <maintainers@oddsmith.example>")
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_BINARY_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(WRITE ${PROJECT_BINARY_DIR}/triggers "activate-noawait ldconfig\n")
set(CPACK_ODDSMITH_DATE ${release_date})
if(TARGET fetched_xlsx)
  set(CPACK_ODDSMITH_IS_STANDALONE ON)
endif()
include(CPack)
