#include <algorithm>

#include "variants/defined/position.hpp"

namespace gambeta::defined {
namespace {

enum class Wanted : std::uint8_t { forcing, quiet, all };

/// Writes pseudo-legal moves. To spare the branch predictor it writes each move first and then decides whether to keep
/// it. `Traits` is false in a game without shields or transparency, which then pays nothing for them.
template <Wanted What, bool Traits>
class Generator {
  static constexpr bool wants_quiet = What != Wanted::forcing;
  static constexpr bool wants_captures = What != Wanted::quiet;

 public:
  Generator(const Position& position, Move* out)
      : position_(position),
        rules_(position.rules()),
        board_(position.board()),
        us_(position.side_to_move()),
        out_(out) {}

  Move* end() const { return out_; }

  void all_but_king() {
    for (const Square from : position_.army(us_).pawns) pawn(from);
    const SquareList& officers = position_.army(us_).officers;
    for (int slot = 1; slot < officers.size(); ++slot) officer(officers[slot]);
  }

  /// The moves that need a full legality test even when nothing bears on the king.
  void king_and_en_passant() {
    officer(position_.king(us_));
    special_moves();
  }

  void special_moves() {
    for (const Wing wing : both_wings) {
      if (!wants_quiet || !position_.has_castling_right(us_, wing)) continue;
      const Castling& way = position_.castling(us_, wing);
      const auto is_transparent = [&](Square square) {
        return Traits && position_.is_transparent(square, way.king_from);
      };
      offer({way.king_from, way.king_to, castling_detail}, way.blocker(board_.cells(), is_transparent) == Square::none);
    }
    if (position_.en_passant().pawn == Square::none) return;
    for (const Square to : position_.en_passant().squares) {
      if (to == Square::none) continue;
      for (const Square from : {to - forward(us_) - 1, to - forward(us_) + 1}) {
        if (!position_.acts_as_pawn(us_, from)) continue;
        if (kind_of(board_[from]) == Kind::pawn && rules_.promotion_region[us_][to]) {
          promote(from, to, en_passant_detail);
        } else {
          offer({from, to, en_passant_detail}, wants_captures);
        }
      }
    }
  }

  void pawn(Square from) {
    const int ahead = forward(us_);
    const BySquare<bool>& promotes = rules_.promotion_region[us_];
    const Square next = from + ahead;
    if (either(promotes[next], either(promotes[next - 1], promotes[next + 1]))) [[unlikely]] {
      if (board_.is_empty(next)) land_pawn(from, next, wants_quiet);
      for (const Square to : {next - 1, next + 1}) {
        if (is_prey(to)) land_pawn(from, to, wants_captures);
      }
    } else {
      if constexpr (wants_quiet) offer({from, next}, board_.is_empty(next));
      if constexpr (wants_captures) {
        offer({from, next - 1}, is_prey(next - 1));
        offer({from, next + 1}, is_prey(next + 1));
      }
    }
    if (const unsigned steps = rules_.long_steps[us_][from]; steps != 0) long_steps(from, steps);
  }

  void officer(Square from) {
    const Movement& movement = position_.movement_from(from);
    if (!movement.is_simple()) return unusual_officer(movement, from);
    for (const Ray& ray : movement.rays()) {
      const int gap = board_.gaps(from)[ray.direction];
      const Square stop = from + gap * ray.step;
      if constexpr (wants_quiet) {
        const std::uint32_t staying = Move(from, from).bits();
        for (int index = 0; index < ray_room; ++index) {
          out_[index] = Move::from_bits(staying + ray_offsets[ray.direction][index]);
        }
        out_ += std::min<int>(gap - 1, ray.move_range);
      }
      if constexpr (wants_captures) offer({from, stop}, both(gap <= ray.capture_range, is_prey(stop)));
      if (Traits && position_.is_opened(us_, stop)) [[unlikely]]
        pass_through(from, ray, gap);
    }
    if constexpr (wants_quiet) {
      for (const Square to : movement.move_leaps(from)) offer({from, to}, board_.is_empty(to));
    }
    if constexpr (wants_captures) {
      for (const Square to : movement.capture_leaps(from)) offer({from, to}, is_prey(to));
    }
  }

 private:
  void offer(Move move, bool keep) {
    *out_ = move;
    out_ += static_cast<int>(keep);
  }

  bool is_prey(Square square) const {
    return both(belongs_to(board_[square], ~us_), !Traits || !position_.is_shielded(~us_, square));
  }

