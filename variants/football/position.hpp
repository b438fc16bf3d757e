#pragma once

#include <optional>

#include "variants/board/game.hpp"
#include "variants/football/prospects.hpp"
#include "variants/football/shot.hpp"
#include "variants/football/turns.hpp"
#include "variants/network/forecast.hpp"

namespace gambeta::football {

network::Inputs network_inputs(const Layout& layout);

/// All of a position but its board.
struct MatchState {
  Color side = Color::white;
  ByColor<int> score;
  int turns_since_kick_off = 0;
  int round = 1;
};

/// A position of either variant. It remembers the shots that it has looked for, so even its const members serve one
/// thread at a time. The Game concept documents them.
class Position {
  struct KnownShots {
    std::optional<Shot> chance;  ///< For the side to move.
    std::optional<Shot> threat;
  };

 public:
  struct Undo {
    MatchState match;
    int reversible_plies;
    Square ball;
    KnownShots shots;
    ByColor<Team> teams;  ///< Set only by a goal that leads to a kick-off.
  };

  static constexpr int max_moves = max_turns;
  static constexpr bool turns_alternate = false;
  /// With more rounds left than this, their number does not change a position's value.
  static constexpr int rounds_in_sight = 16;

  Position(const Pitch& pitch, const MatchState& match);

  const Pitch& pitch() const { return pitch_; }
  const MatchRules& rules() const { return pitch_.rules(); }
  const MatchState& match() const { return match_; }
  Color side_to_move() const { return match_.side; }
  int move_number() const { return match_.round; }
  static int occurrences_to_draw() { return 3; }
  int reversible_plies() const { return reversible_plies_; }
  /// This round included, and at most `rounds_in_sight`.
  int rounds_left() const {
    return rules().rounds == 0 ? rounds_in_sight : std::clamp(rules().rounds - match_.round + 1, 0, rounds_in_sight);
  }

  /// White's lead in goals as the evaluation counts it.
  int counted_lead() const { return match_.score[Color::white] - match_.score[Color::black] - uncounted_lead_; }
  /// Scores have no room for a lead of any size, yet the next goal must always count. So a search leaves out most of a
  /// large lead that it starts with.
  void start_search() {
    constexpr int largest_counted = 7;
    uncounted_lead_ = 0;
    uncounted_lead_ = counted_lead() - std::clamp(counted_lead(), -largest_counted, largest_counted);
  }

  Key key() const { return pitch_.key() ^ score_key_ ^ (match_.side == Color::white ? 0 : black_key); }
  Key table_key() const {
    return key() ^ rules_key_ * (2 * (rounds_left() + (rounds_in_sight + 1) * uncounted_lead_) + 1);
  }
  bool is_consistent() const;
  bool read_inputs(network::Reading& reading) const;

  /// A goal has ended the match. Only then are no more turns played.
  bool is_stopped() const { return has_enough_goals() || pitch_.at(pitch_.ball()) == Cell::goal; }
  Move* generate_legal(Move* out) const { return is_stopped() ? out : generate_turns(pitch_, match_.side, out); }
  void make(Move move, Undo& undo);
  void unmake(Move move, const Undo& undo);

  Status status() const {
    if (has_enough_goals()) return final_status("goals", true);
    return rounds_left() == 0 ? final_status("rounds") : Status{};
  }
  Status status_without_moves() const { return status().over() ? status() : final_status("stalemate"); }
  Status status_on_repetition() const { return final_status("repetition"); }

  Move* generate(Stage stage, Move* out) const;
  bool is_pseudo_legal(Move move) const { return !is_stopped() && is_turn(pitch_, match_.side, move); }
  static bool is_legal(Move /*candidate*/) { return true; }
  /// Goals, and own goals that do not lose the match.
  bool is_forcing(Move move) const { return scores(move) || (is_own_goal(move) && !is_match_point(~match_.side)); }
  Move winning_move() const { return is_match_point(match_.side) ? chance().turn : Move{}; }
  bool under_threat() const { return static_cast<bool>(threat()); }
  bool may_parry(Move move) const {
    if (moves_ball(move)) return !is_own_goal(move) || is_forcing(move);
    return !threat() || threat().is_blocked_on(move.to(), pitch_.ball());
  }
  bool may_threaten(Move move) const { return prospects().threatens(pitch_, move); }

  bool may_pass() const { return rounds_left() > 1; }
  void make_pass(Undo& undo);
  void unmake_pass(const Undo& undo) { restore(undo); }

  int goals_by(Move move) const { return scores(move) ? 1 : is_own_goal(move) ? -1 : 0; }
  int gain(Move move) const { return goals_by(move) * goal_value; }
  bool see_ge(Move move, int threshold) const { return gain(move) >= threshold; }
  int quiet_hint(Move move) const {
    return hint_scale * (is_own_goal(move) ? -goal_value : prospects().rank(pitch_, move));
  }

  FeatureKeys feature_keys() const {
    const Square ball = pitch_.ball();
    const Key kickers = Key{pitch_.kickers(Color::white)[ball]} << 32U | pitch_.kickers(Color::black)[ball];
    return {static_cast<Key>(ball), Random(kickers).next(), 0};
  }

  // The two histories split a turn between them: this one follows the ball, and the other the piece.
  static int move_slots() { return 2 * (kinds + 1) * max_squares; }
  int move_slot(Move move) const {
    return slot(static_cast<int>(match_.side), moves_ball(move) ? Move(Square::none, ball_end(move)) : move);
  }
  static int history_slots() { return 2 * move_slots(); }
  int history_slot(Move move) const {
    const int group = 2 * static_cast<int>(match_.side) + static_cast<int>(moves_ball(move));
    return slot(group, moves_piece(move) ? move : Move(Square::none, ball_end(move)));
  }

 private:
  static constexpr Key black_key = Random(0xB1AC).next();
  static constexpr int goal_value = network::goal_centipawns;
  static constexpr int hint_scale = 400;

  /// By what moves, which is the ball if no piece does, and where to.
  int slot(int group, Move movement) const {
    const int mover = moves_piece(movement) ? static_cast<int>(pitch_.kind_at(movement.from())) : kinds;
    return (group * (kinds + 1) + mover) * max_squares + places[movement.to()].number;
  }

  bool scores(Move move) const { return ball_end(move) == pitch_.target_of(match_.side); }
  bool is_own_goal(Move move) const { return ball_end(move) == pitch_.target_of(~match_.side); }
  bool is_match_point(Color side) const { return match_.score[side] + 1 == rules().goals; }
  bool has_enough_goals() const {
    return rules().goals != 0 && std::max(match_.score[Color::white], match_.score[Color::black]) >= rules().goals;
  }

  Status final_status(std::string_view reason, bool by_goal = false) const {
    const Result result = result_on_goals(match_.score);
    return {result, reason, by_goal && result != Result::draw};
  }

  const Shot& chance() const;
  const Shot& threat() const;
  Prospects& prospects() const {
    if (!has_prospects_) prospects_.reset(pitch_, match_.side);
    has_prospects_ = true;
    return prospects_;
  }

  void end_turn(Undo& undo);
  void restore(const Undo& undo);
  void award_goal(Undo& undo);

  Pitch pitch_;
  MatchState match_;
  int reversible_plies_ = 0;
  int uncounted_lead_ = 0;
  Key score_key_;
  Key rules_key_;
  mutable KnownShots shots_;
  mutable Prospects prospects_;
  mutable bool has_prospects_ = false;
};

}  // namespace gambeta::football
