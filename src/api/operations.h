#pragma once
#include <optional>
#include <span>
#include <string_view>

#include "api/session.h"
#include "base/json.h"

namespace masume::api {

// What the facade remembers between requests.
struct Context {
    std::optional<Session> session;

    Result<Session*> open_session() {
        if (!session) return fail("api.no_game", "no game is open");
        return &*session;
    }
};

struct Operation {
    std::string_view name;
    Result<Json> (*run)(Context& context, const Fields& request);
};
using Operations = std::span<const Operation>;

Operations game_operations();
Operations lines_operations();
Operations mines_operations();

}  // namespace masume::api
