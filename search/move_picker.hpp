#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "search/tournament_tree.hpp"
#include "variants/board/game.hpp"

namespace gambeta::search {

/// The move lists of every node on one thread's present line, one after another.
template <Game G>
struct MoveStack {
  static_assert(G::max_moves <= TournamentTree::most_entrants);
  /// Two seats for each move, and one more if it is put off.
  static constexpr int room_for_a_node = 3 * G::max_moves;
  static constexpr int capacity = (1 << 17) + room_for_a_node;

  bool has_room() const { return top + room_for_a_node <= seats.data() + capacity; }

  std::array<TournamentTree::Seat, capacity> seats;
  TournamentTree::Seat* top = seats.data();
  MoveBuffer<G::max_moves> scratch;
};

/// Staged move generation. It gives a node's pseudo-legal moves best first: the TT move, good captures, killers, quiet
/// moves, and captures that lose by SEE. The scorer is told early which moves to `expect`.
template <Game G, class Scorer>
class MovePicker {
 public:
  /// What follows the forcing moves.
  enum class Rest : std::uint8_t {
    nothing,
    all_but_harmless,  ///< The killers, the threats and the losing captures.
    everything,
  };

  MovePicker(const G& position, MoveStack<G>& stack, Scorer scorer, Move tt_move, std::array<Move, 2> killers,
             Rest rest)
      : position_(position), stack_(stack), scorer_(scorer), tt_move_(tt_move), killers_(killers), rest_(rest) {}
  ~MovePicker() { stack_.top = base_; }
  MovePicker(const MovePicker&) = delete;
  MovePicker& operator=(const MovePicker&) = delete;

  void skip_quiet_moves() { skip_quiet_ = true; }

  /// No move when there are no more.
  Move next() {
    switch (phase_) {
      case Phase::tt_move:
        phase_ = Phase::list_forcing;
        if (tt_move_ && (rest_ != Rest::nothing || position_.is_forcing(tt_move_))) return tt_move_;
        [[fallthrough]];
      case Phase::list_forcing:
        for (const Move killer : killers_) {
          if (killer) scorer_.expect(killer);
        }
        list(Stage::forcing, [scorer = scorer_](Move move) { return scorer.forcing(move); });
        losing_ = losing_end_ = stack_.top;
        phase_ = Phase::forcing;
        [[fallthrough]];
      case Phase::forcing:
        if (const Move move = next_forcing()) return move;
        phase_ = Phase::killers;
        [[fallthrough]];
      case Phase::killers:
        if (const Move move = next_killer()) return move;
        if (rest_ != Rest::nothing && !skip_quiet_) {
          scorer_.prepare();
          list(rest_ == Rest::everything ? Stage::quiet : Stage::threats,
               [scorer = scorer_](Move move) { return scorer.quiet(move); });
        }
        phase_ = Phase::quiet;
        [[fallthrough]];
      case Phase::quiet:
        if (const Move move = next_quiet()) return move;
        phase_ = Phase::losing;
        [[fallthrough]];
      case Phase::losing:
        return losing_ != losing_end_ ? Move::from_bits(static_cast<std::uint32_t>(*losing_++))
                                      : std::exchange(hopeless_, Move{});
    }
    return {};
  }

 private:
  enum class Phase : std::uint8_t { tt_move, list_forcing, forcing, killers, quiet, losing };

  template <class Rank>
  void list(Stage stage, Rank rank) {
    const bool threatened = position_.under_threat();
    Move* const first = stack_.scratch.data();
    TournamentTree listed(stack_.top);
    for (const Move move : std::span(first, position_.generate(stage, first))) {
      if (!threatened || may_parry(position_, move)) {
        listed.enter(move, rank(move));
      } else if (!hopeless_ && move != tt_move_ && (stage == Stage::forcing || !is_killer(move)) &&
                 position_.is_legal(move)) {
        // One such move stands for them all.
        hopeless_ = move;
      }
    }
    stack_.top = listed.play();
    listed_ = listed;
    if (!listed_.empty()) scorer_.expect(listed_.best());
  }

  Move take_best() {
    const Move move = listed_.take_best();
    if (!listed_.empty()) scorer_.expect(listed_.best());
    return move;
  }

  // NOLINTNEXTLINE(misc-redundant-expression): clang-tidy 14 overlooks the subscripts.
  bool is_killer(Move move) const { return move == killers_[0] || move == killers_[1]; }

  Move next_forcing() {
    while (!listed_.empty()) {
      const Move move = take_best();
      if (move == tt_move_) continue;
      if (scorer_.is_good_capture(move)) return move;
      if (rest_ == Rest::nothing) continue;
      *losing_end_++ = move.bits();
      stack_.top = losing_end_;
    }
    return {};
  }

  Move next_killer() {
    while (killers_tried_ < 2 && !skip_quiet_) {
      const Move move = killers_[killers_tried_++];
      if (move && move != tt_move_ && position_.is_pseudo_legal(move) && !position_.is_forcing(move)) return move;
    }
    return {};
  }

  Move next_quiet() {
    while (!skip_quiet_ && !listed_.empty()) {
      const Move move = take_best();
      if (move != tt_move_ && !is_killer(move)) return move;
    }
    return {};
  }

  const G& position_;
  MoveStack<G>& stack_;
  Scorer scorer_;
  Move tt_move_;
  std::array<Move, 2> killers_;
  Rest rest_;
  Phase phase_ = Phase::tt_move;
  bool skip_quiet_ = false;
  int killers_tried_ = 0;
  Move hopeless_{};
  TournamentTree::Seat* const base_ = stack_.top;
  TournamentTree listed_{base_};
  /// Captures that seem to lose, put off until the end.
  TournamentTree::Seat* losing_ = base_;
  TournamentTree::Seat* losing_end_ = base_;
};

}  // namespace gambeta::search
