#include <catch2/catch.hpp>

#include "tests/support/games.hpp"

namespace gambeta::test {
namespace {

/// White's lead in one term. The boards below have eight files and ranks, and grow by one of each for `football`.
int lead_in(std::string_view term, const std::string& variant, std::string board, const std::string& fields,
            const EvaluationChoice& choice = {.switched_off = {"network"}}) {
  if (variant == "football") {
    board.insert(board.find('/', board.find('/', board.find('/') + 1) + 1), "/8");
    std::string wider;
    for (const char letter : board) wider += letter == '/' ? "1/" : std::string(1, letter);
    board = wider + "1";
  }
  const EvalReport report = game_at(variant + " Goals=0", board + " " + fields)->evaluation(choice);
  for (const EvalReport::Term& found : report.terms) {
    if (found.name == term) return found.value[Color::white] - found.value[Color::black];
  }
  throw std::invalid_argument("no such term");
}

}  // namespace

TEST_CASE("Each football term prefers the position that it should", "[football][evaluation]") {
  const std::string variant = GENERATE("football", "football8");
  const std::string side = GENERATE("w", "b");
  const auto [term, better, worse] = GENERATE(table<const char*, const char*, const char*>({
      // Near Black's goal, or White's.
      {"ball proximity", "r6r/8/2*5/8/8/8/8/R6R", "r6r/8/8/8/8/2*5/8/R6R"},
      // Equally near, but one kick from the goal or two.
      {"ball proximity", "7r/8/4*3/8/8/8/8/1B5R", "7r/4b3/4*3/8/8/8/8/1B5R"},
      // Only White can kick, or only Black.
      {"possession", "n6n/8/8/8/2*5/2R5/8/7N", "n7/8/8/8/2*5/2r5/8/N6N"},
      // The rook would score from e5, unless the bishop blocks the file.
      {"shooting lanes", "7n/b7/8/8/4R3/8/1*6/8", "7n/4b3/8/8/4R3/8/1*6/8"},
      // The rook can pass to the knight, or to nobody.
      {"passing chains", "7n/8/1N6/8/8/2*5/2R5/8", "7n/8/8/8/8/2*5/2R5/7N"},
      // The knights stand in the lanes to White's goal, or in the corners.
      {"goal cover", "7n/8/8/*7/8/8/3NNN2/8", "7n/8/8/*7/8/N7/8/N6N"},
      {"distance to ball", "7n/8/8/8/2*5/1NK5/8/8", "7n/8/8/8/2*5/8/8/6NK"},
      {"placement", "7n/8/2N2N2/8/*7/8/8/8", "7n/8/8/8/*7/8/8/N6N"},
  }));
  CAPTURE(variant, side, term, better);
  CHECK(lead_in(term, variant, better, side) > lead_in(term, variant, worse, side));
}

TEST_CASE("A ball in a corner takes the worth out of all but the score", "[football][evaluation]") {
  const std::string variant = GENERATE("football", "football8");
  const std::string open = "7r/1*6/1R6/8/8/8/8/8";
  const std::string corner = "*6r/R7/8/8/8/8/8/8";
  CHECK(4 * lead_in("ball proximity", variant, corner, "w") < lead_in("ball proximity", variant, open, "w"));
  CHECK(lead_in("score", variant, corner, "w - - 0 1 1-0") == lead_in("score", variant, open, "w - - 0 1 1-0"));
}

TEST_CASE("The network gives the better chance to the side that has the ball near the goal", "[football][evaluation]") {
  const auto chances = [](const std::string& fen) { return game_at("football", fen)->evaluation().chances.value(); };
  const ByColor<double> attack = chances("rnb2k1br/q7n/2N3R2/2K*Q4/2BN1B3/9/9/9/R8 w");
  CHECK(attack[Color::white] > 3 * attack[Color::black]);
  const ByColor<double> reflected = chances("r8/9/9/9/2bn1b3/2k*q4/2n3r2/Q7N/RNB2K1BR b");
  CHECK(reflected[Color::black] == attack[Color::white]);
  const ByColor<double> cornered = chances("*nb2k1br/qr6n/2N3R2/2K1Q4/2BN1B3/9/9/9/R8 w");
  CHECK(cornered[Color::white] < attack[Color::white] / 3);
}

TEST_CASE("With the network, the score counts as it does without", "[football][evaluation]") {
  const std::string variant = GENERATE("football", "football8");
  const std::string board = "r6r/8/8/4*3/8/8/8/R6R";
  CHECK(lead_in("score", variant, board, "w - - 0 1 2-0", {}) == 2000);
  CHECK(lead_in("score", variant, board, "b - - 0 1 0-1", {}) == -1000);
}

TEST_CASE("A line that wraps round the board is no shooting lane", "[football][evaluation]") {
  // Black's rook faces a2, which lies eight cells from e1 in the mailbox, as if along a rank. White's is its mirror
  // image.
  const auto lanes = [](const char* board, const char* side) {
    return lead_in("shooting lanes", "football8", board, side);
  };
  CHECK(lanes("8/8/8/8/7*/8/1r6/8", "b") == -lanes("8/1R6/8/7*/8/8/8/8", "w"));
}

TEST_CASE("A lead in goals counts, and more so as the rounds run out", "[football][evaluation]") {
  const std::string variant = GENERATE("football", "football8");
  const std::string board = "r6r/8/8/4*3/8/8/8/R6R";
  CHECK(lead_in("score", variant, board, "w - - 0 1 2-0") > lead_in("score", variant, board, "w - - 0 1 2-1"));
  CHECK(lead_in("score", variant, board, "w - - 0 1 1-1") == 0);
  CHECK(lead_in("score", variant, board, "w - - 0 1 0-1") < 0);
  CHECK(lead_in("rounds left", variant, board, "w - - 0 98 1-0") >
        lead_in("rounds left", variant, board, "w - - 0 90 1-0"));
  CHECK(lead_in("rounds left", variant, board, "w - - 0 98 0-1") < 0);
}

}  // namespace gambeta::test
