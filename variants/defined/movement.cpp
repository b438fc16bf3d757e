#include "variants/defined/movement.hpp"

#include <algorithm>
#include <cstdlib>

namespace gambeta::defined {
namespace {

/// A capture's flag is a move's, shifted.
constexpr unsigned capture_shift = 3;
constexpr int longest_leap = 3;

bool is_inside(int file, int rank, int files, int ranks) {
  return file >= 0 && file < files && rank >= 0 && rank < ranks;
}

}  // namespace

Movement::Movement(const std::vector<Stride>& strides, Color color, int files, int ranks, const BySquare<bool>& home) {
  std::vector<Stride> walked;
  for (Stride stride : strides) {
    if (color == Color::black) {
      stride.files = -stride.files;
      stride.ranks = -stride.ranks;
    }
    const bool is_plain = stride.mode == Stride::Mode::plain && !stride.initial;
    if (is_plain && stride.range == 1) {
      mark_reach(stride, reach::leap_moves);
    } else if (is_plain && std::abs(stride.files) <= 1 && std::abs(stride.ranks) <= 1) {
      add_ray(stride);
      mark_reach(stride, reach::ray_moves);
    } else {
      walked.push_back(stride);
      mark_reach(stride, reach::path_moves);
    }
  }
  const auto overlaps = [](unsigned flags) {
    return (flags & flags >> 1U & (reach::leap_moves | reach::leap_captures)) != 0;
  };
  is_simple_ = walked.empty() && std::ranges::none_of(reach_, overlaps);
  for (int rank = 0; rank < ranks; ++rank) {
    for (int file = 0; file < files; ++file) {
      add_routes(square_at(file, rank), walked, files, ranks, home[square_at(file, rank)]);
    }
  }
}

void Movement::add_ray(const Stride& stride) {
  const int step = stride.ranks * rank_stride + stride.files;
  Ray* const end = rays_.data() + ray_count_;
  Ray* const ray = std::find_if(rays_.data(), end, [&](const Ray& known) { return known.step == step; });
  if (ray == end) ++ray_count_;
  ray->step = static_cast<std::int8_t>(step);
  ray->direction = static_cast<std::uint8_t>(std::ranges::find(direction_step, step) - direction_step.begin());
  if (stride.moves) ray->move_range = std::max<int>(ray->move_range, stride.range);
  if (stride.captures) ray->capture_range = std::max<int>(ray->capture_range, stride.range);
}

void Movement::mark_reach(const Stride& stride, unsigned move_flag) {
  const unsigned flags = (stride.moves ? move_flag : 0) | (stride.captures ? move_flag << capture_shift : 0);
  const bool hops = stride.mode == Stride::Mode::cannon || stride.mode == Stride::Mode::grasshopper;
  for (int steps = hops ? 2 : 1; steps <= stride.range; ++steps) {
    if (std::abs(steps * stride.files) >= max_files || std::abs(steps * stride.ranks) >= max_ranks) break;
    reach_[wide_offsets / 2 + steps * (stride.ranks * wide_stride + stride.files)] |= flags;
  }
}

void Movement::add_routes(Square from, const std::vector<Stride>& walked, int files, int ranks, bool is_home) {
  const int file = file_of(from);
  const int rank = rank_of(from);
  const auto add_leaps = [&](unsigned wanted) {
    const std::size_t before = leaps_.size();
    for (int up = rank - longest_leap; up <= rank + longest_leap; ++up) {
      for (int across = file - longest_leap; across <= file + longest_leap; ++across) {
        if (!is_inside(across, up, files, ranks)) continue;
        const Square to = square_at(across, up);
        if ((reach(from, to) & (reach::leap_moves | reach::leap_captures)) == wanted) leaps_.push_back(to);
      }
    }
    return static_cast<std::uint8_t>(leaps_.size() - before);
  };
  Routes& routes = routes_[square_number(from)];
  routes.first_leap = static_cast<std::uint16_t>(leaps_.size());
  routes.capture_leaps_start = add_leaps(reach::leap_moves);
  routes.two_way_leaps = add_leaps(reach::leap_moves | reach::leap_captures);
  routes.capture_leaps = routes.two_way_leaps + add_leaps(reach::leap_captures);

  routes.first_path = static_cast<std::uint32_t>(paths_.size());
  for (const Stride& stride : walked) {
    int length = 0;
    while (length < stride.range &&
           is_inside(file + (length + 1) * stride.files, rank + (length + 1) * stride.ranks, files, ranks)) {
      ++length;
    }
    if (length == 0 || (stride.initial && !is_home)) continue;
    // Rounding toward zero makes a knight's leg its orthogonal neighbour.
    const int leg = stride.ranks / 2 * rank_stride + stride.files / 2;
    paths_.push_back({static_cast<std::int8_t>(stride.ranks * rank_stride + stride.files),
                      static_cast<std::uint8_t>(length), stride.mode, static_cast<std::int8_t>(leg), stride.moves,
                      stride.captures});
  }
  routes.paths = static_cast<std::uint16_t>(paths_.size() - routes.first_path);
}

}  // namespace gambeta::defined
