#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <set>

#include <algorithm>

#include "tests/support/definitions.hpp"
#include "tests/support/games.hpp"
#include "tests/support/playouts.hpp"
#include "variants/board/text.hpp"
#include "variants/games.hpp"
#include "variants/registry.hpp"
#include "variants/royal/definition/variant_file.hpp"

namespace gambeta::test {
namespace {

// With assertions on, moves are far slower.
#ifdef NDEBUG
constexpr std::uint64_t largest_count = 2'000'000'000;
#else
constexpr std::uint64_t largest_count = 5000;
#endif

std::vector<std::string> move_names(const AnyGame& game) {
  std::vector<std::string> names;
  for (const Move move : game.legal_moves()) names.push_back(game.uci(move));
  std::ranges::sort(names);
  return names;
}

void check_counts(AnyGame& game, std::string_view counts) {
  int depth = 0;
  for (const std::string_view word : split_words(counts)) {
    const auto count = static_cast<std::uint64_t>(read_integer(word).value());
    INFO(game.variant().name << ": " << game.fen() << " at depth " << ++depth);
    if (count <= largest_count) CHECK(game.perft(depth) == count);
  }
}

}  // namespace

TEST_CASE("Every count of cases/definitions is reproduced", "[perft]") {
  const auto [file, rows] =
      GENERATE(table<std::string, std::size_t>({{"pieces", 148}, {"traits", 40}, {"kennel", 30}}));
  const auto cases = read_table("cases/definitions/" + file + ".tsv");
  REQUIRE(cases.size() == rows);
  for (const auto& row : cases) check_counts(*new_game(case_variant(row[0]), row[1]), row[2]);
}

TEST_CASE("Every game of the catalogue gives its recorded results and counts", "[perft]") {
  std::set<std::string> names;
  for (const auto& row : read_table("cases/definitions/catalogue.tsv")) {
    const auto game = game_at(*names.insert(row[0]).first, row[1] == "-" ? "" : row[1], row[2] == "-" ? "" : row[2]);
    INFO(row[0] << ": " << row[2]);
    CHECK(result_text(game->status().result) == row[3]);
    check_counts(*game, row[4]);
  }
  CHECK(names.size() == 53);
}

TEST_CASE("The fast generator gives the moves that walking each way and looking at the king gives") {
  for (const Variant* variant : conforming_variants()) {
    for_random_positions(*variant, 300, [](AnyGame& game) {
      const auto* const typed = dynamic_cast<GameOf<royal::Position>*>(&game);
      if (typed == nullptr || typed->position().has_ended() || typed->position().must_capture()) return;
      const royal::Position& position = typed->position();
      const Color mover = position.side_to_move();
      std::vector<Move> walked(royal::Position::max_moves);
      Move* end = position.generate_en_passant(walked.data());
      for (const Square square : position.rules().squares) {
        if (royal::belongs_to(position.board()[square], mover)) end = position.generate_from(square, end);
      }
      std::set<std::uint32_t> expected;
      for (const Move move : std::span(walked.data(), end)) {
        royal::Position next = position;
        royal::Position::Undo undo;
        next.make(move, undo);
        const bool is_legal =
            next.exposer(mover) == Square::none && (position.rules().allows_check || !next.in_check());
        if (is_legal && !royal::is_castling(move)) expected.insert(move.bits());
      }
      std::set<std::uint32_t> found;
      for (const Move move : game.legal_moves()) {
        if (!royal::is_castling(move)) found.insert(move.bits());
      }
      CHECK(found == expected);
    });
  }
}

TEST_CASE("A game's own definition defines the same game") {
  for (const Variant* variant : conforming_variants()) {
    if (variant->definition.empty()) continue;
    INFO(variant->definition);
    const VariantFile file = read_variant_file(variant->definition);
    REQUIRE(file.variants.size() == 1);
    CHECK(file.problems.empty());
    CHECK(file.variants[0]->definition == variant->definition);
    for_random_positions(*variant, 20, [&](AnyGame& game) {
      CHECK(move_names(*new_game(*file.variants[0], game.fen())) == move_names(game));
    });
  }
}

}  // namespace gambeta::test
