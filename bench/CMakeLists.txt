file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(oddsmith_bench ${sources})
target_link_libraries(oddsmith_bench PRIVATE oddsmith_core benchmark::benchmark)
target_compile_definitions(oddsmith_bench PRIVATE
  ODDSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  ODDSMITH_PROGRAM="$<TARGET_FILE:oddsmith_cli>")
add_dependencies(oddsmith_bench oddsmith_cli)
