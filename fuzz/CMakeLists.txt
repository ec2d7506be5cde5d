# Linked from the sanitize preset's libraries, so that fuzzing needs no build of its own.
foreach(guided history records)
  target_compile_options(masume_${guided} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

add_executable(masume_fuzz parsers.cpp)
target_link_libraries(masume_fuzz PRIVATE masume_records)
target_compile_options(masume_fuzz PRIVATE -O0)
target_link_options(masume_fuzz PRIVATE -fsanitize=fuzzer)
