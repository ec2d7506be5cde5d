#include "records/charset.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace masume::records {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

int byte_at(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

bool within(int value, int low, int high) { return value >= low && value <= high; }

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> kLeads{0, 0xC0, 0xE0, 0xF0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += static_cast<char>(kLeads[more] | (code >> (6 * more)));
    for (int left = more - 1; left >= 0; --left) {
        text += static_cast<char>(0x80 | ((code >> (6 * left)) & 0x3F));
    }
}

// A character that starts with a byte over 127. `length` is 0 if there is none.
struct Character {
    int length = 0;
    bool common = false;
};

Character utf8_character(std::string_view bytes, std::size_t at) {
    const int lead = byte_at(bytes, at);
    if (!within(lead, 0xC2, 0xF4)) return {};
    const int length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    int code = lead & (0x7F >> length);
    for (int i = 1; i < length; ++i) {
        if (!within(byte_at(bytes, at + i), 0x80, 0xBF)) return {};
        code = (code << 6) | (bytes[at + i] & 0x3F);
    }
    const bool fits = length == 2 || (length == 3 ? code >= 0x800 && !within(code, 0xD800, 0xDFFF)
                                                  : within(code, 0x10000, 0x10FFFF));
    return fits ? Character{length, length > 2} : Character{};
}

// Common: punctuation and the first level of GB 2312.
Character gbk_character(std::string_view bytes, std::size_t at) {
    const int lead = byte_at(bytes, at);
    const int trail = byte_at(bytes, at + 1);
    if (!within(lead, 0x81, 0xFE) || !within(trail, 0x40, 0xFE)) return {};
    return {2, trail >= 0xA1 && (within(lead, 0xA1, 0xA5) || within(lead, 0xB0, 0xD7))};
}

// Common: punctuation, kana and the first level of kanji.
Character shift_jis_character(std::string_view bytes, std::size_t at) {
    const int lead = byte_at(bytes, at);
    const int trail = byte_at(bytes, at + 1);
    if (within(lead, 0xA1, 0xDF)) return {1, false};
    if (lead == 0x80 || lead == 0xA0 || lead > 0xFC || !within(trail, 0x40, 0xFC)) return {};
    // The apostrophe in "don't" is a lead byte too.
    const bool in_word = at > 0 && is_lower(bytes[at - 1]) && is_lower(static_cast<char>(trail));
    return {2, !in_word && (within(lead, 0x81, 0x83) || within(lead, 0x88, 0x98))};
}

struct Census {
    std::ptrdiff_t common = 0;
    std::ptrdiff_t rare = 0;
    std::ptrdiff_t broken = 0;

    bool plausible() const { return 2 * common > rare + 6 * broken; }
};

Census take_census(std::string_view bytes, Character (*character)(std::string_view, std::size_t)) {
    Census census;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (byte_at(bytes, at) < 0x80) continue;
        const auto [length, common] = character(bytes, at);
        ++(length == 0 ? census.broken : common ? census.common : census.rare);
        at += std::max(length, 1) - 1;
    }
    return census;
}

// Cyrillic words are runs of high bytes, where Western ones have one here and there.
bool looks_cyrillic(std::string_view bytes) {
    std::ptrdiff_t balance = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (byte_at(bytes, at) >= 0xC0) balance += byte_at(bytes, at + 1) >= 0xC0 ? 1 : -1;
    }
    return balance > 0;
}

std::string_view guess_charset(std::string_view bytes) {
    const Census chinese = take_census(bytes, gbk_character);
    const Census japanese = take_census(bytes, shift_jis_character);
    if (japanese.plausible() && (japanese.common > chinese.common || !chinese.plausible())) {
        return "shift_jis";
    }
    if (chinese.plausible()) return "gb18030";
    return looks_cyrillic(bytes) ? "windows-1251" : "windows-1252";
}

