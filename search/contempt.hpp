#pragma once

#include "search/request.hpp"
#include "variants/board/color.hpp"
#include "variants/board/random.hpp"
#include "variants/board/search_style.hpp"
#include "variants/network/forecast.hpp"

namespace gambeta::search {

/// How one search leans toward a win. With nothing set, it seeks the honest value.
struct Contempt {
  Contempt(const Settings& settings, const SearchStyle& style, Color own_side)
      : side(own_side),
        gap(settings.gap.value_or((settings.contempt * network::widest_gap + max_contempt / 2) / max_contempt)),
        is_gap_assumed(!settings.gap && gap != 0),
        draw_cost(style.draw_cost * settings.contempt / max_contempt),
        trap_stake(style.trap_stake * settings.contempt / max_contempt),
        // A weaker level, which searches several lines, has no business to set traps.
        trap_share(settings.lines == 1 ? style.trap_share * settings.contempt / max_contempt : 0) {}

  int white_gap() const { return side == Color::white ? gap : -gap; }
  int draw_score(Color mover) const { return mover == side ? -draw_cost : draw_cost; }
  /// Keeps values that lean one way apart from all others in the transposition table.
  Key salt() const {
    return gap == 0 && draw_cost == 0 ? 0 : Random(Random(white_gap()).next() + draw_score(Color::white)).next();
  }

  Color side;
  /// By how many steps a forecast takes that side for the better player.
  int gap;
  /// The gap is not known for a fact, as it is in a training game.
  bool is_gap_assumed;
  /// Centipawns that it holds against a draw.
  int draw_cost;
  /// The most centipawns that it gives up in order to set a trap.
  int trap_stake;
  /// The percentage of the search's own nodes that weighing traps may take.
  int trap_share;
};

}  // namespace gambeta::search
