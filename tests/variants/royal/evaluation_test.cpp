#include <catch2/catch.hpp>

#include <algorithm>

#include "tests/support/games.hpp"

namespace gambeta::test {
namespace {

/// White's lead in one term.
int lead_in(std::string_view term, std::string_view variant, std::string_view fen) {
  const EvalReport report = game_at(variant, fen)->evaluation({.switched_off = {"network"}});
  const auto found = std::find_if(report.terms.begin(), report.terms.end(), [&](auto row) { return row.name == term; });
  REQUIRE(found != report.terms.end());
  return found->value[Color::white] - found->value[Color::black];
}

struct Preference {
  std::string_view what, term, variant, better, worse;
};

}  // namespace

TEST_CASE("Each term prefers the position that it should") {
  const Preference preference = GENERATE(values<Preference>({
      {"a rook to a knight", "material", "chess", "4k3/pppp4/8/8/8/8/PPPP4/R3K3 w - -",
       "4k3/pppp4/8/8/8/8/PPPP4/N3K3 w - -"},
      {"a guard to a pawn", "material", "bulldog", "4k5/pppp6/10/10/10/10/PPPPG5/5K4 w - -",
       "4k5/pppp6/10/10/10/10/PPPPP5/5K4 w - -"},
      {"a knight in the centre", "placement", "chess", "4k3/pppp4/8/8/4N3/8/PPPP4/4K3 w - -",
       "4k3/pppp4/8/8/8/8/PPPP4/4K2N w - -"},
      {"a bishop with an open diagonal", "mobility", "bulldog", "4k5/pppp6/10/10/10/1P8/1BPP6/5K4 w - -",
       "4k5/pppp6/10/10/10/10/1PPP6/B4K4 w - -"},
      {"pawns side by side to doubled, isolated ones", "pawn structure", "chess", "4k3/1ppp4/8/8/1PPP4/8/8/4K3 w - -",
       "4k3/1ppp4/8/8/1P1P4/1P6/8/4K3 w - -"},
      {"a passed pawn further on", "passed pawns", "bulldog10", "9k/10/1P8/10/10/10/10/10/10/K9 w - -",
       "9k/10/10/10/10/10/10/1P8/10/K9 w - -"},
      {"a pawn's attack on a rook", "threats", "chess", "4k3/pp6/8/3r4/4P3/8/PP6/R3K3 w - -",
       "4k3/pp6/8/3r4/6P1/8/PP6/R3K3 w - -"},
      {"a king behind its pawns", "king safety", "chess", "r1b2rk1/ppp2ppp/3b4/6nq/8/8/PPP2PPP/RNBQ1RK1 w - -",
       "r1b2rk1/ppp2ppp/3b4/6nq/8/PPP5/PPP5/RNBQ1RK1 w - -"},
      {"a bare king in the corner", "mating", "bulldog", "k9/10/2K7/10/10/10/10/9R w - -",
       "10/10/2K7/10/4k5/10/10/9R w - -"},
      {"having the move", "tempo", "chess", "r3k3/pppp4/8/8/8/8/PPPP4/R3K3 w - -",
       "r3k3/pppp4/8/8/8/8/PPPP4/R3K3 b - -"},
      {"an attacked, advanced knight in the shield", "angel shield", "bulldog",
       "r3kq3r/ppp1ppp3/4N5/4A5/10/10/PPPPP5/R3QK3R w - -", "r3kq3r/ppp1ppp3/4N5/8A1/10/10/PPPPP5/R3QK3R w - -"},
      {"a shielded king under fire", "angel shield", "bulldog", "r3k2r2/ppp7/3b6/7n1q/10/10/PPP4A2/R2Q4K1 w - -",
       "r3k2r2/ppp7/3b6/7n1q/10/4A5/PPP7/R2Q4K1 w - -"},
      {"an angel that is not attacked", "angel shield", "bulldog", "4k4r/pp8/2p7/3N6/3A6/10/PP8/R4K4 w - -",
       "4k5/pp8/2p7/3N6/3A5r/10/PP8/R4K4 w - -"},
      {"a queen's power to a pawn's", "joker mimicry", "bulldog", "4k5/pppp6/10/10/6J3/10/PPPP6/5K4 w - - 0 1 Q",
       "4k5/pppp6/10/10/6J3/10/PPPP6/5K4 w - - 0 1 P"},
      {"an opponent who must lend a queen's power", "joker mimicry", "bulldog",
       "3qk5/pppp6/10/10/7J2/10/PPPP6/3Q1K4 b - -", "3gk5/pppp6/10/10/7J2/10/PPPP6/3Q1K4 b - -"},
      {"a joker that would take back as a knight", "joker mimicry", "bulldog", "9k/10/4n5/10/3P6/1J8/10/9K b - -",
       "9k/10/4n5/10/3P6/8J1/10/9K b - -"},
      {"a joker that freezes two rooks", "joker mimicry", "bulldog", "r3k4r/pppp6/10/10/4J5/10/PPPP6/R4K3R b - -",
       "r3k4r/pppp6/10/10/5J4/10/PPPP6/R4K3R b - -"},
  }));
  INFO(preference.term << " prefers " << preference.what);
  CHECK(lead_in(preference.term, preference.variant, preference.better) >
        lead_in(preference.term, preference.variant, preference.worse));
}

TEST_CASE("The terms know each way to win") {
  const Preference preference = GENERATE(values<Preference>({
      {"a king near the hill", "", "kingofthehill", "k7/pp6/8/8/8/4K3/PP6/8 b - -", "k7/pp6/8/8/8/8/PP6/7K b - -"},
      {"fewer checks to give", "", "3check", "rq2k3/ppp5/8/8/8/8/PPP5/RQ2K3 w - - 1+3 0 1",
       "rq2k3/ppp5/8/8/8/8/PPP5/RQ2K3 w - - 3+3 0 1"},
      {"fewer men", "", "antichess", "rn2k3/ppp5/8/8/8/8/P7/4K3 w - -", "rn2k3/ppp5/8/8/8/8/PPP5/RN2K3 w - -"},
      {"a king further on", "", "racingkings", "8/8/7K/8/8/8/k7/8 w - -", "8/8/8/8/8/7K/k7/8 w - -"},
  }));
  INFO(preference.variant << " prefers " << preference.what);
  const auto value = [&](std::string_view fen) {
    return game_at(preference.variant, fen)->evaluation({.switched_off = {"network"}}).total;
  };
  CHECK(value(preference.better) > value(preference.worse) + 50);
}

TEST_CASE("A lone minor piece is no winning lead, but a rook is") {
  CHECK(game_at("chess", "4k3/7p/8/8/8/8/8/2B1K3 w - -")->evaluation().total < 50);
  CHECK(game_at("chess", "4k3/7p/8/8/8/8/8/2R1K3 w - -")->evaluation().total > 250);
}

}  // namespace gambeta::test
