// A writer for each format. Each takes a record that `check_record` has passed.
#pragma once
#include <string>
#include <vector>

#include "records/reading.h"

namespace masume::records {

struct Written {
    std::string content;
    std::vector<Message> dropped;
};

Result<Written> write_sgf(const Reading& reading);
Result<Written> write_psq(const Reading& reading);
Result<Written> write_move_list(const Reading& reading);
Result<Written> write_link_text(const Reading& reading);
Result<Written> write_mbf(const Reading& reading);
Result<Written> write_mine_file(const Reading& reading);

// What a format with one line of moves has room for.
struct Room {
    std::size_t moves = 0;  // How many of this record's, idle ones aside, were written.
    bool times = false;
    std::vector<std::string_view> setup;
    std::vector<std::string_view> tags;
};
// A sentence for each kind of thing that is left out.
std::vector<Message> dropped_from(const Record& record, const Room& room);

inline bool is_minefield(const Record& record) { return record.setup.text("game") == "mines"; }

}  // namespace masume::records
