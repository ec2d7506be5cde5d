// Any file to a Record and back. docs/formats.md describes each format.
#pragma once
#include <span>
#include <vector>

#include "records/writers.h"

namespace masume::records {

// Tells the format and checks every move. The options are all optional:
//   name          the file's; its extension decides where the content has no signature
//   from          the format, instead of telling it
//   game, size    override the rule, and give a size to a file that has none
//   index         which of several games, from 0
Result<Reading> read_record(std::string_view bytes, const Fields& options, Decoder decoder);
std::vector<std::string_view> readable_formats();

struct Writer {
    std::string_view format;
    std::string_view extension;
    bool binary;
    Result<Written> (*write)(const Reading& reading);
};
std::span<const Writer> writers();
// The one named by `options[key]`.
Result<const Writer*> choose_writer(const Fields& options, std::string_view key);

}  // namespace masume::records
