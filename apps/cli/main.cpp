// Turns the command line into a command's Fields, and its result into an exit status.
#include <CLI/CLI.hpp>
#include <iostream>
#include <map>

#include "base/text.h"
#include "cli/command.h"

namespace masume::cli {
namespace {

constexpr int kBadInput = 1;
constexpr int kBadUsage = 2;

std::string spelling(const Option& option) {
    if (option.kind == Option::Kind::Positional) return option.value;
    return option.name.size() == 1 ? "-" + option.name + ",--" + option.name : "--" + option.name;
}

void add_option(CLI::App& app, const Option& option, Fields& given) {
    const std::string field = field_name(option.name);
    if (option.kind == Option::Kind::Flag) {
        app.add_flag_callback(
            spelling(option), [&given, field] { given.set(field, "true"); }, option.help);
        return;
    }
    const auto store = [&given, field](const CLI::results_t& values) {
        given.set(field, join(values, "\n"));
        return true;
    };
    CLI::Option* const added = app.add_option(spelling(option), store, option.help);
    if (option.kind != Option::Kind::Positional) added->type_name(option.value);
    if (option.kind == Option::Kind::Repeated) added->take_all()->allow_extra_args();
    if (option.kind == Option::Kind::FlagOrNamed) added->expected(0, 1);
}

CLI::App* add_command(CLI::App& parent, std::string_view name, const Command& command,
                      Fields& given) {
    CLI::App* const app = parent.add_subcommand(std::string(name), command.summary);
    for (const Option& option : command.options) add_option(*app, option, given);
    app->footer("Examples:\n  " + join(command.examples, "\n  "));
    return app;
}

int run(int count, char** arguments) {
    CLI::App app("Masume: five in a row and minesweeper, on squares and hexagons.", "masume");
    app.set_version_flag("--version", "masume " MASUME_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Each command has its own --help, with examples.");

    Fields given;
    const std::vector<Command> commands = all_commands();
    std::map<const CLI::App*, const Command*> commands_by_app;
    CLI::App* mines = nullptr;
    for (const Command& command : commands) {
        const auto words = split(command.path, " ");
        if (words.size() > 1 && mines == nullptr) {
            mines = app.add_subcommand("mines", "Minesweeper boards and positions")
                        ->require_subcommand(0, 1);
        }
        commands_by_app[add_command(words.size() > 1 ? *mines : app, words.back(), command,
                                    given)] = &command;
    }

    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kBadUsage;
    }
    for (const auto& [parser, command] : commands_by_app) {
        if (!parser->parsed()) continue;
        const Result<> outcome = command->run(given);
        if (outcome) return 0;
        std::cerr << "masume: " << outcome.error().text << '\n';
        return outcome.error().key == kUsageKey ? kBadUsage : kBadInput;
    }
    std::cerr << app.help();
    return kBadUsage;
}

}  // namespace
}  // namespace masume::cli

int main(int count, char** arguments) {
    try {
        return masume::cli::run(count, arguments);
    } catch (const std::exception& error) {
        std::cerr << "masume: " << error.what() << '\n';
        return masume::cli::kBadInput;
    }
}
