#include "variants/defined/ruleset.hpp"

#include <algorithm>

#include "variants/board/text.hpp"
#include "variants/defined/values.hpp"

namespace gambeta::defined {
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
                  .shields = given.shields,
                  .opens_lines = given.opens_lines,
                  .imitates = given.imitates};
  for (const char letter : std::string_view("PNBRQK")) {
    if (orthodox_piece(letter).name == piece.name) piece.figurine = orthodox_piece(letter).figurine;
  }
  return piece;
}

bool holds(const Region& region, Square square) {
  return std::ranges::any_of(region.parts, [&](Region::Part part) {
    return (part.file == Region::any || part.file == file_of(square)) &&
           (part.rank == Region::any || part.rank == rank_of(square));
  });
}

}  // namespace

Ruleset::Ruleset(const Definition& definition)
    : draw_plies(2 * definition.move_rule),
      draw_occurrences(definition.fold_rule),
      stalemate_value(definition.stalemate_value) {
  name = definition.name;
  files = definition.files;
  ranks = definition.ranks;
  allows_cross_check = true;
  add_pieces(definition);
  add_regions(definition);
  compile_movements();
  derive_values(*this, definition);
  has_orthodox_corners = has_orthodox_king && stalemate_value == 0;
  for (const Color color : both_colors) {
    for (const int file : {0, files - 1}) {
      has_orthodox_corners &=
          steps_to_promotion[color][square_at(file, color == Color::white ? 0 : ranks - 1)] == ranks - 1;
    }
    std::ranges::stable_sort(promotions[color], std::greater<>(), [&](Kind kind) { return exchange_value[kind]; });
    if (!promotions[color].empty()) best_promotion[color] = promotions[color].front();
  }
}

void Ruleset::add_pieces(const Definition& definition) {
  std::map<int, Kind> kind_in_slot;
  int next = static_cast<int>(Kind::pawn) + 1;
  for (const auto& [slot, given] : definition.pieces) {
    if (next == static_cast<int>(Kind::king)) ++next;
    const Kind kind = slot == pawn_slot ? Kind::pawn : slot == king_slot ? Kind::king : static_cast<Kind>(next++);
    kind_in_slot[slot] = kind;
    kinds.push_back(kind);
    pieces.push_back(describe_piece(slot, given));
    strides[kind] = read_betza(given.betza);
    if (given.shields) shields.insert(kind);
    if (given.opens_lines) openers.insert(kind);
    if (given.imitates) imitators.insert(kind);
    if (slot == rook_slot) rook = kind;

    const auto is_orthodox = [&, plain = !given.shields && !given.opens_lines](std::string_view betza) {
      return plain && strides[kind] == read_betza(betza);
    };
    if (kind == Kind::king) has_orthodox_king = is_orthodox("K");
    if (kind != Kind::king && is_orthodox("K")) guards.insert(kind);
    if (kind != Kind::king && is_orthodox("N")) orthodox_knights.insert(kind);
    if (kind != Kind::king && is_orthodox("B")) orthodox_bishops.insert(kind);
  }
  for (const Color color : both_colors) {
    for (const int slot : definition.promotions[color]) promotions[color].push_back(kind_in_slot.at(slot));
  }
}

void Ruleset::add_regions(const Definition& definition) {
  unsigned all_steps = 0;
  for (const Color color : both_colors) {
    for (int file = 0; file < files; ++file) {
      int steps = max_ranks;
      for (int from_end = 0; from_end < ranks; ++from_end) {
        const Square square = square_at(file, color == Color::white ? ranks - 1 - from_end : from_end);
        promotion_region[color][square] = holds(definition.promotion_region[color], square);
        steps = promotion_region[color][square] ? 0 : std::min(steps + 1, max_ranks);
        steps_to_promotion[color][square] = steps;
        if (definition.double_step && holds(definition.double_step_region[color], square)) {
          long_steps[color][square] |= 1U << 2U;
        }
        if (holds(definition.triple_step_region[color], square)) long_steps[color][square] |= 1U << 3U;
        all_steps |= long_steps[color][square];
      }
    }
  }
  if (!pieces.front().is_pawn) return;
  // For those who draw the pawn's moves. `strides` has only what an imitator borrows.
  if ((all_steps >> 2U & 1U) != 0) pieces.front().betza += "ifmnD";
  if ((all_steps >> 3U & 1U) != 0) pieces.front().betza += "ifmnH";
}

void Ruleset::compile_movements() {
  const Movement* const still = movements_.emplace_back(std::make_unique<Movement>()).get();
  own.items.fill(still);
  borrowed.items.fill(still);
  for (const Color color : both_colors) {
    BySquare<bool> home;
    std::ranges::transform(long_steps[color].items, home.items.begin(),
                           [](unsigned steps) { return (steps & 4U) != 0; });
    std::uint32_t imitator_flags = 0;
    for (const Kind kind : kinds)
      imitator_flags |= imitators.contains(kind) ? 1U << piece_number(make_piece(color, kind)) : 0;

    for (const Kind kind : kinds) {
      const auto compile = [&](const BySquare<bool>& region) {
        return movements_.emplace_back(std::make_unique<Movement>(strides[kind], color, files, ranks, region)).get();
      };
      const Piece piece = make_piece(color, kind);
      own[piece] = compile(home);
      borrowed[piece] = std::ranges::any_of(strides[kind], &Stride::initial) ? compile({}) : own[piece];
      for (int offset = 0; offset < wide_offsets; ++offset) {
        if ((own[piece]->reach_at(offset) & reach::captures) == 0) continue;
        attackers_at[offset] |= 1U << piece_number(piece) | imitator_flags;
      }
    }
  }
}

void Ruleset::allow_castling(Color color, Wing wing, Castling squares) {
  castlings[color][static_cast<int>(wing)] = squares;
  rights_lost[squares.king_from] |= castling_right(color, wing);
  rights_lost[squares.rook_from] |= castling_right(color, wing);
}

}  // namespace gambeta::defined
