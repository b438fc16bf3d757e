#include "variants/defined/position.hpp"

namespace gambeta::defined {

Position::Position(const Setup& setup, const Ruleset& rules) : PositionCore(rules.files, rules.ranks), rules_(&rules) {
  set_up(*this, setup);
}

void Position::make(Move move, Undo& undo) { PositionCore::make(*this, move, undo); }

void Position::unmake(Move move, const Undo& undo) { PositionCore::unmake(*this, move, undo); }

void Position::make_pass(Undo& undo) { PositionCore::make_pass(*this, undo); }

void Position::rearrange(std::span<const Move> shifts, Color side, ByColor<Kind> power) {
  PositionCore::rearrange(*this, shifts, side, power);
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

inline bool Position::can_capture_en_passant(Square from, Square to) const {
  const Color us = state_.side;
  if (!acts_as_pawn(us, from) || is_shielded(~us, state_.en_passant.pawn)) return false;
  const auto is_safe = [&](Kind promotion) {
    const auto detail = static_cast<std::uint8_t>(en_passant_detail | static_cast<unsigned>(promotion));
    return exposer_after({from, to, detail}) == Square::none;
  };
  const bool promotes = kind_of(board_[from]) == Kind::pawn && rules_->promotion_region[us][to];
  return promotes ? std::ranges::any_of(rules_->promotions[us], is_safe) : is_safe(Kind::none);
}

inline void Position::finish_move() {
  const Color us = state_.side;
  state_.key = key_of_men_and_rights();
  for (const Color color : both_colors) state_.key ^= has_imitator(color) ? power_key(color, power(color)) : 0;
  state_.threats = find_king_threats();
  state_.in_check = state_.threats.attacked && !is_shielded(us, king(us));
}

bool Position::is_consistent() const {
  const Position fresh(setup_from_cells(), *rules_);
  return agrees_with(fresh) && shields_near_ == fresh.shields_near_ && openers_near_ == fresh.openers_near_ &&
         state_.in_check == (exposer(state_.side) != Square::none);
}

}  // namespace gambeta::defined
