#include "variants/football/game.hpp"

#include "variants/football/terms.hpp"

namespace gambeta::football {
namespace {

static_assert(Game<Football> && Game<Football8>);

constexpr std::string_view football_weights =
#include "embedded/weights/football.txt.inc"
    ;

constexpr std::string_view football8_weights =
#include "embedded/weights/football8.txt.inc"
    ;

/// The first of `fens` is the start position, and all of them serve the benchmark.
Variant describe(std::string_view name, std::string_view title, const Layout& layout, std::string_view weights,
                 const std::vector<std::string_view>& fens) {
  return {.name = name,
          .title = title,
          .family = "football",
          .files = layout.size,
          .ranks = layout.size,
          .start_fen = fens.front(),
          .rule_options = MatchRules::options(),
          .weights = Weights::read(terms::all, weights),
          .bench_fens = fens};
}

}  // namespace

const Variant& NineByNine::variant() {
  static const Variant variant = describe(
      "football", "Football chess", layout, football_weights,
      {"rnbq1knbr/9/9/9/4*4/9/9/9/RNBQ1KNBR w - - 0 1", "8k/1N1B5/3r1K3/1r7/R2qn4/6n2/3b3N1/R4Qb2/*5B2 w - - 0 1",
       "9/4RN1n1/1rr1B2q1/6kR1/5B2Q/2*3N2/7b1/5b3/1K4n2 w - - 0 1"});
  return variant;
}

const Variant& EightByEight::variant() {
  static const Variant variant =
      describe("football8", "Football chess 8x8", layout, football8_weights,
               {"rnbq1bnr/8/8/4*3/8/8/8/RNBQ1BNR w - - 0 1", "n2B2*1/2RQbb2/8/5n2/8/2N3rr/2B5/R5qN w - - 0 1",
                "8/3N2R1/1R1BQn2/*2r1N2/7B/2bq4/2r2b2/7n w - - 0 1"});
  return variant;
}

}  // namespace gambeta::football
