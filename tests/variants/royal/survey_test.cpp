#include <catch2/catch.hpp>

#include "tests/support/definitions.hpp"
#include "tests/support/games.hpp"
#include "tests/support/playouts.hpp"
#include "variants/game_of.hpp"
#include "variants/royal/evaluation/pawns.hpp"
#include "variants/royal/evaluation/powers.hpp"
#include "variants/royal/game.hpp"

namespace gambeta::royal {
namespace {

const Position& position_of(const AnyGame& game) { return static_cast<const GameOf<Position>&>(game).position(); }

std::uint8_t flag_of(const AnyGame& game, char letter) {
  const Ruleset& rules = position_of(game).rules();
  return rules.classes.flag[rules.kind_with_letter(letter)];
}

/// For each square, by the rules' own test of an attack. The survey takes no pawn for held, and leaves out the
/// imitators of the side that waits.
std::vector<int> attackers_by_the_rules(const Position& position, Color color) {
  const Ruleset& rules = position.rules();
  std::vector<int> flags;
  for (const Square to : rules.squares) {
    int found = 0;
    for (const Square from : position.army(color).pawns)
      found |= to == from + forward(color) - 1 || to == from + forward(color) + 1 ? AttackClasses::pawn : 0;
    for (const Square from : position.army(color).officers) {
      const Kind kind = kind_of(position.board()[from]);
      const bool is_idle = rules.imitators.contains(kind) && color != position.side_to_move();
      if (!is_idle && position.sight().attacks(from, to, position.power(color))) found |= rules.classes.flag[kind];
    }
    flags.push_back(found);
  }
  return flags;
}

std::vector<int> on_the_board(const Position& position, const CellBytes& cells) {
  std::vector<int> values;
  for (const Square square : position.rules().squares) values.push_back(cells[square]);
  return values;
}

std::vector<int> counts_of(const Position& position, const SideSurvey& side, Color color) {
  std::vector<int> counts{side.free_pawns,  side.push_threats,  side.supported,      side.phalanxes,
                          side.loose_pawns, side.pressed_pawns, side.space,          side.weak_squares,
                          side.flights,     side.safe_checks,   side.frozen_lenders, side.pawns.backward};
  const SquareList& officers = position.army(color).officers;
  for (int slot = 0; slot < officers.size(); ++slot) {
    counts.insert(counts.end(), {side.officers[slot].free, side.officers[slot].zone_hits, side.posts[officers[slot]],
                                 side.defences[officers[slot]]});
  }
  return counts;
}

}  // namespace

TEST_CASE("The survey finds the attacks that the rules do, with each set of instructions") {
  const std::string name = GENERATE("bulldog", "bulldog10", "witch", "kennel", "horde", "grasshopper", "grand");
  INFO(name);
  test::for_random_positions(test::case_variant(name), 60, [](AnyGame& game) {
    const Position& position = position_of(game);
    const Survey portable(position, simd::Instructions::portable);
    for (const Color color : both_colors) {
      const std::vector<int> expected = attackers_by_the_rules(position, color);
      REQUIRE(on_the_board(position, portable[color].attackers) == expected);
      for (const Square square : position.army(color).officers)
        REQUIRE((portable[color].defence(square) == Defence::shielded) == position.sight().is_shielded(square));
      for (const auto instructions : {simd::Instructions::avx2, simd::Instructions::avx512}) {
        if (instructions > simd::best_instructions()) continue;
        const Survey wide(position, instructions);
        REQUIRE(on_the_board(position, wide[color].attackers) == expected);
        REQUIRE(counts_of(position, wide[color], color) == counts_of(position, portable[color], color));
      }
      if (color == position.side_to_move() || position.rules().has_paths) continue;
      CellBytes threats{};
      position.map_threats(threats);
      REQUIRE(on_the_board(position, threats) == expected);
    }
  });
}

TEST_CASE("The survey counts free squares, checks and pawn steps") {
  const auto game = test::game_at("chess", "7k/8/2p5/8/3R2P1/5N2/8/K7 w - -");
  const Position& position = position_of(*game);
  const Survey survey(position);
  const SideSurvey& white = survey[Color::white];
  CHECK(white.strength[square_at(3, 1)] == 2);
  CHECK(white.strength[square_at(7, 4)] == 1);
  // The rook reaches 13 squares, of which its own pawn holds g4 and the enemy's guards d5.
  REQUIRE(position.army(Color::white).officers[1] == square_at(3, 3));
  CHECK(white.officers[1].free == 11);
  // The rook checks from d8, where the king does not reach; the knight has no check.
  CHECK(white.safe_checks == flag_of(*game, 'R'));
  CHECK(white.checks == flag_of(*game, 'R'));
  CHECK(white.free_pawns == 1);
  CHECK(white.flights == 3);
}

TEST_CASE("The survey knows each officer's post and defence") {
  const auto game = test::game_at("chess", "2r1k3/1p6/2n5/4N2p/1B1P4/8/7R/R3K3 w - -");
  const Survey survey(position_of(*game));
  const SideSurvey& white = survey[Color::white];
  CHECK(white.posts[square_at(4, 4)] == (post::open | post::outpost));
  CHECK(white.posts[square_at(7, 1)] == post::half_open);
  CHECK(white.posts[square_at(0, 0)] == post::open);
  CHECK(white.defence(square_at(4, 4)) == Defence::enough);
  CHECK(white.defence(square_at(1, 3)) == Defence::none);

  // The knight and the rook attack the bishop, and only a pawn defends it.
  const auto pressed = test::game_at("chess", "1r2k3/8/2n5/8/1B6/P7/8/4K3 w - -");
  CHECK(Survey(position_of(*pressed))[Color::white].defence(square_at(1, 3)) == Defence::outnumbered);

  // Angels shield the knight, but not each other.
  const auto angels = test::game_at("bulldog", "9k/10/10/10/3AAN4/10/10/9K w - -");
  const Survey shielded(position_of(*angels));
  CHECK(shielded[Color::white].defence(square_at(5, 3)) == Defence::shielded);
  CHECK(shielded[Color::white].defence(square_at(4, 3)) == Defence::none);
}

TEST_CASE("An aura holds the pieces next to its giver, and the giver only if it is next to another") {
  const auto in_aura = [](std::string_view fen) {
    const auto game = test::game_at("witch", fen);
    std::string names;
    for_each_in_aura(position_of(*game), Aura::transparency, Color::white,
                     [&](Square square) { names += square_name(square); });
    return names;
  };
  CHECK(in_aura("9k/10/10/4p5/3W1N4/2P7/10/9K w - -") == "c3e5");
  CHECK(in_aura("9k/10/10/4p5/3WWN4/10/10/9K w - -") == "d4e4f4e5");
}

TEST_CASE("The survey knows weak and passed pawns, for either side") {
  const auto game = test::game_at("chess", "4k3/6p1/7p/P7/2P5/2P3PP/5P2/4K3 w - -");
  const auto flipped = test::game_at("chess", Notation::flipped_fen(position_of(*game)));
  for (const auto& [position, color] :
       {std::pair(position_of(*game), Color::white), {position_of(*flipped), Color::black}}) {
    const Survey survey(position);
    CHECK(survey[color].pawns.isolated == 2);
    CHECK(survey[color].pawns.doubled == 1);
    // That on f2 is behind its neighbour.
    CHECK(survey[color].pawns.backward == 1);
    CHECK(survey[color].supported == 1);
    CHECK(survey[color].phalanxes == 1);
    std::vector<std::pair<int, bool>> passers;
    for_each_passer(position, survey, color,
                    [&](const Passer& passer) { passers.emplace_back(file_of(passer.square), passer.outruns_king); });
    CHECK(passers == std::vector<std::pair<int, bool>>{{0, true}, {2, false}});
  }
}

TEST_CASE("A joker answers each enemy piece with that piece's own power") {
  const auto surveyed = [](std::string_view fen) { return Survey(position_of(*test::game_at("bulldog", fen))); };
  // The knight on e6 attacks d4. A joker on b3 would take it back there as a knight; one on d2 would need a rook's
  // power.
  CHECK(surveyed("9k/10/4n5/10/3P6/1J8/10/9K b - -")[Color::black].loose_pawns == 0);
  CHECK(surveyed("9k/10/4n5/10/3P6/10/3J6/9K b - -")[Color::black].loose_pawns == 1);

  const auto game = test::game_at("bulldog");
  // The rook checks from b1, which a joker on a1 reaches as a rook, and one on a3 does not.
  CHECK(surveyed("1r7k/10/10/10/10/10/8PP/J8K b - -")[Color::black].safe_checks == 0);
  CHECK(surveyed("1r7k/10/10/10/10/J9/8PP/9K b - -")[Color::black].safe_checks == flag_of(*game, 'R'));
  // Any move of a rook would give the joker the king, and any move of the bishop the rook on b8.
  const SideSurvey white = surveyed("1r2k4b/10/10/4J5/10/10/8PP/9K b - -")[Color::white];
  CHECK(white.frozen_lenders == flag_of(*game, 'R'));
  CHECK(white.deterred_lenders == flag_of(*game, 'B'));
}

}  // namespace gambeta::royal
