#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "variants/board/move.hpp"

namespace gambeta::search {

/// Gives moves best first, by a knockout tournament. Most nodes want only a few of their moves, which a sort would
/// overpay for, and a tournament has no branch that depends on the ranks.
class TournamentTree {
 public:
  /// A rank, a move and the move's place among the entrants, packed so that the best move is the largest.
  using Seat = std::int64_t;
  static constexpr int most_entrants = 1 << 16;
  static constexpr int rank_limit = 1 << 23;

  /// It uses two seats for each entrant, from `seats` on.
  explicit TournamentTree(Seat* seats) : seats_(seats) {}

  void enter(Move move, int rank) {
    assert(rank > -rank_limit && rank < rank_limit);
    seats_[entrants_] = rank * (Seat{1} << 40) + static_cast<Seat>((std::uint64_t{move.bits()} << 16U) + entrants_);
    ++entrants_;
  }

  /// Plays every match, and gives the end of the seats. The winner of seats 2k and 2k + 1 sits k after the entrants.
  Seat* play() {
    left_ = entrants_;
    Seat* const seats = seats_;
    Seat* const winners = seats + entrants_;
    const std::size_t matches = std::max<std::size_t>(entrants_, 1) - 1;
    for (std::size_t match = 0; match < matches; ++match)
      winners[match] = std::max(seats[2 * match], seats[2 * match + 1]);
    return winners + matches;
  }

  bool empty() const { return left_ == 0; }

  Move best() const { return move_of(seats_[2 * entrants_ - 2]); }

  /// Takes out the winner, and replays the matches that it was in.
  Move take_best() {
    Seat* const seats = seats_;
    const std::size_t entrants = entrants_;
    const std::size_t last = 2 * entrants - 2;
    const Seat best = seats[last];
    Seat winner = std::numeric_limits<Seat>::min();
    for (std::size_t seat = static_cast<std::uint64_t>(best) % most_entrants; seat != last;
         seat = entrants + seat / 2) {
      seats[seat] = winner;
      winner = std::max(winner, seats[seat ^ 1U]);
    }
    seats[last] = winner;
    --left_;
    return move_of(best);
  }

 private:
  static Move move_of(Seat seat) { return Move::from_bits(static_cast<std::uint64_t>(seat) >> 16U & 0xFFFFFFU); }

  Seat* seats_;
  // Not of the seats' type, so that writing a seat does not make the compiler read these again.
  unsigned entrants_ = 0;
  unsigned left_ = 0;
};

}  // namespace gambeta::search
