# CPack runs this on the files of each package.
if(CPACK_ODDSMITH_UNNOTICED)
  message(FATAL_ERROR "A package must carry its libraries' licences, and no licence file was found "
    "for: ${CPACK_ODDSMITH_UNNOTICED}. Add where this system keeps them to cmake/Notices.cmake.")
endif()

# The rest gives a .deb what Debian's policy asks for.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/oddsmith)
file(RENAME ${doc}/LICENSE ${doc}/copyright)
execute_process(COMMAND date -u -R -d ${CPACK_ODDSMITH_DATE} OUTPUT_VARIABLE date
  COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${doc}/changelog "oddsmith (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * See CHANGELOG.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}")
execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man1/oddsmith.1
  COMMAND_ERROR_IS_FATAL ANY)

# The standalone build has its libraries compiled in on purpose.
if(CPACK_ODDSMITH_IS_STANDALONE)
  file(WRITE ${share}/lintian/overrides/oddsmith "oddsmith: embedded-library zlib *\n")
endif()
