#pragma once
#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/random.h"
#include "gomocup/position.h"
#include "gomocup/settings.h"

namespace masume::gomocup {

using Clock = std::chrono::steady_clock;

// The Gomocup protocol and the Yixin-Board extensions: lines in, lines out. A command that is
// answered with ERROR changes nothing.
class Brain {
public:
    using Send = std::function<void(const std::string& line)>;

    // `entropy` varies what no seed fixes.
    Brain(Settings settings, Send send, engine::Hooks hooks = {}, std::uint64_t entropy = 0);

    Result<> use_weights(std::string file);
    // A move's time counts from `asked`. False after END.
    bool obey(std::string_view line, Clock::time_point asked = Clock::now());

private:
    Result<> run(const std::string& command, std::string_view argument);
    Result<> finish_block(const std::string& command, std::span<const std::string> rows);
    Result<> start(std::string_view sizes, bool rectangle);
    Result<> new_game();
    Result<> play_given(std::string_view point);
    Result<> show_fouls();
    Result<> move_in(Position position);
    Result<> answer_swap2(std::span<const std::string> rows);

    Result<> check_started() const;
    Result<engine::Situation> situation_of(const Position& position) const;
    // Checks a request for a move, and makes the engine ready for it.
    Result<engine::Situation> accept_request(const Position& position);
    void size_table(std::size_t bytes);
    // With what is left of this move's time.
    engine::Limits remaining_limits() const;
    std::int64_t elapsed_ms() const;
    Coord search(const engine::Situation& situation);
    void answer_request(Position position, const std::string& answer);

    Settings settings_;
    Send send_;
    engine::Hooks hooks_;
    Random random_;
    std::uint64_t game_seed_ = 0;

    std::optional<engine::Engine> engine_;
    // Small until the limits are known.
    std::size_t table_bytes_ = std::size_t{1} << 20;
    std::optional<std::string> weights_;

    std::optional<int> width_;
    Position position_;
    Clock::time_point asked_;
    // The command whose lines are being collected until DONE, if any.
    std::string block_;
    std::vector<std::string> block_rows_;
};

}  // namespace masume::gomocup
