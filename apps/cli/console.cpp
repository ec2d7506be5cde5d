#include "cli/console.h"

#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <random>

#include "base/text.h"

namespace masume::cli {

void print_line(std::string_view line) { std::cout << line << '\n' << std::flush; }

void print_error(std::string_view line) { std::cerr << line << '\n'; }

std::optional<std::string> read_line() {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    for (std::string line; std::getline(std::cin, line);) {
        if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
        if (!trim(line).empty()) return std::string(trim(line));
    }
    return std::nullopt;
}

bool input_is_terminal() { return isatty(STDIN_FILENO) == 1; }

bool use_colour() {
    const char* const refused = std::getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) == 1 && (refused == nullptr || *refused == '\0');
}

std::string text_of(const Json& value) {
    return value.is_string() ? value.get<std::string>() : print_json(value);
}

std::string words_of(const Json& list) {
    std::vector<std::string> words;
    for (const Json& item : list) words.push_back(text_of(item));
    return join(words, " ");
}

Fields with_seed(Fields options) {
    if (!options.has("seed")) options.set("seed", std::random_device()());
    return options;
}

}  // namespace masume::cli
