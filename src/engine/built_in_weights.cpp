#include "engine/weights.h"

namespace masume::engine {

std::unique_ptr<Weights> built_in_weights(const lines::Rule& rule) {
    return hand_set_weights(rule);
}

}  // namespace masume::engine
