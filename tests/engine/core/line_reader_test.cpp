#include "engine/core/line_reader.hpp"

#include <catch2/catch.hpp>

using namespace gambeta;

namespace {

/// The lines, with "!" after one that is too long, when the bytes come `chunk` at a time.
std::vector<std::string> lines_of(const std::string& bytes, std::size_t chunk, std::size_t limit = 100) {
  LineReader reader([source = source_of(bytes), chunk](std::span<char> buffer) { return source(buffer.first(chunk)); },
                    limit);
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.push_back(line->too_long ? "!" : line->text);
  return lines;
}

}  // namespace

TEST_CASE("lines end in LF, CR or CRLF, wherever the reads fall") {
  const std::size_t chunk = GENERATE(1, 2, 3, 1000);
  using Lines = std::vector<std::string>;
  CHECK(lines_of("a\nbb\r\n\r\nc\rd", chunk) == Lines{"a", "bb", "", "c", "d"});
  CHECK(lines_of("", chunk).empty());
  CHECK(lines_of("abcd\r\nabcde\r\nx\nabcdefghijk", chunk, 4) == Lines{"abcd", "!", "x", "!"});
}

TEST_CASE("an endless line is refused without waiting for its end") {
  LineReader reader(
      [](std::span<char> buffer) {
        std::fill(buffer.begin(), buffer.end(), 'x');
        return buffer.size();
      },
      100'000);
  CHECK(reader.next().value().too_long);
}
