#include "tests/support/playouts.hpp"

#include <catch2/catch.hpp>

#include <algorithm>

#include "tests/support/games.hpp"
#include "variants/registry.hpp"

namespace gambeta::test {
namespace {

std::vector<std::unique_ptr<AnyGame>> starts_for(const Variant& variant) {
  std::vector<std::unique_ptr<AnyGame>> starts;
  starts.push_back(new_game(variant));
  for (const std::string_view fen : variant.bench_fens) starts.push_back(new_game(variant, fen));
  for (const PerftCase& perft : perft_cases()) {
    auto game = game_at(perft.setup, perft.fen);
    if (&game->variant() == &variant) starts.push_back(std::move(game));
  }
  return starts;
}

}  // namespace

void for_random_positions(const Variant& variant, int positions, const std::function<void(AnyGame&)>& visit) {
  const auto starts = starts_for(variant);
  const int share = std::max(2, positions / static_cast<int>(starts.size()));
  Random random(1951);
  for (const auto& start : starts) {
    auto game = start->clone();
    for (int visited = 0; visited < share; ++visited) {
      INFO(variant.name << ' ' << game->fen());
      visit(*game);
      if (game->status().over()) game = start->clone();
      // Several moves between visits reach later positions at the same cost.
      for (std::size_t plies = 1 + random.below(3); plies > 0 && !game->status().over(); --plies) {
        const std::vector<Move> moves = game->legal_moves();
        game->play(moves[random.below(moves.size())]);
      }
    }
  }
}

}  // namespace gambeta::test
