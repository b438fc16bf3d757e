#include <catch2/catch.hpp>

#include "engine/analysis/explanation.hpp"
#include "engine/analysis/summary.hpp"
#include "engine/records/reader.hpp"
#include "tests/support/child.hpp"
#include "variants/board/text.hpp"

using Catch::Contains;
using namespace gambeta;

namespace {

constexpr int mate = search::mate_score;

/// Of a move by White. `played` is the move and its punishment.
Message explained(const std::string& variant, const std::string& fen, const std::string& played, int score,
                  const std::string& better, int best = 0, const OptionValues& rules = {}) {
  const auto game = new_game(find_variant(variant), fen, rules);
  const auto read = [&](const std::string& text) {
    const auto walker = game->clone();
    for (const std::string_view move : split_words(text)) walker->play(walker->read_move(move));
    return walker->moves();
  };
  const std::vector<Move> line = read(played);
  return analysis::fault_message(*game, {.played = line.front(),
                                         .before = {best, read(better)},
                                         .after = {score, {line.begin() + 1, line.end()}},
                                         .fault = records::Mark::blunder});
}

}  // namespace

TEST_CASE("a fault names what its line loses, and no half of an exchange") {
  const std::string fen = "r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3";
  const Message queen = explained("chess", fen, "Qxe5+ Nxe5 d4 Nc6 a3 d5 exd5 Qxd5", -800, "Bc4");
  CHECK(queen.text() == "Blunder. It loses the queen for a pawn. The reply is 3... Nxe5. Bc4 was better.");
  CHECK(queen.text(Language::spanish) ==
        "Error grave. Pierde la dama por un peón. La respuesta es 3... Cxe5. Era mejor Ac4.");
  CHECK_THAT(explained("chess", fen, "Qf3 Qf6 a3 Qxf3", -100, "Bc4").text(), !Contains("loses"));
  CHECK_THAT(explained("chess", fen, "Qf3 Qf6 a3 Qxf3 Nxf3 a6", -100, "Bc4").text(), !Contains("loses"));
  CHECK_THAT(explained("chess", "4k3/r7/8/8/8/8/PP5P/7K w - - 0 1", "h3 Rxa2 h4 Rxb2 h5", -800, "a3").text(),
             Contains("It loses two pawns."));
}

TEST_CASE("a fault names the mate, gain or goal that it misses or allows") {
  const std::string fen = "r5k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
  CHECK(explained("chess", fen, "Kh1 Rxa1#", 1 - mate, "Rxa8#", mate - 1).text() ==
        "Blunder. It misses mate in 1. It allows mate in 1. The reply is 1... Rxa1#. Rxa8# was better.");
  CHECK_THAT(explained("chess", "n5k1/5pp1/7p/8/8/8/5PPP/R5K1 w - - 0 1", "h3 Nb6", 200, "Rxa8+ Kh7", 500).text(),
             Contains("It misses a chance to win the knight."));
  const std::string pitch = "k8/9/4*4/4R4/9/9/9/9/K8 w - - 5 9";
  CHECK_THAT(explained("football", pitch, "Kb1 Kb9", 0, "e7:e9", 500, {{"Goals", "3"}}).text(),
             Contains("It misses a goal."));
}

TEST_CASE("a fault names the shield that it leaves and the power that it hands over") {
  CHECK_THAT(explained("bulldog", "5k4/10/10/3A6/r2N6/10/9P/4K5 w - - 0 1", "Aj5 Rxd4 Ke2", -500, "Ke2").text(),
             Contains("It loses the knight. It leaves the knight on d4 without a shield."));
  CHECK_THAT(explained("bulldog", "4k5/10/10/j9/10/10/3Q6/5K4 w - - 0 1", "Qd5 Jxd5 Kg1", -500, "Kg1").text(),
             Contains("It loses the queen. It hands the joker the power of a queen."));
}

TEST_CASE("accuracy halves with each tenth of a point, and is averaged for each side") {
  analysis::Summary summary;
  summary.count(Color::white, {.loss = 0});
  summary.count(Color::black, {.fault = records::Mark::mistake, .loss = 0.1});
  summary.count(Color::white, {.fault = records::Mark::blunder, .loss = 0.3});
  CHECK(summary.messages().at(0).text() == "White 0 ?!, 0 ?, 1 ??, accuracy 56%");
  CHECK(summary.messages().at(1).text() == "Black 0 ?!, 1 ?, 0 ??, accuracy 50%");
}

TEST_CASE("analyse writes the explanation, the summary and the depth") {
  const auto games =
      records::read_games(test::run_gambeta({"analyse", "-", "--depth", "4"}, "1. f3 e5 2. g4 Qh4#").out);
  const records::Record& record = games.at(0).record;
  CHECK_THAT(record.line.moves.at(2).comment, Contains("It allows mate in 1. The reply is 2... Qh4#."));
  CHECK(record.tag("AnalysisDepth") == "4");
  CHECK(record.tag("WhiteFaults").ends_with("1 ??"));
  CHECK(read_integer(record.tag("WhiteAccuracy")) < read_integer(record.tag("BlackAccuracy")));
}
