#pragma once

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <span>
#include <utility>

#include "variants/board/status.hpp"
#include "variants/royal/army.hpp"
#include "variants/royal/zobrist.hpp"

namespace gambeta::royal {

/// The men, the rights and the keys of a position, and their upkeep as moves are made. A family derives from it, and
/// passes itself as `game` for what its own rules decide:
///   spread_traits(piece, square, change)  notes what a piece does to the squares around it, as it comes or goes;
///   castling(color, wing), rights_lost(square), power_after(move), can_capture_en_passant(from, to);
///   finish_move()  sets the key, `threats` and `in_check`.
template <class KingThreats>
class PositionCore {
 protected:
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
  struct Undo {
    State state;
    Gaps gaps_at_origin;
    Piece captured;
    std::uint8_t captured_slot;
    std::uint8_t pawn_slot;
  };

  static constexpr bool turns_alternate = true;

  /// All of it but the pieces.
  Setup setup() const {
    return {{}, state_.side, state_.castling_rights, state_.en_passant, state_.power, state_.clock, move_number()};
  }
  const Mailbox& board() const { return board_; }
  const Army& army(Color color) const { return armies_[color]; }
  Square king(Color color) const { return armies_[color].officers[0]; }
  int count(Color color, Kind kind) const { return counts_[make_piece(color, kind)]; }
  Kind power(Color color) const { return state_.power[color]; }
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
  std::array<Key, 2> feature_keys() const { return {state_.pawn_key, state_.officer_key}; }
  int reversible_plies() const { return state_.reversible_plies; }
  bool under_threat() const { return state_.in_check; }
  void unmake_pass(const Undo& undo) { state_ = undo.state; }

  static Status status_on_repetition() { return {Result::draw, "repetition"}; }
  static Move winning_move() { return {}; }
  static bool may_parry(Move /*move*/) { return true; }
  static int reluctance(Move /*move*/) { return 0; }
  static int discounted(int evaluation) { return evaluation; }

 protected:
  PositionCore(int files, int ranks) : board_(files, ranks) {}

  template <class Game>
  void set_up(Game& game, const Setup& setup) {
    for (const bool kings : {true, false}) {
      for (const auto& [square, piece] : setup.pieces) {
        if ((kind_of(piece) == Kind::king) != kings) continue;
        board_.drop(square, piece);
        list_of(piece).add(square, slots_);
        count_piece(game, piece, square, 1);
        toggle_key(piece, square);
      }
    }
    state_.side = setup.side;
    state_.castling_rights = setup.castling_rights;
    state_.power = setup.power;
    state_.clock = setup.clock;
    state_.ply = 2 * (setup.move_number - 1) + static_cast<int>(setup.side);
    state_.en_passant = setup.en_passant;
    keep_legal_en_passant(game);
    game.finish_move();
  }

  template <class Game>
  [[gnu::always_inline]] void make(Game& game, Move move, Undo& undo) {
    const Color us = state_.side;
    const Square from = move.from();
    const Square to = move.to();
    const bool pawn_moves = kind_of(board_[from]) == Kind::pawn;
    const Square victim = is_en_passant(move) ? state_.en_passant.pawn : to;

    undo.state = state_;
    undo.captured = is_castling(move) ? Piece::none : board_[victim];
    state_.power[~us] = game.power_after(move);
    state_.castling_rights &= ~(game.rights_lost(from) | game.rights_lost(to));
    const bool irreversible = pawn_moves || undo.captured != Piece::none;
    state_.clock = irreversible ? 0 : state_.clock + 1;
    state_.reversible_plies = irreversible ? 0 : state_.reversible_plies + 1;
    state_.side = ~us;
    ++state_.ply;
    state_.en_passant = {};

    if (is_castling(move)) [[unlikely]] {
      const Castling way = game.castling(us, wing_of(move));
      shift(game, std::array{Move(from, to), Move(way.rook_from, way.rook_to)});
    } else {
      move_man(game, move, victim, undo);
    }
    if (pawn_moves && std::abs(to - from) >= 2 * rank_stride && promotion_of(move) == Kind::none) {
      const Square second = from + 2 * forward(us);
      state_.en_passant = {to, {from + forward(us), second == to ? Square::none : second}};
      keep_legal_en_passant(game);
    }
    game.finish_move();
    // A fault stays in the position, so a sample finds it.
    assert(state_.key % 32 != 0 || game.is_consistent());
  }

