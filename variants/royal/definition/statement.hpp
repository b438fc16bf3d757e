#pragma once

#include <vector>

#include "variants/royal/ruleset.hpp"

namespace gambeta::royal {

/// The rules of a game in a few sentences, as far as they are not those of chess.
std::vector<RuleNote> state_rules(const Ruleset& rules, const Definition& definition);

/// "A pawn may become a queen, a rook or a knight."
RuleNote state_promotions(const std::vector<PieceKind>& pieces, std::string_view letters);

}  // namespace gambeta::royal
