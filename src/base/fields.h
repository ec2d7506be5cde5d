#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.h"

namespace masume {

struct Range {
    int min = 0;
    int max = 0;
    std::optional<int> usual;  // Empty if the value must be given.
};

// Named texts in order. Requests, command-line options, links and saved settings all become Fields,
// so each value is checked in one place, whichever way it came.
class Fields {
public:
    using Entry = std::pair<std::string, std::string>;

    Fields() = default;
    Fields(std::initializer_list<Value> values);

    void set(std::string_view name, std::string text);
    void set(std::string_view name, std::int64_t number) { set(name, std::to_string(number)); }
    void erase(std::string_view name);
    void merge(const Fields& others);

    bool has(std::string_view name) const { return find(name) != nullptr; }
    // Empty if absent.
    std::string_view text(std::string_view name) const;
    Result<std::string_view> required(std::string_view name) const;
    Result<int> integer(std::string_view name, Range range) const;
    Result<std::optional<std::int64_t>> optional_integer(std::string_view name, std::int64_t min,
                                                         std::int64_t max) const;
    Result<std::uint64_t> seed() const;
    Result<bool> flag(std::string_view name) const;

    // The enumerator whose name in `words` is given.
    template <class Enum>
    Result<Enum> choice(std::string_view name, std::span<const std::string_view> words,
                        std::optional<Enum> usual = std::nullopt) const {
        if (usual && !has(name)) return *usual;
        return static_cast<Enum>(TRY(word_index(name, words)));
    }

    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }
    bool operator==(const Fields&) const = default;

private:
    const std::string* find(std::string_view name) const;
    Result<int> word_index(std::string_view name, std::span<const std::string_view> words) const;

    std::vector<Entry> entries_;
};

// The word for an enumerator, from the list that `Fields::choice` takes.
template <class Enum>
constexpr std::string_view word_for(Enum value, std::span<const std::string_view> words) {
    return words[static_cast<std::size_t>(value)];
}

}  // namespace masume
