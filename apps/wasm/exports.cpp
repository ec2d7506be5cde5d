// The page writes a request into a buffer, calls, and reads the answer from another.
#include <string>

#include "api/facade.h"

namespace {

struct Exchange {
#ifdef MASUME_RULES_ONLY
    masume::api::Facade facade{masume::api::Facade::RulesOnly()};
#else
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
