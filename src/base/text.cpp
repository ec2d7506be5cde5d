#include "base/text.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace masume {
namespace {

bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

// The code point at the start of `text` if it takes three bytes of UTF-8, else 0.
char32_t three_byte_character(std::string_view text) {
    if (text.size() < 3 || (static_cast<unsigned char>(text[0]) & 0xF0) != 0xE0 ||
        !continues_character(text[1]) || !continues_character(text[2])) {
        return 0;
    }
    return ((text[0] & 0x0F) << 12) | ((text[1] & 0x3F) << 6) | (text[2] & 0x3F);
}

// The ASCII character that stands for a wide one, or 0.
char plain_twin(char32_t wide) {
    if (wide >= U'！' && wide <= U'～') return static_cast<char>(wide - U'！' + '!');
    if (wide == 0x3000 || (wide >= 0x2000 && wide <= 0x200A) || wide == 0x202F) return ' ';
    if (wide == U'、') return ',';
    if (wide == U'。') return '.';
    if (wide == U'−' || wide == U'–') return '-';
    return 0;
}

}  // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string lower(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) {
        if (is_upper(c)) c = static_cast<char>(c - 'A' + 'a');
    }
    return lowered;
}

std::string narrow(std::string_view text) {
    constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const char32_t wide = three_byte_character(text);
        if (wide == 0xFEFF || wide == 0x200B) {
            text.remove_prefix(3);
        } else if (const char twin = plain_twin(wide)) {
            plain += twin;
            text.remove_prefix(3);
        } else if (text.starts_with(kNoBreakSpace)) {
            plain += ' ';
            text.remove_prefix(kNoBreakSpace.size());
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0) pieces.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
    std::string joined;
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data()) joined += separator;
        joined += piece;
    }
    return joined;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    text = trim(text);
    if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
    std::int64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc() || stop != end) return std::nullopt;
    return number;
}

std::optional<std::vector<int>> parse_integers(std::string_view text, std::string_view separators) {
    std::vector<int> numbers;
    for (const std::string_view piece : split(text, separators)) {
        const auto number = parse_integer(piece);
        if (!number || !std::in_range<int>(*number)) return std::nullopt;
        numbers.push_back(static_cast<int>(*number));
    }
    return numbers;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t kLongest = 32;
    std::size_t length = std::min(text.size(), kLongest);
    while (length > 0 && length < text.size() && continues_character(text[length])) --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return length < text.size() ? shown + "..." : shown;
}

}  // namespace masume
