#pragma once

#include <vector>

#include "variants/board/betza.hpp"
#include "variants/royal/mailbox.hpp"

namespace gambeta::royal {

/// One way in which a piece goes: so many like leaps in a row. Sight::walk says where it stops.
struct Way {
  std::int8_t step = 0;
  std::uint8_t fewest = 1;
  std::uint8_t most = 1;
  Stride::Mode mode = Stride::Mode::plain;
  std::int8_t leg = 0;  ///< Of a lame leap, the way to the square that must be free.
  /// If not 0, the way starts only where the game's `long_steps` has this flag.
  std::uint8_t home = 0;
  bool moves = true;
  bool captures = true;

  bool hops() const { return mode == Stride::Mode::cannon || mode == Stride::Mode::grasshopper; }
};

/// The flags of `Way::home`: bit n is set where a pawn may step n squares from.
inline constexpr std::uint8_t double_step = 1U << 2U;
inline constexpr std::uint8_t triple_step = 1U << 3U;

/// A queen's line, along which a piece slides so many squares. The mailbox's gaps measure it.
struct Ray {
  std::uint8_t direction;
  std::int8_t step;
  std::uint8_t move_range;
  std::uint8_t capture_range;
};

/// The flags of `Movement::reach`.
namespace reach {
inline constexpr unsigned leap_moves = 1;
inline constexpr unsigned ray_moves = 2;
inline constexpr unsigned path_moves = 4;
inline constexpr unsigned leap_captures = 8;
inline constexpr unsigned ray_captures = 16;
inline constexpr unsigned path_captures = 32;
inline constexpr unsigned moves = leap_moves | ray_moves | path_moves;
inline constexpr unsigned captures = leap_captures | ray_captures | path_captures;
inline constexpr unsigned leaps = leap_moves | leap_captures;
inline constexpr unsigned rays = ray_moves | ray_captures;
inline constexpr unsigned paths = path_moves | path_captures;
/// A capture that may be en passant.
inline constexpr unsigned en_passant = 64;
/// Only a way that starts at home leads there.
inline constexpr unsigned initial = 128;
}  // namespace reach

/// The generator has code of its own for each movement that most games have.
enum class Gait : std::uint8_t {
  knight,
  bishop,
  rook,
  queen,
  guard,
  archbishop,
  chancellor,
  angel,
  long_guard,
  simple,       ///< Any other whose ways never meet.
  overlapping,  ///< Two of its ways may lead to one square.
};

/// One side's piece's Betza notation, compiled. `ways` is all of it, which `rays`, `leaps` and `paths` share out.
struct Movement {
  Movement() : Movement({}, Color::white) {}
  /// `long_steps` adds those of a pawn.
  Movement(const std::vector<Stride>& strides, Color color, unsigned long_steps = 0);

  Gait gait = Gait::simple;
  std::vector<Ray> rays;
  /// Single leaps that nothing blocks.
  std::vector<Way> leaps;
  /// Whatever else can be blocked, or only some squares have.
  std::vector<Way> paths;
  std::vector<Way> ways;
  /// The ways in which it might go so far, were the pieces and walls between just right.
  ByOffset<std::uint8_t> reach;
  /// Its rays and leaps bear so far away if the gap in that direction is more than this.
  ByOffset<std::int8_t> gap_to_capture;
  ByOffset<std::int8_t> gap_to_move;

 private:
  void add(const Way& way, unsigned capture_flags);
  void add_ray(const Way& way);
};

}  // namespace gambeta::royal
