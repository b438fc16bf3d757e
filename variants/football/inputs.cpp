#include "variants/football/position.hpp"

// A network's inputs: the ball's square, each piece on its square, and each piece by its offset from the ball. A kick
// changes half of them, so all are passing ones.
namespace gambeta::football {
namespace {

using network::Label;

/// Apart from the groups of the chess-like games, with which these share nothing.
enum Group : std::uint8_t { on_square = 100, by_offset };

constexpr int pieces = 2 * kinds;
constexpr int ball = pieces;
/// Pieces farther from the ball than this have no offset.
constexpr int offset_reach = 5;
constexpr int offset_side = 2 * offset_reach + 1;

constexpr int square_row(int piece, int file, int rank) { return piece * max_squares + rank * largest_side + file; }

constexpr int offset_row(int piece, int file, int rank) {
  return square_row(ball + 1, 0, 0) + (piece * offset_side + rank) * offset_side + file;
}

std::vector<network::Inputs::Factor> factors_of(Label label) {
  const auto [group, piece, file, rank] = label;
  if (group == on_square) return {{3, piece / kinds, rank, file}, {4, piece, rank}, {5, piece, file}};
  const int files = std::abs(file - offset_reach);
  const int ranks = std::abs(rank - offset_reach);
  return {{0, piece / kinds, rank, file},
          {1, piece, rank, files},
          {2, piece, std::min(files, ranks), std::max(files, ranks)}};
}

}  // namespace

network::Inputs network_inputs() {
  network::Inputs inputs;
  for (const Group group : {on_square, by_offset}) {
    const int side = group == on_square ? largest_side : offset_side;
    for (int at = 0; at < (group == on_square ? pieces + 1 : pieces) * side * side; ++at) {
      inputs.labels.push_back({group, static_cast<char>(at / side / side), static_cast<std::uint8_t>(at % side),
                               static_cast<std::uint8_t>(at / side % side)});
    }
  }
  inputs.factors = factors_of;
  inputs.worth = [](Label, const Weights&) { return 0; };
  inputs.unlabelled_row = [](Label label) {
    return (label.group == on_square ? square_row : offset_row)(label.piece, label.x, label.y);
  };
  inputs.unlabelled_rows = static_cast<int>(inputs.labels.size());
  return inputs;
}

bool Position::read_inputs(network::Reading& reading) const {
  const int size = pitch_.layout().size;
  const Square ball_square = pitch_.ball();
  // Only a board with its goals in the middle can be reflected.
  const bool mirrored = size == 2 * goal_file + 1 && file_of(ball_square) > goal_file;
  for (const Color viewer : both_colors) {
    const auto file = [&](Square square) { return mirrored ? size - 1 - file_of(square) : file_of(square); };
    const auto rank = [&](Square square) {
      return viewer == Color::white ? rank_of(square) : size - 1 - rank_of(square);
    };
    network::Passing& rows = reading.passing[viewer];
    rows.clear();
    rows.add(square_row(ball, file(ball_square), rank(ball_square)));
    for (const Color side : both_colors) {
      for (const Player player : pitch_.team(side)) {
        const int piece = static_cast<int>(player.kind) + (side == viewer ? 0 : kinds);
        const int files = file(player.square) - file(ball_square);
        const int ranks = rank(player.square) - rank(ball_square);
        rows.add(square_row(piece, file(player.square), rank(player.square)));
        if (std::abs(files) > offset_reach || std::abs(ranks) > offset_reach) continue;
        rows.add(offset_row(piece, files + offset_reach, ranks + offset_reach));
      }
    }
  }
  return true;
}

}  // namespace gambeta::football
