#pragma once

#include <functional>

#include "variants/any_game.hpp"

namespace gambeta::test {

/// Calls `visit` at about `positions` positions of seeded random games of this variant. The games start from the start
/// position, the benchmark's positions and those of cases/perft/, with those files' rule options.
void for_random_positions(const Variant& variant, int positions, const std::function<void(AnyGame&)>& visit);

}  // namespace gambeta::test
