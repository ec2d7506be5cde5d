#pragma once
#include "api/engine_requests.h"
#include "study/reasons.h"

// What the operations for review and puzzles have in common.
namespace masume::api {

inline study::Scales& scales_of(Context& context) {
    if (!context.scales) context.scales = std::make_shared<study::Scales>();
    return *context.scales;
}

inline void add_reason(Json& answer, const Grid& grid, const study::Reason& reason) {
    answer["reason"] = to_object(reason.message);
    answer["cells"] = lines::cell_names(grid, reason.cells);
    answer["line"] = moves_text(grid, reason.line);
}

}  // namespace masume::api
