#include "engine/board/ripples.h"

#include <bit>

namespace masume::engine {

Ripple::Ripple(const ShapeTable& shapes, WideWindow line) {
    static_assert(std::endian::native == std::endian::little);
    const std::uint64_t word = line.bits() << kFlipBitsInLastWord;
    std::memcpy(&bytes_[8], &word, sizeof word);

    const auto side = static_cast<Side>(line.around(0).at(0));
    for (const int steps : line.around(0).empty_among(StepSet::within(shapes.reach()))) {
        const Window after = line.around(steps);
        bytes_[steps + kMostReach - (steps > 0)] =
            shapes[after].bits() ^ shapes[after.with_stone(-steps, side)].bits();
    }
}

}  // namespace masume::engine
