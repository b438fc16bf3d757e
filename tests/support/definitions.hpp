#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "variants/board/variant.hpp"

namespace gambeta::test {

/// A game of cases/definitions/, or a built-in one.
const Variant& case_variant(std::string_view name);

/// A game with random pieces, powers and ways to win on a random board, the same for both sides.
std::string random_definition(std::uint64_t seed);

/// The games that must pass the conformance tests: the main ones, some of the catalogue, some of cases/definitions/ and
/// some random ones.
const std::vector<const Variant*>& conforming_variants();

}  // namespace gambeta::test
