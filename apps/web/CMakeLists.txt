# The page's engine is the library's C interface, and nothing more.

# scripts/web brings an older Binaryen than Emscripten expects, which serves.
add_link_options(-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -Wno-version-check)

file(CONFIGURE OUTPUT empty.cpp CONTENT "") # CMake links no program without a source file.
add_executable(oddsmith_web ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(oddsmith_web PRIVATE oddsmith)
target_link_options(oddsmith_web PRIVATE --no-entry -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_TABLE_GROWTH -sEXPORTED_FUNCTIONS=_oddsmithOpen,_oddsmithCall,_free
  -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,UTF8ToString)
set_target_properties(oddsmith_web PROPERTIES
  OUTPUT_NAME engine
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/engine)

# The test that a seed means the same here as everywhere else, for Node.js to run.
set(tests ${PROJECT_SOURCE_DIR}/tests)
add_executable(oddsmith_signature
  ${tests}/engines/signature_test.cpp ${tests}/harness/odds.cpp ${tests}/harness/main.cpp)
set_source_files_properties(${tests}/harness/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(oddsmith_signature PRIVATE ${tests})
target_compile_options(oddsmith_signature PRIVATE -O0)
target_link_options(oddsmith_signature PRIVATE -O1)
target_link_libraries(oddsmith_signature PRIVATE oddsmith_core doctest::doctest)
