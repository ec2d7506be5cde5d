#pragma once
#include "base/json.h"

namespace masume::cli::match {

// Both take a Tally's result, and are for people.
void print_report(const Json& result);
std::string progress_line(const Json& result);

}  // namespace masume::cli::match
