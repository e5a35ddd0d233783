file(GLOB_RECURSE sources CONFIGURE_DEPENDS oddsmith/*.cpp)
add_library(oddsmith_core STATIC ${sources})
target_include_directories(oddsmith_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(oddsmith_core
  PUBLIC oddsmith_warnings fmt::fmt pcg::pcg hwy::hwy Eigen3::Eigen Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json csv::csv tomlplusplus::tomlplusplus)

# The inner loops lean on the compiler's vectoriser, in every kind of build.
set_source_files_properties(oddsmith/engines/simulation/kernels.cpp PROPERTIES COMPILE_OPTIONS -O3)
