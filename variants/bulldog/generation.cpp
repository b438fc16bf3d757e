#include "variants/bulldog/position.hpp"

namespace gambeta::bulldog {
namespace {

/// The last two want all moves, but write none. `count_unshielded` is for when the enemy has no angel.
enum class Wanted : std::uint8_t { forcing, quiet, all, count, count_unshielded };

constexpr auto is_of_color = [] {
  ByColor<ByPiece<std::uint8_t>> table;
  for (const Color color : both_colors) {
    for (int code = 0; code < piece_codes; ++code)
      table[color].items[code] = belongs_to(static_cast<Piece>(code), color) ? 1 : 0;
  }
  return table;
}();

/// Empty, or the enemy's.
constexpr auto is_open_to = [] {
  ByColor<ByPiece<std::uint8_t>> table{{is_of_color[Color::black], is_of_color[Color::white]}};
  for (const Color color : both_colors) table[color][Piece::none] = 1;
  return table;
}();

/// Room for every capture, before shields are considered.
using Strikes = MoveBuffer<max_pieces_a_side * directions>;

/// Writes pseudo-legal moves. To spare the branch predictor it writes each move first and then decides whether to keep
/// it.
template <const Description& D, Wanted What>
class Generator {
  static constexpr bool wants_quiet = What != Wanted::forcing;
  static constexpr bool wants_captures = What != Wanted::quiet;
  static constexpr bool only_counts = What >= Wanted::count;

 public:
  Generator(const Position<D>& position, Move* out, Strikes& strikes)
      : position_(position),
        board_(position.board()),
        us_(position.side_to_move()),
        is_enemy_(is_of_color[~us_]),
        is_open_(is_open_to[us_]),
        out_(out),
        strikes_(strikes.data()) {}

  /// Adds the captures found so far whose victims have no shield, and gives the end of the list.
  Move* finish() {
    for (const Move* move = strikes_; move != strikes_end_; ++move)
      offer(*move, !position_.is_shielded(~us_, move->to()));
    strikes_end_ = strikes_;
    return out_;
  }

  /// In place of `finish`, where moves are only counted.
  int count() {
    finish();
    return count_;
  }

  void all_but_king() {
    for (const Square from : position_.army(us_).pawns) pawn(from);
    const SquareList& officers = position_.army(us_).officers;
    for (int slot = 1; slot < officers.size(); ++slot) officer(officers[slot]);
  }

  /// `barred` has a flag for each direction to leave out.
  void king_steps(unsigned barred) {
#pragma GCC unroll 8
    for (int direction = 0; direction < directions; ++direction) {
      if ((barred >> direction & 1U) == 0) land<true>(position_.king(us_), direction_step[direction]);
    }
  }

  /// The moves that need a full legality test even when nothing bears on the king.
  void castling_and_en_passant() {
    if constexpr (wants_quiet) {
      for (const Wing wing : both_wings) castle(wing);
    }
    if (wants_captures && position_.en_passant().pawn != Square::none) en_passant();
  }

  void pawn(Square from) {
    const int ahead = forward(us_);
    if (D.on_rank(us_, D.ranks - 2, from)) [[unlikely]] {
      if (board_.is_empty(from + ahead)) promote(from, from + ahead);
      for (const Square to : {from + ahead - 1, from + ahead + 1}) {
        if (belongs_to(board_[to], ~us_) && !position_.is_shielded(~us_, to)) promote(from, to);
      }
      return;
    }
    pawn_steps(from);
    if constexpr (wants_quiet) {
      const int room = D.on_rank(us_, 1, from) * board_.gaps(from)[us_ == Color::white ? 0 : opposite(0)];
      for (int steps = 2; steps <= D.first_pawn_steps; ++steps) offer(displaced(from, steps * ahead), steps < room);
    }
  }

  void officer(Square from) {
    switch (kind_of(position_.acting_piece(us_, from, position_.power(us_)))) {
      case Kind::pawn: pawn_steps(from); break;
      case Kind::knight: leaps<true>(from, knight_leaps); break;
      case Kind::bishop: slides<true, 1, 2>(from); break;
      case Kind::rook: slides<true, 0, 2>(from); break;
      case Kind::queen: slides<true, 0, 1>(from); break;
      case Kind::king:
      case Kind::guard: leaps<true>(from, direction_step); break;
      case Kind::long_guard: long_guard(from); break;
      case Kind::angel: angel(from); break;
      default: break;
    }
  }

