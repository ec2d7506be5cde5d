#pragma once
#include <nlohmann/json.hpp>

#include "base/fields.h"

namespace masume {

// Keys keep the order in which they were written.
using Json = nlohmann::ordered_json;

// Never throws, and refuses nesting that would overflow the stack when copied or printed.
Result<Json> parse_json(std::string_view text);

// One line. Bytes that are not UTF-8 become U+FFFD.
std::string print_json(const Json& json);

// An object's values as texts. A list becomes a line for each item, a list inside it is joined by
// commas, an object stays JSON, and null counts as absent.
Result<Fields> to_fields(const Json& object);

Json to_object(const Fields& fields);
Json to_object(const Message& message);
// The answer to a refused request.
Json to_failure(const Message& message);

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace masume