  template <class Game>
  [[gnu::always_inline]] void unmake(Game& game, Move move, const Undo& undo) {
    if (is_castling(move)) [[unlikely]] {
      const Castling way = game.castling(undo.state.side, wing_of(move));
      shift(game, std::array{Move(move.to(), move.from()), Move(way.rook_to, way.rook_from)});
    } else {
      return_man(game, move, undo);
    }
    state_ = undo.state;
  }

  /// A pass leaves the opponent's power as it was, under which the passer is known not to be in check.
  template <class Game>
  void make_pass(Game& game, Undo& undo) {
    undo.state = state_;
    state_.side = ~state_.side;
    state_.en_passant = {};
    state_.reversible_plies = 0;
    game.finish_move();
  }

  template <class Game>
  void rearrange(Game& game, std::span<const Move> shifts, Color side, ByColor<Kind> power) {
    shift(game, shifts);
    state_.side = side;
    state_.power = power;
    game.finish_move();
  }

  /// The king is not in check, and is safe on each square that it crosses.
  template <class Game>
  bool may_cross(const Game& game, Move castling) const {
    const int step = wing_of(castling) == Wing::kingside ? 1 : -1;
    for (Square crossed = castling.from() + step; crossed != castling.to(); crossed += step) {
      if (game.exposer_after({castling.from(), crossed}) != Square::none) return false;
    }
    return !state_.in_check;
  }

  /// The key without the powers.
  Key key_of_men_and_rights() const {
    return state_.pawn_key ^ state_.officer_key ^ rights_key(state_.side, state_.castling_rights, state_.en_passant);
  }

  Status undecided_status() const {
    return {Result::undecided, state_.in_check ? std::string_view("check") : std::string_view("playing")};
  }

  /// The set-up with the pieces that the cells hold.
  Setup setup_from_cells() const {
    Setup found = setup();
    for (int cell = first_cell; cell < mailbox_cells; ++cell) {
      const auto square = static_cast<Square>(cell);
      if (kind_of(board_[square]) != Kind::none) found.pieces.emplace_back(square, board_[square]);
    }
    return found;
  }

  /// Whether everything here agrees with a position that was set up afresh from its cells.
  bool agrees_with(const PositionCore& fresh) const {
    const auto is_listed = [&](Square square) {
      const SquareList& list = army(color_of(board_[square])).list_of(kind_of(board_[square]));
      return slots_[square] < list.size() && list[slots_[square]] == square;
    };
    for (const Color color : both_colors) {
      for (const auto list : {&Army::pawns, &Army::officers}) {
        const SquareList& men = fresh.army(color).*list;
        if (men.size() != (army(color).*list).size() || !std::all_of(men.begin(), men.end(), is_listed)) return false;
      }
      if (king(color) != fresh.king(color)) return false;
    }
    return key() == fresh.key() && pawn_key() == fresh.pawn_key() && material_key_ == fresh.material_key_ &&
           counts_ == fresh.counts_ && state_.threats == fresh.state_.threats && board_.is_consistent();
  }

  Mailbox board_;
  State state_;

 private:
  SquareList& list_of(Piece piece) { return armies_[color_of(piece)].list_of(kind_of(piece)); }

  void toggle_key(Piece piece, Square square) {
    (kind_of(piece) == Kind::pawn ? state_.pawn_key : state_.officer_key) ^= piece_key(piece, square);
  }

  template <class Game>
  void count_piece(Game& game, Piece piece, Square square, int change) {
    counts_[piece] += change;
    material_key_ += change * material_keys[static_cast<int>(piece)];
    game.spread_traits(piece, square, change);
  }

