#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace masume::records {

// Lent by the shell, which has the tables. Gives UTF-8, with U+FFFD for bytes that mean nothing;
// empty if it does not know `charset`, a name from the WHATWG Encoding Standard.
using Decoder = std::optional<std::string> (*)(std::string_view bytes, std::string_view charset);

// A whole file as UTF-8, if a byte-order mark or its zero bytes show it to be UTF-16.
std::optional<std::string> from_utf16(std::string_view bytes);

// Files misname their encoding, so the bytes count for more than `declared`, which may be empty.
std::string to_utf8(std::string_view bytes, std::string_view declared, Decoder decoder);

// The texts of one binary file, which share an encoding and hold no zero byte.
void to_utf8(std::span<std::string* const> texts, Decoder decoder);

}  // namespace masume::records
