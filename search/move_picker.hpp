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

/// Staged move generation. It gives a node's pseudo-legal moves best first: the TT move, good captures, the killer,
/// quiet moves, and captures that lose by SEE. The scorer is told early which moves to `expect`.
template <Game G, class Scorer>
class MovePicker {
 public:
  /// What follows the forcing moves.
  enum class Rest : std::uint8_t {
    nothing,
    all_but_harmless,  ///< The killer, the threats and the losing captures.
    everything,
  };

  MovePicker(const G& position, MoveStack<G>& stack, Scorer scorer, Move tt_move, Move killer, Rest rest)
      : position_(position), stack_(stack), scorer_(scorer), tt_move_(tt_move), killer_(killer), rest_(rest) {}
  ~MovePicker() { stack_.top = base_; }
  MovePicker(const MovePicker&) = delete;
  MovePicker& operator=(const MovePicker&) = delete;

  void skip_quiet_moves(bool keeps_threats = false) { wanted_ = keeps_threats ? Wanted::threats : Wanted::none; }

  /// No move when there are no more.
  Move next() {
    switch (phase_) {
      case Phase::tt_move:
        phase_ = Phase::list_forcing;
        if (tt_move_ && (rest_ != Rest::nothing || position_.is_forcing(tt_move_))) return tt_move_;
        [[fallthrough]];
      case Phase::list_forcing:
        if (killer_) scorer_.expect(killer_);
        list(Stage::forcing, [scorer = scorer_](Move move) { return scorer.forcing(move); });
        losing_ = losing_end_ = stack_.top;
        phase_ = Phase::forcing;
        [[fallthrough]];
      case Phase::forcing:
        if (const Move move = next_forcing()) return move;
        phase_ = Phase::list_quiet;
        if (may_try_killer()) return killer_;
        [[fallthrough]];
      case Phase::list_quiet:
        if (rest_ != Rest::nothing && wanted_ != Wanted::none) {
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
  enum class Phase : std::uint8_t { tt_move, list_forcing, forcing, list_quiet, quiet, losing };
  /// Of the quiet moves.
  enum class Wanted : std::uint8_t { none, threats, all };

  template <class Rank>
  void list(Stage stage, Rank rank) {
    const bool threatened = position_.under_threat();
    Move* const first = stack_.scratch.data();
    TournamentTree listed(stack_.top);
    for (const Move move : std::span(first, position_.generate(stage, first))) {
      if (!threatened || may_parry(position_, move)) {
        listed.enter(move, rank(move));
      } else if (!hopeless_ && move != tt_move_ && (stage == Stage::forcing || move != killer_) &&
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

  Move next_forcing() {
    while (!listed_.empty()) {
      const Move move = take_best();
      if (move == tt_move_) continue;
      if (scorer_.is_good_capture(move, rest_ != Rest::nothing)) return move;
      if (rest_ == Rest::nothing) continue;
      *losing_end_++ = move.bits();
      stack_.top = losing_end_;
    }
    return {};
  }

  bool may_try_killer() const {
    return killer_ && wanted_ != Wanted::none && killer_ != tt_move_ && position_.is_pseudo_legal(killer_) &&
           !position_.is_forcing(killer_);
  }

  Move next_quiet() {
    while (wanted_ != Wanted::none && !listed_.empty()) {
      const Move move = take_best();
      if (move != tt_move_ && move != killer_ && (wanted_ == Wanted::all || position_.may_threaten(move))) return move;
    }
    return {};
  }

  const G& position_;
  MoveStack<G>& stack_;
  Scorer scorer_;
  Move tt_move_;
  Move killer_;
  Rest rest_;
  Phase phase_ = Phase::tt_move;
  Wanted wanted_ = Wanted::all;
  Move hopeless_{};
  TournamentTree::Seat* const base_ = stack_.top;
  TournamentTree listed_{base_};
  /// Captures that seem to lose, put off until the end.
  TournamentTree::Seat* losing_ = base_;
  TournamentTree::Seat* losing_end_ = base_;
};

}  // namespace gambeta::search
