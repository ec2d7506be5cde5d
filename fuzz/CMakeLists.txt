# Linked from the sanitize preset's libraries, so that fuzzing needs no build of its own.
foreach(guided contest explorer history proof records server)
  target_compile_options(masume_${guided} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

add_executable(masume_fuzz parsers.cpp)
target_link_libraries(masume_fuzz PRIVATE masume_api)
target_compile_options(masume_fuzz PRIVATE -O0)
target_link_options(masume_fuzz PRIVATE -fsanitize=fuzzer)

add_executable(masume_fuzz_requests requests.cpp)
target_include_directories(masume_fuzz_requests PRIVATE ../tests)
target_link_libraries(masume_fuzz_requests PRIVATE masume_server)
target_compile_options(masume_fuzz_requests PRIVATE -O0)
target_link_options(masume_fuzz_requests PRIVATE -fsanitize=fuzzer)
add_dependencies(masume_fuzz masume_fuzz_requests)
