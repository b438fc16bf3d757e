#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "variants/football/pitch.hpp"
#include "variants/football/places.hpp"
#include "variants/football/terms.hpp"

// What makes a search likelier to pick a turn, in tenths of a unit of log odds. `gambeta tune --ordering` fits the
// weights to the turns of self-play games, and both boards share them. As in terms.hpp, the second of a pair holds
// while an edge confines the ball. A turn's features are told to `add(group, index, count)`.
namespace gambeta::football::ordering {

using terms::folded_squares;

inline constexpr int units_of_log_odds = 10;
/// Offsets that a turn or a reflection makes alike, up to five steps.
inline constexpr int offset_classes = 21;
inline constexpr int most_rivals = 6;

inline constexpr WeightGroup ball_from{"", "ball_from", 0, folded_squares};
inline constexpr WeightGroup ball_to = ball_from.then("", "ball_to", folded_squares);
/// By `kinds_among` the kickers at the ball's last square: without a kick, and then after one.
inline constexpr WeightGroup own_kickers = ball_to.then("", "own_kickers", 2 * kicker_kinds);
inline constexpr WeightGroup rival_kickers = own_kickers.then("", "rival_kickers", 2 * kicker_kinds);
/// By the rivals that could get at the kicked ball in one move, if nothing is in their way.
inline constexpr WeightGroup rivals_in_reach = rival_kickers.then("", "rivals_in_reach", most_rivals + 1);
inline constexpr WeightGroup kicks_alone = rivals_in_reach.then("", "kicks_alone");
/// By kind and square. It counts for the square that a piece goes to, and against the one that it leaves.
inline constexpr WeightGroup placement = kicks_alone.then("", "placement", kinds* folded_squares);
/// By kind, and the piece's offset from the ball's last square: without a kick, and then after one.
inline constexpr WeightGroup offset_before = placement.then("", "offset_before", 2 * kinds * offset_classes);
inline constexpr WeightGroup offset_after = offset_before.then("", "offset_after", 2 * kinds * offset_classes);

inline constexpr std::array groups{ball_from,   ball_to,   own_kickers,   rival_kickers, rivals_in_reach,
                                   kicks_alone, placement, offset_before, offset_after};

inline constexpr auto class_by_wide_offset = [] {
  std::array<std::uint8_t, 2 * widest_offset + 1> table{};
  for (int ranks = 1 - largest_side; ranks < largest_side; ++ranks) {
    for (int files = 1 - largest_side; files < largest_side; ++files) {
      const int along = std::max(files, -files);
      const int across = std::max(ranks, -ranks);
      const int steps = std::min(std::max(along, across), 5);
      table[widest_offset + ranks * wide_stride + files] =
          static_cast<std::uint8_t>(steps * (steps + 1) / 2 + std::min({along, across, steps}));
    }
  }
  return table;
}();

/// By rank from the side's own goal, then by distance from the goals' file. The smaller board lacks a middle line.
inline int folded(const Pitch& pitch, Color side, Square square) {
  const int lacking = largest_side - pitch.layout().size;
  const auto stretched = [lacking](int line) { return line > goal_file ? line + lacking : line; };
  return stretched(std::abs(places[square].rank - pitch.layout().home_of(side))) * terms::files_from_goal +
         std::abs(stretched(places[square].file) - goal_file);
}

/// What depends on the ball's last square alone, which is Square::none without a kick. No piece counts as moved.
template <class Add>
void add_ball_features(const Pitch& pitch, Color side, Square end, Add add) {
  const bool is_kicked = end != Square::none;
  const Square ball = is_kicked ? end : pitch.ball();
  add(own_kickers, is_kicked * kicker_kinds + kinds_among(pitch.kickers(side)[ball]), 1);
  add(rival_kickers, is_kicked * kicker_kinds + kinds_among(pitch.kickers(~side)[ball]), 1);
  if (!is_kicked) return;
  add(ball_from, folded(pitch, side, pitch.ball()), 1);
  add(ball_to, folded(pitch, side, end), 1);
  int rivals = 0;
  for (const Player rival : pitch.team(~side)) {
    rivals += static_cast<int>(pitch.tables().approaches[rival.kind][end - rival.square] != 0);
  }
  add(rivals_in_reach, std::min(rivals, most_rivals), 1);
}

/// What depends on the piece move alone.
template <class Add>
void add_piece_features(const Pitch& pitch, Color side, Move turn, Add add) {
  if (!moves_piece(turn)) return add(kicks_alone, 0, 1);
  const int first = static_cast<int>(pitch.kind_at(turn.from())) * folded_squares;
  add(placement, first + folded(pitch, side, turn.to()), 1);
  add(placement, first + folded(pitch, side, turn.from()), -1);
}

/// What depends on both, in a turn that moves a piece of this kind.
template <class Add>
void add_joint_features(const Pitch& pitch, Kind kind, Move turn, Add add) {
  const int first = (moves_ball(turn) * kinds + static_cast<int>(kind)) * offset_classes;
  const int ball = widest_offset + places[moves_ball(turn) ? ball_end(turn) : pitch.ball()].wide;
  add(offset_before, first + class_by_wide_offset[ball - places[turn.from()].wide], 1);
  add(offset_after, first + class_by_wide_offset[ball - places[turn.to()].wide], 1);
}

}  // namespace gambeta::football::ordering
