masume_library(base)
masume_library(grid HOT USES base)
masume_library(history USES base)
masume_library(lines HOT USES grid history)
masume_library(engine HOT USES lines)
masume_library(proof HOT USES lines)
masume_library(value HOT USES proof)
masume_library(training HOT USES engine)
masume_library(mines HOT USES grid history)
masume_library(solver HOT USES mines)
masume_library(games USES lines mines)
masume_library(contest USES games)
masume_library(records USES games)
masume_library(explorer HOT USES records)
masume_library(study HOT USES engine solver)
masume_library(maps USES engine value)
masume_library(api USES proof value maps explorer contest engine study training mines solver records)

# The vector kernels: SIMD128 in the page; natively AVX-512, AVX2, the baseline and a portable one.
set_source_files_properties(engine/eval/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(MASUME_WASM)
  target_compile_definitions(masume_engine PRIVATE HWY_COMPILE_ONLY_STATIC)
else()
  target_compile_definitions(masume_engine PRIVATE
    HWY_COMPILE_ALL_ATTAINABLE HWY_DISABLE_PCLMUL_AES HWY_BROKEN_EMU128=0
    "HWY_DISABLED_TARGETS=(HWY_AVX3_DL|HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
endif()

# ccache does not follow #embed, so the weights' checksums are made part of the command line.
file(GLOB weights_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/weights/*.bin")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights_files})
foreach(file IN LISTS weights_files)
  file(MD5 "${file}" checksum)
  string(APPEND weights_checksums "${checksum}")
endforeach()
# The page fetches its weights instead.
set_source_files_properties(engine/eval/embedded_weights.cpp PROPERTIES
  HEADER_FILE_ONLY "${MASUME_WASM}"
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "--embed-dir=${PROJECT_SOURCE_DIR}/weights"
  COMPILE_DEFINITIONS "MASUME_WEIGHTS_ID=\"${weights_checksums}\"")
