#include "cli/query.h"

#include "cli/console.h"
#include "cli/threads.h"

namespace masume::cli {
namespace {

// Options on the command line are the defaults for each request.
Result<Json> answer_line(const Query& query, api::Facade& core, Fields request,
                         std::string_view line) {
    for (const auto& [name, value] : TRY(parse_json(line).and_then(to_fields))) {
        request.set(field_name(name), value);
    }
    return query.ask(core, request);
}

Result<> run_query(const Query& query, const Fields& options) {
    api::Facade core(run_parallel);
    if (options.has("batch")) {
        while (const auto line = read_line()) {
            const auto answer = answer_line(query, core, options, *line);
            print_line(answer ? print_json(*answer) : print_json({{"error", answer.error().text}}));
        }
        return {};
    }
    const Json answer = TRY(query.ask(core, options));
    if (options.has("json")) {
        print_line(print_json(answer));
    } else {
        query.describe(options, answer);
    }
    return {};
}

}  // namespace

decltype(Query::ask) operation(std::string name) {
    return [name = std::move(name)](api::Facade& core, const Fields& request) {
        return core.call(name, request);
    };
}

Command query_command(Command command, Query query) {
    command.options.push_back(json_option());
    command.options.push_back(flag("batch", "answer one JSON request a line from standard input"));
    command.run = [query = std::move(query)](const Fields& options) {
        return run_query(query, options);
    };
    return command;
}

}  // namespace masume::cli
