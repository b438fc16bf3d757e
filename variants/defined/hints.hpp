#pragma once

#include "variants/defined/position.hpp"
#include "variants/royal/inputs.hpp"
#include "variants/royal/zobrist.hpp"

// What the search asks about nearly every move, and so wants inline.
namespace gambeta::defined {

inline constexpr BySquare<std::uint8_t> dense_number = [] {
  BySquare<std::uint8_t> numbers;
  for (int number = 0; number < Position::squares; ++number) {
    numbers[square_at(number % max_files, number / max_files)] = number;
  }
  return numbers;
}();

inline int Position::move_slot(Move move) const {
  const int kind = kind_number(kind_of(board_[move.from()]));
  const int row =
      static_cast<int>(state_.side) * history_kinds + (kind < history_kinds ? kind : kind - history_kinds + 1);
  return row * squares + dense_number[move.to()];
}

inline int Position::history_slot(Move move) const {
  return (static_cast<int>(state_.side) * squares + dense_number[move.from()]) * squares + dense_number[move.to()];
}

inline int Position::gain(Move move) const {
  const ByKind<int>& value = rules_->exchange_value;
  const int captured = value[is_en_passant(move) ? Kind::pawn : kind_of(board_[move.to()])];
  if (promotion_of(move) != Kind::none) return captured + value[promotion_of(move)] - value[Kind::pawn];
  return is_castling(move) ? 0 : captured;
}

/// Sees direct checks, and a line opener that comes near the enemy king.
inline bool Position::may_threaten(Move move) const {
  const Square target = king(~state_.side);
  const Piece piece = board_[move.from()];
  if (rules_->openers.contains(kind_of(piece)) && distance(move.to(), target) <= 2) return true;
  return rules_->may_attack(piece, move.to(), target) &&
         sight_from(move.from()).reaches(movement_from(move.from()), move.to(), target, reach::captures) &&
         !is_shielded(~state_.side, target);
}

/// Checks and escapes from a pawn come early, and steps into a pawn's attack late.
inline int Position::quiet_hint(Move move) const {
  constexpr int for_check = 6000;
  const Kind kind = kind_of(board_[move.from()]);
  const int at_stake = kind == Kind::pawn || kind == Kind::king ? 0 : 20 * std::min(rules_->exchange_value[kind], 1000);
  const Piece pawn = make_piece(~state_.side, Kind::pawn);
  const int ahead = forward(state_.side);
  const auto pawn_attacks = [&](Square square) {
    return static_cast<int>(either(board_.at(square, ahead - 1) == pawn, board_.at(square, ahead + 1) == pawn));
  };
  return (pawn_attacks(move.from()) - pawn_attacks(move.to())) * at_stake + (may_threaten(move) ? for_check : 0);
}

/// Having to move can hurt with only pawns, or where a real move might hand over a power or a screen.
inline bool Position::may_pass() const { return army(state_.side).officers.size() > 1 && !state_.threats.unusual; }

inline Key Position::table_key() const { return key() ^ clock_key(rules_->draw_plies == 0 ? 0 : state_.clock); }

/// Right for most moves, in a game without imitators.
inline Key Position::likely_key_after(Move move) const {
  const Piece mover = board_[move.from()];
  const Key key = state_.key ^ black_to_move_key ^ piece_key(mover, move.from()) ^ piece_key(mover, move.to());
  return board_.is_empty(move.to()) ? key : key ^ piece_key(board_[move.to()], move.to());
}

/// A piece is under a trait if it is next to its own shield, or transparent to the enemy.
inline bool Position::list_inputs(network::Cells& cells) const {
  const auto marks = [this](Color color, int cell) -> std::uint8_t {
    return shields_near_[color].items[cell] | openers_near_[~color].items[cell];
  };
  return royal::list_inputs(
      *this, rules_->files, rules_->is_turned, cells,
      [&](Piece piece, int cell) { return is_marked(piece, marks(Color::white, cell), marks(Color::black, cell)); },
      [this](Color color) { return has_imitator(color) ? power(color) : Kind::none; });
}

}  // namespace gambeta::defined