 private:
  void offer(Move move, bool keep) {
    if constexpr (only_counts) {
      count_ += static_cast<int>(keep);
    } else {
      *out_ = move;
      out_ += static_cast<int>(keep);
    }
  }

  static Move displaced(Square from, int offset) { return Move::from_bits(Move(from, from).bits() + offset); }

  void strike(Square from, int offset) {
    if constexpr (What == Wanted::count_unshielded) {
      count_ += is_enemy_[board_.at(from, offset)];
    } else {
      *strikes_end_ = displaced(from, offset);
      strikes_end_ += is_enemy_[board_.at(from, offset)];
    }
  }

  template <bool Captures>
  void land(Square from, int offset) {
    if constexpr (Captures && What == Wanted::count_unshielded) {
      count_ += is_open_[board_.at(from, offset)];
      return;
    }
    if constexpr (wants_quiet) offer(displaced(from, offset), board_.at(from, offset) == Piece::none);
    if constexpr (Captures && wants_captures) strike(from, offset);
  }

  template <bool Captures>
  void leaps(Square from, const std::array<int, 8>& offsets) {
#pragma GCC unroll 8
    for (const int offset : offsets) land<Captures>(from, offset);
  }

  template <bool Captures, int First, int Stride>
  void slides(Square from) {
    const std::uint32_t staying = Move(from, from).bits();
#pragma GCC unroll 8
    for (int direction = First; direction < directions; direction += Stride) {
      const int gap = board_.gaps(from)[direction];
      if constexpr (only_counts) {
        count_ += gap - 1;
      } else if constexpr (wants_quiet) {
        const bool along_rank = direction % 4 == 2;
        const int room = (along_rank ? D.files : D.ranks) <= 9 ? 8 : ray_room;
        for (int step = 0; step < room; ++step) out_[step] = Move::from_bits(staying + ray_offsets[direction][step]);
        out_ += gap - 1;
      }
      if constexpr (Captures && wants_captures) strike(from, gap * direction_step[direction]);
    }
  }

  void angel(Square from) {
    if constexpr (wants_quiet) {
      slides<false, 0, 1>(from);
      leaps<false>(from, knight_leaps);
      // Over an empty square, the jump is one of the slides.
      for (const int step : direction_step) {
        offer(displaced(from, 2 * step),
              both(board_.at(from, step) != Piece::none, board_.at(from, 2 * step) == Piece::none));
      }
    }
  }

  void long_guard(Square from) {
    leaps<true>(from, direction_step);
    for (const int step : direction_step) {
      if (board_.is_empty(from + step)) land<true>(from, 2 * step);
    }
  }

  void pawn_steps(Square from) {
    const int ahead = forward(us_);
    land<false>(from, ahead);
    if constexpr (wants_captures) {
      strike(from, ahead - 1);
      strike(from, ahead + 1);
    }
  }

  void promote(Square from, Square to) {
    for (const Kind kind :
         {Kind::queen, Kind::knight, Kind::rook, Kind::bishop, Kind::guard, Kind::angel, Kind::joker}) {
      const Move move(from, to, static_cast<std::uint8_t>(kind));
      offer(move, position_.promotions().contains(kind) && (position_.is_forcing(move) ? wants_captures : wants_quiet));
    }
  }

  void castle(Wing wing) {
    if (!position_.has_castling_right(us_, wing)) return;
    const Castling castling = D.castling(us_, wing);
    const int toward_rook = bearing(castling.king_from, castling.rook_from).direction;
    offer({castling.king_from, castling.king_to, castling_detail},
          board_.neighbour(castling.king_from, toward_rook) == castling.rook_from);
  }

  void en_passant() {
    for (const Square to : position_.en_passant().squares) {
      if (to == Square::none) continue;
      for (const Square from : {to - forward(us_) - 1, to - forward(us_) + 1}) {
        offer({from, to, en_passant_detail},
              position_.acting_piece(us_, from, position_.power(us_)) == make_piece(us_, Kind::pawn));
      }
    }
  }

