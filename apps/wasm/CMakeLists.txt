# masume.wasm has the rules, for the first screen. masume-engine.wasm has everything, for a worker.
foreach(module masume masume-engine)
  add_executable(${module} exports.cpp)
  target_link_libraries(${module} PRIVATE masume_api)
  target_compile_options(${module} PRIVATE -Oz)
  set_target_properties(${module} PROPERTIES
    SUFFIX .wasm UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")
endforeach()
target_compile_definitions(masume PRIVATE MASUME_RULES_ONLY)
