#pragma once
#include "cli/files.h"
#include "engine/engine.h"

namespace masume::cli {

// What Engine::load_weights takes, from the value of --weights.
inline Result<std::string> read_weights_option(std::string_view value) {
    if (value == engine::kHandSetName) return std::string(value);
    return read_file(value);
}

}  // namespace masume::cli
