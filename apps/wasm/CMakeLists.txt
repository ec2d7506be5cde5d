add_executable(masume_wasm exports.cpp)
target_link_libraries(masume_wasm PRIVATE masume_api)
target_compile_options(masume_wasm PRIVATE -Oz)
set_target_properties(masume_wasm PROPERTIES
  OUTPUT_NAME masume SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
