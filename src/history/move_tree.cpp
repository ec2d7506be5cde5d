#include "history/move_tree.h"

#include <algorithm>

namespace masume {

NodeId MoveTree::add(NodeId parent, std::string move) {
    const NodeId id = size();
    nodes_.push_back({.move = std::move(move), .parent = parent});
    Node& above = nodes_[parent];
    if (above.first_child == kNoNode) {
        above.first_child = above.followed = id;
    } else {
        nodes_[above.last_child].next_sibling = id;
    }
    above.last_child = id;
    return id;
}

NodeId MoveTree::find(NodeId parent, std::string_view move) const {
    NodeId id = nodes_[parent].first_child;
    while (id != kNoNode && nodes_[id].move != move) id = nodes_[id].next_sibling;
    return id;
}

std::vector<NodeId> MoveTree::children(NodeId parent) const {
    std::vector<NodeId> found;
    for (NodeId id = nodes_[parent].first_child; id != kNoNode; id = nodes_[id].next_sibling) {
        found.push_back(id);
    }
    return found;
}

std::vector<NodeId> MoveTree::path_to(NodeId id) const {
    std::vector<NodeId> path;
    for (; id != kRoot; id = nodes_[id].parent) path.push_back(id);
    std::ranges::reverse(path);
    return path;
}

std::vector<NodeId> MoveTree::line_by(NodeId Node::* link) const {
    std::vector<NodeId> line;
    for (NodeId id = nodes_[kRoot].*link; id != kNoNode; id = nodes_[id].*link) line.push_back(id);
    return line;
}

}  // namespace masume
