# Installs what the licences of the compiled-in libraries ask for: NOTICES.txt, which is gathered from
# the libraries' own files, and for libcsv the sources to link again with.

set(notices ${PROJECT_BINARY_DIR}/NOTICES.txt)
file(WRITE ${notices} "oddsmith is built with the libraries below, under their own licences. \
The source of each is at the address under its name.\n")
set(unnoticed "")

# oddsmith_notice(NAME ADDRESS PATTERN...) adds the files of the first pattern that has any.
function(oddsmith_notice name address)
  foreach(pattern IN LISTS ARGN)
    file(GLOB files LIST_DIRECTORIES false ${pattern})
    if(files)
      break()
    endif()
  endforeach()
  if(NOT files)
    set(unnoticed ${unnoticed} ${name} PARENT_SCOPE)
  endif()

  file(APPEND ${notices} "\n\n======== ${name}\n${address}\n")
  foreach(file IN LISTS files)
    file(READ ${file} text)
    file(APPEND ${notices} "\n${text}")
    # Debian's files refer to its one copy of each long licence.
    string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" named "${text}")
    set_property(GLOBAL APPEND PROPERTY oddsmith_common_licences ${named})
  endforeach()
endfunction()

# A library was fetched, or else it is a package of Debian's or a formula of Homebrew's.
macro(oddsmith_library_notice name address package formula)
  set(patterns "")
  foreach(folder ${${name}_SOURCE_DIR} /opt/homebrew/opt/${formula} /usr/local/opt/${formula})
    list(APPEND patterns ${folder}/LICEN[CS]E* ${folder}/License* ${folder}/COPYING*)
  endforeach()
  oddsmith_notice(${name} https://${address} ${patterns} /usr/share/doc/${package}/copyright)
endmacro()

if(NOT EMSCRIPTEN)
  oddsmith_library_notice(cli11 github.com/CLIUtils/CLI11 libcli11-dev cli11)
  oddsmith_library_notice(pugixml github.com/zeux/pugixml libpugixml-dev pugixml)
  oddsmith_library_notice(xlsxwriter github.com/jmcnamara/libxlsxwriter libxlsxwriter-dev libxlsxwriter)
  oddsmith_library_notice(zlib github.com/madler/zlib zlib1g-dev minizip)
endif()
oddsmith_library_notice(csv github.com/rgamble/libcsv libcsv-dev libcsv)
oddsmith_library_notice(eigen gitlab.com/libeigen/eigen libeigen3-dev eigen)
oddsmith_library_notice(fast_float github.com/fastfloat/fast_float libfast-float-dev fast_float)
oddsmith_library_notice(fmt github.com/fmtlib/fmt libfmt-dev fmt)
oddsmith_library_notice(hwy github.com/google/highway libhwy-dev highway)
oddsmith_library_notice(json github.com/nlohmann/json nlohmann-json3-dev nlohmann-json)
oddsmith_library_notice(pcg github.com/imneme/pcg-cpp libpcg-cpp-dev pcg-cpp)
oddsmith_library_notice(pegtl github.com/taocpp/PEGTL tao-pegtl-dev pegtl)
oddsmith_library_notice(toml github.com/marzer/tomlplusplus libtomlplusplus-dev tomlplusplus)
oddsmith_library_notice(utf8proc github.com/JuliaStrings/utf8proc libutf8proc-dev utf8proc)
if(TARGET xbyak::xbyak)
  oddsmith_notice(xbyak https://github.com/herumi/xbyak
    ${xbyak_SOURCE_DIR}/COPYRIGHT /usr/share/doc/libxbyak-dev/copyright)
endif()

if(MINGW)
  oddsmith_notice("the MinGW-w64 runtime" https://www.mingw-w64.org
    /usr/share/doc/mingw-w64-common/copyright)
elseif(EMSCRIPTEN)
  set(system ${EMSCRIPTEN_ROOT_PATH}/system/lib)
  oddsmith_notice(Emscripten https://emscripten.org ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
  oddsmith_notice(musl https://musl.libc.org ${system}/libc/musl/COPYRIGHT)
  oddsmith_notice(libc++ https://libcxx.llvm.org ${system}/libcxx/LICENSE.TXT)
endif()

get_property(common GLOBAL PROPERTY oddsmith_common_licences)
list(REMOVE_DUPLICATES common)
foreach(file IN LISTS common)
  if(EXISTS ${file})
    file(READ ${file} text)
    file(APPEND ${notices} "\n\n======== ${file}\n\n${text}")
  endif()
endforeach()

install(FILES ${notices} DESTINATION ${documents})
if(unnoticed)
  # Installing for oneself owes no notices, but a package does.
  list(JOIN unnoticed ", " unnoticed)
  set(CPACK_ODDSMITH_UNNOTICED ${unnoticed})
  if(EMSCRIPTEN)
    message(FATAL_ERROR "No licence file was found for: ${unnoticed}")
  endif()
endif()

# Whoever gets libcsv linked in must be able to link another version of it (LGPL 2.1, section 6a).
if(TARGET fetched_csv)
  file(APPEND ${notices} "

======== Linking with another libcsv

libcsv is under the GNU Lesser General Public License, and is compiled in. Beside this file,
source.tar.xz has its source and oddsmith's. Change the former as you like, and build the latter as
docs/install.md says, with -DFETCHCONTENT_SOURCE_DIR_CSV=<the folder libcsv>.
")
  set(staged ${PROJECT_BINARY_DIR}/source)
  install(CODE "
    file(REMOVE_RECURSE [[${staged}]])
    file(GLOB parts [[${PROJECT_SOURCE_DIR}/*]])
    list(FILTER parts INCLUDE REGEX [[/(apps|bench|cmake|docs|examples|lib|scripts|tests|CMake[LP].*|LICENSE|pyproject.toml|.*[.]md)$]])
    file(COPY \${parts} DESTINATION [[${staged}/oddsmith]]
      PATTERN node_modules EXCLUDE PATTERN test-results EXCLUDE)
    file(GLOB parts [[${csv_SOURCE_DIR}/COPYING*]] [[${csv_SOURCE_DIR}/*csv.?]])
    file(COPY \${parts} DESTINATION [[${staged}/libcsv]])
    execute_process(COMMAND [[${CMAKE_COMMAND}]] -E tar cJf source.tar.xz libcsv oddsmith
      WORKING_DIRECTORY [[${staged}]] COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${staged}/source.tar.xz DESTINATION ${documents})
endif()
