#include <algorithm>
#include <cstdlib>

#include "variants/football/position.hpp"

// A network's inputs: the ball's square, each piece on its square, and each piece by its offset from the ball.
namespace gambeta::football {
namespace {

constexpr int ball_code = 15;
constexpr int black_code = 8;
constexpr int offset_slots = network::slots / 2;
/// Pieces farther from the ball than this have no offset.
constexpr int offset_reach = 5;
constexpr int offset_side = 2 * offset_reach + 1;

}  // namespace

network::Inputs network_inputs(const Layout& layout) {
  constexpr int pieces = 2 * kinds;
  constexpr int by_square = (pieces + 1) * max_squares;
  constexpr int offsets = offset_side * offset_side;
  const auto factors = [](int input) -> std::vector<network::Inputs::Factor> {
    if (input >= by_square) {
      const int piece = (input - by_square) / offsets;
      const int rank = (input - by_square) % offsets / offset_side;
      const int file = (input - by_square) % offset_side;
      const int files = std::abs(file - offset_reach);
      const int ranks = std::abs(rank - offset_reach);
      return {{0, piece / kinds, rank, file},
              {1, piece, rank, files},
              {2, piece, std::min(files, ranks), std::max(files, ranks)}};
    }
    const int piece = input / max_squares;
    const int rank = input % max_squares / largest_side;
    const int file = input % largest_side;
    return {{3, piece / kinds, rank, file}, {4, piece, rank}, {5, piece, file}};
  };
  const auto number = [size = layout.size](Color side, bool mirrored, int slot, int code) {
    const bool is_ball = code == ball_code;
    if (!is_ball && (code > ball_code || code % black_code == 0 || code % black_code > kinds))
      return network::Inputs::none;
    const int piece =
        is_ball ? pieces : code % black_code - 1 + ((code < black_code) == (side == Color::white) ? 0 : kinds);
    const auto seen = [&](int file, int rank, int width, int stride) {
      return (side == Color::white ? rank : width - 1 - rank) * stride + (mirrored ? width - 1 - file : file);
    };
    if (const int offset = slot - offset_slots; offset >= 0) {
      if (is_ball || offset >= offsets) return network::Inputs::none;
      return by_square + piece * offsets + seen(offset % offset_side, offset / offset_side, offset_side, offset_side);
    }
    const Square square = square_at(0, 0) + slot;
    if (!on_board(square, size, size)) return network::Inputs::none;
    return piece * max_squares + seen(file_of(square), rank_of(square), size, largest_side);
  };
  return {by_square + pieces * offsets, number, factors};
}

bool Position::list_inputs(network::Cells& cells) const {
  const Square ball = pitch_.ball();
  cells.code.fill(0);
  cells.code[square_number(ball)] = ball_code;
  for (const Color side : both_colors) {
    // Only a board with its goals in the middle can be reflected.
    cells.mirrored[side] = pitch_.layout().size == 2 * goal_file + 1 && file_of(ball) > goal_file;
    for (const Player player : pitch_.team(side)) {
      const int code = 1 + static_cast<int>(player.kind) + (side == Color::black ? black_code : 0);
      const int files = file_of(player.square) - file_of(ball);
      const int ranks = rank_of(player.square) - rank_of(ball);
      cells.code[square_number(player.square)] = code;
      if (std::abs(files) > offset_reach || std::abs(ranks) > offset_reach) continue;
      cells.code[offset_slots + (ranks + offset_reach) * offset_side + files + offset_reach] = code;
    }
  }
  return true;
}

}  // namespace gambeta::football
