#include "variants/royal/evaluation/endgames.hpp"

#include <algorithm>
#include <cstdlib>

namespace gambeta::royal {
namespace {

constexpr int minor_piece = 380;

/// Of a side with a king, the other officers.
std::span<const Square> pieces_of(const Position& position, Color color) {
  const SquareList& officers = position.army(color).officers;
  return {officers.begin() + 1, officers.end()};
}

auto is_among(const Position& position, Kinds kinds) {
  return [&board = position.board(), kinds](Square square) { return kinds.contains(kind_of(board[square])); };
}

/// Whether a king holds the corner against pawns on that edge file, which no bishop of the wrong colour can help.
bool holds_corner(const Position& position, Color strong) {
  const Ruleset& rules = position.rules();
  const SquareList& pawns = position.army(strong).pawns;
  const int file = file_of(pawns[0]);
  const Square corner = square_at(file, strong == Color::white ? rules.ranks - 1 : 0);
  if ((file != 0 && file != rules.files - 1) || distance(position.king(~strong), corner) > 1) return false;
  const auto is_wrong = [&](Square square) {
    return is_among(position, rules.orthodox_bishops)(square) && is_light(square) != is_light(corner);
  };
  return std::ranges::all_of(pawns, [&](Square square) { return file_of(square) == file; }) &&
         std::ranges::all_of(pieces_of(position, strong), is_wrong);
}

bool has_opposite_bishops(const Position& position) {
  const std::span<const Square> white = pieces_of(position, Color::white);
  const std::span<const Square> black = pieces_of(position, Color::black);
  const auto is_bishop = is_among(position, position.rules().orthodox_bishops);
  return white.size() == 1 && black.size() == 1 && is_bishop(white[0]) && is_bishop(black[0]) &&
         is_light(white[0]) != is_light(black[0]);
}

/// The tables show that one piece, even a queen, seldom beats a joker, an angel, or a guard next to its king.
bool holds_off_one_piece(const Position& position, Color weak) {
  const Ruleset& rules = position.rules();
  return std::ranges::any_of(pieces_of(position, weak), [&](Square square) {
    const Kind kind = kind_of(position.board()[square]);
    return rules.imitators.contains(kind) || rules.givers[Aura::shield].contains(kind) ||
           (rules.guards.contains(kind) && adjacent(square, position.king(weak)));
  });
}

int chances_without_pawns(const Position& position, Color strong, const ByColor<int>& forces) {
  constexpr int beyond_a_queen = 1200;
  const Ruleset& rules = position.rules();
  // Where stalemate wins, almost any piece can force it.
  if (rules.stalemate_value < 0) return 48;
  const std::span<const Square> pieces = pieces_of(position, strong);
  const bool can_mate = pieces.size() < 2
                            ? std::ranges::any_of(pieces, is_among(position, rules.lone_maters))
                            : pieces.size() > 2 || !rules.has_orthodox_kings ||
                                  !std::ranges::all_of(pieces, is_among(position, rules.orthodox_knights));
  if (!can_mate) return 2;
  if (pieces.size() == 1 && forces[strong] < beyond_a_queen && holds_off_one_piece(position, ~strong)) return 3;
  return forces[~strong] > 0 && forces[strong] - forces[~strong] <= minor_piece ? slim_chances : full_chances;
}

}  // namespace

MatingNet mating_net(const Position& position, Color hunter) {
  const Ruleset& rules = position.rules();
  const int file = file_of(position.king(~hunter));
  const int rank = rank_of(position.king(~hunter));
  const auto steps_from = [&](Square square) {
    return std::abs(file - file_of(square)) + std::abs(rank - rank_of(square));
  };
  const int closeness = rules.files + rules.ranks - steps_from(position.king(hunter));
  const std::span<const Square> pieces = pieces_of(position, hunter);
  const auto is_bishop = is_among(position, rules.orthodox_bishops);
  if (pieces.size() != 2 || std::ranges::count_if(pieces, is_bishop) != 1 ||
      std::ranges::any_of(pieces, is_among(position, rules.lone_maters))) {
    return {(std::abs(2 * file - (rules.files - 1)) + std::abs(2 * rank - (rules.ranks - 1))) / 2, closeness};
  }
  // The other corners would be as good to a king that is only driven from the centre.
  const bool is_light_bishop = is_light(*std::ranges::find_if(pieces, is_bishop));
  int nearest = rules.files + rules.ranks;
  for (const int corner_file : {0, rules.files - 1}) {
    for (const int corner_rank : {0, rules.ranks - 1}) {
      const Square corner = square_at(corner_file, corner_rank);
      if (is_light(corner) == is_light_bishop) nearest = std::min(nearest, steps_from(corner));
    }
  }
  return {0, closeness, std::min(rules.files, rules.ranks) - 1 - nearest};
}

ByColor<int> forces_of(const Position& position) {
  ByColor<int> forces;
  for (const Color color : both_colors) {
    for (const Square square : position.army(color).officers) {
      const Kind kind = kind_of(position.board()[square]);
      forces[color] += kind == Kind::king ? 0 : position.rules().exchange_value[kind];
    }
  }
  return forces;
}

int winning_chances(const Position& position, Color strong, const ByColor<int>& forces) {
  if (!position.rules().is_about_mate) return full_chances;
  const int pawns = position.count(strong, Kind::pawn);
  if (pawns == 0) return chances_without_pawns(position, strong, forces);
  if (position.rules().has_orthodox_corners && holds_corner(position, strong)) return 0;
  if (has_opposite_bishops(position)) return std::min(full_chances, 18 + 4 * pawns);
  return std::abs(forces[strong] - forces[~strong]) > minor_piece ? full_chances
                                                                  : std::min(full_chances, 40 + 6 * pawns);
}

}  // namespace gambeta::royal
