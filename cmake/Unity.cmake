# Most of a build is spent reading the same headers again, so each target is compiled as one unit.
# Private names must therefore differ within a namespace. With -DCMAKE_UNITY_BUILD=OFF a single edit
# builds sooner.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the files of a target together")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
option(ODDSMITH_SEVERAL_UNITS "Compile the library in several units, for several cores" ON)

# Gives a target a unit for each pattern of the library's folders, and one for all its other files.
function(oddsmith_split_units target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "[.]cpp$")
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
    set(group rest)
    foreach(folders IN LISTS ARGN)
      if(path MATCHES "^oddsmith/(${folders})/")
        string(MAKE_C_IDENTIFIER ${folders} group)
      endif()
    endforeach()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# For code that no hot path goes through.
function(oddsmith_optimise_lightly target)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Oz) # For a browser, what counts is the download.
  else()
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()
