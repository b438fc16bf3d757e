#include <fmt/format.h>

#include <catch2/catch.hpp>

#include <algorithm>

#include "tests/support/definitions.hpp"
#include "tests/support/games.hpp"
#include "tests/support/playouts.hpp"
#include "variants/board/text.hpp"
#include "variants/defined/variant_file.hpp"
#include "variants/registry.hpp"

namespace gambeta::test {
namespace {

// With assertions on, moves are far slower.
#ifdef NDEBUG
constexpr std::uint64_t largest_count = 20'000'000;
#else
constexpr std::uint64_t largest_count = 5000;
#endif

std::vector<std::string> move_names(const AnyGame& game) {
  std::vector<std::string> names;
  for (const Move move : game.legal_moves()) names.push_back(game.uci(move));
  std::ranges::sort(names);
  return names;
}

std::shared_ptr<const Variant> twin_of(std::string_view name) {
  return read_definition(fmt::format("[twin:{}]", name));
}

}  // namespace

TEST_CASE("Every count of cases/definitions is reproduced", "[perft]") {
  const auto [file, rows] = GENERATE(table<std::string, std::size_t>({{"pieces", 148}, {"traits", 40}}));
  const auto cases = read_table("cases/definitions/" + file + ".tsv");
  REQUIRE(cases.size() == rows);
  for (const auto& row : cases) {
    const auto game = new_game(case_variant(row[0]), row[1]);
    int depth = 0;
    for (const std::string_view word : split_words(row[2])) {
      const auto count = static_cast<std::uint64_t>(read_integer(word).value());
      INFO(row[0] << ": " << row[1] << " at depth " << ++depth);
#ifndef NDEBUG
      if (count > largest_count) break;
#endif
      CHECK(game->perft(depth) == count);
    }
  }
}

TEST_CASE("Bulldog, Bulldog 10x10 and chess, written as definitions, give the built-in games' counts", "[perft]") {
  const std::string name = GENERATE("bulldog", "bulldog10", "chess");
  const auto twin = twin_of(name);
  int positions = 0;
  for (const PerftCase& perft : perft_cases()) {
    if (perft.setup != name) continue;
    ++positions;
    const auto game = new_game(*twin, perft.fen);
    for (std::size_t depth = 1; depth <= perft.counts.size() && perft.counts[depth - 1] <= largest_count; ++depth) {
      INFO(perft.fen << " at depth " << depth);
      CHECK(game->perft(static_cast<int>(depth)) == perft.counts[depth - 1]);
    }
  }
  CHECK(positions >= 6);

  for_random_positions(find_variant(name), 300, [&](AnyGame& game) {
    const auto copy = new_game(*twin, game.fen());
    CHECK(copy->fen() == game.fen());
    CHECK(move_names(*copy) == move_names(game));
    if (game.status().reason != "over-protection" && game.status().reason != "repetition") {
      CHECK(copy->status().reason == game.status().reason);
    }
  });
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
