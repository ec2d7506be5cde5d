#pragma once
#include "api/operations.h"
#include "study/reasons.h"

// What the operations that search have in common.
namespace masume::api {

// With nothing remembered, so that a request with `nodes` always gets the same answer.
engine::Engine& fresh_engine(Context& context);
// Reads `ms`, `nodes`, `depth`, `lines`, `threads`, `level` and `seed`.
Result<engine::Limits> read_limits(const Fields& request, int usual_ms);
// Like read_position, but the game must not be over.
Result<lines::LinesGame> read_open_position(const Fields& request);

using study::move_name;
std::string moves_text(const Grid& grid, std::span<const Cell> moves);

}  // namespace masume::api
