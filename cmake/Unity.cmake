# Most of a build is spent reading the same headers again, so each target is compiled as one unit.
# Private names must therefore differ within a namespace. With -DCMAKE_UNITY_BUILD=OFF a single edit
# builds sooner.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the files of a target together")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
option(ODDSMITH_UNIT_PER_FOLDER "Compile the library in several units, for several cores" ON)

# Gives a target a unit for each text that the pattern's first bracket matches in its files' paths.
function(oddsmith_split_units target pattern)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
    if(path MATCHES "${pattern}")
      string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()
