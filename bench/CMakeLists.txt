file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(oddsmith_bench ${sources})
# The baselines are compiled as a programmer would have them: on their own.
set_source_files_properties(baselines.cpp plain_jobs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(oddsmith_bench PRIVATE oddsmith_core benchmark::benchmark
  nlohmann_json::nlohmann_json)
target_compile_definitions(oddsmith_bench PRIVATE
  ODDSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  ODDSMITH_PROGRAM="$<TARGET_FILE:oddsmith_cli>")
add_dependencies(oddsmith_bench oddsmith_cli)

add_executable(oddsmith_randomness randomness/main.cpp)
target_link_libraries(oddsmith_randomness PRIVATE oddsmith_core)
target_compile_definitions(oddsmith_randomness PRIVATE ODDSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_custom_target(randomness COMMAND oddsmith_randomness USES_TERMINAL)
