// The page writes a request into a buffer, calls, and reads the answer from another.
#include <string>

#include "api/facade.h"

namespace {

#ifndef MASUME_RULES_ONLY
// Writes UTF-8 and returns its length, or -1 if the browser does not know the charset.
extern "C" [[clang::import_module("masume"), clang::import_name("decode")]] int masume_decode(
    const char* bytes, std::size_t length, const char* charset, std::size_t charset_length,
    char* text, std::size_t room);

std::optional<std::string> decode_in_page(std::string_view bytes, std::string_view charset) {
    // No byte becomes more than three.
    std::string text(3 * bytes.size(), '\0');
    const int length = masume_decode(bytes.data(), bytes.size(), charset.data(), charset.size(),
                                     text.data(), text.size());
    if (length < 0) return std::nullopt;
    return text.substr(0, length);
}
#endif

struct Exchange {
#ifdef MASUME_RULES_ONLY
    masume::api::Facade facade{masume::api::Facade::RulesOnly()};
#else
    Exchange() { facade.lend(decode_in_page); }

    masume::api::Facade facade;
#endif
    std::string request;
    std::string answer;
};

Exchange& exchange() {
    static Exchange instance;
    return instance;
}

}  // namespace

extern "C" {

[[clang::export_name("masume_request")]] char* masume_request(std::size_t length) {
    exchange().request.resize(length);
    return exchange().request.data();
}

[[clang::export_name("masume_call")]] std::size_t masume_call() {
    exchange().answer = exchange().facade.answer(exchange().request);
    return exchange().answer.size();
}

[[clang::export_name("masume_answer")]] const char* masume_answer() {
    return exchange().answer.data();
}
}
