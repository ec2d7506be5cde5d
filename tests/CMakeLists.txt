find_package(GTest QUIET)
if(NOT GTest_FOUND)
  # Building needs no test libraries; `./run test` installs them and configures again.
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(masume_tests ${sources})
set_target_properties(masume_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
target_include_directories(masume_tests PRIVATE .)
target_link_libraries(masume_tests PRIVATE masume_api masume_gomocup GTest::gmock_main)
target_compile_options(masume_tests PRIVATE -O0 -Wno-trigraphs)
target_compile_definitions(masume_tests PRIVATE
  MASUME_ROOT="${PROJECT_SOURCE_DIR}" MASUME_PROGRAMS="$<TARGET_FILE_DIR:masume>")
add_dependencies(masume_tests masume pbrain-masume)

foreach(shard 0 1)
  add_test(NAME tests-${shard} COMMAND masume_tests --gtest_brief=1)
  set_tests_properties(tests-${shard} PROPERTIES
    ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${shard}")
endforeach()
