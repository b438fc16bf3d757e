#pragma once

#include <string>

#include "engine/frontends/xboard/ply_game.hpp"

// Unless its user turns that off, XBoard forfeits a move that its own rules forbid, and those know no shield,
// transparency or imitation. So it is told of pieces that have every move that ours may ever have and never give check.
// Which moves are legal is left to the engine.
namespace gambeta::cecp {

/// The `piece` lines that follow `setup`.
std::string piece_lines(const Variant& variant);

/// Lines that let the mover's pieces capture in two legs, where one of them may do so now. XBoard would take such a
/// move for a check, so `piece_lines` must follow once the chance has passed. Otherwise empty.
std::string two_leg_lines(const PlyGame& board);

}  // namespace gambeta::cecp
