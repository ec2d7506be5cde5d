#pragma once
#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>

#include "base/json.h"

namespace masume::cli {

// Writes a line to standard output at once, so that a program on the other end of a pipe sees it.
void print_line(std::string_view line);
void print_error(std::string_view line);

template <class... Args>
void print(fmt::format_string<Args...> pattern, Args&&... args) {
    print_line(fmt::format(pattern, std::forward<Args>(args)...));
}

// The next line of standard input that is not blank; empty at the end.
std::optional<std::string> read_line();
bool input_is_terminal();
// False through a pipe, or if NO_COLOR is set.
bool use_colour();

std::string text_of(const Json& value);
// The items of a list, joined by spaces.
std::string words_of(const Json& list);

// The options, with a fresh seed unless one was given.
Fields with_seed(Fields options);

}  // namespace masume::cli
