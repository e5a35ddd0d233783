cmake_minimum_required(VERSION 3.22)
project(oddsmith VERSION 0.3.0 DESCRIPTION "The odds of combat dice" LANGUAGES C CXX)
set(release_date 2027-01-02)

option(ODDSMITH_TESTS "Build the tests" OFF)
option(ODDSMITH_BENCH "Build the benchmarks" OFF)
option(ODDSMITH_JIT "Compile long simulations to machine code, on x86-64" ON)
option(ODDSMITH_WERROR "Treat warnings as errors" OFF)
set(ODDSMITH_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")
set(ODDSMITH_SANITIZE_OPTIONS "" CACHE STRING "Compiler options that follow -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
option(CMAKE_POSITION_INDEPENDENT_CODE "The shared library needs it" ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

if(ODDSMITH_SANITIZE)
  add_compile_options(-fsanitize=${ODDSMITH_SANITIZE} -fno-sanitize-recover=all
    ${ODDSMITH_SANITIZE_OPTIONS})
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${ODDSMITH_SANITIZE})
endif()

if(MINGW)
  # Its g++ cannot align the stack for AVX (bug 54412), so no move may count on that.
  add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
  add_link_options(-static -Wl,--stack,8388608)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Workbooks.cmake)
include(cmake/Unity.cmake)

add_library(oddsmith_warnings INTERFACE)
target_compile_options(oddsmith_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wnon-virtual-dtor
  # Designated initialisers leave members at their defaults on purpose.
  -Wno-missing-field-initializers
  # Fused multiply-adds would make the last digit of a result depend on the processor.
  -ffp-contract=off
  # g++ 12 warns falsely inside std::string (its bug 105329).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  # On Arm it notes each argument that g++ 9 passed in another way.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>
  $<$<BOOL:${ODDSMITH_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # Later ones warn falsely of moved variants, and of temporaries on one side of a ?:.
  target_compile_options(oddsmith_warnings INTERFACE -Wno-maybe-uninitialized -Wno-dangling-pointer)
endif()

add_subdirectory(lib)
if(EMSCRIPTEN)
  add_subdirectory(apps/web)
endif()
include(GNUInstallDirs)
if(SKBUILD)
  set(documents ${SKBUILD_METADATA_DIR}/licenses)
elseif(WIN32 OR EMSCRIPTEN)
  set(documents .)
else()
  set(documents ${CMAKE_INSTALL_DOCDIR})
endif()
include(cmake/Notices.cmake)
if(EMSCRIPTEN)
  return()
endif()
add_subdirectory(apps/oddsmith)
if(SKBUILD)
  add_subdirectory(apps/python)
  return()
endif()
include(cmake/Install.cmake)
if(ODDSMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(ODDSMITH_BENCH)
  add_subdirectory(bench)
endif()
