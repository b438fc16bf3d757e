#pragma once

#include "variants/royal/evaluation/survey.hpp"
#include "variants/royal/evaluation/terms.hpp"

// Passed pawns and a king's shelter, as both the terms and the network are told of them.
namespace gambeta::royal {

inline int pawn_stage(const Ruleset& rules, Color color, Square square) {
  return std::clamp<int>(rules.sides[color].moves_to_promotion[Kind::pawn][square], 1, weight::pawn_stages) - 1;
}

struct Passer {
  enum class Path : std::uint8_t { blocked, guarded, safe_step, safe };

  Square square;
  int stage;
  Path path;
  /// From the square before it. A side without a king has it at a middling distance.
  int own_king;
  int enemy_king;
  /// The enemy king cannot catch it.
  bool outruns_king;
};

inline constexpr int middling_distance = 3;

template <class Visitor>
void for_each_passer(const Position& position, const Survey& survey, Color us, Visitor visit) {
  const Ruleset& rules = position.rules();
  const Mailbox& board = position.board();
  const PawnFiles& files = survey[us].pawns;
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(files.passed);
  for (int half = 0; half < 2; ++half) {
    for (std::uint64_t rest = halves[half] & every_byte; rest != 0; rest &= rest - 1) {
      const int file = 8 * half + std::countr_zero(rest) / 8 - FileBytes::first_column;
      const Square square =
          square_at(file, us == Color::white ? files.foremost[file] : rules.ranks - 1 - files.foremost[file]);
      const int moves = rules.sides[us].moves_to_promotion[Kind::pawn][square];
      const Square next = square + forward(us);
      if (moves >= max_ranks || board[next] == Piece::wall) continue;
      Square end = next;
      while (board.is_empty(end) && survey[~us].attackers[end] == 0) end += forward(us);
      const auto distance_of = [](Square king, Square to) {
        return king == Square::none ? middling_distance : distance(king, to);
      };
      const int head_start = position.side_to_move() == us ? 0 : 1;
      visit(Passer{square, pawn_stage(rules, us, square),
                   board[end] == Piece::wall ? Passer::Path::safe
                   : end != next             ? Passer::Path::safe_step
                   : board.is_empty(next)    ? Passer::Path::guarded
                                             : Passer::Path::blocked,
                   distance_of(position.king(us), next), distance_of(position.king(~us), next),
                   moves < distance_of(position.king(~us), square + moves * forward(us)) - head_start});
    }
  }
}

/// How far in front of a king each side's nearest pawn on a file stands, up to these. 0 is for no pawn.
struct Shelter {
  static constexpr int farthest_own = 3;
  static constexpr int farthest_enemy = 4;

  int own;
  int enemy;
};

inline Shelter shelter_on(const Position& position, const Survey& survey, Color us, int file) {
  const int rank = position.rules().relative_rank(us, position.king(us));
  const int own = survey[us].pawns.hindmost[file];
  const int enemy = survey[~us].pawns.foremost[file];
  return {own == PawnFiles::none ? 0 : std::clamp(own - rank, 1, Shelter::farthest_own),
          enemy < 0 ? 0 : std::clamp(position.rules().ranks - 1 - enemy - rank, 1, Shelter::farthest_enemy)};
}

}  // namespace gambeta::royal
