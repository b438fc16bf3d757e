#include <gtb-probe.h>

#include <catch2/catch.hpp>

#include "search/tables/tablebase.hpp"
#include "tests/support/games.hpp"
#include "variants/game_of.hpp"
#include "variants/royal/game.hpp"

namespace gambeta::tables {

TEST_CASE("Every three-man value of chess equals Gaviota's") {
  // With assertions on, solving is too slow for more than this.
#ifdef NDEBUG
  const auto [letter, piece] =
      GENERATE(table<char, int>({{'Q', tb_QUEEN}, {'R', tb_ROOK}, {'B', tb_BISHOP}, {'N', tb_KNIGHT}, {'P', tb_PAWN}}));
  constexpr int stride = 1;
#else
  const auto [letter, piece] = std::pair('Q', tb_QUEEN);
  constexpr int stride = 11;
#endif
  const char** paths = tbpaths_add(tbpaths_init(), GAVIOTA_TABLES);
  tb_init(0, tb_CP4, paths);
  tbcache_init(32 << 20, 0);
  const auto game = test::game_at("chess", fmt::format("k7/8/8/8/8/8/6{}1/7K b - -", letter));
  const auto base = Tablebase::of(*game, nullptr);
  base->solve(base->endings_near(*game));
  Prober<royal::Position> prober(base->rules(), [&](const Ending& ending) { return base->find(ending, true); });
  royal::Position position = static_cast<const GameOf<royal::Position>&>(*game).position();
  std::array men{square_at(7, 0), square_at(6, 1), square_at(0, 7)};

  int compared = 0;
  int different = 0;
  for (unsigned number = 0; number < 2 * 64 * 64 * 64; number += stride) {
    const std::array<unsigned, 3> white{number % 64, number / 64 % 64, tb_NOSQUARE};
    const std::array<unsigned, 2> black{number / 4096 % 64, tb_NOSQUARE};
    if (white[0] == white[1] || white[0] == black[0] || white[1] == black[0] ||
        (letter == 'P' && white[1] / 8 % 7 == 0))
      continue;
    const auto square = [](unsigned at) { return square_at(static_cast<int>(at % 8), static_cast<int>(at / 8)); };
    const auto side = static_cast<Color>(number / (64 * 64 * 64));
    position.rearrange(
        std::array{Move(men[0], square(white[0])), Move(men[1], square(white[1])), Move(men[2], square(black[0]))},
        side, {});
    men = {square(white[0]), square(white[1]), square(black[0])};
    if (position.exposer(~side) != Square::none) continue;

    const std::array<unsigned char, 3> white_men{tb_KING, static_cast<unsigned char>(piece), tb_NOPIECE};
    const std::array<unsigned char, 2> black_men{tb_KING, tb_NOPIECE};
    unsigned outcome = tb_UNKNOWN;
    unsigned plies = 0;
    tb_probe_hard(side == Color::white ? tb_WHITE_TO_MOVE : tb_BLACK_TO_MOVE, tb_NOSQUARE, tb_NOCASTLE, white.data(),
                  black.data(), white_men.data(), black_men.data(), &outcome, &plies);
    const int distance = static_cast<int>(plies);
    const Value theirs = outcome == tb_DRAW     ? Value()
                         : side == Color::white ? Value::win_in(distance)
                                                : Value::loss_in(distance);
    different += outcome == tb_UNKNOWN || prober.probe(position) != theirs ? 1 : 0;
    ++compared;
  }
  CHECK(compared > 300'000 / stride);
  CHECK(different == 0);
  tbcache_done();
  tb_done();
  tbpaths_done(paths);
}

}  // namespace gambeta::tables
