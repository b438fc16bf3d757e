#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "variants/board/game.hpp"
#include "variants/bulldog/description.hpp"
#include "variants/bulldog/reach.hpp"
#include "variants/royal/army.hpp"
#include "variants/royal/mailbox.hpp"

namespace gambeta::bulldog {

template <const Description& D>
class Evaluator;

inline constexpr int fifty_move_plies = 100;

/// One position of Bulldog or chess. variants/board/game.hpp documents the members that every game has.
template <const Description& D>
class Position {
  /// What bears on the king of the side to move, shielded or not.
  struct KingThreats {
    Square attacker = Square::none;  ///< One that is no joker.
    std::uint8_t pinned_lines = 0;   ///< Directions from the king in which one piece stands before a slider or joker.
    Kinds joker_powers;              ///< The powers with which an enemy joker would attack it.

    bool any() const { return attacker != Square::none || pinned_lines != 0 || !joker_powers.empty(); }
    bool operator==(const KingThreats&) const = default;
  };

  /// What `unmake` copies back rather than works out.
  struct State {
    Key key = 0;
    Key pawn_key = 0;
    Key officer_key = 0;
    int clock = 0;
    int reversible_plies = 0;
    int ply = 0;  ///< From White's first move.
    KingThreats threats;
    ByColor<Kind> power;
    EnPassant en_passant;
    std::uint8_t castling_rights = 0;
    Color side = Color::white;
    bool in_check = false;
  };

 public:
  using Evaluator = bulldog::Evaluator<D>;
  using Notation = royal::Notation<Position>;

  struct Undo {
    State state;
    Gaps gaps_at_origin;
    Piece captured;
    std::uint8_t captured_slot;
    std::uint8_t pawn_slot;
  };

  /// An angel in the middle has the most moves: a queen's and eight leaps.
  static constexpr int max_moves = max_pieces_a_side * (4 * (max_files - 1) + 8);
  static constexpr bool turns_alternate = true;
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
  /// All of it but the pieces.
  Setup setup() const {
    return {{}, state_.side, state_.castling_rights, state_.en_passant, state_.power, state_.clock, move_number()};
  }
  std::vector<Kind> promotion_choices(Color color) const;
  static bool is_transparent(Square /*square*/, Square /*from*/) { return false; }
  const Mailbox& board() const { return board_; }
  const Army& army(Color color) const { return armies_[color]; }
  Square king(Color color) const { return armies_[color].officers[0]; }
  int count(Color color, Kind kind) const { return counts_[make_piece(color, kind)]; }
  Kind power(Color color) const { return state_.power[color]; }
  Kinds promotions() const { return promotions_; }
  bool has_castling_right(Color color, Wing wing) const {
    return (state_.castling_rights & castling_right(color, wing)) != 0;
  }
  /// Only the squares on which a capture is legal.
  const EnPassant& en_passant() const { return state_.en_passant; }
  int clock() const { return state_.clock; }
  Color side_to_move() const { return state_.side; }
  int move_number() const { return state_.ply / 2 + 1; }
  Key key() const { return state_.key; }
  Key pawn_key() const { return state_.pawn_key; }
  Key material_key() const { return material_key_; }
  static int draw_plies() { return fifty_move_plies; }
  static int occurrences_to_draw() { return 3; }
  int reversible_plies() const { return state_.reversible_plies; }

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
  void unmake_pass(const Undo& undo) { state_ = undo.state; }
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
  Move* generate(Stage stage, Move* out) const;
  bool is_pseudo_legal(Move move) const;
  bool is_forcing(Move move) const {
    if (promotion_of(move) != Kind::none) return promotion_of(move) == best_promotion_;
    return !board_.is_empty(move.to()) || is_en_passant(move);
  }

  // legality.cpp. An exposer is an enemy piece that exposes the king; Square::none means that the king is safe.
  bool under_threat() const { return state_.in_check; }
  bool is_legal(Move move) const {
    if (!state_.threats.any() && move.from() != king(state_.side) && !is_en_passant(move)) return true;
    return keeps_king_safe(move);
  }
  Square exposer(Color color) const;
  /// After a pseudo-legal move, or after the king alone is put on any empty square.
  Square exposer_after(Move move) const;

  // endings.cpp
  Status status() const {
    const bool may_be_drawn = state_.clock >= fifty_move_plies || count(Color::white, Kind::pawn) == 0 ||
                              count(Color::black, Kind::pawn) == 0;
    return may_be_drawn ? status_if_drawable() : undecided_status();
  }
  Status status_without_moves() const;
  static Status status_on_repetition() { return {Result::draw, "repetition"}; }

  // exchange.cpp
  bool see_ge(Move move, int threshold) const;

  // hints.hpp
  static Move winning_move() { return {}; }
  static bool may_parry(Move /*move*/) { return true; }
  static int reluctance(Move /*move*/) { return 0; }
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

  SquareList& list_of(Piece piece) { return armies_[color_of(piece)].list_of(kind_of(piece)); }
  void set_up(const Setup& setup);
  void toggle_key(Piece piece, Square square);
  void count_piece(Piece piece, Square square, int change);
  void relist(Piece piece, Square from, Square to);
  void move_rook(Square from, Square to);
  void keep_legal_en_passant();
  void finish_move();
  Key full_key() const;

  KingThreats find_king_threats() const;
  bool keeps_king_safe(Move move) const;
  Square attacker_of(Square target, Color enemy, Kind enemy_power, Change change) const;

  Status undecided_status() const {
    return {Result::undecided, state_.in_check ? std::string_view("check") : std::string_view("playing")};
  }
  /// Over-protection and lack of material both need a side without pawns.
  Status status_if_drawable() const;
  bool is_over_protected(Color color) const;
  bool lacks_mating_material() const;

  Mailbox board_{D.files, D.ranks};
  State state_;
  ByColor<Army> armies_;
  BySquare<std::uint8_t> slots_;
  ByColor<BySquare<std::uint8_t>> angels_near_;
  ByPiece<std::uint8_t> counts_;
  Key material_key_ = 0;
  Kinds promotions_;
  Kind best_promotion_ = Kind::queen;
  bool over_protection_ = false;
};

}  // namespace gambeta::bulldog
