#include "variants/royal/position.hpp"

#include <cassert>
#include <limits>

#include "variants/royal/legality.hpp"
#include "variants/royal/zobrist.hpp"

namespace gambeta::royal {

EnPassant crossing_of(const Movement& movement, Square from, Square to) {
  const int offset = to - from;
  if ((movement.reach[offset] & reach::initial) == 0) return {};
  if (const Bearing line = bearing(offset); line.direction < directions) {
    return {to, static_cast<std::int8_t>(direction_step[line.direction]),
            static_cast<std::uint16_t>((1U << line.steps) - 2)};
  }
  const auto lame = std::ranges::find_if(
      movement.paths, [&](const Way& way) { return way.step == offset && way.mode == Stride::Mode::lame; });
  return lame == movement.paths.end() ? EnPassant{} : EnPassant{to, static_cast<std::int8_t>(offset - lame->leg), 2};
}

inline void Position::toggle_key(Placement placed) {
  Key& key = kind_of(placed.piece) == Kind::pawn ? state_.pawn_key : state_.officer_keys[color_of(placed.piece)];
  key ^= piece_key(placed.piece, placed.square);
}

inline void Position::count_piece(Piece piece, int change) {
  const std::uint32_t flag = Kinds::only(kind_of(piece)).members;
  std::uint32_t& present = present_[color_of(piece)].members;
  present = (counts_[piece] += change) == 0 ? present & ~flag : present | flag;
}

/// `direction` is 1 as a move is made, and -1 as it is taken back.
template <Tier T>
inline void Position::update_auras(const Change& change, int direction) {
  if constexpr (T != Tier::plain) spread_change<T>(*rules_, change, direction, board_.cells(), auras_);
}

template <Tier T>
inline void Position::finish_move(bool counts_check) {
  const Color us = state_.side;
  const Legality<T> legality(*this);
  const KingThreats& threats = state_.threats;
  legality.find_king_threats(state_.threats);
  const bool is_attacked = threats.attacker != Square::none;
  if (T == Tier::plain) {
    state_.in_check = either(is_attacked, threats.is_walked_to);
  } else {
    state_.in_check = (is_attacked || threats.is_walked_to || threats.imitator_powers.contains(power(~us))) &&
                      legality.exposer(us) != Square::none;
  }
  state_.key = state_.pawn_key ^ state_.officer_keys[Color::white] ^ state_.officer_keys[Color::black] ^
               rights_key(us, state_.castling_rights, state_.en_passant);
  if constexpr (T != Tier::plain) {
    for (const Color color : both_colors)
      state_.key ^= has_any(color, rules_->imitators) ? power_key(color, power(color)) : 0;
  }
  if constexpr (T == Tier::full) {
    if (counts_check && state_.in_check && state_.checks_left[~us] > 0) --state_.checks_left[~us];
    state_.key ^= checks_key(state_.checks_left);
    state_.ending = Ending::none;
    state_.must_capture = false;
    if (rules_->must_capture) state_.must_capture = has_legal_capture();
    if (rules_->has_other_endings) judge_other_endings();
  }
}

Position::Position(const Setup& setup, const Ruleset& rules, const Agreement& agreement)
    : board_(rules.files, rules.ranks),
      rules_(&rules),
      agreement_(agreement),
      tier_(rules.tier),
      limits_moves_(rules.must_capture || !rules.allows_check),
      draw_clock_(rules.draw_plies == 0 ? std::numeric_limits<int>::max() : rules.draw_plies),
      castlings_(setup.castlings) {
  for (const bool kings : {true, false}) {
    for (const Placement placed : setup.pieces) {
      if ((kind_of(placed.piece) == Kind::king) != kings) continue;
      board_.drop(placed.square, placed.piece);
      list_of(placed.piece).add(placed.square, slots_);
      count_piece(placed.piece, 1);
      toggle_key(placed);
      spread_auras(rules, placed, 1, auras_);
    }
  }
  if (!rules.holders.empty()) spread_holds(rules, board_.cells(), auras_);
  for (const Color color : both_colors) {
    has_king_[color] = rules.sides[color].has_king;
    for (const Kind kind : promotion_choices(color)) {
      if (rules.exchange_value[kind] > rules.exchange_value[best_promotion_[color]]) best_promotion_[color] = kind;
    }
    for (const Wing wing : both_wings) {
      rights_lost_[castling(color, wing).king_from] |= castling_right(color, wing);
      rights_lost_[castling(color, wing).rook_from] |= castling_right(color, wing);
    }
  }
  state_.side = setup.side;
  state_.castling_rights = setup.castling_rights;
  state_.power = setup.power;
  state_.checks_left = setup.checks_left;
  state_.clock = setup.clock;
  state_.ply = 2 * (setup.move_number - 1) + static_cast<int>(setup.side);
  state_.en_passant = setup.en_passant;
  keep_legal_en_passant();
  finish_move<Tier::full>(false);
}

Setup Position::setup() const {
  return {{},           state_.side,        state_.castling_rights, castlings_,   state_.en_passant,
          state_.power, state_.checks_left, state_.clock,           move_number()};
}

std::vector<Kind> Position::promotion_choices(Color color) const {
  std::vector<Kind> choices = rules_->sides[color].promotions;
  std::erase_if(choices, [&](Kind kind) { return agreement_.barred_promotions.contains(kind); });
  return choices;
}

[[gnu::noinline]] Change Position::unusual_change_of(Move move) const {
  const Color us = state_.side;
  const Placement mover{board_[move.from()], move.from()};
  if (is_castling(move)) {
    const Castling& way = castling(us, wing_of(us, move));
    const Piece rook = board_[way.rook_from];
    return {{{mover, {rook, way.rook_from}}}, {{{mover.piece, move.to()}, {rook, way.rook_to}}}};
  }
  const Piece placed = promotion_of(move) == Kind::none ? mover.piece : make_piece(us, promotion_of(move));
  return {{{mover, {board_[victim_of(move)], victim_of(move)}}}, {{{placed, move.to()}, {}}}};
}

/// Moves up to four men at once, so that one may land where another stood.
[[gnu::noinline]] void Position::shift(std::span<const Move> shifts) {
  std::array<std::pair<Piece, int>, 4> lifted;
  for (std::size_t index = 0; index < shifts.size(); ++index) {
    lifted[index] = {board_[shifts[index].from()], slots_[shifts[index].from()]};
    board_.lift(shifts[index].from());
  }
  for (std::size_t index = 0; index < shifts.size(); ++index) {
    const auto [piece, slot] = lifted[index];
    board_.drop(shifts[index].to(), piece);
    list_of(piece).set(slot, shifts[index].to(), slots_);
    toggle_key({piece, shifts[index].from()});
    toggle_key({piece, shifts[index].to()});
  }
}

[[gnu::always_inline]] inline void Position::move_man(Undo& undo) {
  const auto [mover, victim] = undo.change.lifted;
  const Placement placed = undo.change.dropped[0];
  if (victim.piece != Piece::none) {
    undo.captured_slot = slots_[victim.square];
    list_of(victim.piece).remove(undo.captured_slot, slots_);
    count_piece(victim.piece, -1);
    toggle_key(victim);
    if (victim.square != placed.square) board_.lift(victim.square);
  }
  if (placed.piece == mover.piece) [[likely]] {
    list_of(mover.piece).set(slots_[mover.square], placed.square, slots_);
  } else {
    undo.mover_slot = slots_[mover.square];
    list_of(mover.piece).remove(undo.mover_slot, slots_);
    list_of(placed.piece).add(placed.square, slots_);
    count_piece(mover.piece, -1);
    count_piece(placed.piece, 1);
  }
  toggle_key(mover);
  toggle_key(placed);
  undo.gaps_at_origin = board_.gaps(mover.square);
  board_.lift(mover.square);
  if (board_.is_empty(placed.square)) {
    board_.drop(placed.square, placed.piece);
  } else {
    board_.replace(placed.square, placed.piece);
  }
}

[[gnu::always_inline]] inline void Position::return_man(const Undo& undo) {
  const auto [mover, victim] = undo.change.lifted;
  const Placement placed = undo.change.dropped[0];
  if (placed.piece == mover.piece) [[likely]] {
    list_of(mover.piece).set(slots_[placed.square], mover.square, slots_);
  } else {
    count_piece(placed.piece, -1);
    count_piece(mover.piece, 1);
    list_of(placed.piece).remove(slots_[placed.square], slots_);
    list_of(mover.piece).restore(undo.mover_slot, mover.square, slots_);
  }
  if (victim.piece == Piece::none || victim.square != placed.square) {
    board_.lift(placed.square);
  } else {
    board_.replace(placed.square, victim.piece);
  }
  board_.put_back(mover.square, mover.piece, undo.gaps_at_origin);
  if (victim.piece != Piece::none) {
    if (victim.square != placed.square) board_.drop(victim.square, victim.piece);
    list_of(victim.piece).restore(undo.captured_slot, victim.square, slots_);
    count_piece(victim.piece, 1);
  }
}

[[gnu::noinline]] void Position::keep_legal_en_passant() {
  EnPassant& en_passant = state_.en_passant;
  MoveBuffer<max_moves> moves;
  unsigned kept = 0;
  for (const Move move : std::span(moves.data(), generate_en_passant(moves.data()))) {
    if (exposer_after(move, state_.side) != Square::none) continue;
    if (!rules_->allows_check && exposer_after(move, ~state_.side) != Square::none) continue;
    kept |= 1U << (en_passant.pawn - landing_of(move)) / en_passant.step;
  }
  en_passant = kept == 0 ? EnPassant{} : EnPassant{en_passant.pawn, en_passant.step, static_cast<std::uint16_t>(kept)};
}

/// After the move of a kind that can be taken so. One that has promoted or returned cannot.
inline void Position::offer_en_passant(const Change& change, Square landing) {
  const Placement mover = change.lifted[0];
  const Movement& movement = rules_->movement(mover.piece);
  if ((movement.reach[landing - mover.square] & reach::initial) == 0 || board_[landing] != mover.piece) return;
  const Color us = state_.side;
  const EnPassant crossing = crossing_of(movement, mover.square, landing);
  // Most long steps pass no enemy pawn.
  bool is_watched = tier_ == Tier::full || (power(us) == Kind::pawn && has_any(us, rules_->imitators));
  crossing.for_each_square([&](Square to) {
    for (const int side : {-1, 1}) is_watched |= board_[to - forward(us) + side] == make_piece(us, Kind::pawn);
  });
  if (!is_watched) return;
  state_.en_passant = crossing;
  keep_legal_en_passant();
}

template <Tier T>
[[gnu::flatten]] void Position::make_in_tier(Move move, Undo& undo) {
  const Color us = state_.side;
  const SideRules& side = rules_->sides[us];
  const Change change = undo.change = change_of(move);
  const Square landing = T == Tier::full ? landing_of(move) : move.to();
  const Kind kind = kind_of(change.lifted[0].piece);
  const bool takes = belongs_to(change.lifted[1].piece, ~us);
  undo.state = state_;
  if (T != Tier::plain && !rules_->imitators.empty()) state_.power[~us] = power_handed_over(move);
  state_.castling_rights &= ~(rights_lost_[move.from()] | rights_lost_[change.lifted[1].square]);
  const bool is_final = either(takes, kind == Kind::pawn);
  state_.clock = (T == Tier::full ? takes || side.clock_kinds.contains(kind) : is_final) ? 0 : state_.clock + 1;
  const bool may_be_undone = T == Tier::full && !takes && rules_->returners.contains(kind);
  state_.reversible_plies = is_final && !may_be_undone ? 0 : state_.reversible_plies + 1;
  state_.side = ~us;
  ++state_.ply;
  state_.en_passant = {};

  if (is_castling(move)) [[unlikely]] {
    shift(std::array{Move(move.from(), move.to()), Move(change.lifted[1].square, change.dropped[1].square)});
  } else {
    move_man(undo);
  }
  update_auras<T>(change, 1);
  if (T == Tier::full ? side.en_passant_kinds.contains(kind) && !is_castling(move) : kind == Kind::pawn) {
    offer_en_passant(change, landing);
  }
  finish_move<T>(true);
}

void Position::make(Move move, Undo& undo) {
  in_tier(tier_, [&](auto tier) { make_in_tier<tier>(move, undo); });
  // A fault stays in the position, so a sample finds it.
  assert(state_.key % 32 != 0 || is_consistent());
}

void Position::unmake(Move move, const Undo& undo) {
  const Change& change = undo.change;
  if (is_castling(move)) [[unlikely]] {
    shift(std::array{Move(move.to(), move.from()), Move(change.dropped[1].square, change.lifted[1].square)});
  } else {
    return_man(undo);
  }
  in_tier(tier_, [&](auto tier) { update_auras<tier>(change, -1); });
  state_ = undo.state;
}

/// A pass leaves the opponent's power as it was, under which the passer is known not to be in check.
void Position::make_pass(Undo& undo) {
  undo.state = state_;
  state_.side = ~state_.side;
  state_.en_passant = {};
  state_.reversible_plies = 0;
  in_tier(tier_, [&](auto tier) { finish_move<tier>(false); });
}

void Position::rearrange(std::span<const Move> shifts, Color side, ByColor<Kind> power) {
  for (const Move move : shifts) {
    if (!rules_->any_givers.contains(kind_of(board_[move.from()]))) continue;
    spread_auras(*rules_, {board_[move.from()], move.from()}, -1, auras_);
    spread_auras(*rules_, {board_[move.from()], move.to()}, 1, auras_);
  }
  shift(shifts);
  if (!rules_->holders.empty()) spread_holds(*rules_, board_.cells(), auras_);
  state_.side = side;
  state_.power = power;
  in_tier(tier_, [&](auto tier) { finish_move<tier>(false); });
}

/// Whether everything agrees with a position that is set up afresh, by the rules of the fullest tier.
bool Position::is_consistent() const {
  Setup found = setup();
  for (const Square square : rules_->squares) {
    if (board_.is_empty(square)) continue;
    found.pieces.push_back({board_[square], square});
    const SquareList& list = army(color_of(board_[square])).list_of(kind_of(board_[square]));
    if (slots_[square] >= list.size() || list[slots_[square]] != square) return false;
  }
  const Position fresh(found, *this);
  for (const Color color : both_colors) {
    if (army(color).size() != fresh.army(color).size() || king(color) != fresh.king(color)) return false;
  }
  return key() == fresh.key() && pawn_key() == fresh.pawn_key() && counts_ == fresh.counts_ &&
         present_ == fresh.present_ && auras_ == fresh.auras_ && state_.threats == fresh.state_.threats &&
         state_.in_check == (exposer(state_.side) != Square::none) && state_.ending == fresh.state_.ending &&
         state_.must_capture == fresh.state_.must_capture && board_.is_consistent();
}

}  // namespace gambeta::royal
