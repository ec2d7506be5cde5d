// What the minesweeper solver makes of a visible position.
#include "api/operations.h"

namespace masume::api {

Operations solver_operations() { return {}; }

}  // namespace masume::api