  template <class Game>
  void relist(Game& game, Piece piece, Square from, Square to, int slot) {
    list_of(piece).set(slot, to, slots_);
    game.spread_traits(piece, from, -1);
    game.spread_traits(piece, to, 1);
  }

  /// Moves up to four men at once, so that one may land where another stood.
  template <class Game>
  void shift(Game& game, std::span<const Move> shifts) {
    std::array<std::pair<Piece, int>, 4> lifted;
    for (std::size_t index = 0; index < shifts.size(); ++index) {
      lifted[index] = {board_[shifts[index].from()], slots_[shifts[index].from()]};
      board_.lift(shifts[index].from());
    }
    for (std::size_t index = 0; index < shifts.size(); ++index) {
      const auto [piece, slot] = lifted[index];
      board_.drop(shifts[index].to(), piece);
      relist(game, piece, shifts[index].from(), shifts[index].to(), slot);
      toggle_key(piece, shifts[index].from());
      toggle_key(piece, shifts[index].to());
    }
  }

  template <class Game>
  [[gnu::always_inline]] void move_man(Game& game, Move move, Square victim, Undo& undo) {
    const Square from = move.from();
    const Square to = move.to();
    const Piece mover = board_[from];
    if (undo.captured != Piece::none) {
      undo.captured_slot = slots_[victim];
      list_of(undo.captured).remove(undo.captured_slot, slots_);
      count_piece(game, undo.captured, victim, -1);
      toggle_key(undo.captured, victim);
      if (victim != to) board_.lift(victim);
    }

    Piece placed = mover;
    if (promotion_of(move) == Kind::none) [[likely]] {
      relist(game, mover, from, to, slots_[from]);
    } else {
      placed = make_piece(color_of(mover), promotion_of(move));
      undo.pawn_slot = slots_[from];
      list_of(mover).remove(undo.pawn_slot, slots_);
      list_of(placed).add(to, slots_);
      count_piece(game, mover, from, -1);
      count_piece(game, placed, to, 1);
    }
    toggle_key(mover, from);
    toggle_key(placed, to);

    undo.gaps_at_origin = board_.gaps(from);
    board_.lift(from);
    if (board_.is_empty(to)) {
      board_.drop(to, placed);
    } else {
      board_.replace(to, placed);
    }
  }

  template <class Game>
  [[gnu::always_inline]] void return_man(Game& game, Move move, const Undo& undo) {
    const Square from = move.from();
    const Square to = move.to();
    Piece mover = board_[to];
    if (promotion_of(move) == Kind::none) [[likely]] {
      relist(game, mover, to, from, slots_[to]);
    } else {
      count_piece(game, mover, to, -1);
      list_of(mover).remove(slots_[to], slots_);
      mover = make_piece(undo.state.side, Kind::pawn);
      count_piece(game, mover, from, 1);
      list_of(mover).restore(undo.pawn_slot, from, slots_);
    }

    const Square victim = is_en_passant(move) ? undo.state.en_passant.pawn : to;
    if (undo.captured == Piece::none || victim != to) {
      board_.lift(to);
    } else {
      board_.replace(to, undo.captured);
    }
    board_.put_back(from, mover, undo.gaps_at_origin);

    if (undo.captured != Piece::none) {
      if (victim != to) board_.drop(victim, undo.captured);
      list_of(undo.captured).restore(undo.captured_slot, victim, slots_);
      count_piece(game, undo.captured, victim, 1);
    }
  }

  template <class Game>
  void keep_legal_en_passant(const Game& game) {
    for (Square& to : state_.en_passant.squares) {
      if (to == Square::none) continue;
      const Square behind = to - forward(state_.side);
      if (!board_.is_empty(to) ||
          !(game.can_capture_en_passant(behind - 1, to) || game.can_capture_en_passant(behind + 1, to)))
        to = Square::none;
    }
    if (state_.en_passant.squares == std::array<Square, 2>{}) state_.en_passant.pawn = Square::none;
  }

  ByColor<Army> armies_;
  BySquare<std::uint8_t> slots_;
  ByPiece<std::uint8_t> counts_;
  Key material_key_ = 0;
};

}  // namespace gambeta::royal
