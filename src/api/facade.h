#pragma once
#include <memory>
#include <string>
#include <string_view>

#include "base/json.h"

namespace masume::api {

struct Context;

// The one door to the core, for every shell. docs/commands.md lists the operations.
// It holds one open game, which a refused request leaves as it was.
class Facade {
public:
    Facade();
    Facade(const Facade&) = delete;
    Facade& operator=(const Facade&) = delete;
    ~Facade();

    Result<Json> call(std::string_view operation, const Fields& request = {});
    // `{"op": ...}` in, the answer or `{"error": ...}` out.
    std::string answer(std::string_view request);

private:
    std::unique_ptr<Context> context_;
};

}  // namespace masume::api
