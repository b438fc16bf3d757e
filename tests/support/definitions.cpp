#include "tests/support/definitions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tests/support/files.hpp"
#include "variants/board/random.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"
#include "variants/royal/definition/variant_file.hpp"

namespace gambeta::test {
namespace {

std::string random_betza(Random& random) {
  const auto one_of = [&](std::string_view words) {
    const std::vector<std::string_view> choices = split(words, ' ');
    return std::string(choices[random.below(choices.size())]);
  };
  std::string betza;
  for (std::size_t parts = 1 + random.below(3); parts > 0; --parts) {
    betza += one_of("   m c i");
    betza += one_of("    f b l s v");
    betza += one_of("W F D N A H C Z G K R B Q R2 B3 NN DD nN nA nD pR pB gQ gR");
  }
  return betza;
}

/// Each key of the other ways to win, of pawn-like kinds and of the holding powers, with a chance of one in four.
std::string rarer_keys(Random& random, int ranks) {
  const std::string flags = fmt::format(
      "flagPiece = {}\nflagRegionWhite = *{}\nflagRegionBlack = *1\nflagMove = {}\nflagPieceSafe = {}\nflagPieceCount "
      "= {}",
      "ax"[random.below(2)], ranks, random.below(2) == 0, random.below(2) == 0, 1 + random.below(2));
  const std::string returns =
      fmt::format("returnTypes = o\nreturnRegionWhite = *2\nreturnRegionBlack = *{}", ranks - 1);
  const std::string extinction =
      fmt::format("extinctionPieceTypes = {}\nextinctionValue = {}\nextinctionPieceCount = {}\nextinctionClaim = {}",
                  "pr*"[random.below(3)], random.below(2) == 0 ? "win" : "loss", random.below(2), random.below(2) == 0);
  const std::string regions = fmt::format("enPassantRegionWhite = *{}\nenPassantRegionBlack = *3", ranks - 2);
  std::string text;
  for (const std::string_view keys : std::initializer_list<std::string_view>{
           flags, returns, extinction, regions, "freezeTypes = a:R2", "pacifyTypes = x", "sturdyTypes = o:2 n:2",
           "mustCapture = true", "checking = false", "checkCounting = true", "checkmateValue = win",
           "promotionPawnTypes = pa", "enPassantTypes = pa", "nMoveRuleTypes = x", "mandatoryPawnPromotion = false",
           "promotionLimit = q:1", "immobilityIllegal = true", "castlingRookPieces = rb", "chess960 = true"}) {
    if (random.below(4) == 0) text += fmt::format("{}\n", keys);
  }
  return text;
}

}  // namespace

const Variant& case_variant(std::string_view name) {
  static const VariantFile file = read_variant_file(read_file(test_path("cases/definitions/pieces.ini")) +
                                                    read_file(test_path("cases/definitions/traits.ini")) +
                                                    read_file(test_path("cases/definitions/kennel.ini")));
  const auto found = std::ranges::find(file.variants, name, &Variant::name);
  return found == file.variants.end() ? find_variant(name) : **found;
}

std::string random_definition(std::uint64_t seed) {
  Random random(seed);
  const int files = 7 + static_cast<int>(random.below(6));
  const int ranks = 6 + static_cast<int>(random.below(7));
  std::string text =
      fmt::format("[random{}:chess]\nmaxFile = {}\nmaxRank = {}\ncustomPiece4 = j:\n", seed, files, ranks);
  for (int piece = 0; piece < 3; ++piece) {
    text += fmt::format("customPiece{} = {}:{}\n", piece + 1, "axo"[piece], random_betza(random));
  }
  for (const std::string_view trait : {"shield", "transparency"}) {
    text += fmt::format("{}Types = {}\n", trait, "--aaxxojrpk"[random.below(11)]);
  }
  const int zone = static_cast<int>(random.below(2));
  text += fmt::format("imitatorTypes = {}\npromotionPieceTypes = qxj\n", "j-"[random.below(2)]);
  text += fmt::format("promotionRegionWhite = *{} *{}\npromotionRegionBlack = *1 *{}\n", ranks, ranks - zone, 1 + zone);
  text += fmt::format("doubleStepRegionBlack = *{}\n", ranks - 1);
  if (random.below(2) == 0) text += fmt::format("tripleStepRegionWhite = *2\ntripleStepRegionBlack = *{}\n", ranks - 1);
  text += fmt::format("stalemateValue = {}\n", std::array{"win", "draw", "loss"}[random.below(3)]);

  if (seed % 3 != 0) text += rarer_keys(random, ranks);
  const int king = files / 2;
  std::string army(files, 'r');
  for (int file = 1; file + 1 < files; ++file) army[file] = file == king ? 'k' : "axojnb"[random.below(6)];
  std::string white = army;
  std::ranges::transform(white, white.begin(), [](char c) { return upper_case(c); });
  std::ranges::reverse(army);
  std::string empty_ranks;
  for (int rank = 4; rank < ranks; ++rank) empty_ranks += fmt::format("{}/", files);
  text += fmt::format("castlingKingsideFile = {}\ncastlingQueensideFile = {}\n", king + 3, king - 1);
  text += fmt::format("castlingKingsideFileBlack = {}\ncastlingQueensideFileBlack = {}\n", files - king + 2,
                      files - king - 2);
  return text + fmt::format("startFen = {}/{}/{}{}/{} w KQkq - 0 1\n", army, std::string(files, 'p'), empty_ranks,
                            std::string(files, 'P'), white);
}

const std::vector<const Variant*>& conforming_variants() {
  constexpr std::size_t random_game_count = 12;
  static std::vector<std::shared_ptr<const Variant>> random_games;
  static const std::vector<const Variant*> variants = [] {
    std::vector<const Variant*> found = all_variants();
    for (const std::string_view name :
         {"menagerie", "cannons", "royalknight", "kennel", "fischerandom", "berolina", "kingofthehill", "3check",
          "antichess", "losers", "shatranj", "grand", "breakthrough", "horde", "racingkings"})
      found.push_back(&case_variant(name));
    // A start position with a king already exposed is refused, and the next seed taken.
    for (std::uint64_t seed = 1; random_games.size() < random_game_count; ++seed) {
      for (const auto& game : read_variant_file(random_definition(seed)).variants) {
        found.push_back(random_games.emplace_back(game).get());
      }
    }
    return found;
  }();
  return variants;
}

}  // namespace gambeta::test
