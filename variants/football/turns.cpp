#include "variants/football/turns.hpp"

#include "variants/football/kicks.hpp"

namespace gambeta::football {
namespace {

/// Where kicks take the ball, and which squares had a say in that.
struct Spread {
  MoveBuffer<max_squares> turns;
  int size = 0;
  /// For each square, the kickers that would change the outcome by coming or going. All bits: any piece would.
  BySquare<std::uint8_t> facings;
};

class TurnGenerator {
 public:
  TurnGenerator(const Pitch& pitch, Color side) : pitch_(pitch), kicks_(pitch, side), side_(side) {}

  /// A side that cannot kick yet can only do so after a move to the ball.
  Move* without_possession(Move* out) {
    for (const Player player : pitch_.team(side_)) {
      pitch_.any_approach(player, pitch_.ball(), 0xFF, [&](Square to) {
        kicks_.try_move(player, to);
        out = spread({player.square, to}, out, [](Square) {});
        return false;
      });
    }
    return out;
  }

  Move* unaided(Move* out) {
    return spread(Move{}, out, [](Square) {});
  }

  /// Most piece moves leave the ball's options as they are, and take a copy of them.
  Move* with_possession(Move* out) {
    Spread standing;
    survey(standing);
    out = copy(standing, Move{}, out);
    for (const Player player : pitch_.team(side_)) {
      const unsigned facings = directions_in(pitch_.tables().of_kind[player.kind]);
      const Spread* known = &standing;
      if ((standing.facings[player.square] & facings) != 0) {
        kicks_.try_move(player, Square::none);
        survey(lifted_);
        known = &lifted_;
      }
      pitch_.for_each_destination(player, [&](Square to) {
        if ((known->facings[to] & facings) == 0) {
          out = copy(*known, {player.square, to}, out);
        } else {
          kicks_.try_move(player, to);
          out = spread({player.square, to}, out, [](Square) {});
        }
      });
    }
    return out;
  }

 private:
  static Move* copy(const Spread& known, Move piece_move, Move* out) {
    constexpr int block = 8;
    static_assert(block <= move_buffer_slack);
    for (int first = 0; first < known.size; first += block) {
      for (int index = first; index < first + block; ++index) {
        out[index] = Move::from_bits(known.turns[index].bits() | piece_move.bits());
      }
    }
    return out + known.size;
  }

  /// Breadth first, with the moves written so far as the queue.
  template <class Blocked>
  Move* spread(Move piece_move, Move* out, Blocked blocked) {
    const std::uint16_t stamp = ++stamp_;
    seen_[pitch_.ball()] = stamp;
    const auto land = [&](Square stop) {
      *out = Move::from_bits(piece_move.bits() | kicks_alone(stop).bits());
      out += static_cast<int>(seen_[stop] != stamp);
      seen_[stop] = stamp;
      return false;
    };
    const Move* next = out;
    kicks_.any_landing(pitch_.ball(), kicks_.kickers(pitch_.ball()), land, blocked);
    for (int kick = 1; kick < max_kicks; ++kick) {
      for (last_kick_ = out; next != last_kick_; ++next) {
        const Square stop = ball_end(*next);
        const Kickers by = kicks_.kickers(stop);
        if (by != 0 && kicks_.at(stop) != Cell::goal) kicks_.any_landing(stop, by, land, blocked);
      }
    }
    return out;
  }

  void survey(Spread& found) {
    constexpr std::uint8_t any_piece = 0xFF;
    found.facings = {};
    Move* const first = found.turns.data();
    Move* const end = spread(Move{}, first, [&](Square square) { found.facings[square] = any_piece; });
    found.size = static_cast<int>(end - first);
    std::fill_n(end, move_buffer_slack, Move{});

    const auto invite_kickers = [&](Square stop) {
      for (int facing = 0; facing < directions; ++facing) found.facings[stop - direction_step[facing]] |= 1U << facing;
    };
    invite_kickers(pitch_.ball());
    for (const Move* turn = first; turn != last_kick_; ++turn) invite_kickers(ball_end(*turn));
    for (const Move* turn = first; turn != end; ++turn) found.facings[ball_end(*turn)] = any_piece;
  }

  const Pitch& pitch_;
  Kicks kicks_;
  Color side_;
  Spread lifted_;
  const Move* last_kick_ = nullptr;  ///< In the latest spread, the first turn that needs every kick.
  BySquare<std::uint16_t> seen_;
  std::uint16_t stamp_ = 0;
};

}  // namespace

Move* generate_turns(const Pitch& pitch, Color side, Move* out) {
  for (const Player player : pitch.team(side)) {
    pitch.for_each_destination(player, [&](Square to) { *out++ = Move(player.square, to); });
  }
  TurnGenerator generator(pitch, side);
  if (!pitch.rules().kick_after_move) return generator.unaided(out);
  return pitch.kickers(side)[pitch.ball()] == 0 ? generator.without_possession(out) : generator.with_possession(out);
}

Move* generate_direct_kicks(const Pitch& pitch, Color side, Move* out) {
  TurnGenerator generator(pitch, side);
  const bool must_approach = pitch.rules().kick_after_move && pitch.kickers(side)[pitch.ball()] == 0;
  return must_approach ? generator.without_possession(out) : generator.unaided(out);
}

bool is_turn(const Pitch& pitch, Color side, Move move) {
  const Square end = ball_end(move);
  if (moves_piece(move)) {
    if (!is_piece_of(pitch.at(move.from()), side)) return false;
    if (!pitch.can_move({move.from(), pitch.kind_at(move.from())}, move.to())) return false;
    if (!moves_ball(move)) return true;
    if (!pitch.rules().kick_after_move) return false;
  } else if (move.to() != Square::none) {
    return false;
  }
  BallPath path;
  return pitch.at(end) != Cell::wall && end != pitch.ball() && Kicks(pitch, side, move).find_path(end, path);
}

}  // namespace gambeta::football
