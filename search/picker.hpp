#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "search/history.hpp"

namespace gambeta::search {

/// A move and its rank in one number, so that the best move is the largest.
class RankedMove {
 public:
  RankedMove() = default;
  RankedMove(Move move, int rank) : packed_(rank * (std::int64_t{1} << 32) + move.bits()) {}

  Move move() const { return Move::from_bits(static_cast<std::uint32_t>(packed_)); }
  /// Takes the higher of the two, and leaves `other` the lower.
  void keep_higher(RankedMove& other) {
    const std::int64_t higher = std::max(packed_, other.packed_);
    other.packed_ ^= packed_ ^ higher;
    packed_ = higher;
  }
  auto operator<=>(const RankedMove&) const = default;

 private:
  std::int64_t packed_;
};

/// The move lists of every node on one thread's present line, one after another.
template <Game G>
struct MoveStack {
  static constexpr int capacity = (1 << 17) + 2 * G::max_moves;

  bool has_room() const { return top + G::max_moves <= moves.data() + capacity; }

  std::array<RankedMove, capacity> moves;
  RankedMove* top = moves.data();
  MoveBuffer<G::max_moves> scratch;
};

/// Gives a node's candidates best first, and generates each stage only when it is needed.
template <Game G, class Ranker>
class Picker {
 public:
  /// What follows the forcing moves.
  enum class Rest : std::uint8_t { nothing, threats, everything };

  Picker(const G& position, MoveStack<G>& stack, Ranker ranker, Move hinted, std::array<Move, 2> killers, Rest rest)
      : position_(position), stack_(stack), ranker_(ranker), hinted_(hinted), killers_(killers), rest_(rest) {}
  ~Picker() { stack_.top = base_; }
  Picker(const Picker&) = delete;
  Picker& operator=(const Picker&) = delete;

  void skip_quiet_moves() { skip_quiet_ = true; }
  /// Call it before the first move.
  void skip_harmless_moves() { harmless_skipped_ = true; }

  /// No move when there are no more.
  Move next() {
    switch (phase_) {
      case Phase::hinted:
        phase_ = Phase::list_forcing;
        if (hinted_ && (rest_ == Rest::everything || position_.is_forcing(hinted_))) return hinted_;
        [[fallthrough]];
      case Phase::list_forcing:
        list(Stage::forcing);
        phase_ = Phase::forcing;
        [[fallthrough]];
      case Phase::forcing:
        if (const Move move = next_forcing()) return move;
        phase_ = Phase::killers;
        [[fallthrough]];
      case Phase::killers:
        if (const Move move = next_killer()) return move;
        if (rest_ != Rest::nothing && !skip_quiet_) {
          list(rest_ == Rest::threats || harmless_skipped_ ? Stage::threats : Stage::quiet);
        }
        phase_ = Phase::quiet;
        [[fallthrough]];
      case Phase::quiet:
        if (!skip_quiet_ && next_ != stack_.top) return take_best();
        next_ = base_;
        phase_ = Phase::losing;
        [[fallthrough]];
      case Phase::losing: return next_ != losing_end_ ? (next_++)->move() : std::exchange(hopeless_, Move{});
    }
    return {};
  }

 private:
  enum class Phase : std::uint8_t { hinted, list_forcing, forcing, killers, quiet, losing };

  void list(Stage stage) {
    const bool forcing = stage == Stage::forcing;
    const bool threatened = position_.under_threat();
    const Move* const end = position_.generate(stage, stack_.scratch.data());
    RankedMove* top = next_ = stack_.top;
    for (const Move* candidate = stack_.scratch.data(); candidate != end; ++candidate) {
      const Move move = *candidate;
      // NOLINTNEXTLINE(misc-redundant-expression): clang-tidy 14 overlooks the subscripts.
      if (move == hinted_ || (!forcing && (move == killers_[0] || move == killers_[1]))) continue;
      if (threatened && !position_.may_parry(move)) {
        // One such move stands for them all.
        if (!hopeless_ && position_.is_legal(move)) hopeless_ = move;
        continue;
      }
      *top++ = {move, forcing ? ranker_.forcing(move) : ranker_.quiet(move)};
    }
    stack_.top = top;
    picks_ = 0;
  }

  /// Most nodes end after a few moves, so the list is sorted only once those have failed.
  Move take_best() {
    constexpr int picks_before_sorting = 12;
    if (picks_ < picks_before_sorting) {
      // Carrying the best along, and leaving the lesser behind, needs no branch.
      RankedMove best = *next_;
      RankedMove* const end = stack_.top;
      for (RankedMove* other = next_ + 1; other != end; ++other) best.keep_higher(*other);
      *next_ = best;
    } else if (picks_ == picks_before_sorting) {
      std::sort(next_, stack_.top, std::greater<>());
    }
    ++picks_;
    return (next_++)->move();
  }

  Move next_forcing() {
    while (next_ != stack_.top) {
      const Move move = take_best();
      if (ranker_.is_sound(move)) return move;
      if (rest_ == Rest::everything) *losing_end_++ = {move, 0};
    }
    return {};
  }

  Move next_killer() {
    while (killers_tried_ < 2 && !skip_quiet_) {
      const Move move = killers_[killers_tried_++];
      if (move && move != hinted_ && position_.is_candidate(move) && !position_.is_forcing(move)) return move;
    }
    return {};
  }

  const G& position_;
  MoveStack<G>& stack_;
  Ranker ranker_;
  Move hinted_;
  std::array<Move, 2> killers_;
  Rest rest_;
  Phase phase_ = Phase::hinted;
  bool skip_quiet_ = false;
  bool harmless_skipped_ = false;
  int killers_tried_ = 0;
  int picks_ = 0;
  Move hopeless_{};
  RankedMove* const base_ = stack_.top;
  RankedMove* next_ = base_;
  RankedMove* losing_end_ = base_;
};

}  // namespace gambeta::search
