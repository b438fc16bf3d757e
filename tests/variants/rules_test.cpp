#include <fmt/format.h>

#include <catch2/catch.hpp>

#include <algorithm>

#include "tests/support/definitions.hpp"
#include "tests/support/games.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::test {
namespace {

std::string_view listed(const std::string& cell) { return cell == "-" ? std::string_view{} : cell; }

}  // namespace

TEST_CASE("Every row of the rule cases holds", "[rules]") {
  const auto [file, count] = GENERATE(table<std::string, std::size_t>(
      {{"rules.tsv", 54}, {"definitions/witch-rules.tsv", 13}, {"definitions/kennel-rules.tsv", 15}}));
  const auto rows = read_table("cases/" + file);
  REQUIRE(rows.size() >= count);
  for (const auto& row : rows) {
    REQUIRE(row.size() == 9);
    INFO(row[0]);
    const auto game = row[1] == "kennel" ? play(new_game(case_variant(row[1]), row[2]), listed(row[3]))
                                         : game_at(row[1], row[2], listed(row[3]));
    CHECK(game->fen() == row[4]);
    const Status status = game->status();
    CHECK(fmt::format("{} {}", result_text(status.result), status.reason) == row[5]);

    const std::vector<Move> legal = game->legal_moves();
    CHECK(std::to_string(legal.size()) == row[6]);
    for (const std::string_view move : split_words(listed(row[7]))) {
      INFO(move);
      REQUIRE(refusal(*game, move) == "accepted");
      CHECK(std::count(legal.begin(), legal.end(), game->read_move(move)) == 1);
    }
    for (const std::string_view move : split_words(listed(row[8]))) {
      INFO(move);
      CHECK(refusal(*game, move) != "accepted");
      CHECK(std::none_of(legal.begin(), legal.end(), [&](Move other) { return game->uci(other) == move; }));
    }
  }
}

}  // namespace gambeta::test
