#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "variants/board/pattern.hpp"
#include "variants/royal/position.hpp"

namespace gambeta::royal {

/// The Notated concept. The readers throw InputError.
struct Notation {
  // fen.cpp
  static Position read_fen(const Ruleset& rules, const Agreement& agreement, std::string_view fen,
                           std::vector<Message>& warnings);
  static std::string write_fen(const Position& position);
  static std::string flipped_fen(const Position& position);

  // san.cpp
  static std::string write_san(const Position& position, Move move);
  /// Its two parts, for whoever makes the move anyway.
  static std::string write_unmarked_san(const Position& position, Move move);
  static std::string_view check_mark(const Position& after);
  static Move read_move(const Position& position, std::string_view text);

  // view.cpp
  static BoardView view(const Position& position);
  static std::vector<Step> steps(const Position& position, Move move);
  static TurnProgress progress(const Position& position, const std::vector<Step>& steps);
};

// fen.cpp

/// The long first steps by this side that may have crossed an empty square. If one was made `just_now`, the square that
/// it left is empty too.
std::vector<EnPassant> crossings_of(const Ruleset& rules, const BySquare<Piece>& cells, Color owner, Square crossed,
                                    bool just_now);

/// The castling with the outermost rook, of a king on its castling rank. All none if there is no such king and rook.
Castling outermost_castling(const Ruleset& rules, const BySquare<Piece>& cells, Color color, Wing wing);

// view.cpp

const PieceKind& piece_at(const Position& position, Square square);
/// Such as "the knight on d5".
Message the_piece_on(const Position& position, Square square);
/// The squares of the mover's pieces that the pattern allows.
std::vector<Square> origins(const Position& position, const Pattern& pattern);
std::vector<Move> moves_from(const Position& position, Square from);

// refusal.cpp

/// For a pattern that no legal move fits. `home` is where it returns to, if anywhere.
Refusal explain_refusal(const Position& position, const Pattern& pattern, Square home);

}  // namespace gambeta::royal
