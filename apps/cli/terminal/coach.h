#pragma once
#include "api/facade.h"

namespace masume::cli {

// Prints hints, odds and the verdict on a loss for the minefield that is open in `core`.
class Coach {
public:
    // The next step of the hint, or the first of a new one.
    Result<> hint(api::Facade& core, const Json& view);
    // The position has changed.
    void drop_hint() { hint_ = Json(); }
    static Result<> odds(api::Facade& core, const Json& view);
    static Result<> verdict(api::Facade& core);

private:
    Json hint_;
    std::size_t steps_told_ = 0;
    std::string told_mine_;
};

}  // namespace masume::cli
