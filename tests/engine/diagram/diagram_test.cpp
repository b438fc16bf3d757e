#include "engine/diagram/diagram.hpp"

#include <catch2/catch.hpp>

#include "engine/art/art.hpp"
#include "engine/core/board_text.hpp"
#include "tests/support/child.hpp"
#include "tests/support/games.hpp"
#include "variants/registry.hpp"
#include "variants/royal/definition/variant_file.hpp"

using Catch::Contains;
using namespace gambeta;
using test::run_gambeta;

namespace {

std::size_t count(const std::string& text, const std::string& part) {
  std::size_t found = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++found;
  return found;
}

std::string svg_of(std::string_view setup, std::string_view moves, Color bottom = Color::white) {
  return diagram::svg(*test::game_at(setup, {}, moves), bottom);
}

}  // namespace

TEST_CASE("A picture and a text board mark the pieces that are frozen or pacified, and no others") {
  const auto variant =
      read_definition("[holds:chess]\ncustomPiece1 = z:K\ncustomPiece2 = f:K\nfreezeTypes = z\npacifyTypes = f\n");
  const auto game = new_game(*variant, "r6k/8/1n3b2/1Z3F2/8/8/8/K7 w - - 0 1");
  const std::string picture = diagram::svg(*game, Color::white);
  CHECK(count(picture, R"(class="frozen")") == 1);
  CHECK(count(picture, R"(class="pacified")") == 1);
  CHECK_THAT(board_text(*game), Contains("#n#") && Contains("~b~") && !Contains("#r#") && Contains("Frozen: b6"));
}

TEST_CASE("Every piece of either colour has a drawing") {
  for (const Color color : both_colors) {
    for (const char letter : std::string_view("PNBRQKGAJ")) {
      CHECK(art::drawing(art::drawing_name(color, *find_variant("bulldog").piece(letter))).starts_with("<svg"));
    }
  }
  CHECK(art::drawing("ball").ends_with("</svg>\n"));
}

TEST_CASE("A diagram shows shields, powers, check and the last move") {
  const std::string svg = svg_of("bulldog", "Nd3");
  // Each angel has five neighbours at the start, and the knight has left White's.
  CHECK(count(svg, "class=\"shield\"") == 9);
  CHECK(count(svg, "class=\"power\"") == 1);
  CHECK(count(svg, "href=\"#black-knight\"") == 3);
  CHECK(count(svg, "id=\"black-knight\"") == 1);
  CHECK_THAT(svg, Contains(R"(<rect x="300" y="500" width="100" height="100" class="last")"));
  CHECK_THAT(svg, Contains("After 1. Nd3. Black to move."));
  CHECK_THAT(svg_of("bulldog", "Nd3", Color::black),
             Contains(R"(x="600" y="200" width="100" height="100" class="last")"));
  CHECK_THAT(svg_of("chess", "f3 e5 g4 Qh4"), Contains("class=\"check\"") && Contains("0-1, checkmate."));
}

TEST_CASE("A football diagram shows the goals and the kicks, but no kicks at a kick-off") {
  const std::string svg = svg_of("football", "Qd4:g7");
  CHECK(count(svg, "class=\"goal\"") == 2);
  CHECK_THAT(svg,
             Contains(R"(class="kick" d="M450 450l200 -200")") && Contains("#ball\" transform=\"translate(600 200)"));
  const std::string after_goal = svg_of("football Goals=2 KickDirection=any", "Qd4:e9");
  CHECK_THAT(after_goal, !Contains("class=\"kick\"") && Contains("Score 1-0."));
}

TEST_CASE("diagram takes a FEN, moves or a file") {
  const std::string after_e4 =
      "After 1. e4. Black to move.\nrnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n";
  CHECK_THAT(run_gambeta({"diagram", "--text", "--moves", "1. e4"}).out, Catch::EndsWith(after_e4));
  CHECK_THAT(run_gambeta({"diagram", "-", "--text", "--game", "2", "--ply", "1"}, "1. d4 *\n1. e4 e5 *").out,
             Catch::EndsWith(after_e4));
  CHECK_THAT(run_gambeta({"diagram", "--text", "--variant", "bulldog", "--fen", "4k5/10/10/10/10/10/10/AK8 w"}).out,
             Contains(" 1  A (K)") && Contains("shielded"));
  CHECK_THAT(run_gambeta({"diagram"}).out, Catch::StartsWith("<svg") && Catch::EndsWith("</svg>\n"));
}

TEST_CASE("diagram refuses what it cannot show") {
  const auto refused = [](const std::vector<std::string>& arguments, int status) {
    const test::Outcome outcome = run_gambeta(arguments, "1. e4 *");
    CHECK(outcome.status == status);
    CHECK(outcome.out.empty());
    return outcome.err;
  };
  CHECK_THAT(refused({"diagram", "--moves", "1. e5"}, 1), Contains("'e5'"));
  CHECK_THAT(refused({"diagram", "-", "--ply", "2"}, 1), Contains("ends at ply 1"));
  CHECK_THAT(refused({"diagram", "-", "--game", "2"}, 1), Contains("no game 2"));
  CHECK_THAT(refused({"diagram", "-", "--moves", "e4"}, 2), Contains("not both"));
}
