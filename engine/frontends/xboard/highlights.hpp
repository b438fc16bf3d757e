#pragma once

#include <string>
#include <vector>

#include "engine/frontends/xboard/ply_game.hpp"

namespace gambeta::cecp {

/// Follows the user's mouse, to show where a piece may go.
class Highlighter {
 public:
  /// The answers to `lift` and `put`, as whole lines. They may be empty. XBoard refuses a move to an unmarked
  /// square without a reason, so for the engine to give one, all other squares need an invisible mark.
  std::string lift(const PlyGame& board, Square square, bool let_any_move_through);
  std::string put(const Variant& variant, Square square);
  /// To be called when the board changes.
  void forget() { *this = {}; }

 private:
  /// The end of the first leg, while a move of two legs is being made.
  Square via_ = Square::none;
  bool promoting_ = false;
  std::vector<Ply> plies_;
};

}  // namespace gambeta::cecp
