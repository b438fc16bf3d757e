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
      {"rnbq1knbr/9/9/9/4*4/9/9/9/RNBQ1KNBR w - - 0 1", "1n3k2r/8b/5nb1R/6*2/4N1r2/3qB4/9/4K4/RNBQ5 w - - 14 8",
       "2b4r1/6*1b/2N1knrn1/5N1Q1/3B2B2/1q7/9/4K4/R7R b - - 25 13"});
  return variant;
}

const Variant& EightByEight::variant() {
  static const Variant variant =
      describe("football8", "Football chess 8x8", layout, football8_weights,
               {"rnbq1bnr/8/8/4*3/8/8/8/RNBQ1BNR w - - 0 1", "1nbq4/8/6nQ/6b1/7R/r2*1N1r/8/1NB2B1R w - - 14 8",
                "r4b2/7r/2n1b3/8/4QBnq/2N5/3*4/R4BNR w - - 14 8"});
  return variant;
}

}  // namespace gambeta::football
