#pragma once

#include <bit>

#include "variants/royal/evaluation/byte_vectors.hpp"
#include "variants/royal/position.hpp"

namespace gambeta::royal {

/// What pieces reach, for every cell at once. The board's cells fill `Parts` registers. A table by offset, loaded at a
/// piece's own, tells of every cell from there. One gives the direction, which a shuffle turns into the piece's gap
/// that way, and another the gap that it needs.
template <int Width, int Parts>
class Tracer {
 public:
  explicit Tracer(const Position& position) : position_(position), rules_(position.rules()), board_(position.board()) {}

  /// The flags of the waiting side's attackers, but for those that follow paths.
  [[gnu::always_inline]] void run(CellBytes& threats) const {
    const Color them = ~position_.side_to_move();
    Board attackers;
    for (int part = 0; part < Parts; ++part)
      attackers[part] = (pawn_attacks(them, part) != 0) & all(AttackClasses::pawn);
    for (const Square from : position_.army(them).officers) {
      if (is_disarmed(from)) continue;
      const Mover mover = mover_at(from, Kind::none);
      for (int part = 0; part < Parts; ++part)
        attackers[part] |= reached(mover, mover.movement.gap_to_capture, part) & all(flag_at(from));
    }
    for (int part = 0; part < Parts; ++part) store(threats, part, attackers[part]);
  }

 protected:
  using Bytes = bytes::Vector<Width>;
  // NOLINTNEXTLINE(*-c-arrays): std::array would drop the vector's attributes.
  using Board = Bytes[Parts];

  struct Mover {
    Square from;
    const Movement& movement;
    /// With the pieces that are transparent to it left out.
    std::uint64_t gaps;
  };

  [[gnu::always_inline]] static Bytes cells(const void* table, int part, int offset = 0) {
    return bytes::load<Width>(static_cast<const char*>(table) + first_traced + part * Width + offset);
  }
  /// Of a table by offset.
  [[gnu::always_inline]] static Bytes seen_from(Square from, const void* table, int part) {
    return cells(table, part, mailbox_cells - static_cast<int>(from));
  }
  [[gnu::always_inline]] static void store(CellBytes& table, int part, Bytes value) {
    std::memcpy(&table.cells[first_traced + part * Width], &value, Width);
  }
  template <class Byte>
  [[gnu::always_inline]] static Bytes all(Byte byte) {
    // GCC would fill in a vector of bytes one by one.
    return bytes::repeated<Width>(static_cast<std::uint8_t>(byte) * every_byte);
  }

  [[gnu::always_inline]] Bytes holds(Piece piece, int part, int offset = 0) const {
    return cells(&board_.cells(), part, offset) == all(piece);
  }
  [[gnu::always_inline]] Bytes pawn_attacks(Color color, int part) const {
    const Piece pawn = make_piece(color, Kind::pawn);
    return -(holds(pawn, part, -forward(color) - 1) + holds(pawn, part, -forward(color) + 1));
  }

  /// For each cell, the gap in its direction from a piece.
  [[gnu::always_inline]] static Bytes gaps_toward(Square from, std::uint64_t gaps, int part) {
    Bytes found = seen_from(from, &bearing_table.direction, part);
    bytes::look_up(bytes::repeated<Width>(gaps), found);
    return found;
  }

  [[gnu::always_inline]] static Bytes reached(const Mover& mover, const ByOffset<std::int8_t>& needed, int part) {
    return gaps_toward(mover.from, mover.gaps, part) > seen_from(mover.from, &needed, part);
  }

  bool is_disarmed(Square from) const { return has_holds_ && position_.sight().is_disarmed(from); }
  std::uint8_t flag_at(Square from) const { return rules_.classes.flag[kind_of(board_[from])]; }

  [[gnu::always_inline]] Mover mover_at(Square from, Kind power) const {
    Mover mover{from, rules_.movement(board_[from], power), std::bit_cast<std::uint64_t>(board_.gaps(from))};
    if (!opens_lines_) return mover;
    for (const Ray ray : mover.movement.rays) {
      for (Square to = board_.neighbour(from, ray.direction); position_.sight().is_transparent(to, from);
           to = board_.neighbour(to, ray.direction)) {
        mover.gaps += std::uint64_t{board_.gaps(to)[ray.direction]} << 8U * ray.direction;
      }
    }
    return mover;
  }

  const Position& position_;
  const Ruleset& rules_;
  const Mailbox& board_;
  const bool has_holds_ = !rules_.holders.empty();
  const bool opens_lines_ = !rules_.givers[Aura::transparency].empty();
};

/// Calls `Work<Width, Parts>(position).run(out)` with the registers that the board needs.
template <template <int, int> class Work>
struct OnBoard {
  template <int Bytes, class Out>
  [[gnu::always_inline]] static void run(const Position& position, Out& out) {
    constexpr auto parts_for = [](int ranks) { return (ranks * rank_stride + Bytes - 1) / Bytes; };
    const int ranks = position.rules().ranks;
    if (ranks <= 8) return Work<Bytes, parts_for(8)>(position).run(out);
    if (ranks <= 10 && parts_for(10) < parts_for(max_ranks)) return Work<Bytes, parts_for(10)>(position).run(out);
    Work<Bytes, parts_for(max_ranks)>(position).run(out);
  }
};

}  // namespace gambeta::royal
