# Units that only clang-tidy reads. Most of its time goes to the JSON and standard headers, once
# for each unit, so it is given few and large ones.
function(masume_lint_unit name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL ${sources})
  target_include_directories(lint_${name} PRIVATE src apps tests)
  target_link_libraries(lint_${name} PRIVATE masume_headers)
  target_compile_definitions(lint_${name} PRIVATE FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC
    MASUME_ROOT="" MASUME_PROGRAMS="" MASUME_WEIGHTS_ID="any")
  target_compile_options(lint_${name} PRIVATE
    -Wno-trigraphs "--embed-dir=${PROJECT_SOURCE_DIR}/weights")
endfunction()

masume_lint_unit(product src/*.cpp apps/cli/*.cpp apps/gomocup/*.cpp)
masume_lint_unit(checks tests/*.cpp bench/*.cpp fuzz/*.cpp)
set_source_files_properties(apps/gomocup/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
