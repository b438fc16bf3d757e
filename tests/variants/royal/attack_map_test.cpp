#include <catch2/catch.hpp>

#include "tests/support/games.hpp"
#include "tests/support/playouts.hpp"
#include "variants/game_of.hpp"
#include "variants/games/bulldog_terms/survey.hpp"
#include "variants/registry.hpp"
#include "variants/royal/game.hpp"

namespace gambeta::bulldog {
namespace {

template <const Description& D>
void compare_tracers(const Position& position) {
  const ByColor<PawnFacts> pawns{};
  const Survey<D> portable(position, pawns, trace_attacks_portably);
  const Survey<D> vector(position, pawns, vector_attack_tracer());
  const auto counts = [](const AttackMap& map) {
    std::vector<int> all;
    all.reserve(D.files * D.ranks + 2 * map.mover_count);
    for (int square = 0; square < D.files * D.ranks; ++square) {
      all.push_back(map[square_at(square % D.files, square / D.files)]);
    }
    for (int index = 0; index < map.mover_count; ++index) {
      all.insert(all.end(), {map.movers[index].free_squares(), map.movers[index].zone_squares()});
    }
    return all;
  };
  for (const Color color : both_colors) {
    REQUIRE(counts(vector.attacks(color)) == counts(portable.attacks(color)));
    REQUIRE(vector.attacks(color).contest == portable.attacks(color).contest);
    if (!vector.attacks(color).jokers().empty())
      REQUIRE(vector.attacks(color).mimicry == portable.attacks(color).mimicry);
  }
}

}  // namespace

TEST_CASE("The vector and portable attack maps agree") {
  if (vector_attack_tracer() == nullptr) {
    WARN("This processor has no vector path to compare.");
    return;
  }
  const auto compare_in = [](std::string_view name, void (*compare)(const Position&)) {
    test::for_random_positions(find_variant(name), 1500,
                               [&](AnyGame& game) { compare(static_cast<GameOf<Position>&>(game).position()); });
  };
  compare_in("bulldog", compare_tracers<bulldog_game>);
  compare_in("bulldog10", compare_tracers<bulldog10_game>);
  compare_in("chess", compare_tracers<chess_game>);
}

TEST_CASE("The attack map counts what the rules say") {
  const auto game = test::game_at("chess", "7k/8/2p5/8/3R2P1/5N2/8/K7 w - -");
  const ByColor<PawnFacts> pawns{};
  const Survey<chess_game> survey(static_cast<GameOf<Position>&>(*game).position(), pawns, trace_attacks_portably);
  const AttackMap& white = survey.attacks(Color::white);
  CHECK(white[square_at(3, 1)] == (attacked_by::rook | attacked_by::knight | attacked_by::several));
  CHECK(white[square_at(7, 3)] == attacked_by::knight);
  CHECK(white[square_at(7, 4)] == attacked_by::pawn);
  // The rook reaches 13 squares, of which its own pawn holds g4 and the enemy's guards d5.
  REQUIRE(white.movers[1].square == square_at(3, 3));
  CHECK(white.movers[1].free_squares() == 11);
  // The rook checks from d8, where the king does not reach; the knight has no check.
  CHECK(white.contest.safe_checks == attacked_by::rook);
  CHECK(white.contest.checks == attacked_by::rook);
  CHECK(white.contest.free_pawns == 1);
}

TEST_CASE("A joker answers each enemy piece with that piece's own power") {
  const auto mimicry_in = [](std::string_view fen) {
    const auto game = test::game_at("bulldog", fen);
    const ByColor<PawnFacts> pawns{};
    return Survey<bulldog_game>(static_cast<GameOf<Position>&>(*game).position(), pawns, trace_attacks_portably)
        .attacks(Color::white)
        .mimicry;
  };
  // The knight on e6 attacks d4. A joker on b3 would take it back there as a knight; one on d2 would need a rook's
  // power.
  CHECK(mimicry_in("9k/10/4n5/10/3P6/1J8/10/9K b - -").pawn_wards == 1);
  CHECK(mimicry_in("9k/10/4n5/10/3P6/10/3J6/9K b - -").pawn_wards == 0);
  // Of the knight's empty squares, c5 and d4 are a knight's move from b3.
  CHECK(mimicry_in("9k/10/4n5/10/10/1J8/10/9K b - -").denied_squares == 2);
  // The rook checks from b1, which a joker on a1 reaches as a rook, and one on a2 does not.
  CHECK(mimicry_in("1r7k/10/10/10/10/10/8PP/J8K b - -").answered_checks == attacked_by::rook);
  CHECK(mimicry_in("1r7k/10/10/10/10/10/J7PP/9K b - -").answered_checks == 0);
  // The undefended rook on b8 is on the joker's diagonal.
  CHECK(mimicry_in("1r7k/10/10/4J5/10/10/8PP/9K b - -").winning_powers == (attacked_by::bishop | attacked_by::queen));
}

}  // namespace gambeta::bulldog
