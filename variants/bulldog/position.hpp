#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "variants/board/game.hpp"
#include "variants/bulldog/description.hpp"
#include "variants/bulldog/reach.hpp"
#include "variants/royal/position_core.hpp"

namespace gambeta::bulldog {

template <const Description& D>
class Evaluator;

inline constexpr int fifty_move_plies = 100;

/// What bears on the king of the side to move, shielded or not.
struct KingThreats {
  Square attacker = Square::none;  ///< One that is no joker.
  std::uint8_t pinned_lines = 0;   ///< Directions from the king in which one piece stands before a slider or joker.
  Kinds joker_powers;              ///< The powers with which an enemy joker would attack it.

  bool any() const { return attacker != Square::none || pinned_lines != 0 || !joker_powers.empty(); }
  bool operator==(const KingThreats&) const = default;
};

/// One position of Bulldog or chess. variants/board/game.hpp documents the members that every game has.
template <const Description& D>
class Position : public PositionCore<KingThreats> {
 public:
  using Evaluator = bulldog::Evaluator<D>;
  using Notation = royal::Notation<Position>;

  /// An angel in the middle has the most moves: a queen's and eight leaps.
  static constexpr int max_moves = max_pieces_a_side * (4 * (max_files - 1) + 8);
  static constexpr SearchStyle style{};
  static constexpr int squares = D.files * D.ranks;
  static constexpr int kinds = D.fairy_pieces ? piece_kinds : kind_number(Kind::king) + 1;
  static constexpr int move_slots = 2 * kinds * squares;
  static constexpr int history_slots = 2 * squares * squares;

  /// En passant squares on which no capture is legal are dropped. The position may be used only if the waiting side's
  /// king has no `exposer`.
  Position(const Setup& setup, const OptionValues& rules);
  Position(const Setup& setup, const Position& same_rules);

  // The board.
  static const Conventions& conventions();
  std::vector<Kind> promotion_choices(Color color) const;
  static bool is_transparent(Square /*square*/, Square /*from*/) { return false; }
  Kinds promotions() const { return promotions_; }
  static int draw_plies() { return fifty_move_plies; }
  static int occurrences_to_draw() { return 3; }

  const ByColor<BySquare<std::uint8_t>>& angels_near() const { return angels_near_; }
  /// Whether a square is next to an angel of this colour.
  bool is_covered(Color color, Square square) const { return D.fairy_pieces && angels_near_[color][square] != 0; }
  /// Whether the piece that this side has on the square cannot be captured.
  bool is_shielded(Color color, Square square) const {
    return is_covered(color, square) && kind_of(board_[square]) != Kind::angel;
  }
  /// The piece as which the one on this square moves, if its side's jokers have this power.
  Piece acting_piece(Color color, Square square, Kind joker_power) const {
    const Piece piece = board_[square];
    if (D.fairy_pieces && piece == make_piece(color, Kind::joker)) return make_piece(color, joker_power);
    if (D.long_guards && piece == make_piece(color, Kind::guard) && D.on_rank(color, 1, square)) {
      return make_piece(color, Kind::long_guard);
    }
    return piece;
  }

  // position.cpp
  void make(Move move, Undo& undo);
  void unmake(Move move, const Undo& undo);
  void make_pass(Undo& undo);
  /// Moves men to empty or just vacated squares, and hands the turn to `side`. For endgame tables.
  void rearrange(std::span<const Move> shifts, Color side, ByColor<Kind> power);
  bool is_consistent() const;
  /// Right unless the move is special, or touches castling rights, en passant or the last joker.
  Key likely_key_after(Move move) const;
  /// The power that a move gives the opponent.
  Kind power_handed_over(Move move) const {
    const Kind promotion = promotion_of(move);
    if (promotion != Kind::none) return promotion == Kind::joker ? Kind::pawn : promotion;
    const Kind kind = kind_of(board_[move.from()]);
    return kind == Kind::joker ? state_.power[state_.side] : kind;
  }

