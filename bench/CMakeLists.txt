find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(masume_bench ${sources})
target_link_libraries(masume_bench PRIVATE masume_api benchmark::benchmark_main)