  const Position<D>& position_;
  const Mailbox& board_;
  Color us_;
  const ByPiece<std::uint8_t>& is_enemy_;
  const ByPiece<std::uint8_t>& is_open_;
  Move* out_;
  Move* strikes_;
  Move* strikes_end_ = strikes_;
  int count_ = 0;
};

template <Wanted What, const Description& D>
[[gnu::flatten]] Move* candidates(const Position<D>& position, Move* out) {
  Strikes strikes;
  Generator<D, What> generator(position, out, strikes);
  generator.all_but_king();
  generator.king_steps(0);
  generator.castling_and_en_passant();
  return generator.finish();
}

/// All but castling and en passant. Nothing may bear on the king.
template <Wanted What, const Description& D>
int count_plain(const Position<D>& position) {
  Strikes strikes;
  Generator<D, What> counter(position, nullptr, strikes);
  counter.all_but_king();
  counter.king_steps(position.barred_king_steps());
  return counter.count();
}

template <const Description& D>
[[gnu::noinline]] int count_listed(const Position<D>& position) {
  MoveBuffer<Position<D>::max_moves> moves;
  return static_cast<int>(position.generate_legal(moves.data()) - moves.data());
}

}  // namespace

template <const Description& D>
Move* Position<D>::generate(Stage stage, Move* out) const {
  if (stage == Stage::forcing) return candidates<Wanted::forcing>(*this, out);
  return stage == Stage::quiet ? candidates<Wanted::quiet>(*this, out) : out;
}

template <const Description& D>
[[gnu::flatten]] Move* Position<D>::generate_legal(Move* out) const {
  Strikes strikes;
  Generator<D, Wanted::all> generator(*this, out, strikes);
  generator.all_but_king();
  generator.king_steps(state_.threats.any() ? 0 : barred_king_steps());
  Move* const doubtful = state_.threats.any() ? out : generator.finish();
  generator.castling_and_en_passant();
  return std::remove_if(doubtful, generator.finish(), [this](Move move) { return !keeps_king_safe(move); });
}

template <const Description& D>
[[gnu::flatten]] int Position<D>::count_legal() const {
  if (state_.threats.any()) return count_listed(*this);
  const bool has_shields = D.fairy_pieces && count(~state_.side, Kind::angel) != 0;
  const int plain = has_shields ? count_plain<Wanted::count>(*this) : count_plain<Wanted::count_unshielded>(*this);
  Strikes strikes;
  MoveBuffer<8> doubtful;
  Generator<D, Wanted::all> generator(*this, doubtful.data(), strikes);
  generator.castling_and_en_passant();
  const auto is_safe = [this](Move move) { return keeps_king_safe(move); };
  return plain + static_cast<int>(std::count_if(doubtful.data(), generator.finish(), is_safe));
}

template <const Description& D>
bool Position<D>::is_pseudo_legal(Move move) const {
  const Color us = state_.side;
  const Square from = move.from();
  const Square to = move.to();
  if (static_cast<int>(std::max(from, to)) >= mailbox_cells || !belongs_to(board_[from], us)) return false;

  const Piece piece = acting_piece(us, from, power(us));
  if (move.detail() == 0 && kind_of(piece) != Kind::pawn && kind_of(piece) != Kind::angel) {
    const Bearing line = bearing(from, to);
    return in_range(piece, line) && (line.steps == 1 || line.steps <= board_.gaps(from)[line.direction]) &&
           (board_.is_empty(to) || (belongs_to(board_[to], ~us) && !is_shielded(~us, to)));
  }

  MoveBuffer<max_moves / max_pieces_a_side> moves;
  Strikes strikes;
  Generator<D, Wanted::all> generator(*this, moves.data(), strikes);
  if (is_castling(move) || is_en_passant(move)) {
    generator.castling_and_en_passant();
  } else if (kind_of(board_[from]) == Kind::pawn) {
    generator.pawn(from);
  } else {
    generator.officer(from);
  }
  Move* const end = generator.finish();
  return std::find(moves.data(), end, move) != end;
}

#define INSTANTIATE(D)                                      \
  template Move* Position<D>::generate(Stage, Move*) const; \
  template Move* Position<D>::generate_legal(Move*) const;  \
  template int Position<D>::count_legal() const;            \
  template bool Position<D>::is_pseudo_legal(Move) const;
GAMBETA_EACH_BULLDOG_GAME(INSTANTIATE)

}  // namespace gambeta::bulldog
