#pragma once
#include "api/facade.h"
#include "cli/command.h"

namespace masume::cli {

// A command that asks the core one question.
struct Query {
    std::function<Result<Json>(api::Facade& core, const Fields& request)> ask;
    // Prints the answer for people.
    void (*describe)(const Fields& request, const Json& answer);
};

// Asks the facade's operation of that name.
decltype(Query::ask) operation(std::string name);

// Gives `command` the options --json and --batch, and runs the query under them.
Command query_command(Command command, Query query);

}  // namespace masume::cli
