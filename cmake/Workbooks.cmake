# The libraries that read and write .xlsx, as the one target oddsmith_workbooks. The page does without
# them, to stay small.
add_library(oddsmith_workbooks INTERFACE)
if(EMSCRIPTEN)
  return()
endif()
target_compile_definitions(oddsmith_workbooks INTERFACE ODDSMITH_WORKBOOKS)

find_package(pugixml 1.11 CONFIG QUIET)
if(NOT TARGET pugixml::pugixml)
  oddsmith_fetch(pugixml github.com/zeux/pugixml v1.14 SOURCE_SUBDIR none)
  add_library(fetched_pugixml STATIC ${pugixml_SOURCE_DIR}/src/pugixml.cpp)
  target_include_directories(fetched_pugixml SYSTEM PUBLIC ${pugixml_SOURCE_DIR}/src)
  add_library(pugixml::pugixml ALIAS fetched_pugixml)
endif()
target_link_libraries(oddsmith_workbooks INTERFACE pugixml::pugixml)

find_path(minizip_INCLUDE_DIR minizip/unzip.h)
find_library(minizip_LIBRARY minizip)
find_path(xlsxwriter_INCLUDE_DIR xlsxwriter.h)
find_library(xlsxwriter_LIBRARY xlsxwriter)
find_path(zlib_INCLUDE_DIR zlib.h)
if(minizip_INCLUDE_DIR AND minizip_LIBRARY AND xlsxwriter_INCLUDE_DIR AND xlsxwriter_LIBRARY
    AND zlib_INCLUDE_DIR)
  target_include_directories(oddsmith_workbooks SYSTEM INTERFACE
    ${minizip_INCLUDE_DIR} ${xlsxwriter_INCLUDE_DIR})
  target_link_libraries(oddsmith_workbooks INTERFACE ${minizip_LIBRARY} ${xlsxwriter_LIBRARY})
  return()
endif()

# minizip comes with zlib, and libxlsxwriter is built on the same copy.
oddsmith_fetch(zlib github.com/madler/zlib v1.3.1 SOURCE_SUBDIR none)
oddsmith_fetch(xlsxwriter github.com/jmcnamara/libxlsxwriter v1.1.9 SOURCE_SUBDIR none)
file(GLOB sources ${xlsxwriter_SOURCE_DIR}/src/*.c)
list(APPEND sources ${xlsxwriter_SOURCE_DIR}/third_party/tmpfileplus/tmpfileplus.c)
foreach(name adler32 crc32 deflate inffast inflate inftrees trees zutil
    contrib/minizip/ioapi contrib/minizip/unzip contrib/minizip/zip)
  list(APPEND sources ${zlib_SOURCE_DIR}/${name}.c)
endforeach()
if(WIN32)
  list(APPEND sources ${zlib_SOURCE_DIR}/contrib/minizip/iowin32.c)
endif()
add_library(fetched_xlsx STATIC ${sources})
set_target_properties(fetched_xlsx PROPERTIES UNITY_BUILD OFF C_VISIBILITY_PRESET hidden)
target_compile_options(fetched_xlsx PRIVATE -w)
target_compile_definitions(fetched_xlsx PUBLIC USE_SYSTEM_MINIZIP PRIVATE USE_NO_MD5 NOCRYPT NOUNCRYPT)
target_include_directories(fetched_xlsx SYSTEM PUBLIC
  ${xlsxwriter_SOURCE_DIR}/include ${zlib_SOURCE_DIR} ${zlib_SOURCE_DIR}/contrib)
target_link_libraries(oddsmith_workbooks INTERFACE fetched_xlsx)