// Empty for UTF-8, and for Latin-1: that is SGF's default, which programs write on any text.
std::string_view known_charset(std::string_view declared) {
    constexpr auto kNames = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"gb", "gb18030"},
        {"936", "gb18030"},
        {"sjis", "shift_jis"},
        {"shift", "shift_jis"},
        {"932", "shift_jis"},
        {"31j", "shift_jis"},
        {"euc-jp", "euc-jp"},
        {"euc-kr", "euc-kr"},
        {"big5", "big5"},
        {"koi8", "koi8-r"},
        {"1250", "windows-1250"},
        {"1251", "windows-1251"},
        {"8859-2", "iso-8859-2"},
    });
    const std::string plain = lower(declared);
    for (const auto& [part, name] : kNames) {
        if (plain.find(part) != std::string::npos) return name;
    }
    return {};
}

std::string repaired_utf8(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t at = 0; at < bytes.size();) {
        const int length = byte_at(bytes, at) < 0x80 ? 1 : utf8_character(bytes, at).length;
        if (length == 0) append_utf8(text, kReplacement);
        text += bytes.substr(at, length);
        at += std::max(length, 1);
    }
    return text;
}

std::optional<bool> is_big_endian_utf16(std::string_view bytes) {
    if (bytes.starts_with("\xFE\xFF")) return true;
    if (bytes.starts_with("\xFF\xFE")) return false;
    // With no mark, most of the start has to be printable ASCII.
    constexpr std::size_t kUnitsSampled = 64;
    const std::size_t units = std::min(bytes.size() / 2, kUnitsSampled);
    for (const bool big : {false, true}) {
        std::size_t plain = 0;
        for (std::size_t unit = 0; unit < units; ++unit) {
            const char low = bytes[2 * unit + (big ? 1 : 0)];
            const char high = bytes[2 * unit + (big ? 0 : 1)];
            if (high == 0 && (is_space(low) || within(low, ' ', '~'))) ++plain;
        }
        if (units > 1 && 4 * plain > 3 * units) return big;
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> from_utf16(std::string_view bytes) {
    const auto big = is_big_endian_utf16(bytes);
    if (!big) return std::nullopt;
    const auto unit_at = [&](std::size_t at) {
        return 256 * byte_at(bytes, *big ? at : at + 1) + byte_at(bytes, *big ? at + 1 : at);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        int code = unit_at(at);
        if (within(code, 0xD800, 0xDBFF) && within(unit_at(at + 2), 0xDC00, 0xDFFF)) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
        }
        append_utf8(text, within(code, 0xD800, 0xDFFF) ? kReplacement : code);
    }
    return text;
}

std::string to_utf8(std::string_view bytes, std::string_view declared, Decoder decoder) {
    const Census unicode = take_census(bytes, utf8_character);
    std::string_view charset = known_charset(declared);
    // A word or two of GBK can pass for two-byte UTF-8.
    const bool by_chance = charset == "gb18030" && unicode.common == 0 && unicode.rare > 0 &&
                           unicode.rare < 4 && take_census(bytes, gbk_character).rare == 0;
    if (unicode.broken == 0 && !by_chance) return std::string(bytes);
    if (unicode.common + unicode.rare > 4 * unicode.broken && !by_chance) {
        return repaired_utf8(bytes);
    }
    if (charset.empty()) charset = guess_charset(bytes);
    if (auto text = decoder != nullptr ? decoder(bytes, charset) : std::nullopt) {
        return std::move(*text);
    }
    std::string latin;
    for (const unsigned char byte : bytes) append_utf8(latin, byte);
    return latin;
}

void to_utf8(std::span<std::string* const> texts, Decoder decoder) {
    std::string all;
    for (const std::string* const text : texts) all.append(*text) += '\0';
    all = to_utf8(all, "", decoder);
    std::string_view rest = all;
    for (std::string* const text : texts) {
        *text = rest.substr(0, rest.find('\0'));
        rest.remove_prefix(std::min(text->size() + 1, rest.size()));
    }
}

}  // namespace masume::records
