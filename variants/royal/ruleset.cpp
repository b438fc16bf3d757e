#include "variants/royal/ruleset.hpp"

#include <algorithm>

#include "variants/board/text.hpp"
#include "variants/royal/evaluation/values.hpp"

namespace gambeta::royal {
namespace {

/// Such as "dragon horse". A custom piece goes by its letter.
std::string default_name(int slot, char letter) {
  if (slot >= first_custom_slot) return {upper_case(letter)};
  std::string name;
  for (const char c : named_pieces[slot].key) name += is_upper(c) ? std::string{' ', lower_case(c)} : std::string{c};
  return name;
}

PieceKind describe_piece(int slot, const PieceDefinition& given) {
  PieceKind piece{.letter = upper_case(given.letter),
                  .name = given.name.empty() ? default_name(slot, given.letter) : given.name,
                  .betza = given.betza,
                  .is_royal = slot == king_slot,
                  .is_pawn = slot == pawn_slot,
                  .shields = given.auras[Aura::shield].has_value(),
                  .opens_lines = given.auras[Aura::transparency].has_value(),
                  .imitates = given.imitates};
  for (const char letter : std::string_view("PNBRQK")) {
    if (orthodox_piece(letter).name == piece.name) piece.figurine = orthodox_piece(letter).figurine;
  }
  return piece;
}

/// The slots of a game's pieces, in the order of their kinds.
std::vector<int> slots_in_order(const Definition& definition) {
  std::vector<int> found;
  for (const auto& [slot, piece] : definition.pieces) found.push_back(slot);
  std::ranges::stable_sort(found, {},
                           [&](int slot) { return definition.order.find(definition.pieces.at(slot).letter); });
  return found;
}

}  // namespace

Ruleset::Ruleset(const Definition& definition)
    : name(definition.name),
      files(definition.files),
      ranks(definition.ranks),
      must_promote(definition.must_promote),
      forbids_immobility(definition.forbids_immobility),
      must_capture(definition.must_capture),
      allows_check(definition.allows_check),
      castling_rank(definition.castling_rank),
      castling_rook_file{{std::min(definition.castling_rook_files[0], files - 1), definition.castling_rook_files[1]}},
      is_chess960(definition.is_chess960),
      draw_plies(2 * definition.move_rule),
      draw_occurrences(definition.fold_rule),
      stalemate_value(definition.stalemate_value),
      checkmate_value(definition.checkmate_value),
      extinction(definition.extinction),
      flag(definition.flag) {
  add_pieces(definition);
  add_regions(definition);
  add_lists(definition);
  compile_movements(definition);
  for (const Kind kind : kinds) {
    for (const Color color : both_colors) mark_landings(make_piece(color, kind));
  }
  has_other_endings =
      definition.counts_checks || !extinction_kinds.empty() ||
      std::ranges::any_of(sides.items, [](const SideRules& side) { return !side.flag_squares.empty(); });
  derive_values(*this, definition);
  classes = AttackClasses(*this);
  size_tables();
}

Tier Ruleset::lightest_tier() const {
  const Kinds pawn = Kinds::only(Kind::pawn);
  const auto is_orthodox = [&](const SideRules& side) {
    const Kinds pawns = pieces.front().is_pawn ? pawn : Kinds{};
    return side.has_king && side.promoters == pawns && side.en_passant_kinds == pawns && side.clock_kinds == pawns &&
           std::ranges::all_of(squares, [&](Square square) { return side.en_passant_region[square]; });
  };
  const bool is_light = std::ranges::all_of(sides.items, is_orthodox) && holders.empty() && sturdy_kinds.empty() &&
                        returners.empty() && must_promote && !forbids_immobility && !must_capture && allows_check &&
                        !has_other_endings && promotion_limit == ByKind<std::uint8_t>{};
  return !is_light ? Tier::full : any_givers.empty() && imitators.empty() ? Tier::plain : Tier::auras;
}

Kind Ruleset::kind_with_letter(char wanted) const {
  const auto found = std::ranges::find(pieces, upper_case(wanted), &PieceKind::letter);
  return found == pieces.end() ? Kind::none : kinds[found - pieces.begin()];
}

bool Ruleset::may_hold_pawn(Color color, Square square) const {
  const SideRules& side = sides[color];
  const bool had_to_promote = side.promotion_region[square] && must_promote && side.promoters.contains(Kind::pawn);
  return !had_to_promote &&
         (relative_rank(color, square) > 0 || side.pawns_start_on_first_rank || returners.contains(Kind::pawn));
}

bool Ruleset::could_move_on(Piece piece, Square square) const {
  const auto stays_on_board = [&](const Way& way) {
    return (way.home == 0 || (way.home & sides[color_of(piece)].long_steps[square]) != 0) &&
           on_board(square + way.step, files, ranks) && on_board(square + way.fewest * way.step, files, ranks);
  };
  return imitators.contains(kind_of(piece)) || std::ranges::any_of(movement(piece).ways, stays_on_board);
}

void Ruleset::add_pieces(const Definition& definition) {
  int next = static_cast<int>(Kind::pawn) + 1;
  for (const int slot : slots_in_order(definition)) {
    const PieceDefinition& given = definition.pieces.at(slot);
    if (next == static_cast<int>(Kind::king)) ++next;
    const Kind kind = slot == pawn_slot ? Kind::pawn : slot == king_slot ? Kind::king : static_cast<Kind>(next++);
    kinds.push_back(kind);
    pieces.push_back(describe_piece(slot, given));
    strides[kind] = read_betza(given.betza);
    for (const Aura aura : all_auras) {
      if (!given.auras[aura]) continue;
      givers[aura].insert(kind);
      any_givers.insert(kind);
      if (std::ranges::count(holds, aura) > 0) holders.insert(kind);
    }
    if (given.imitates) imitators.insert(kind);
    if (given.returns) returners.insert(kind);
    if (given.sturdiness > 1) sturdy_kinds.insert(kind);
    sturdiness[kind] = given.sturdiness;
    promotion_limit[kind] = given.promotion_limit;

    const auto is_orthodox = [&](std::string_view betza) {
      return !any_givers.contains(kind) && given.sturdiness == 1 && strides[kind] == read_betza(betza);
    };
    if (kind == Kind::king) has_orthodox_kings = is_orthodox("K");
    if (kind != Kind::king && is_orthodox("N")) orthodox_knights.insert(kind);
    if (kind != Kind::king && is_orthodox("B")) orthodox_bishops.insert(kind);
  }
}

void Ruleset::add_regions(const Definition& definition) {
  for (int number = 0; number < files * ranks; ++number) {
    square_index[squares.emplace_back(square_at(number % files, number / files))] = number;
  }
  for (const Color color : both_colors) {
    SideRules& side = sides[color];
    const SideDefinition& given = definition.sides[color];
    for (const Square square : squares) {
      side.promotion_region[square] = given.promotion_region.holds(square);
      side.en_passant_region[square] = given.en_passant_region.holds(square);
      side.flag_region[square] = given.flag_region.holds(square);
      if (definition.double_step && given.double_step_region.holds(square)) side.long_steps[square] |= double_step;
      if (given.triple_step_region.holds(square)) side.long_steps[square] |= triple_step;
      if (side.promotion_region[square]) side.gates.push_back(square);
      if (side.flag_region[square]) side.flag_squares.push_back(square);
      if (given.return_region.holds(square)) side.return_squares.push_back(square);
    }
  }
}

void Ruleset::add_lists(const Definition& definition) {
  const auto kind_in = [&](int slot) {
    return slot == every_slot ? Kind::none : kind_with_letter(definition.pieces.at(slot).letter);
  };
  const auto kinds_in = [&](const Slots& listed) {
    Kinds found;
    for (const int slot : listed) {
      if (slot == every_slot) return Kinds{~1U};
      if (definition.pieces.contains(slot)) found.insert(kind_in(slot));
    }
    return found;
  };
  for (const Color color : both_colors) {
    SideRules& side = sides[color];
    const SideDefinition& given = definition.sides[color];
    for (const int slot : given.promotions) side.promotions.push_back(kind_in(slot));
    side.promoters = kinds_in(given.promoters);
    side.en_passant_kinds = kinds_in(given.en_passant_kinds);
    side.clock_kinds = kinds_in(given.clock_kinds);
    side.castling_rooks = kinds_in(given.castling_rooks);
    side.flag_kinds = kinds_in(given.flag_kinds);
    if (!kinds_in(given.castling_king).empty()) side.castling_king = kind_in(given.castling_king.front());
  }
  if (!extinction.value) return;
  for (const int slot : definition.extinction_kinds) extinction_kinds.push_back(kind_in(slot));
}

void Ruleset::compile_movements(const Definition& definition) {
  const Movement* const still = &owned_movements_.emplace_back();
  for (ByPiece<const Movement*>& row : movements.items) row.items.fill(still);
  unsigned all_long_steps = 0;
  for (const SideRules& side : sides.items) {
    for (const unsigned steps : side.long_steps.items) all_long_steps |= steps;
  }
  for (const auto& [slot, given] : definition.pieces) {
    const Kind kind = kind_with_letter(given.letter);
    std::vector<Stride> lent = strides[kind];
    std::erase_if(lent, [](const Stride& stride) { return stride.initial; });
    for (const Color color : both_colors) {
      const Piece piece = make_piece(color, kind);
      for (const Aura aura : all_auras) {
        if (given.auras[aura])
          aura_reach[aura][piece] = &owned_movements_.emplace_back(read_betza(*given.auras[aura]), color);
      }
      if (given.imitates) continue;
      const Movement* const own =
          &owned_movements_.emplace_back(strides[kind], color, kind == Kind::pawn ? all_long_steps : 0);
      for (ByPiece<const Movement*>& row : movements.items) row[piece] = own;
      mark_attackers(piece);
      has_paths |= kind != Kind::pawn && !own->paths.empty();
      const Movement* const borrowed = imitators.empty() ? own : &owned_movements_.emplace_back(lent, color);
      for (const Kind imitator : kinds) {
        if (imitators.contains(imitator)) movements[kind][make_piece(color, imitator)] = borrowed;
      }
    }
  }
  if (!pieces.front().is_pawn) return;
  // For those who draw the pawn's moves.
  if ((all_long_steps & double_step) != 0) pieces.front().betza += "ifmnD";
  if ((all_long_steps & triple_step) != 0) pieces.front().betza += "ifmnH";
}

void Ruleset::mark_attackers(Piece piece) {
  const Color color = color_of(piece);
  const Movement& own = movement(piece);
  const std::uint64_t flags = std::uint64_t{1} << piece_number(piece) |
                              std::uint64_t{imitators.members} << piece_number(make_piece(color, Kind::none));
  for (const Way& way : own.ways) {
    for (int leaps = way.fewest; leaps <= way.most && way.captures; ++leaps) {
      const int offset = leaps * way.step;
      attackers_at[offset] |= flags;
      for (const int step : direction_step) attackers_near[offset + step] |= flags;
      Attackers& found = sides[color].attackers[offset];
      if ((own.reach[offset] & reach::leap_captures) != 0) found.leapers.insert(kind_of(piece));
      if ((own.reach[offset] & reach::ray_captures) != 0) found.sliders.insert(kind_of(piece));
      if ((own.reach[offset] & reach::path_captures) == 0) continue;
      found.walkers.insert(kind_of(piece));
      if (way.mode == Stride::Mode::lame) found.walked_lines |= 1U << bearing(way.leg - offset).direction;
      for (int back = 1; back < leaps; ++back) found.walked_lines |= 1U << bearing(-back * way.step).direction;
    }
  }
}

/// Also finds `most_moves`, from the squares that the piece could reach on some board.
void Ruleset::mark_landings(Piece piece) {
  SideRules& side = sides[color_of(piece)];
  const Kind kind = kind_of(piece);
  const int endings = static_cast<int>((side.promoters.contains(kind) ? side.promotions.size() : 0) +
                                       (returners.contains(kind) ? side.return_squares.size() : 0));
  const bool changes_there = side.promoters.contains(kind) || returners.contains(kind);
  for (const Square from : squares) {
    // It may also castle either way.
    int moves = 2;
    for (const Way& way : movement(piece).ways) {
      if (way.home != 0 && (way.home & side.long_steps[from]) == 0) continue;
      Square to = from;
      for (int leaps = 1; leaps <= way.most && on_board(to += way.step, files, ranks); ++leaps) {
        const bool changes = changes_there && side.promotion_region[to];
        moves += changes ? 1 + endings : 1;
        if (changes || (forbids_immobility && !could_move_on(piece, to))) side.land_specially[from].insert(kind);
      }
    }
    most_moves[kind] = std::max(most_moves[kind], moves);
  }
}

void Ruleset::size_tables() {
  // Kinds beyond what this many slots hold share their histories with earlier ones.
  constexpr int most_slots = 1800;
  const int area = files * ranks;
  const int rows = std::clamp(most_slots / (2 * area), 1, static_cast<int>(kinds.size()));
  const ByKind<int> own_moves = most_moves;
  move_slots = 2 * rows * area;
  for (const Color color : both_colors) {
    for (int row = 0; row < std::ssize(kinds); ++row) {
      const Kind kind = kinds[row];
      first_slot[make_piece(color, kind)] = (static_cast<int>(color) * rows + row % rows) * area;
      if (imitators.contains(kind) || sides[color].promoters.contains(kind)) {
        most_moves[kind] = std::ranges::max(own_moves.items);
      }
    }
  }
}

}  // namespace gambeta::royal
