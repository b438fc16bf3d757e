#include "variants/football/pitch.hpp"

#include <cassert>

namespace gambeta::football {

Pitch::Pitch(const Layout& layout, const MatchRules& rules)
    : targets_{{layout.goal_of(Color::black), layout.goal_of(Color::white)}},
      rules_(rules),
      layout_(&layout),
      tables_(&kick_tables(rules.any_direction)) {
  clear();
}

void Pitch::clear() {
  cells_.items.fill(Cell::wall);
  for (int rank = 0; rank < layout_->size; ++rank) {
    for (int file = 0; file < layout_->size; ++file) cells_[square_at(file, rank)] = Cell::empty;
  }
  for (const Color side : both_colors) cells_[targets_[side]] = Cell::goal;
  kickers_ = {};
  teams_ = {};
  pieces_key_ = 0;
}

void Pitch::add(Color side, Player player) {
  Team& team = teams_[side];
  assert(team.size < max_pieces && cells_[player.square] == Cell::empty);
  cells_[player.square] = piece_cell(side, team.size);
  team.players[team.size++] = player;
  toggle(side, player);
}

void Pitch::set_teams(const ByColor<Team>& teams) {
  clear();
  for (const Color side : both_colors) {
    for (const Player player : teams[side]) add(side, player);
  }
}

void Pitch::line_up(Color kicking_off) {
  clear();
  for (int file = 0; file < layout_->size; ++file) {
    const auto kind = kind_with_letter(layout_->home_rank[file]);
    if (!kind) continue;
    for (const Color side : both_colors) add(side, {square_at(file, layout_->home_of(side)), *kind});
  }
  ball_ = layout_->kick_off[kicking_off];
}

bool Pitch::is_consistent() const {
  Pitch fresh(*layout_, rules_);
  fresh.set_teams(teams_);
  return fresh.cells_ == cells_ && fresh.kickers_ == kickers_ && fresh.pieces_key_ == pieces_key_ &&
         cells_[ball_] <= Cell::goal;
}

}  // namespace gambeta::football
