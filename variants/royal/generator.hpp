#pragma once

#include "variants/royal/position.hpp"

namespace gambeta::royal {

/// Which moves a generator is after, and whether it writes them or only counts them.
struct Wanted {
  bool forcing;
  bool quiet;
  bool only_counts = false;
};

/// Writes pseudo-legal moves. To spare the branch predictor it writes each move first and then decides whether to keep
/// it. `walk` is the rule, and the rest are short cuts to the same moves, except that they let captures of immune
/// pieces through, for the caller to drop.
template <Tier T, Wanted What>
class Generator {
 public:
  Generator(const Position& position, Move* out)
      : position_(position),
        rules_(position.rules()),
        board_(position.board()),
        us_(position.side_to_move()),
        side_(rules_.sides[us_]),
        is_enemy_(is_of_color[~us_]),
        out_(out) {}

  Move* end() const { return out_; }
  int count() const { return count_; }

  void all_but_king() {
    for (const Square from : position_.army(us_).pawns) pawn(from);
    const SquareList& officers = position_.army(us_).officers;
    const ByPiece<const Movement*>& movements = rules_.movements[position_.power(us_)];
    for (int slot = T == Tier::full && !side_.has_king ? 0 : 1; slot < officers.size(); ++slot) {
      officer(*movements[board_[officers[slot]]], officers[slot]);
    }
  }

  void king() {
    const Square from = position_.king(us_);
    if (T == Tier::full && from == Square::none) return;
    rules_.has_orthodox_kings && !needs_walk(from) ? leaps(from, direction_step) : walk_apart(from);
  }

  void castling() {
    for (const Wing wing : both_wings) {
      if (!position_.has_castling_right(us_, wing)) continue;
      const Castling& way = position_.castling(us_, wing);
      // The rook's neighbour settles most positions.
      const Square neighbour = way.rook_from - toward(wing);
      if (T == Tier::plain && !board_.is_empty(neighbour) && neighbour != way.king_from) continue;
      const auto is_transparent = [&](Square square) { return sight().is_transparent(square, way.king_from); };
      offer({way.king_from, way.king_to, castling_detail},
            way.blocker(board_.cells(), is_transparent) == Square::none && !is_frozen(way.king_from) &&
                !is_frozen(way.rook_from));
    }
  }

  void en_passant() {
    const EnPassant& crossed = position_.en_passant();
    if (crossed.pawn == Square::none || position_.is_immune(crossed.pawn)) return;
    crossed.for_each_square([&](Square to) {
      if (!board_.is_empty(to) || !side_.en_passant_region[to]) return;
      for (const Square from : {to - forward(us_) - 1, to - forward(us_) + 1}) {
        if (board_[from] == make_piece(us_, Kind::pawn)) take_en_passant(from, to);
      }
      for (const Square from : position_.army(us_).officers) take_en_passant(from, to);
    });
  }

  /// One piece's moves, square by square, without castling and en passant.
  void walk(Square from) {
    if (is_frozen(from)) return;
    const Movement& movement = position_.movement_from(from);
    const bool may_capture = !sight().is_disarmed(from);
    const bool may_repeat = movement.gait == Gait::overlapping || movement.gait == Gait::angel;
    BySquare<bool> listed;
    sight().survey(movement.ways, from, [&](Square to, bool moves, bool captures) {
      const bool may_land =
          board_.is_empty(to) ? moves : captures && may_capture && is_enemy_[board_[to]] && !position_.is_immune(to);
      if (may_land && !(may_repeat && std::exchange(listed[to], true))) land(from, to, 0);
    });
  }

 private:
  static constexpr auto is_of_color = [] {
    ByColor<ByPiece<std::uint8_t>> table;
    for (const Color color : both_colors) {
      for (int code = 0; code < piece_codes; ++code)
        table[color].items[code] = belongs_to(static_cast<Piece>(code), color);
    }
    return table;
  }();

  Sight<T> sight() const { return position_.sight<T>(); }
  bool is_frozen(Square square) const { return sight().is_held(Aura::freeze, square); }
  bool is_opened(Square square) const {
    return T != Tier::plain && position_.auras()[Aura::transparency][us_][square] != 0;
  }
  bool needs_walk(Square from) const {
    return T == Tier::full && (side_.land_specially[from].contains(kind_of(board_[from])) || sight().is_disarmed(from));
  }

