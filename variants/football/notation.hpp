#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"
#include "variants/football/position.hpp"

namespace gambeta::football {

/// Text and pictures of both variants. The Notated concept documents them.
struct PositionNotation {
  static Position read_position(const Layout& layout, std::string_view fen, const OptionValues& rules,
                                std::vector<Message>& warnings);
  static std::string write_fen(const Position& position);
  static std::string flipped_fen(const Position& position);

  static std::string write_san(const Position& position, Move move);
  static Move read_move(const Position& position, std::string_view text);

  static BoardView view(const Position& position);
  static std::vector<Step> steps(const Position& position, Move move);
  /// Steps that begin no legal turn have nothing to follow them and may not end.
  static TurnProgress progress(const Position& position, const std::vector<Step>& steps);
};

}  // namespace gambeta::football
