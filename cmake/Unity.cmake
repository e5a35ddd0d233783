# Most of a build is spent reading the same headers again, so the files of a folder are compiled as
# one. Their private names must therefore differ. -DCMAKE_UNITY_BUILD=OFF makes a single edit quicker.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the files of a folder together")

# Groups a target's sources by the part of their path that the pattern's first bracket matches.
function(oddsmith_unite target pattern)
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
