#pragma once
#include "base/json.h"
#include "cli/match/plan.h"

namespace masume::cli::match {

// Plays the plan's games that the log at `out`, if any, does not hold yet. Gives the result so far
// when they are done, the test is decided, or a signal asks for a stop.
Result<Json> run_match(const Plan& plan, const std::optional<std::string>& out);

}  // namespace masume::cli::match
