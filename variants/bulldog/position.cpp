#include "variants/bulldog/position.hpp"

#include <cassert>
#include <cstdlib>

#include "variants/royal/zobrist.hpp"

namespace gambeta::bulldog {
namespace {

constexpr auto material_keys = make_keys<piece_codes>(6);

/// The castling rights that end when a move starts or ends on each square.
template <const Description& D>
constexpr BySquare<std::uint8_t> rights_lost = [] {
  BySquare<std::uint8_t> lost;
  for (const Color color : both_colors) {
    for (const Wing wing : both_wings) {
      lost[D.castling(color, wing).king_from] |= castling_right(color, wing);
      lost[D.castling(color, wing).rook_from] |= castling_right(color, wing);
    }
  }
  return lost;
}();

}  // namespace

template <const Description& D>
Position<D>::Position(const Setup& setup, const OptionValues& rules) {
  const std::string allowed = D.fairy_pieces ? rules.at("Promotions") : "QRBN";
  // From the least to the most promising, so that the best is the last one found.
  for (const Kind kind : {Kind::bishop, Kind::knight, Kind::guard, Kind::angel, Kind::joker, Kind::rook, Kind::queen}) {
    if (allowed.find(letter_of(kind)) == std::string::npos) continue;
    promotions_.insert(kind);
    best_promotion_ = kind;
  }
  over_protection_ = D.fairy_pieces && rules.at("OverProtection") == "true";
  set_up(setup);
}

template <const Description& D>
Position<D>::Position(const Setup& setup, const Position& same_rules)
    : promotions_(same_rules.promotions_),
      best_promotion_(same_rules.best_promotion_),
      over_protection_(same_rules.over_protection_) {
  set_up(setup);
}

template <const Description& D>
void Position<D>::set_up(const Setup& setup) {
  auto pieces = setup.pieces;
  std::stable_partition(pieces.begin(), pieces.end(), [](auto placed) { return kind_of(placed.second) == Kind::king; });
  for (const auto& [square, piece] : pieces) {
    board_.drop(square, piece);
    list_of(piece).add(square, slots_);
    count_piece(piece, square, 1);
    toggle_key(piece, square);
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

template <const Description& D>
inline void Position<D>::toggle_key(Piece piece, Square square) {
  (kind_of(piece) == Kind::pawn ? state_.pawn_key : state_.officer_key) ^= piece_key(piece, square);
}

template <const Description& D>
inline void Position<D>::count_piece(Piece piece, Square square, int change) {
  counts_[piece] += change;
  material_key_ += change * material_keys[static_cast<int>(piece)];
  if (D.fairy_pieces && kind_of(piece) == Kind::angel) {
    for (const int step : direction_step) angels_near_[color_of(piece)][square + step] += change;
  }
}

template <const Description& D>
inline void Position<D>::relist(Piece piece, Square from, Square to) {
  list_of(piece).set(slots_[from], to, slots_);
  if (D.fairy_pieces && kind_of(piece) == Kind::angel) {
    count_piece(piece, from, -1);
    count_piece(piece, to, 1);
  }
}

template <const Description& D>
void Position<D>::move_rook(Square from, Square to) {
  const Piece rook = board_[from];
  board_.lift(from);
  board_.drop(to, rook);
  relist(rook, from, to);
  toggle_key(rook, from);
  toggle_key(rook, to);
}

template <const Description& D>
void Position<D>::make(Move move, Undo& undo) {
  const Color us = state_.side;
  const Square from = move.from();
  const Square to = move.to();
  const Piece mover = board_[from];
  const bool pawn_moves = kind_of(mover) == Kind::pawn;
  const Square victim = is_en_passant(move) ? state_.en_passant.pawn : to;

  undo.state = state_;
  undo.captured = board_[victim];
  if constexpr (D.fairy_pieces) state_.power[~us] = power_handed_over(move);
  state_.castling_rights &= ~(rights_lost<D>[from] | rights_lost<D>[to]);
  const bool irreversible = pawn_moves || undo.captured != Piece::none;
  state_.clock = irreversible ? 0 : state_.clock + 1;
  state_.reversible_plies = irreversible ? 0 : state_.reversible_plies + 1;

  if (undo.captured != Piece::none) {
    undo.captured_slot = slots_[victim];
    list_of(undo.captured).remove(undo.captured_slot, slots_);
    count_piece(undo.captured, victim, -1);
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
    count_piece(mover, from, -1);
    count_piece(placed, to, 1);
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
  if (is_castling(move)) [[unlikely]] {
    const Castling castling = D.castling(us, wing_of(move));
    move_rook(castling.rook_from, castling.rook_to);
  }

  state_.side = ~us;
  ++state_.ply;
  state_.en_passant = {};
  if (pawn_moves && std::abs(to - from) >= 2 * rank_stride) {
    const Square second = from + 2 * forward(us);
    state_.en_passant = {to, {from + forward(us), second == to ? Square::none : second}};
    keep_legal_en_passant();
  }
  finish_move();
  assert(is_consistent());
}

template <const Description& D>
void Position<D>::unmake(Move move, const Undo& undo) {
  const Color us = undo.state.side;
  const Square from = move.from();
  const Square to = move.to();
  if (is_castling(move)) [[unlikely]] {
    const Castling castling = D.castling(us, wing_of(move));
    move_rook(castling.rook_to, castling.rook_from);
  }
  state_ = undo.state;

  Piece mover = board_[to];
  if (promotion_of(move) == Kind::none) [[likely]] {
    relist(mover, to, from);
  } else {
    count_piece(mover, to, -1);
    mover = make_piece(us, Kind::pawn);
    count_piece(mover, from, 1);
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
    count_piece(undo.captured, victim, 1);
  }
}

template <const Description& D>
void Position<D>::rearrange(std::span<const Move> shifts, Color side, ByColor<Kind> power) {
  shift_men(shifts, board_, slots_, [this](Piece piece, Square from, Square to, int slot) {
    list_of(piece).set(slot, to, slots_);
    for (const auto& [square, change] : {std::pair(from, -1), std::pair(to, 1)}) {
      count_piece(piece, square, change);
      toggle_key(piece, square);
    }
  });
  state_.side = side;
  state_.power = power;
  finish_move();
}

/// A pass leaves the opponent's power as it was, under which the passer is known not to be in check.
template <const Description& D>
void Position<D>::make_pass(Undo& undo) {
  undo.state = state_;
  state_.side = ~state_.side;
  state_.en_passant = {};
  state_.reversible_plies = 0;
  finish_move();
}

template <const Description& D>
void Position<D>::keep_legal_en_passant() {
  const Color us = state_.side;
  const auto can_capture = [&](Square from, Square to) {
    return acting_piece(us, from, power(us)) == make_piece(us, Kind::pawn) &&
           !is_shielded(~us, state_.en_passant.pawn) && exposer_after({from, to, en_passant_detail}) == Square::none;
  };
  for (Square& to : state_.en_passant.squares) {
    if (to != Square::none && !can_capture(to - forward(us) - 1, to) && !can_capture(to - forward(us) + 1, to)) {
      to = Square::none;
    }
  }
  if (state_.en_passant.squares == std::array<Square, 2>{}) state_.en_passant.pawn = Square::none;
}

template <const Description& D>
inline Key Position<D>::full_key() const {
  Key key = state_.pawn_key ^ state_.officer_key ^ rights_key(state_.side, state_.castling_rights, state_.en_passant);
  if constexpr (D.fairy_pieces) {
    for (const Color color : both_colors) {
      key ^= count(color, Kind::joker) != 0 ? power_key(color, power(color)) : 0;
    }
  }
  return key;
}

template <const Description& D>
Key Position<D>::likely_key_after(Move move) const {
  const Color them = ~state_.side;
  const Piece mover = board_[move.from()];
  Key key = state_.key ^ black_to_move_key ^ piece_key(mover, move.from()) ^ piece_key(mover, move.to());
  if (!board_.is_empty(move.to())) key ^= piece_key(board_[move.to()], move.to());
  if (D.fairy_pieces && count(them, Kind::joker) != 0) {
    key ^= power_key(them, power(them)) ^ power_key(them, power_handed_over(move));
  }
  return key;
}

template <const Description& D>
inline void Position<D>::finish_move() {
  const Color us = state_.side;
  state_.key = full_key();
  const KingThreats threats = find_king_threats();
  state_.threats = threats;
  state_.in_check =
      (threats.attacker != Square::none || threats.joker_powers.contains(power(~us))) && !is_covered(us, king(us));
}

template <const Description& D>
bool Position<D>::is_consistent() const {
  Key pawn_key = 0;
  Key officer_key = 0;
  Key material_key = 0;
  ByPiece<std::uint8_t> counts;
  ByColor<BySquare<std::uint8_t>> angels_near;
  int unlisted = 0;
  for (int cell = 0; cell < mailbox_cells; ++cell) {
    const auto square = static_cast<Square>(cell);
    const Piece piece = board_[square];
    if (kind_of(piece) == Kind::none) continue;
    const bool is_pawn = kind_of(piece) == Kind::pawn;
    const SquareList& list = is_pawn ? army(color_of(piece)).pawns : army(color_of(piece)).officers;
    if (slots_[square] >= list.size() || list[slots_[square]] != square) return false;
    (is_pawn ? pawn_key : officer_key) ^= piece_key(piece, square);
    ++counts[piece];
    material_key += material_keys[static_cast<int>(piece)];
    ++unlisted;
    if (kind_of(piece) != Kind::angel) continue;
    for (const int step : direction_step) ++angels_near[color_of(piece)][square + step];
  }
  for (const Color color : both_colors) {
    unlisted -= army(color).pawns.size() + army(color).officers.size();
    if (board_[king(color)] != make_piece(color, Kind::king)) return false;
  }
  return unlisted == 0 && pawn_key == state_.pawn_key && officer_key == state_.officer_key && key() == full_key() &&
         material_key == material_key_ && counts == counts_ && angels_near == angels_near_ && board_.is_consistent() &&
         state_.threats == find_king_threats() && state_.in_check == (exposer(state_.side) != Square::none);
}

#define INSTANTIATE(D)                                                               \
  template Position<D>::Position(const Setup&, const OptionValues&);                 \
  template void Position<D>::make(Move, Undo&);                                      \
  template void Position<D>::unmake(Move, const Undo&);                              \
  template Position<D>::Position(const Setup&, const Position&);                     \
  template void Position<D>::rearrange(std::span<const Move>, Color, ByColor<Kind>); \
  template void Position<D>::make_pass(Undo&);                                       \
  template Key Position<D>::likely_key_after(Move) const;                            \
  template bool Position<D>::is_consistent() const;
GAMBETA_EACH_BULLDOG_GAME(INSTANTIATE)

}  // namespace gambeta::bulldog
