cmake_minimum_required(VERSION 3.25)
project(masume VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# One translation unit a target: the JSON and test headers are parsed once, by the linter too.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(src)
if(MASUME_WASM)
  add_subdirectory(apps/wasm)
else()
  add_subdirectory(apps/cli)
  add_subdirectory(apps/gomocup)
  enable_testing()
  add_subdirectory(tests EXCLUDE_FROM_ALL)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
