#include "variants/defined/position.hpp"

#include <cassert>
#include <cstdlib>

#include "variants/royal/zobrist.hpp"

namespace gambeta::defined {

Position::Position(const Setup& setup, const Ruleset& rules) : board_(rules.files, rules.ranks), rules_(&rules) {
  for (const bool kings : {true, false}) {
    for (const auto& [square, piece] : setup.pieces) {
      if ((kind_of(piece) == Kind::king) != kings) continue;
      board_.drop(square, piece);
      list_of(piece).add(square, slots_);
      ++counts_[piece];
      spread_traits(piece, square, 1);
      toggle_key(piece, square);
    }
  }
  state_.side = setup.side;
  state_.castling_rights = setup.castling_rights;
  state_.power = setup.power;
  state_.clock = setup.clock;
  state_.ply = 2 * (setup.move_number - 1) + static_cast<int>(setup.side);
  state_.en_passant = setup.en_passant;
  keep_legal_en_passant();
  finish_move();
}

inline void Position::toggle_key(Piece piece, Square square) {
  (kind_of(piece) == Kind::pawn ? state_.pawn_key : state_.officer_key) ^= piece_key(piece, square);
}

inline void Position::spread_traits(Piece piece, Square square, int change) {
  if (rules_->shields.contains(kind_of(piece))) [[unlikely]] {
    for (const int step : direction_step) shields_near_[color_of(piece)][square + step] += change;
  }
  if (rules_->openers.contains(kind_of(piece))) [[unlikely]] {
    openers_near_[color_of(piece)][square] += change;
    for (const int step : direction_step) openers_near_[color_of(piece)][square + step] += change;
  }
}

inline void Position::relist(Piece piece, Square from, Square to) {
  list_of(piece).set(slots_[from], to, slots_);
  spread_traits(piece, from, -1);
  spread_traits(piece, to, 1);
}

void Position::shift(std::span<const Move> shifts) {
  shift_men(shifts, board_, slots_, [this](Piece piece, Square from, Square to, int slot) {
    list_of(piece).set(slot, to, slots_);
    spread_traits(piece, from, -1);
    spread_traits(piece, to, 1);
    toggle_key(piece, from);
    toggle_key(piece, to);
  });
}

void Position::rearrange(std::span<const Move> shifts, Color side, ByColor<Kind> power) {
  shift(shifts);
  state_.side = side;
  state_.power = power;
  finish_move();
}

void Position::make(Move move, Undo& undo) {
  const Color us = state_.side;
  const Square from = move.from();
  const Square to = move.to();
  const Piece mover = board_[from];
  const Square victim = is_en_passant(move) ? state_.en_passant.pawn : to;

  undo.state = state_;
  undo.captured = is_castling(move) ? Piece::none : board_[victim];
  if (!rules_->imitators.empty()) state_.power[~us] = power_handed_over(move);
  state_.castling_rights &= ~(rules_->rights_lost[from] | rules_->rights_lost[to]);
  const bool irreversible = kind_of(mover) == Kind::pawn || undo.captured != Piece::none;
  state_.clock = irreversible ? 0 : state_.clock + 1;
  state_.reversible_plies = irreversible ? 0 : state_.reversible_plies + 1;
  state_.side = ~us;
  ++state_.ply;
  state_.en_passant = {};
  if (is_castling(move)) [[unlikely]] {
    const Castling& way = castling(us, wing_of(move));
    shift(std::array{Move(from, to), Move(way.rook_from, way.rook_to)});
    return finish_move();
  }

  if (undo.captured != Piece::none) {
    undo.captured_slot = slots_[victim];
    list_of(undo.captured).remove(undo.captured_slot, slots_);
    --counts_[undo.captured];
    spread_traits(undo.captured, victim, -1);
    toggle_key(undo.captured, victim);
    if (victim != to) board_.lift(victim);
  }

  Piece placed = mover;
  if (promotion_of(move) == Kind::none) [[likely]] {
    relist(mover, from, to);
  } else {
    placed = make_piece(us, promotion_of(move));
    undo.pawn_slot = slots_[from];
    armies_[us].pawns.remove(undo.pawn_slot, slots_);
    armies_[us].officers.add(to, slots_);
    --counts_[mover];
    ++counts_[placed];
    spread_traits(mover, from, -1);
    spread_traits(placed, to, 1);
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
  if (kind_of(placed) == Kind::pawn && std::abs(to - from) >= 2 * rank_stride) note_long_step(from, to);
  finish_move();
  assert(is_consistent());
}

void Position::unmake(Move move, const Undo& undo) {
  const Color us = undo.state.side;
  const Square from = move.from();
  const Square to = move.to();
  if (is_castling(move)) [[unlikely]] {
    const Castling& way = castling(us, wing_of(move));
    shift(std::array{Move(to, from), Move(way.rook_to, way.rook_from)});
    state_ = undo.state;
    return;
  }
  state_ = undo.state;

  Piece mover = board_[to];
  if (promotion_of(move) == Kind::none) [[likely]] {
    relist(mover, to, from);
  } else {
    --counts_[mover];
    spread_traits(mover, to, -1);
    mover = make_piece(us, Kind::pawn);
    ++counts_[mover];
    spread_traits(mover, from, 1);
    armies_[us].officers.remove(slots_[to], slots_);
    armies_[us].pawns.restore(undo.pawn_slot, from, slots_);
  }

  const Square victim = is_en_passant(move) ? state_.en_passant.pawn : to;
  if (undo.captured == Piece::none || victim != to) {
    board_.lift(to);
  } else {
    board_.replace(to, undo.captured);
  }
  board_.put_back(from, mover, undo.gaps_at_origin);

  if (undo.captured != Piece::none) {
    if (victim != to) board_.drop(victim, undo.captured);
    list_of(undo.captured).restore(undo.captured_slot, victim, slots_);
    ++counts_[undo.captured];
    spread_traits(undo.captured, victim, 1);
  }
}

/// A pass leaves the opponent's power as it was, under which the passer is known not to be in check.
void Position::make_pass(Undo& undo) {
  undo.state = state_;
  state_.side = ~state_.side;
  state_.en_passant = {};
  state_.reversible_plies = 0;
  finish_move();
}

void Position::note_long_step(Square from, Square to) {
  const int step = forward(~state_.side);
  state_.en_passant = {to, {from + step, from + 2 * step == to ? Square::none : from + 2 * step}};
  keep_legal_en_passant();
}

void Position::keep_legal_en_passant() {
  const Color us = state_.side;
  const auto can_capture = [&](Square from, Square to) {
    if (!acts_as_pawn(us, from) || is_shielded(~us, state_.en_passant.pawn)) return false;
    const auto is_safe = [&](Kind promotion) {
      const auto detail = static_cast<std::uint8_t>(en_passant_detail | static_cast<unsigned>(promotion));
      return exposer_after({from, to, detail}) == Square::none;
    };
    const bool promotes = kind_of(board_[from]) == Kind::pawn && rules_->promotion_region[us][to];
    return promotes ? std::ranges::any_of(rules_->promotions[us], is_safe) : is_safe(Kind::none);
  };
  for (Square& to : state_.en_passant.squares) {
    if (to == Square::none) continue;
    const Square behind = to - forward(us);
    if (!board_.is_empty(to) || !(can_capture(behind - 1, to) || can_capture(behind + 1, to))) to = Square::none;
  }
  if (state_.en_passant.squares == std::array<Square, 2>{}) state_.en_passant.pawn = Square::none;
}

inline Key Position::full_key() const {
  Key key = state_.pawn_key ^ state_.officer_key ^ rights_key(state_.side, state_.castling_rights, state_.en_passant);
  for (const Color color : both_colors) key ^= has_imitator(color) ? power_key(color, power(color)) : 0;
  return key;
}

inline void Position::finish_move() {
  const Color us = state_.side;
  state_.key = full_key();
  state_.threats = find_king_threats();
  state_.in_check = state_.threats.attacked && !is_shielded(us, king(us));
}

bool Position::is_consistent() const {
  Setup listed = setup();
  int unlisted = 0;
  for (int cell = 0; cell < mailbox_cells; ++cell) {
    const auto square = static_cast<Square>(cell);
    const Piece piece = board_[square];
    if (kind_of(piece) == Kind::none) continue;
    const SquareList& list = army(color_of(piece)).list_of(kind_of(piece));
    if (slots_[square] >= list.size() || list[slots_[square]] != square) return false;
    listed.pieces.emplace_back(square, piece);
    ++unlisted;
  }
  const Position fresh(listed, *rules_);
  for (const Color color : both_colors) {
    unlisted -= army(color).pawns.size() + army(color).officers.size();
    if (king(color) != fresh.king(color)) return false;
  }
  return unlisted == 0 && key() == fresh.key() && pawn_key() == fresh.pawn_key() && counts_ == fresh.counts_ &&
         shields_near_ == fresh.shields_near_ && openers_near_ == fresh.openers_near_ && board_.is_consistent() &&
         state_.threats == fresh.state_.threats && state_.in_check == (exposer(state_.side) != Square::none);
}

}  // namespace gambeta::defined
