#pragma once

#include <memory>
#include <vector>

#include "variants/defined/definition.hpp"
#include "variants/defined/movement.hpp"
#include "variants/royal/conventions.hpp"

namespace gambeta::defined {

/// A definition compiled into tables. It never changes, and every position of the game points to it.
struct Ruleset : Conventions {
  /// Castling, which depends on the start position, is added by `allow_castling`.
  explicit Ruleset(const Definition& definition);
  Ruleset(const Ruleset&) = delete;
  Ruleset& operator=(const Ruleset&) = delete;

  void allow_castling(Color color, Wing wing, Castling squares);

  /// How a piece moves, if its side has this power.
  const Movement& movement(Piece piece, Kind power) const {
    return imitators.contains(kind_of(piece)) ? *borrowed[make_piece(color_of(piece), power)] : *own[piece];
  }
  /// A quick test that rules out most pieces as attackers of a square: an imitator counts with any power.
  bool may_attack(Piece piece, Square from, Square to) const {
    return (attackers_at[wide_offset(from, to)] >> piece_number(piece) & 1U) != 0;
  }

  Kinds shields;
  Kinds openers;
  Kinds imitators;
  /// Those that the rule of too little material knows.
  Kinds orthodox_knights;
  Kinds orthodox_bishops;
  bool has_orthodox_king = false;
  /// They move as the orthodox king does.
  Kinds guards;
  /// A king in the corner stops a pawn on the edge file, as in chess.
  bool has_orthodox_corners = false;

  /// The most valuable first.
  ByColor<std::vector<Kind>> promotions;
  ByColor<Kind> best_promotion;
  /// Up the file, or `max_ranks` if the file leads to no promotion.
  ByColor<BySquare<std::uint8_t>> steps_to_promotion;

  BySquare<std::uint8_t> rights_lost;

  int draw_plies;  ///< Without a capture or a pawn's move; 0 for no limit.
  int draw_occurrences;
  int stalemate_value;

  /// In centipawns, from the file or else from the moves. The evaluation starts from these.
  ByKind<Tapered> value;
  /// For move ordering and exchanges.
  ByKind<int> exchange_value;
  /// The squares that a piece bears on in a middle game, on average.
  ByKind<int> usual_mobility;
  /// It can mate a bare king with only its own king's help.
  Kinds lone_maters;
  /// The `exchange_value` of all the officers of the start position.
  int full_force = 1;

  ByPiece<const Movement*> own;
  ByPiece<const Movement*> borrowed;
  std::array<std::uint32_t, wide_offsets> attackers_at{};

 private:
  void add_pieces(const Definition& definition);
  void add_regions(const Definition& definition);
  void compile_movements();

  std::vector<std::unique_ptr<Movement>> movements_;
};

}  // namespace gambeta::defined
