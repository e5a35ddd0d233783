# Each dependency is the system's package if there is one, and is fetched, pinned, only if not.
include(FetchContent)

set(ODDSMITH_SOURCES "" CACHE PATH
  "Take packages only from CMAKE_FIND_ROOT_PATH, and gather the sources of the rest in this folder")

# For another target or C++ library, the system's own packages are of no use.
if(ODDSMITH_SOURCES)
  list(APPEND CMAKE_FIND_ROOT_PATH ${PROJECT_BINARY_DIR}/nowhere)
  foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
  endforeach()
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/gather-sources ${ODDSMITH_SOURCES})
endif()

function(oddsmith_fetch name repository tag)
  if(ODDSMITH_SOURCES AND EXISTS ${ODDSMITH_SOURCES}/${name})
    string(TOUPPER ${name} key)
    set(FETCHCONTENT_SOURCE_DIR_${key} ${ODDSMITH_SOURCES}/${name})
  else()
    message(STATUS "Fetching ${name} ${tag}")
  endif()
  FetchContent_Declare(${name}
    GIT_REPOSITORY https://${repository}.git GIT_TAG ${tag} GIT_SUBMODULES "" ${ARGN})
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR ${${name}_SOURCE_DIR} PARENT_SCOPE)
  if(NOT "SOURCE_SUBDIR" IN_LIST ARGN)
    # Build only what is linked, and install none of it.
    set_property(DIRECTORY ${${name}_SOURCE_DIR} PROPERTY EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

function(oddsmith_headers target folder)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${folder})
endfunction()

# For a library that is all headers, unless a CMake package has given the target. SOURCE_SUBDIR names
# a folder that it lacks, so that nothing of it is configured.
macro(oddsmith_require_headers name target folder repository tag)
  if(NOT TARGET ${target})
    oddsmith_fetch(${name} ${repository} ${tag} SOURCE_SUBDIR none)
    oddsmith_headers(${target} ${${name}_SOURCE_DIR}/${folder})
  endif()
endmacro()

# Stands in for a CMake package, where a library has none.
function(oddsmith_find_headers name target header)
  find_path(${name}_INCLUDE_DIR ${header})
  if(${name}_INCLUDE_DIR)
    oddsmith_headers(${target} ${${name}_INCLUDE_DIR})
  endif()
endfunction()

# For a C library of one source file.
macro(oddsmith_require_c header name source repository tag)
  find_path(${name}_INCLUDE_DIR ${header})
  find_library(${name}_LIBRARY ${name})
  if(${name}_INCLUDE_DIR AND ${name}_LIBRARY)
    oddsmith_headers(${name}::${name} ${${name}_INCLUDE_DIR})
    target_link_libraries(${name}::${name} INTERFACE ${${name}_LIBRARY})
  else()
    oddsmith_fetch(${name} ${repository} ${tag} SOURCE_SUBDIR none)
    add_library(fetched_${name} STATIC ${${name}_SOURCE_DIR}/${source})
    target_include_directories(fetched_${name} SYSTEM PUBLIC ${${name}_SOURCE_DIR})
    add_library(${name}::${name} ALIAS fetched_${name})
  endif()
endmacro()

find_package(Threads REQUIRED)
find_package(CLI11 2.1 CONFIG QUIET)
find_package(fmt 9 CONFIG QUIET)
find_package(nlohmann_json 3.10 CONFIG QUIET)
find_package(tomlplusplus 3.3 CONFIG QUIET)
find_package(pegtl 3.2 CONFIG QUIET)
find_package(Eigen3 5 CONFIG QUIET)
if(NOT Eigen3_FOUND)
  find_package(Eigen3 3.4 CONFIG QUIET)
endif()
oddsmith_find_headers(fast_float FastFloat::fast_float fast_float/fast_float.h)
oddsmith_find_headers(pcg pcg::pcg pcg_random.hpp)

oddsmith_require_headers(cli11 CLI11::CLI11 include github.com/CLIUtils/CLI11 v2.5.0)
oddsmith_require_headers(fmt fmt::fmt include github.com/fmtlib/fmt 11.2.0)
oddsmith_require_headers(json nlohmann_json::nlohmann_json include
  github.com/nlohmann/json v3.12.0)
oddsmith_require_headers(toml tomlplusplus::tomlplusplus include
  github.com/marzer/tomlplusplus v3.4.0)
oddsmith_require_headers(pegtl taocpp::pegtl include github.com/taocpp/PEGTL 3.2.8)
oddsmith_require_headers(eigen Eigen3::Eigen . gitlab.com/libeigen/eigen 3.4.0)
oddsmith_require_headers(fast_float FastFloat::fast_float include
  github.com/fastfloat/fast_float v6.1.6)
oddsmith_require_headers(pcg pcg::pcg include
  github.com/imneme/pcg-cpp 428802d1a5634f96bcd0705fab379ff0113bcf13)
if(NOT fmt_FOUND)
  target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
endif()

oddsmith_require_c(csv.h csv libcsv.c
  github.com/rgamble/libcsv b1d5212831842ee5869d99bc208a21837e4037d5)
oddsmith_require_c(utf8proc.h utf8proc utf8proc.c github.com/JuliaStrings/utf8proc v2.8.0)
if(TARGET fetched_utf8proc)
  target_compile_definitions(fetched_utf8proc PUBLIC UTF8PROC_STATIC)
endif()

find_package(hwy 1.0.3 CONFIG QUIET)
if(NOT hwy_FOUND)
  oddsmith_fetch(hwy github.com/google/highway 1.2.0 SOURCE_SUBDIR none)
  file(GLOB hwy_sources ${hwy_SOURCE_DIR}/hwy/*.cc)
  list(FILTER hwy_sources INCLUDE REGEX "/(abort|aligned_allocator|per_target|targets)[.]cc$")
  add_library(fetched_hwy STATIC ${hwy_sources})
  set_target_properties(fetched_hwy PROPERTIES UNITY_BUILD OFF)
  target_include_directories(fetched_hwy SYSTEM PUBLIC ${hwy_SOURCE_DIR})
  target_compile_definitions(fetched_hwy PUBLIC HWY_STATIC_DEFINE)
  add_library(hwy::hwy ALIAS fetched_hwy)
endif()

if(ODDSMITH_JIT AND (UNIX OR MINGW) AND NOT APPLE
    AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$"
    AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  oddsmith_find_headers(xbyak xbyak::xbyak xbyak/xbyak.h)
  oddsmith_require_headers(xbyak xbyak::xbyak . github.com/herumi/xbyak v6.68)
endif()

if(ODDSMITH_TESTS OR EMSCRIPTEN)
  find_package(doctest 2.4 CONFIG QUIET)
  oddsmith_require_headers(doctest doctest::doctest . github.com/doctest/doctest v2.4.12)
endif()

if(ODDSMITH_BENCH)
  find_package(benchmark 1.6 CONFIG QUIET)
  if(NOT benchmark_FOUND)
    set(BENCHMARK_ENABLE_TESTING OFF CACHE BOOL "")
    oddsmith_fetch(benchmark github.com/google/benchmark v1.9.1)
  endif()
endif()
