#include "base/message.h"

#include <algorithm>

namespace masume {

Value::Value(std::string_view blank, std::string_view words) : name(blank), text(words) {}

Message::Message() = default;
Message::Message(const Message&) = default;
Message::Message(Message&&) noexcept = default;
Message& Message::operator=(const Message&) = default;
Message& Message::operator=(Message&&) noexcept = default;
Message::~Message() = default;

Message say(std::string_view key, std::string_view pattern, std::initializer_list<Value> values) {
    Message message;
    message.key = key;
    message.values = values;
    while (!pattern.empty()) {
        const auto* const blank = std::ranges::find_if(values, [&](const Value& value) {
            return pattern.front() == '{' && pattern.substr(1).starts_with(value.name + '}');
        });
        if (blank == values.end()) {
            message.text += pattern.front();
            pattern.remove_prefix(1);
        } else {
            message.text += blank->text;
            pattern.remove_prefix(blank->name.size() + 2);
        }
    }
    return message;
}

Message at_place(std::string_view place, Message message) {
    message.text = std::string(place) + ": " + message.text;
    const auto inner = std::ranges::find(message.values, "place", &Value::name);
    if (inner == message.values.end()) {
        message.values.emplace_back("place", place);
    } else {
        inner->text = std::string(place) + ": " + inner->text;
    }
    return message;
}

}  // namespace masume
