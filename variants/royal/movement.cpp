#include "variants/royal/movement.hpp"

#include <algorithm>
#include <cstdlib>

namespace gambeta::royal {
namespace {

/// A capture's flag is a move's, shifted.
constexpr unsigned capture_shift = 3;

Way way_of(const Stride& stride, Color color) {
  const int sign = color == Color::white ? 1 : -1;
  const int longer = std::max(std::abs(stride.files), std::abs(stride.ranks));
  Way way{.step = static_cast<std::int8_t>(sign * (stride.ranks * rank_stride + stride.files)),
          .most = static_cast<std::uint8_t>(std::min(stride.range, (max_files - 1) / longer)),
          .mode = stride.mode,
          // Rounding toward zero makes a knight's leg its orthogonal neighbour.
          .leg = static_cast<std::int8_t>(sign * (stride.ranks / 2 * rank_stride + stride.files / 2)),
          .home = stride.initial ? double_step : std::uint8_t{0},
          .moves = stride.moves,
          .captures = stride.captures};
  if (way.hops()) way.fewest = 2;
  return way;
}

Gait named_gait(const std::vector<Stride>& strides) {
  static const std::array known{read_betza("N"),  read_betza("B"),        read_betza("R"),
                                read_betza("Q"),  read_betza("K"),        read_betza("BN"),
                                read_betza("RN"), read_betza("mQmNmDmA"), read_betza("KinAinD")};
  static_assert(std::tuple_size_v<decltype(known)> == static_cast<int>(Gait::simple));
  return static_cast<Gait>(std::ranges::find(known, strides) - known.begin());
}

/// Whether two ways lead to one square, both to move or both to capture.
bool overlap(const std::vector<Way>& ways) {
  ByOffset<std::uint8_t> seen;
  for (const Way& way : ways) {
    const unsigned uses = (way.moves ? 1U : 0U) | (way.captures ? 2U : 0U);
    for (int leaps = way.fewest; leaps <= way.most; ++leaps) {
      if ((seen[leaps * way.step] & uses) != 0) return true;
      seen[leaps * way.step] |= uses;
    }
  }
  return false;
}

}  // namespace

Movement::Movement(const std::vector<Stride>& strides, Color color, unsigned long_steps) {
  const bool marks_en_passant = std::ranges::any_of(strides, &Stride::en_passant);
  for (const Stride& stride : strides) {
    add(way_of(stride, color), stride.en_passant || !marks_en_passant ? reach::en_passant : 0);
  }
  for (const std::uint8_t steps : {2, 3}) {
    const auto home = static_cast<std::uint8_t>(long_steps & 1U << steps);
    const auto step = static_cast<std::int8_t>(forward(color));
    if (home != 0) add({.step = step, .fewest = steps, .most = steps, .home = home, .captures = false}, 0);
  }
  for (const Way& way : ways) {
    for (int count = way.fewest; count <= way.most && way.home == 0; ++count)
      reach[count * way.step] &= ~reach::initial;
  }
  for (int offset = -mailbox_cells; offset < mailbox_cells; ++offset) {
    const auto gap_for = [&](unsigned leap, unsigned ray) {
      return (reach[offset] & leap) != 0 ? 0 : (reach[offset] & ray) != 0 ? bearing(offset).steps - 1 : INT8_MAX;
    };
    gap_to_capture[offset] = static_cast<std::int8_t>(gap_for(reach::leap_captures, reach::ray_captures));
    gap_to_move[offset] = static_cast<std::int8_t>(gap_for(reach::leap_moves, reach::ray_moves));
  }
  gait = named_gait(strides);
  if (gait == Gait::simple && overlap(ways)) gait = Gait::overlapping;
}

void Movement::add(const Way& way, unsigned capture_flags) {
  const bool is_plain = way.mode == Stride::Mode::plain && way.home == 0;
  unsigned move_flag = reach::path_moves;
  if (is_plain && way.most == 1) {
    leaps.push_back(way);
    move_flag = reach::leap_moves;
  } else if (is_plain && std::ranges::count(direction_step, way.step) > 0) {
    add_ray(way);
    move_flag = reach::ray_moves;
  } else {
    paths.push_back(way);
  }
  ways.push_back(way);
  for (int count = way.fewest; count <= way.most; ++count) {
    reach[count * way.step] |=
        reach::initial | (way.moves ? move_flag : 0) | (way.captures ? move_flag << capture_shift | capture_flags : 0);
  }
}

void Movement::add_ray(const Way& way) {
  auto ray = std::ranges::find(rays, way.step, &Ray::step);
  if (ray == rays.end())
    ray = rays.insert(ray, {static_cast<std::uint8_t>(bearing(way.step).direction), way.step, 0, 0});
  if (way.moves) ray->move_range = std::max(ray->move_range, way.most);
  if (way.captures) ray->capture_range = std::max(ray->capture_range, way.most);
}

}  // namespace gambeta::royal
