#include "variants/bulldog/position.hpp"

namespace gambeta::bulldog {
namespace {

/// The castling rights that end when a move starts or ends on each square.
template <const Description& D>
constexpr BySquare<std::uint8_t> rights_lost_at = [] {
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
Position<D>::Position(const Setup& setup, const OptionValues& rules) : PositionCore(D.files, D.ranks) {
  const std::string allowed = D.fairy_pieces ? rules.at("Promotions") : "QRBN";
  // From the least to the most promising, so that the best is the last one found.
  for (const Kind kind : {Kind::bishop, Kind::knight, Kind::guard, Kind::angel, Kind::joker, Kind::rook, Kind::queen}) {
    if (allowed.find(letter_of(kind)) == std::string::npos) continue;
    promotions_.insert(kind);
    best_promotion_ = kind;
  }
  over_protection_ = D.fairy_pieces && rules.at("OverProtection") == "true";
  set_up(*this, setup);
}

template <const Description& D>
Position<D>::Position(const Setup& setup, const Position& same_rules)
    : PositionCore(D.files, D.ranks),
      promotions_(same_rules.promotions_),
      best_promotion_(same_rules.best_promotion_),
      over_protection_(same_rules.over_protection_) {
  set_up(*this, setup);
}

template <const Description& D>
void Position<D>::make(Move move, Undo& undo) {
  PositionCore::make(*this, move, undo);
}

template <const Description& D>
void Position<D>::unmake(Move move, const Undo& undo) {
  PositionCore::unmake(*this, move, undo);
}

template <const Description& D>
void Position<D>::make_pass(Undo& undo) {
  PositionCore::make_pass(*this, undo);
}

template <const Description& D>
void Position<D>::rearrange(std::span<const Move> shifts, Color side, ByColor<Kind> power) {
  PositionCore::rearrange(*this, shifts, side, power);
}

template <const Description& D>
inline void Position<D>::spread_traits(Piece piece, Square square, int change) {
  if (D.fairy_pieces && kind_of(piece) == Kind::angel) {
    for (const int step : direction_step) angels_near_[color_of(piece)][square + step] += change;
  }
}

template <const Description& D>
inline std::uint8_t Position<D>::rights_lost(Square square) {
  return rights_lost_at<D>[square];
}

template <const Description& D>
inline bool Position<D>::can_capture_en_passant(Square from, Square to) const {
  const Color us = state_.side;
  return acting_piece(us, from, power(us)) == make_piece(us, Kind::pawn) && !is_shielded(~us, state_.en_passant.pawn) &&
         exposer_after({from, to, en_passant_detail}) == Square::none;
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
  state_.key = key_of_men_and_rights();
  if constexpr (D.fairy_pieces) {
    for (const Color color : both_colors)
      state_.key ^= count(color, Kind::joker) != 0 ? power_key(color, power(color)) : 0;
  }
  const KingThreats threats = find_king_threats();
  state_.threats = threats;
  state_.in_check =
      (threats.attacker != Square::none || threats.joker_powers.contains(power(~us))) && !is_covered(us, king(us));
}

template <const Description& D>
bool Position<D>::is_consistent() const {
  const Position fresh(setup_from_cells(), *this);
  return agrees_with(fresh) && angels_near_ == fresh.angels_near_ &&
         state_.in_check == (exposer(state_.side) != Square::none);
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
