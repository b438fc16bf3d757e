#include "variants/royal/conventions.hpp"

#include "variants/bulldog/position.hpp"

namespace gambeta::bulldog {
namespace {

Conventions conventions_of(const Description& description) {
  Conventions game;
  game.name = description.fairy_pieces ? "bulldog" : "chess";
  game.files = description.files;
  game.ranks = description.ranks;
  game.rook = Kind::rook;
  game.is_turned = description.white_king_file != description.black_king_file;
  for (const char letter : std::string_view("PNBRQK")) game.pieces.push_back(orthodox_piece(letter));
  if (description.first_pawn_steps == 3) game.pieces.front().betza += "ifmnH";
  if (description.fairy_pieces) {
    game.pieces.push_back(
        {.letter = 'G', .name = "guard", .betza = std::string(description.long_guards ? long_guard_betza : "K")});
    game.pieces.push_back({.letter = 'A', .name = "angel", .betza = "mQmNmAmD", .shields = true});
    game.pieces.push_back({.letter = 'J', .name = "joker", .imitates = true});
  }
  for (const PieceKind& piece : game.pieces) {
    const Kind kind = game.kinds.emplace_back(static_cast<Kind>(game.kinds.size() + 1));
    game.strides[kind] = read_betza(piece.is_pawn ? "fmWfcF" : piece.betza);
  }
  for (const Color color : both_colors) {
    for (const Wing wing : both_wings)
      game.castlings[color][static_cast<int>(wing)] = description.castling(color, wing);
    for (int file = 0; file < game.files; ++file) {
      const auto on_rank = [&](int rank) {
        return square_at(file, color == Color::white ? rank : game.ranks - 1 - rank);
      };
      game.promotion_region[color][on_rank(game.ranks - 1)] = true;
      for (int steps = 2; steps <= description.first_pawn_steps; ++steps)
        game.long_steps[color][on_rank(1)] |= 1U << steps;
    }
  }
  return game;
}

}  // namespace

template <const Description& D>
const Conventions& Position<D>::conventions() {
  static const Conventions game = conventions_of(D);
  return game;
}

template <const Description& D>
std::vector<Kind> Position<D>::promotion_choices(Color /*color*/) const {
  std::vector<Kind> choices{Kind::queen, Kind::rook, Kind::bishop, Kind::knight, Kind::guard, Kind::angel, Kind::joker};
  std::erase_if(choices, [&](Kind kind) { return !promotions_.contains(kind); });
  return choices;
}

#define INSTANTIATE(D)                                    \
  template const Conventions& Position<D>::conventions(); \
  template std::vector<Kind> Position<D>::promotion_choices(Color) const;
GAMBETA_EACH_BULLDOG_GAME(INSTANTIATE)
#undef INSTANTIATE

}  // namespace gambeta::bulldog
