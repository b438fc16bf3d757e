#pragma once

#include <string>
#include <vector>

#include "engine/cecp/ply_game.hpp"

namespace gambeta::cecp {

/// Follows the user's mouse, to show where a piece may go and to say why it may not.
class Highlighter {
 public:
  /// The answers to `lift` and `put`, as whole lines. They may be empty.
  std::string lift(const PlyGame& board, Square square);
  std::string put(const PlyGame& board, Square square);
  /// To be called when the board changes.
  void forget() { *this = {}; }

 private:
  Square lifted_ = Square::none;
  /// The end of the first leg, while a move of two legs is being made.
  Square via_ = Square::none;
  bool promoting_ = false;
  std::vector<Ply> plies_;
};

}  // namespace gambeta::cecp
