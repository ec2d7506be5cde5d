// A reader for each format, with the test that tells the format from a file's content. A text
// format's test sees only the file's start, narrow and in lower case.
#pragma once
#include "records/reading.h"

namespace masume::records {

bool is_sgf(std::string_view head);
Result<Reading> read_sgf(const Source& source);

bool is_psq(std::string_view head);
Result<Reading> read_psq(const Source& source);
bool could_be_rec(std::string_view head);
Result<Reading> read_rec(const Source& source);

bool is_renlib(std::string_view bytes);
Result<Reading> read_renlib(const Source& source);

bool could_be_pos(std::string_view bytes);
Result<Reading> read_pos(const Source& source);

bool could_be_move_list(std::string_view head);
Result<Reading> read_move_list(const Source& source);

bool holds_link(std::string_view head);
Result<Reading> read_link_text(const Source& source);
bool holds_gomocalc_link(std::string_view head);
Result<Reading> read_gomocalc_link(const Source& source);

bool could_be_mbf(std::string_view bytes);
Result<Reading> read_mbf(const Source& source);

bool is_mine_file(std::string_view head);
Result<Reading> read_mine_file(const Source& source);

bool is_tatham_id(std::string_view head);
Result<Reading> read_tatham_id(const Source& source);

bool is_rawvf(std::string_view head);
Result<Reading> read_rawvf(const Source& source);

bool could_be_evf(std::string_view bytes);
Result<Reading> read_evf(const Source& source);

bool is_avf(std::string_view bytes);
Result<Reading> read_avf(const Source& source);

bool is_rmv(std::string_view bytes);
Result<Reading> read_rmv(const Source& source);

bool is_mvf(std::string_view bytes);
Result<Reading> read_mvf(const Source& source);

}  // namespace masume::records
