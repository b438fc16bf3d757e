#include "variants/royal/definition/shuffle.hpp"

#include <algorithm>
#include <numeric>

#include "variants/royal/notation/notation.hpp"

namespace gambeta::royal {
namespace {

bool is_colour_bound(const Ruleset& rules, Kind kind) {
  const auto keeps_colour = [](const Stride& stride) { return (stride.files + stride.ranks) % 2 == 0; };
  return !rules.strides[kind].empty() && std::ranges::all_of(rules.strides[kind], keeps_colour);
}

/// How many more of a colour-bound piece stand on light squares than on dark ones, or the reverse.
int shade_imbalance(const std::vector<Placement>& pieces, Piece piece) {
  int balance = 0;
  for (const Placement placed : pieces) balance += placed.piece != piece ? 0 : is_light(placed.square) ? 1 : -1;
  return std::abs(balance);
}

}  // namespace

std::string shuffled_start(const Ruleset& rules, std::string_view start_fen, std::uint64_t seed) {
  constexpr int most_tries = 1000;
  std::vector<Message> warnings;
  const Position start = Notation::read_fen(rules, {}, start_fen, warnings);
  std::vector<Placement> usual;
  for (const Square square : rules.squares) {
    if (!start.board().is_empty(square)) usual.push_back({start.board()[square], square});
  }
  Random random(seed);
  std::vector<int> files(rules.files);
  std::iota(files.begin(), files.end(), 0);
  for (int tries = 0; tries < most_tries; ++tries) {
    random.shuffle(files);
    const auto moved = [&](Square square, Color color) {
      if (rules.relative_rank(color, square) != rules.castling_rank) return square;
      const auto seen = [&](int file) {
        return rules.is_turned && color == Color::black ? rules.files - 1 - file : file;
      };
      return square_at(seen(files[seen(file_of(square))]), rank_of(square));
    };
    Setup setup = start.setup();
    for (const auto [piece, square] : usual) setup.pieces.push_back({piece, moved(square, color_of(piece))});
    bool is_fit = std::ranges::all_of(usual, [&](Placement placed) {
      return !is_colour_bound(rules, kind_of(placed.piece)) ||
             shade_imbalance(setup.pieces, placed.piece) <= shade_imbalance(usual, placed.piece);
    });
    BySquare<bool> is_taken;
    for (const Placement placed : setup.pieces) is_fit &= !std::exchange(is_taken[placed.square], true);
    for (const Color color : both_colors) {
      for (const Wing wing : both_wings) {
        if (!setup.has_castling_right(color, wing)) continue;
        Castling& way = setup.castlings[color][wing];
        way = {moved(way.king_from, color), way.king_to, moved(way.rook_from, color), way.rook_to};
        is_fit &= (way.rook_from - way.king_from) * toward(wing) > 0;
      }
    }
    if (!is_fit) continue;
    const Position position(setup, start);
    if (position.exposer(~setup.side) == Square::none && position.status().reason == "playing" &&
        position.count_legal() > 0) {
      return Notation::write_fen(position);
    }
  }
  return std::string(start_fen);
}

}  // namespace gambeta::royal
