cmake_minimum_required(VERSION 3.16)
project(aim_table LANGUAGES CXX)

find_package(oddsmith 0.1 REQUIRED)
add_executable(aim_table aim_table.cpp)
target_link_libraries(aim_table PRIVATE oddsmith::oddsmith)