  bool is_wanted(Square to, bool moves, bool captures) const {
    return either(wants_quiet && both(moves, board_.is_empty(to)), wants_captures && both(captures, is_prey(to)));
  }

  /// Carries a ray on from the piece that it met after so many steps.
  void pass_through(Square from, const Ray& ray, int steps) {
    const Sight sight = position_.sight_from(from);
    for (Square to = from + steps * ray.step; !sight.blocks(to);) {
      to += ray.step;
      ++steps;
      offer({from, to}, is_wanted(to, steps <= ray.move_range, steps <= ray.capture_range));
    }
  }

  void unusual_officer(const Movement& movement, Square from) {
    std::array<bool, square_numbers> listed{};
    position_.sight_from(from).survey(movement, from, [&](Square to, bool moves, bool captures) {
      const bool is_new = both(is_wanted(to, moves, captures), !listed[square_number(to)]);
      listed[square_number(to)] |= is_new;
      offer({from, to}, is_new);
    });
  }

  void long_steps(Square from, unsigned allowed) {
    const int ahead = forward(us_);
    const auto is_open = [&](Square square) {
      return Traits ? !position_.sight_from(from).blocks(square) : board_.is_empty(square);
    };
    for (int steps = 2; allowed >> steps != 0 && is_open(from + (steps - 1) * ahead); ++steps) {
      const Square to = from + steps * ahead;
      if ((allowed >> steps & 1U) != 0 && board_.is_empty(to)) land_pawn(from, to, wants_quiet);
    }
  }

  void land_pawn(Square from, Square to, bool wanted_as_it_is) {
    if (rules_.promotion_region[us_][to]) return promote(from, to, 0);
    offer({from, to}, wanted_as_it_is);
  }

  void promote(Square from, Square to, std::uint8_t flags) {
    for (const Kind kind : rules_.promotions[us_]) {
      offer({from, to, static_cast<std::uint8_t>(flags | static_cast<unsigned>(kind))},
            kind == rules_.best_promotion[us_] ? wants_captures : wants_quiet);
    }
  }

  const Position& position_;
  const Ruleset& rules_;
  const Mailbox& board_;
  Color us_;
  Move* out_;
};

/// Calls `work` with the generator that fits the game, and gives what it returns.
template <Wanted What, class Work>
[[gnu::flatten]] Move* with_generator(const Position& position, Move* out, Work work) {
  if (position.rules().shields.empty() && position.rules().openers.empty()) {
    return work(Generator<What, false>(position, out));
  }
  return work(Generator<What, true>(position, out));
}

}  // namespace

Move* Position::generate(Stage stage, Move* out) const {
  const auto everything = [](auto generator) {
    generator.all_but_king();
    generator.king_and_en_passant();
    return generator.end();
  };
  if (stage == Stage::forcing) return with_generator<Wanted::forcing>(*this, out, everything);
  return stage == Stage::quiet ? with_generator<Wanted::quiet>(*this, out, everything) : out;
}

Move* Position::generate_legal(Move* out) const {
  return with_generator<Wanted::all>(*this, out, [&](auto generator) {
    generator.all_but_king();
    Move* const doubtful = state_.threats.any() ? out : generator.end();
    generator.king_and_en_passant();
    return std::remove_if(doubtful, generator.end(), [this](Move move) { return !keeps_king_safe(move); });
  });
}

bool Position::is_pseudo_legal(Move move) const {
  const Color us = state_.side;
  const Square from = move.from();
  const Square to = move.to();
  if (static_cast<int>(std::max(from, to)) >= mailbox_cells || !belongs_to(board_[from], us)) return false;

  if (move.detail() == 0 && kind_of(board_[from]) != Kind::pawn) {
    const bool is_quiet = board_.is_empty(to);
    return (is_quiet || (belongs_to(board_[to], ~us) && !is_shielded(~us, to))) &&
           sight_from(from).reaches(movement_from(from), from, to, is_quiet ? reach::moves : reach::captures);
  }
  MoveBuffer<most_moves_a_piece> moves;
  Generator<Wanted::all, true> generator(*this, moves.data());
  if (is_castling(move) || is_en_passant(move)) {
    generator.special_moves();
  } else if (kind_of(board_[from]) == Kind::pawn) {
    generator.pawn(from);
  }
  return std::find(moves.data(), generator.end(), move) != generator.end();
}

}  // namespace gambeta::defined