  void offer(Move move, bool keep) {
    if constexpr (What.only_counts) {
      count_ += static_cast<int>(keep);
    } else {
      *out_ = move;
      out_ += static_cast<int>(keep);
    }
  }

  void offer_if_wanted(Move move) { offer(move, position_.is_forcing(move) ? What.forcing : What.quiet); }

  /// Every move that ends so: with each promotion, as it is, and with each return.
  void land(Square from, Square to, std::uint8_t flags) {
    const Piece piece = board_[from];
    const bool promotes = side_.promotion_region[to] && side_.promoters.contains(kind_of(piece));
    for (const Kind kind : promotes ? std::span(side_.promotions) : std::span<const Kind>()) {
      if (position_.may_become(kind))
        offer_if_wanted({from, to, static_cast<std::uint8_t>(flags | static_cast<unsigned>(kind))});
    }
    if (promotes && rules_.must_promote) return;
    if (!rules_.forbids_immobility || rules_.could_move_on(piece, to)) offer_if_wanted({from, to, flags});
    if (!rules_.returners.contains(kind_of(piece)) || !side_.promotion_region[to] || side_.promotion_region[from])
      return;
    const auto gate = static_cast<unsigned>(std::ranges::find(side_.gates, to) - side_.gates.begin());
    const Square victim = flags == 0 ? to : position_.en_passant().pawn;
    for (const Square home : side_.return_squares) {
      if (home == to || (!board_.is_empty(home) && home != from && home != victim)) continue;
      if (rules_.forbids_immobility && !rules_.could_move_on(piece, home)) continue;
      offer_if_wanted({from, home, static_cast<std::uint8_t>(return_detail | flags | gate)});
    }
  }

  /// A square that the piece could simply move to is no capture.
  void take_en_passant(Square from, Square to) {
    const Kind kind = kind_of(board_[from]);
    const Movement& movement = position_.movement_from(from);
    if (side_.en_passant_kinds.contains(rules_.imitators.contains(kind) ? position_.power(us_) : kind) &&
        (movement.reach[to - from] & reach::en_passant) != 0 && sight().attacks(from, to, position_.power(us_)) &&
        !sight().reaches(movement, from, to, reach::moves)) {
      land(from, to, en_passant_detail);
    }
  }

  /// Out of line, on a copy, so that this generator can stay in registers.
  void walk_apart(Square from) {
    const auto [end, count] = walked(position_, from, out_);
    out_ = end;
    count_ += count;
  }

  [[gnu::noinline]] static std::pair<Move*, int> walked(const Position& position, Square from, Move* out) {
    Generator generator(position, out);
    generator.walk(from);
    return {generator.end(), generator.count()};
  }

  static Move displaced(Square from, int offset) { return Move::from_bits(Move(from, from).bits() + offset); }

  void step(Square from, int offset) {
    if constexpr (What.quiet) offer(displaced(from, offset), board_.at(from, offset) == Piece::none);
  }

  void strike(Square from, int offset) {
    if constexpr (What.forcing) offer(displaced(from, offset), is_enemy_[board_.at(from, offset)]);
  }

  void arrive(Square from, Square to, bool moves, bool captures) {
    offer({from, to}, either(What.quiet && both(moves, board_.is_empty(to)),
                             What.forcing && both(captures, is_enemy_[board_[to]])));
  }

  void leaps(Square from, const std::array<int, 8>& offsets) {
    for (const int offset : offsets) {
      if constexpr (What.forcing && What.quiet) {
        offer(displaced(from, offset), (static_cast<unsigned>(board_.at(from, offset)) & color_flag(us_)) == 0);
      } else {
        step(from, offset);
        strike(from, offset);
      }
    }
  }

