#pragma once

#include <algorithm>

#include "variants/board/game.hpp"
#include "variants/defined/ruleset.hpp"
#include "variants/defined/sight.hpp"
#include "variants/royal/position_core.hpp"

// The family whose games come from a file.
namespace gambeta::defined {

class Evaluator;

/// What bears on the king of the side to move, shielded or not.
struct KingThreats {
  bool attacked = false;
  /// A hopper, a lame leaper, an imitator or the like lines up with it, so that any move might expose it.
  bool unusual = false;
  std::uint8_t pinned_lines = 0;  ///< Directions from the king in which one piece stands before a slider.

  bool any() const { return attacked || unusual || pinned_lines != 0; }
  bool operator==(const KingThreats&) const = default;
};

/// One position of any defined game. variants/board/game.hpp documents the members that every game has.
class Position : public PositionCore<KingThreats> {
 public:
  using Evaluator = defined::Evaluator;
  using Notation = royal::Notation<Position>;

  /// An officer has at most a move to each other square, and a pawn seven moves with each promotion.
  static constexpr int most_moves_a_piece = max_files * max_ranks;
  static constexpr int max_moves = max_pieces_a_side * most_moves_a_piece;
  static constexpr SearchStyle style{};
  static constexpr int squares = max_files * max_ranks;
  /// Kinds beyond this many share their histories with earlier ones, which keeps the tables small.
  static constexpr int history_kinds = 9;
  static constexpr int move_slots = 2 * history_kinds * squares;
  static constexpr int history_slots = 2 * squares * squares;

  /// En passant squares on which no capture is legal are dropped. The position may be used only if no legal move takes
  /// the waiting side's king. The ruleset must outlive it.
  Position(const Setup& setup, const Ruleset& rules);
  Position(const Setup& setup, const Position& same_rules) : Position(setup, *same_rules.rules_) {}

  // The board.
  const Ruleset& rules() const { return *rules_; }
  const Conventions& conventions() const { return *rules_; }
  std::vector<Kind> promotion_choices(Color color) const { return rules_->promotions[color]; }
  const Castling& castling(Color color, Wing wing) const { return *rules_->castling(color, wing); }
  int draw_plies() const { return rules_->draw_plies; }
  int occurrences_to_draw() const { return rules_->draw_occurrences; }

  /// Whether a piece of this side and kind could not be captured on the square.
  bool would_be_shielded(Color color, Square square, Kind kind) const {
    return shields_near_[color][square] != 0 && !rules_->shields.contains(kind);
  }
  bool is_shielded(Color color, Square square) const {
    return would_be_shielded(color, square, kind_of(board_[square]));
  }
  /// Whether what stands on the square is transparent to this side's pieces, other than the one that makes it so.
  bool is_opened(Color color, Square square) const { return openers_near_[color][square] != 0; }
  const Movement& movement_from(Square square) const {
    return rules_->movement(board_[square], power(color_of(board_[square])));
  }
  Sight sight_from(Square square) const { return sight_on(board_.cells(), square); }
  bool is_transparent(Square square, Square from) const { return sight_from(from).is_transparent(square); }
  bool has_imitator(Color color) const {
    const auto is_on_board = [&](Kind kind) { return rules_->imitators.contains(kind) && count(color, kind) != 0; };
    return !rules_->imitators.empty() && std::ranges::any_of(rules_->kinds, is_on_board);
  }
  /// A real pawn, or an imitator with a pawn's power.
  bool acts_as_pawn(Color color, Square square) const {
    const Kind kind = kind_of(board_[square]);
    return belongs_to(board_[square], color) && (rules_->imitators.contains(kind) ? power(color) : kind) == Kind::pawn;
  }

  // position.cpp
  void make(Move move, Undo& undo);
  void unmake(Move move, const Undo& undo);
  void make_pass(Undo& undo);
  /// Moves men to empty or just vacated squares, and hands the turn to `side`. For endgame tables.
  void rearrange(std::span<const Move> shifts, Color side, ByColor<Kind> power);
  bool is_consistent() const;
  /// The power that a move gives the opponent.
  Kind power_handed_over(Move move) const {
    const Kind promotion = promotion_of(move);
    if (promotion != Kind::none) return rules_->imitators.contains(promotion) ? Kind::pawn : promotion;
    const Kind kind = kind_of(board_[move.from()]);
    return rules_->imitators.contains(kind) ? state_.power[state_.side] : kind;
  }

  // generation.cpp. A pseudo-legal move is legal unless it exposes the king, or castles out of or through check.
  Move* generate_legal(Move* out) const;
  Move* generate(Stage stage, Move* out) const;
  bool is_pseudo_legal(Move move) const;
  bool is_forcing(Move move) const {
    if (promotion_of(move) != Kind::none) return promotion_of(move) == rules_->best_promotion[state_.side];
    return belongs_to(board_[move.to()], ~state_.side) || is_en_passant(move);
  }

  // legality.cpp. An exposer is an enemy piece that exposes the king; Square::none means that the king is safe.
  bool is_legal(Move move) const {
    if (!state_.threats.any() && move.from() != king(state_.side) && !is_en_passant(move)) return true;
    return keeps_king_safe(move);
  }
  Square exposer(Color color) const;
  /// After a pseudo-legal move, or after the king alone takes the place of whatever is on a square.
  Square exposer_after(Move move) const;

  // endings.cpp
  Status status() const {
    const bool may_be_drawn = (rules_->draw_plies != 0 && state_.clock >= rules_->draw_plies) ||
                              count(Color::white, Kind::pawn) + count(Color::black, Kind::pawn) == 0;
    return may_be_drawn ? status_if_drawable() : undecided_status();
  }
  Status status_without_moves() const;

  // exchange.cpp
  bool see_ge(Move move, int threshold) const;

  // hints.hpp
  bool may_threaten(Move move) const;
  bool may_pass() const;
  Key table_key() const;
  Key likely_key_after(Move move) const;
  bool list_inputs(network::Cells& cells) const;
  int gain(Move move) const;
  int quiet_hint(Move move) const;
  int move_slot(Move move) const;
  int history_slot(Move move) const;

 private:
  /// For the piece on `square` of these cells, if `lost_opener` no longer opens lines.
  Sight sight_on(const BySquare<Piece>& cells, Square square, Square lost_opener = Square::none) const {
    const bool opens = rules_->openers.contains(kind_of(cells[square]));
    return {cells, openers_near_[color_of(cells[square])], opens ? square : Square::none, lost_opener};
  }
  // What PositionCore asks.
  friend PositionCore;
  void spread_traits(Piece piece, Square square, int change);
  std::uint8_t rights_lost(Square square) const { return rules_->rights_lost[square]; }
  Kind power_after(Move move) const {
    return rules_->imitators.empty() ? power(~state_.side) : power_handed_over(move);
  }
  bool can_capture_en_passant(Square from, Square to) const;
  void finish_move();

  KingThreats find_king_threats() const;
  bool keeps_king_safe(Move move) const;
  Square attacker_of(const BySquare<Piece>& cells, Square target, Color enemy, Kind power, Square lost_opener) const;

  Status status_if_drawable() const;
  bool lacks_mating_material() const;

  const Ruleset* rules_;
  /// For each square, the side's shields next to it, and its line openers on or next to it.
  ByColor<BySquare<std::uint8_t>> shields_near_;
  ByColor<BySquare<std::uint8_t>> openers_near_;
};

}  // namespace gambeta::defined
