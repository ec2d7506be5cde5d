#pragma once
#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "api/facade.h"
#include "base/random.h"

namespace masume::test {

using testing::HasSubstr;
using testing::Not;

// The value of a result that must not fail.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().text);
    return take_value(result);
}

// The text of a failure; "accepted" if there was none.
template <class T>
std::string refusal(const Result<T>& result) {
    return result ? "accepted" : result.error().text;
}

// One request to a new facade.
Result<Json> ask(std::string_view operation, const Fields& request);

// A file, by its path from the project's root.
std::string file_text(const std::filesystem::path& path);
std::vector<Json> json_lines(std::string_view text);

// A folder that is removed with the object.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& folder() const { return folder_; }
    std::string path(std::string_view name) const { return folder_ / name; }
    std::string write(std::string_view name, std::string_view content) const;

private:
    std::filesystem::path folder_;
};

struct Ran {
    int status;
    std::string out;
    std::string err;
};
// Runs a shell command line in which the built programs are on the PATH.
Ran shell(const std::string& command, std::string_view input = "");

}  // namespace masume::test
