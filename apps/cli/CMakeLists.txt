find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(masume ${sources})
target_include_directories(masume PRIVATE ..)
target_link_libraries(masume PRIVATE
  masume_api CLI11::CLI11 fmt::fmt-header-only PkgConfig::httplib Threads::Threads)
target_compile_options(masume PRIVATE ${MASUME_SHELL_OPTIMISATION})
# Slow to compile, and seldom changed.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
