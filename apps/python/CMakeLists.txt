# What a wheel has besides the module's Python files. The module loads the library with ctypes, so
# one wheel serves every version of Python.
if(APPLE)
  set_target_properties(oddsmith PROPERTIES SUFFIX .so)
elseif(NOT WIN32)
  # A Python of conda's brings its own libstdc++, which may be older than the compiler's.
  foreach(target oddsmith oddsmith_cli)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
  endforeach()
endif()
set_property(TARGET oddsmith PROPERTY VERSION) # A wheel cannot hold the links that versions bring.
set_property(TARGET oddsmith PROPERTY SOVERSION)
target_compile_definitions(oddsmith PRIVATE ODDSMITH_EXPORTS)

install(TARGETS oddsmith LIBRARY DESTINATION oddsmith RUNTIME DESTINATION oddsmith
  ARCHIVE DESTINATION ${SKBUILD_NULL_DIR})
install(TARGETS oddsmith_cli DESTINATION ${SKBUILD_SCRIPTS_DIR})

if(ODDSMITH_SOURCES AND unnoticed)
  message(FATAL_ERROR "No licence file was found for: ${unnoticed}")
endif()