  // generation.cpp. A pseudo-legal move is legal unless it exposes the king, or castles out of or through check.
  Move* generate_legal(Move* out) const;
  /// As many as `generate_legal` gives, but sooner.
  int count_legal() const;
  Move* generate(Stage stage, Move* out) const;
  bool is_pseudo_legal(Move move) const;
  bool is_forcing(Move move) const {
    if (promotion_of(move) != Kind::none) return promotion_of(move) == best_promotion_;
    return !board_.is_empty(move.to()) || is_en_passant(move);
  }

  // legality.cpp. An exposer is an enemy piece that exposes the king; Square::none means that the king is safe.
  bool is_legal(Move move) const {
    if (!state_.threats.any() && move.from() != king(state_.side) && !is_en_passant(move)) return true;
    return keeps_king_safe(move);
  }
  Square exposer(Color color) const;
  /// After a pseudo-legal move, or after the king alone is put on any empty square.
  Square exposer_after(Move move) const;
  /// The directions in which the king may not step, as flags. Nothing may bear on it where it stands.
  unsigned barred_king_steps() const;

  // endings.cpp
  Status status() const {
    const bool may_be_drawn = state_.clock >= fifty_move_plies || count(Color::white, Kind::pawn) == 0 ||
                              count(Color::black, Kind::pawn) == 0;
    return may_be_drawn ? status_if_drawable() : undecided_status();
  }
  Status status_without_moves() const;

  // exchange.cpp
  bool see_ge(Move move, int threshold) const;

  // hints.hpp
  bool may_threaten(Move move) const;
  bool may_pass() const;
  Key table_key() const;
  bool list_inputs(network::Cells& cells) const;
  int gain(Move move) const;
  int quiet_hint(Move move) const;
  int move_slot(Move move) const { return first_slot[board_[move.from()]] + dense_number[move.to()]; }
  int history_slot(Move move) const {
    return (static_cast<int>(state_.side) * squares + dense_number[move.from()]) * squares + dense_number[move.to()];
  }

 private:
  /// How a move changes the board, as far as attacks on the mover's king go.
  struct Change {
    Square filled = Square::none;
    Square vacated = Square::none;
    Square also_vacated = Square::none;
  };

  static constexpr BySquare<std::uint8_t> dense_number = [] {
    BySquare<std::uint8_t> numbers;
    for (int number = 0; number < squares; ++number) numbers[square_at(number % D.files, number / D.files)] = number;
    return numbers;
  }();
  static constexpr ByPiece<std::uint16_t> first_slot = [] {
    ByPiece<std::uint16_t> slots;
    for (int slot = 0; slot < 2 * kinds; ++slot) {
      slots[make_piece(static_cast<Color>(slot / kinds), static_cast<Kind>(slot % kinds + 1))] = slot * squares;
    }
    return slots;
  }();

  // What PositionCore asks.
  friend PositionCore;
  void spread_traits(Piece piece, Square square, int change);
  static Castling castling(Color color, Wing wing) { return D.castling(color, wing); }
  static std::uint8_t rights_lost(Square square);
  Kind power_after(Move move) const { return D.fairy_pieces ? power_handed_over(move) : power(~state_.side); }
  bool can_capture_en_passant(Square from, Square to) const;
  void finish_move();

  KingThreats find_king_threats() const;
  bool keeps_king_safe(Move move) const;
  Square attacker_of(Square target, Color enemy, Kind enemy_power, Change change) const;

  /// Over-protection and lack of material both need a side without pawns.
  Status status_if_drawable() const;
  bool is_over_protected(Color color) const;
  bool lacks_mating_material() const;

  ByColor<BySquare<std::uint8_t>> angels_near_;
  Kinds promotions_;
  Kind best_promotion_ = Kind::queen;
  bool over_protection_ = false;
};

}  // namespace gambeta::bulldog
