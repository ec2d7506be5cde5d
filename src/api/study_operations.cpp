// Studying the open game: its tree of variations, and comments.
#include "api/operations.h"
#include "api/views.h"
#include "history/notation.h"

namespace masume::api {
namespace {

Result<Json> add_variation(Context& context, const Fields& request) {
    Session& session = *TRY(context.open_session());
    History& history = session.history();
    const NodeId from = TRY(read_node(history, request));
    const auto moves = split_moves(TRY(request.required("moves")));
    const int entered = TRY(request.integer("enter", {0, static_cast<int>(moves.size()), 0}));
    const std::vector<NodeId> line = TRY(history.add_line(from, moves));
    history.mark_assisted();
    if (!line.empty() && request.has("comment") && history.tree()[line.front()].comment.empty()) {
        history.set_comment(line.front(), std::string(request.text("comment")));
    }
    if (!line.empty() && request.has("enter")) {
        // By way of its end, so that Redo follows the line.
        history.go_to(line.back());
        history.go_to(entered == 0 ? from : line[entered - 1]);
    }
    Json view = view_of(session);
    view["nodes"] = line;
    return view;
}

Result<Json> promote_variation(Context& context, const Fields& request) {
    Session& session = *TRY(context.open_session());
    session.history().promote(TRY(read_node(session.history(), request)));
    return view_of(session);
}

Result<Json> delete_variation(Context& context, const Fields& request) {
    Session& session = *TRY(context.open_session());
    if (!session.history().remove(TRY(read_node(session.history(), request)))) {
        return fail("tree.root", "the starting position cannot be deleted");
    }
    return view_of(session);
}

Result<Json> revert_tree_edit(Context& context, const Fields& /*request*/) {
    Session& session = *TRY(context.open_session());
    session.history().revert_edit();
    return view_of(session);
}

Result<Json> comment_on_move(Context& context, const Fields& request) {
    Session& session = *TRY(context.open_session());
    const NodeId id = TRY(read_node(session.history(), request));
    session.history().set_comment(id, std::string(TRY(request.required("text"))));
    return view_of(session);
}

}  // namespace

Result<NodeId> read_node(const History& history, const Fields& request) {
    const NodeId id =
        TRY(request.integer("node", {0, history.tree().size() - 1, history.cursor()}));
    if (!history.tree().holds(id)) return fail("tree.deleted", "that move has been deleted");
    return id;
}

Operations study_operations() {
    static constexpr auto kOperations = std::to_array<Operation>({
        {"game.add_line", add_variation},
        {"game.promote", promote_variation},
        {"game.delete", delete_variation},
        {"game.revert", revert_tree_edit},
        {"game.comment", comment_on_move},
    });
    return kOperations;
}

}  // namespace masume::api
