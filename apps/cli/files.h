#pragma once
#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.h"

namespace masume::cli {

// Refuses a file over 64 MiB without reading it.
Result<std::string> read_file(const std::filesystem::path& path);
// The old file stays whole until the new one is complete.
Result<> write_file(const std::filesystem::path& path, std::string_view content);
// The folder that holds this program.
std::filesystem::path program_folder();

}  // namespace masume::cli
