#pragma once

#include <algorithm>
#include <string_view>

#include "variants/board/text.hpp"

namespace gambeta::royal {

/// Whether this is a key of Fairy-Stockfish's that no rule here matches, set to the default under which it does
/// nothing.
inline bool is_foreign_and_unset(std::string_view key, std::string_view value) {
  constexpr std::string_view off_unless_true =
      "twoBoards sittuyinPromotion piecePromotionOnCapture mandatoryPiecePromotion pieceDemotion blastOnCapture "
      "petrifyBlastPieces castlingDroppedPiece oppositeCastling mustDrop pieceDrops dropLoop capturesToHand "
      "firstRankPawnDrops promotionZonePawnDrops sittuyinRookDrop dropOppositeColoredBishop dropPromoted gating "
      "wallOrMove seirawanGating cambodianMoves pass passWhite passBlack passOnStalemate passOnStalemateWhite "
      "passOnStalemateBlack makpongRule flyingGeneral nFoldValueAbsolute perpetualCheckIllegal moveRepetitionIllegal "
      "stalematePieceCount shogiPawnDropMateIllegal shatarMateRule bikjangRule extinctionPseudoRoyal dupleCheck "
      "flagPieceBlockedWin adjudicateFullBoard";
  constexpr std::string_view off_unless_named =
      "enclosingDrop flipEnclosedPieces wallingRule chasingRule materialCounting countingRule";
  constexpr std::string_view off_unless_listed =
      "promotedPieceType blastImmuneTypes mutuallyImmuneTypes petrifyOnCaptureTypes dropNoDoubled diagonalLines "
      "enclosingDropStart connectRegion1White connectRegion2White connectRegion1Black connectRegion2Black castlingWins "
      "janggiCannon janggiElephant soldier banner";
  const std::string word = lower_case(value);
  const std::string_view keys = word == "false"  ? off_unless_true
                                : word == "none" ? off_unless_named
                                : word == "-"    ? off_unless_listed
                                                 : "";
  return std::ranges::any_of(split_words(keys),
                             [&](std::string_view known) { return equal_ignoring_case(known, key); });
}

}  // namespace gambeta::royal
