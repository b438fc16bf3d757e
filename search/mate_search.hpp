#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "search/repetitions.hpp"
#include "search/score.hpp"
#include "variants/board/game.hpp"

namespace gambeta::search {

/// The exact search of `go mate`: it prunes nothing, so it finds every mate within its distance or shows that there is
/// none. It can be stopped, and what it has proved shortens its next attempt.
template <Game G>
class MateSearch {
 public:
  enum class Answer : std::uint8_t { no, yes, unknown };

  /// `visit` is called at each node, and stops the attempt by giving false.
  MateSearch(G& position, Repetitions& repetitions, std::vector<Move> root_moves, std::function<bool()> visit)
      : position_(position),
        repetitions_(repetitions),
        mover_(position.side_to_move()),
        root_moves_(std::move(root_moves)),
        visit_(std::move(visit)) {}

  /// Whether either side mates within so many moves. If so, `line` starts the shortest mate, which takes `plies`,
  /// against the longest defence.
  Answer attempt(int moves) {
    if (attacker_ == mover_) {
      if (const Answer answer = deepen(2 * moves - 1); answer != Answer::no) return answer;
      attacker_ = ~mover_;
      plies_ = 1;
      std::ranges::fill(proofs_, Proof{});
    }
    return deepen(2 * moves);
  }

  int plies() const { return plies_; }
  int score() const { return attacker_ == mover_ ? mate_score - plies_ : plies_ - mate_score; }
  const std::vector<Move>& line() const { return lines_[0]; }

 private:
  struct Proof {
    Key key = 0;
    int fails_within = 0;
  };

  Answer deepen(int most_plies) {
    for (; plies_ <= most_plies; ++plies_) {
      const bool attacker_moves_last = (plies_ % 2 == 1) == (attacker_ == mover_);
      if (G::turns_alternate && !attacker_moves_last && !has_quiet_wins()) continue;
      if (const Answer answer = mates(0, plies_); answer != Answer::no) return answer;
    }
    return Answer::no;
  }

  /// As by stalemate.
  bool has_quiet_wins() const {
    if constexpr (requires { position_.is_won_by_threats_alone(); }) return !position_.is_won_by_threats_alone();
    return false;
  }

  Answer answer_to(const Status& status) const {
    return status.is_mate && status.result == win_for(attacker_) ? Answer::yes : Answer::no;
  }

  Answer mates(int ply, int plies_left) {
    lines_[ply].clear();
    if (ply > 0) {
      if (const Status status = position_.status(); status.over()) return answer_to(status);
      if (repetitions_.ends_game(position_.key(), position_.reversible_plies())) return Answer::no;
      // A game that knows its winning moves has no other way to win, and the rest are won by check.
      if (plies_left == 0 && !has_quiet_wins() && (!G::turns_alternate || !position_.under_threat())) return Answer::no;
      if (const Move move = plies_left > 0 ? winning_move(position_) : Move{}) {
        lines_[ply] = {move};
        return position_.side_to_move() == attacker_ ? Answer::yes : Answer::no;
      }
      if (!G::turns_alternate && plies_left == 1 && position_.side_to_move() == attacker_) return Answer::no;
    }
    const Key key = position_.table_key();
    if (const Proof& proof = proofs_[key % proofs_.size()];
        ply > 0 && proof.key == key && proof.fails_within >= plies_left) {
      return Answer::no;
    }
    std::vector<Move>& moves = moves_[ply];
    moves.assign(scratch_.data(), ply == 0 ? std::ranges::copy(root_moves_, scratch_.data()).out
                                           : position_.generate_legal(scratch_.data()));
    if (moves.empty()) return answer_to(position_.status_without_moves());
    if (plies_left == 0) return Answer::no;
    const Answer answer = try_moves(ply, plies_left);
    if (answer == Answer::no) proofs_[key % proofs_.size()] = {key, plies_left};
    return answer;
  }

  Answer try_moves(int ply, int plies_left) {
    const bool attacks = position_.side_to_move() == attacker_;
    const Answer decisive = attacks ? Answer::yes : Answer::no;
    std::vector<Move>& moves = moves_[ply];
    if (plies_left > 1)
      std::partition(moves.begin(), moves.end(),
                     [&](Move move) { return position_.is_forcing(move) || position_.may_threaten(move); });
    if (const auto killer = std::ranges::find(moves, killers_[ply]); killer != moves.end())
      std::iter_swap(moves.begin(), killer);
    for (const Move move : moves) {
      if (!visit_()) return Answer::unknown;
      typename G::Undo undo;
      repetitions_.push(position_.key());
      position_.make(move, undo);
      const Answer answer = mates(ply + 1, plies_left - 1);
      position_.unmake(move, undo);
      repetitions_.pop();
      if (answer == Answer::unknown) return answer;
      // The defender's line is its longest.
      if (answer == Answer::yes && lines_[ply + 1].size() >= lines_[ply].size()) {
        lines_[ply] = lines_[ply + 1];
        lines_[ply].insert(lines_[ply].begin(), move);
      }
      if (answer != decisive) continue;
      killers_[ply] = move;
      return answer;
    }
    return attacks ? Answer::no : Answer::yes;
  }

  G& position_;
  Repetitions& repetitions_;
  Color mover_;
  Color attacker_ = mover_;
  std::vector<Move> root_moves_;
  std::function<bool()> visit_;
  int plies_ = 1;
  std::vector<Proof> proofs_ = std::vector<Proof>(1 << 16);
  std::vector<Move> scratch_ = std::vector<Move>(G::max_moves + move_buffer_slack);
  std::array<std::vector<Move>, max_ply> moves_;
  std::array<std::vector<Move>, max_ply> lines_;
  std::array<Move, max_ply> killers_{};
};

}  // namespace gambeta::search
