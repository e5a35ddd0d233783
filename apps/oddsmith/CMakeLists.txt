file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(oddsmith_cli ${sources})
target_link_libraries(oddsmith_cli PRIVATE oddsmith_core CLI11::CLI11)
target_compile_definitions(oddsmith_cli PRIVATE
  ODDSMITH_VERSION="${PROJECT_VERSION}" ODDSMITH_DATE="${release_date}")
set_target_properties(oddsmith_cli PROPERTIES
  OUTPUT_NAME oddsmith
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
oddsmith_optimise_lightly(oddsmith_cli)