  void slide(Square from, Ray ray) {
    const int gap = board_.gaps(from)[ray.direction];
    const int free = ray.move_range == Stride::unlimited ? gap - 1 : std::min<int>(gap - 1, ray.move_range);
    if constexpr (What.quiet && What.only_counts) {
      count_ += free;
    } else if constexpr (What.quiet) {
      constexpr int usual_room = 8;
      const std::uint32_t staying = Move(from, from).bits();
      const auto write = [&](int first, int last) {
        for (int index = first; index < last; ++index)
          out_[index] = Move::from_bits(staying + ray_offsets[ray.direction][index]);
      };
      write(0, usual_room);
      if (free > usual_room) [[unlikely]]
        write(usual_room, ray_room);
      out_ += free;
    }
    if (ray.capture_range == Stride::unlimited || gap <= ray.capture_range) strike(from, gap * ray.step);
    if (!is_opened(from + gap * ray.step)) [[likely]]
      return;
    int steps = gap;
    for (Square to = from + gap * ray.step; !sight().blocks(to, from);) {
      ++steps;
      arrive(from, to += ray.step, steps <= ray.move_range, steps <= ray.capture_range);
    }
  }

  template <int First, int Every, bool Captures = true>
  void slides(Square from) {
#pragma GCC unroll 8
    for (int direction = First; direction < directions; direction += Every) {
      slide(from, {static_cast<std::uint8_t>(direction), static_cast<std::int8_t>(direction_step[direction]),
                   Stride::unlimited, Captures ? Stride::unlimited : 0});
    }
  }

  void angel(Square from) {
    if constexpr (What.quiet) {
      slides<0, 1, false>(from);
      for (const int offset : knight_leaps) step(from, offset);
      // Over a square that does not block, the jump is one of the slides.
      for (const int offset : direction_step) {
        offer(displaced(from, 2 * offset),
              both(sight().blocks(from + offset, from), board_.at(from, 2 * offset) == Piece::none));
      }
    }
  }

  void long_guard(Square from) {
    leaps(from, direction_step);
    if ((side_.long_steps[from] & double_step) == 0) return;
    for (const int offset : direction_step) {
      const bool is_open = !sight().blocks(from + offset, from);
      arrive(from, from + 2 * offset, is_open, is_open);
    }
  }

  void simple(const Movement& movement, Square from) {
    for (const Ray ray : movement.rays) slide(from, ray);
    for (const Way& leap : movement.leaps) arrive(from, from + leap.step, leap.moves, leap.captures);
    sight().survey(movement.paths, from,
                   [&](Square to, bool moves, bool captures) { arrive(from, to, moves, captures); });
  }

  void officer(const Movement& movement, Square from) {
    if (needs_walk(from)) return walk_apart(from);
    switch (movement.gait) {
      case Gait::archbishop: leaps(from, knight_leaps); [[fallthrough]];
      case Gait::bishop: return slides<1, 2>(from);
      case Gait::chancellor: leaps(from, knight_leaps); [[fallthrough]];
      case Gait::rook: return slides<0, 2>(from);
      case Gait::knight: return leaps(from, knight_leaps);
      case Gait::queen: return slides<0, 1>(from);
      case Gait::guard: return leaps(from, direction_step);
      case Gait::angel: return angel(from);
      case Gait::long_guard: return long_guard(from);
      case Gait::simple: return simple(movement, from);
      case Gait::overlapping: return walk_apart(from);
    }
  }

  void pawn(Square from) {
    const int ahead = forward(us_);
    const unsigned long_steps = side_.long_steps[from];
    if (side_.land_specially[from].contains(Kind::pawn) || sight().is_disarmed(from) ||
        (What.quiet && long_steps != 0 && either(is_opened(from + ahead), is_opened(from + 2 * ahead)))) [[unlikely]] {
      return walk_apart(from);
    }
    step(from, ahead);
    strike(from, ahead - 1);
    strike(from, ahead + 1);
    if constexpr (What.quiet) {
      // Bit n is set if n steps are both allowed and free.
      const unsigned open = long_steps & ((1U << board_.gaps(from)[us_ == Color::white ? 0 : opposite(0)]) - 1);
      offer(displaced(from, 2 * ahead), (open & double_step) != 0);
      offer(displaced(from, 3 * ahead), (open & triple_step) != 0);
    }
  }

  const Position& position_;
  const Ruleset& rules_;
  const Mailbox& board_;
  Color us_;
  const SideRules& side_;
  const ByPiece<std::uint8_t>& is_enemy_;
  Move* out_;
  int count_ = 0;
};

}  // namespace gambeta::royal
