file(GLOB_RECURSE sources CONFIGURE_DEPENDS oddsmith/*.cpp)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/posix[.]cpp$")
  # The macros of windows.h must reach no other file.
  set_source_files_properties(oddsmith/platform/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  list(FILTER sources EXCLUDE REGEX "/windows[.]cpp$")
endif()
# The command line has no use for these.
file(GLOB api_sources CONFIGURE_DEPENDS oddsmith/api/*.cpp)
list(REMOVE_ITEM sources ${api_sources})
# Reading input and laying out reports take a small part of any run, and most of an optimised build.
set(cold_sources ${sources})
list(FILTER cold_sources EXCLUDE
  REGEX "/lib/oddsmith/(support|platform|program|engines|dice/[^/]*$|games/legion/play|report/content/records)")
list(REMOVE_ITEM sources ${cold_sources})
add_library(oddsmith_cold OBJECT ${cold_sources})
oddsmith_optimise_lightly(oddsmith_cold)
add_library(oddsmith_core STATIC ${sources} $<TARGET_OBJECTS:oddsmith_cold>)

foreach(target oddsmith_core oddsmith_cold)
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target}
    PUBLIC oddsmith_warnings fmt::fmt pcg::pcg hwy::hwy Eigen3::Eigen Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json csv::csv utf8proc::utf8proc tomlplusplus::tomlplusplus
      taocpp::pegtl FastFloat::fast_float oddsmith_workbooks)
endforeach()
if(ODDSMITH_SEVERAL_UNITS)
  oddsmith_split_units(oddsmith_core engines)
  oddsmith_split_units(oddsmith_cold games "report|check|study")
endif()

set(kernels oddsmith/engines/simulation/kernels/kernels.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(ODDSMITH_SANITIZE)
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -fno-unroll-loops)
else()
  # The inner loops lean on the compiler's vectoriser, which a distribution's -O2 would hold back.
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -O3)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  # Highway 1.0 marks its vectors' constructors +crypto, and g++ inlines those into std::array's
  # only if that is marked too. No such instruction is used.
  set_property(SOURCE ${kernels} APPEND PROPERTY COMPILE_OPTIONS -march=armv8-a+crypto)
endif()

# The grammar takes long to compile, and its names would meet those of the rest of the language.
set_source_files_properties(oddsmith/language/syntax/parse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The macros of these C libraries must reach no other file.
set_source_files_properties(oddsmith/scenarios/files/workbook.cpp oddsmith/report/formats/xlsx.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(jit oddsmith/engines/simulation/kernels/machine_code.cpp)
set_source_files_properties(${jit} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(TARGET xbyak::xbyak)
  target_link_libraries(oddsmith_core PRIVATE xbyak::xbyak)
  target_compile_definitions(oddsmith_core PUBLIC ODDSMITH_JIT)
endif()


# What other programs link. It is shared, so that they need none of the dependencies to build.
if(EMSCRIPTEN)
  list(FILTER api_sources EXCLUDE REGEX "/cpp_interface[.]cpp$")
endif()
if((WIN32 AND NOT SKBUILD) OR EMSCRIPTEN)
  add_library(oddsmith STATIC ${api_sources})
else()
  add_library(oddsmith SHARED ${api_sources})
endif()
add_library(oddsmith::oddsmith ALIAS oddsmith)
oddsmith_optimise_lightly(oddsmith)
target_link_libraries(oddsmith PRIVATE oddsmith_core nlohmann_json::nlohmann_json)
target_compile_features(oddsmith INTERFACE cxx_std_17)
target_include_directories(oddsmith INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
# SOVERSION is the last release that programs had to be linked again for.
set_target_properties(oddsmith PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0.1)
