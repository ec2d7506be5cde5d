#pragma once
#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace masume {

// A named blank of a sentence.
struct Value {
    Value(std::string_view blank, std::string_view words);
    [[gnu::noinline]] Value(std::string_view blank, std::integral auto number)
        : name(blank), text(std::to_string(number)) {}

    std::string name;
    std::string text;
};

// A sentence for people. `text` is English; a shell translates by `key` and `values`.
struct Message {
    // Not inline: every TRY moves and destroys one, and copies of that code would fill the
    // programs.
    Message();
    Message(const Message&);
    Message(Message&&) noexcept;
    Message& operator=(const Message&);
    Message& operator=(Message&&) noexcept;
    ~Message();

    std::string key;
    std::string text;
    std::vector<Value> values;
};

// Fills each {name} of `pattern` from `values`.
Message say(std::string_view key, std::string_view pattern,
            std::initializer_list<Value> values = {});

// Puts the place in front: "move 12, h8: that cell is taken".
Message at_place(std::string_view place, Message message);

}  // namespace masume
