# Each dependency is the system's package if there is one, and is fetched, pinned, only if not.
include(FetchContent)

function(oddsmith_fetch name repository tag)
  message(STATUS "Fetching ${name} ${tag}")
  FetchContent_Declare(${name}
    GIT_REPOSITORY https://${repository}.git GIT_TAG ${tag} GIT_SUBMODULES "" ${ARGN})
  FetchContent_MakeAvailable(${name})
  set(${name}_SOURCE_DIR ${${name}_SOURCE_DIR} PARENT_SCOPE)
  if(NOT "SOURCE_SUBDIR" IN_LIST ARGN)
    # Build only what is linked, and install none of it.
    set_property(DIRECTORY ${${name}_SOURCE_DIR} PROPERTY EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

macro(oddsmith_require package version repository tag)
  find_package(${package} ${version} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    string(TOLOWER ${package} name)
    oddsmith_fetch(${name} ${repository} ${tag})
  endif()
endmacro()

function(oddsmith_headers target folder)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${folder})
endfunction()

find_package(Threads REQUIRED)
oddsmith_require(CLI11 2.1 github.com/CLIUtils/CLI11 v2.5.0)
oddsmith_require(fmt 9 github.com/fmtlib/fmt 9.1.0)
oddsmith_require(nlohmann_json 3.10 github.com/nlohmann/json v3.12.0)
oddsmith_require(tomlplusplus 3.3 github.com/marzer/tomlplusplus v3.4.0)

foreach(part CONTRIB EXAMPLES INSTALL TESTS)
  set(HWY_ENABLE_${part} OFF CACHE BOOL "")
endforeach()
oddsmith_require(hwy 1.0.3 github.com/google/highway 1.2.0)
if(NOT TARGET hwy::hwy)
  add_library(hwy::hwy ALIAS hwy)
endif()

# Of the next three only the sources are wanted, so SOURCE_SUBDIR names a folder that they lack.
find_package(Eigen3 3.4 CONFIG QUIET)
if(NOT Eigen3_FOUND)
  oddsmith_fetch(eigen gitlab.com/libeigen/eigen 3.4.0 SOURCE_SUBDIR none)
  oddsmith_headers(Eigen3::Eigen ${eigen_SOURCE_DIR})
endif()

find_path(PCG_INCLUDE_DIR pcg_random.hpp)
if(NOT PCG_INCLUDE_DIR)
  oddsmith_fetch(pcg github.com/imneme/pcg-cpp 428802d1a5634f96bcd0705fab379ff0113bcf13
    SOURCE_SUBDIR none)
  set(PCG_INCLUDE_DIR ${pcg_SOURCE_DIR}/include)
endif()
oddsmith_headers(pcg::pcg ${PCG_INCLUDE_DIR})

find_path(CSV_INCLUDE_DIR csv.h)
find_library(CSV_LIBRARY csv)
if(NOT CSV_INCLUDE_DIR OR NOT CSV_LIBRARY)
  oddsmith_fetch(libcsv github.com/rgamble/libcsv b1d5212831842ee5869d99bc208a21837e4037d5
    SOURCE_SUBDIR none)
  add_library(fetched_csv STATIC ${libcsv_SOURCE_DIR}/libcsv.c)
  set(CSV_INCLUDE_DIR ${libcsv_SOURCE_DIR})
  set(CSV_LIBRARY fetched_csv)
endif()
oddsmith_headers(csv::csv ${CSV_INCLUDE_DIR})
target_link_libraries(csv::csv INTERFACE ${CSV_LIBRARY})

if(ODDSMITH_TESTS)
  oddsmith_require(doctest 2.4 github.com/doctest/doctest v2.4.12)
  oddsmith_require(rapidcheck "" github.com/emil-e/rapidcheck ff6af6fc683159deb51c543b065eba14dfcf329b)
endif()

if(ODDSMITH_BENCH)
  set(BENCHMARK_ENABLE_TESTING OFF CACHE BOOL "")
  oddsmith_require(benchmark 1.6 github.com/google/benchmark v1.9.1)
endif()
