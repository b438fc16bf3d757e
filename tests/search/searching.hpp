#pragma once

#include "search/searcher.hpp"

namespace gambeta::search {

inline Report search(const AnyGame& game, const Limits& limits, const Settings& settings = {}) {
  return Searcher().run(game, limits, settings, {});
}

}  // namespace gambeta::search
