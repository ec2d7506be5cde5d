#pragma once
#include <cstdint>
#include <string_view>

namespace masume {

// As zlib's adler32, for up to 256 MiB.
constexpr std::uint32_t adler32(std::string_view bytes) {
    constexpr std::uint64_t kPrime = 65521;
    std::uint64_t sum = 1;
    std::uint64_t sum_of_sums = 0;
    for (const unsigned char byte : bytes) sum_of_sums += sum += byte;
    return static_cast<std::uint32_t>(((sum_of_sums % kPrime) << 16) | (sum % kPrime));
}

}  // namespace masume
