#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gambeta::records {

struct PositionLine {
  std::string fen;         ///< Empty for the start position.
  std::string_view moves;  ///< What follows it.
  /// EPD's operations, each an opcode and its operands, except those that the FEN holds.
  std::vector<std::string_view> operations = {};
};

/// Recognises a line that gives a position: a FEN, an EPD record or UCI's `position` command.
std::optional<PositionLine> read_position_line(std::string_view line);

}  // namespace gambeta::records
