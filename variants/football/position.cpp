#include "variants/football/position.hpp"

#include <algorithm>
#include <initializer_list>

namespace gambeta::football {
namespace {

Key hash_of(std::initializer_list<int> numbers) {
  Key key = 0;
  for (const int number : numbers) key = Random(key + number).next();
  return key;
}

Key score_key(const MatchState& match) { return hash_of({match.score[Color::white], match.score[Color::black]}); }

Key rules_key(const Pitch& pitch) {
  const MatchRules& rules = pitch.rules();
  return hash_of({pitch.layout().size, rules.goals, static_cast<int>(rules.any_direction),
                  static_cast<int>(rules.kick_after_move), static_cast<int>(rules.side_shots)});
}

}  // namespace

Position::Position(const Pitch& pitch, const MatchState& match)
    : pitch_(pitch), match_(match), score_key_(score_key(match)), rules_key_(rules_key(pitch)) {}

bool Position::is_consistent() const {
  Position fresh(pitch_, match_);
  fresh.uncounted_lead_ = uncounted_lead_;
  return pitch_.is_consistent() && fresh.table_key() == table_key() && fresh.chance().turn == chance().turn &&
         fresh.threat().turn == threat().turn;
}

Move* Position::generate(Stage stage, Move* out) const {
  if (is_stopped()) return out;
  const Color side = match_.side;
  if (stage == Stage::threats) {
    return std::remove_if(out, generate_direct_kicks(pitch_, side, out),
                          [&](Move move) { return !may_threaten(move); });
  }
  const bool forcing = stage == Stage::forcing;
  const bool may_force = chance() || (!is_match_point(~side) && find_shot(pitch_, side, pitch_.target_of(~side)));
  if (!may_force) return forcing ? out : generate_legal(out);
  return std::remove_if(out, generate_legal(out), [&](Move move) { return is_forcing(move) != forcing; });
}

void Position::make(Move move, Undo& undo) {
  const Color mover = match_.side;
  end_turn(undo);
  if (moves_piece(move)) pitch_.move_piece(mover, move.from(), move.to());
  if (!moves_ball(move)) return;
  pitch_.set_ball(ball_end(move));
  if (pitch_.at(ball_end(move)) == Cell::goal) award_goal(undo);
}

void Position::unmake(Move move, const Undo& undo) {
  if (pitch_.at(ball_end(move)) == Cell::goal) {
    if (!has_enough_goals()) pitch_.set_teams(undo.teams);
    score_key_ = score_key(undo.match);
  }
  restore(undo);
  if (moves_piece(move)) pitch_.move_piece(match_.side, move.to(), move.from());
}

void Position::make_pass(Undo& undo) {
  end_turn(undo);
  reversible_plies_ = 0;
}

void Position::end_turn(Undo& undo) {
  undo.match = match_;
  undo.reversible_plies = reversible_plies_;
  undo.ball = pitch_.ball();
  undo.shots = shots_;
  shots_ = {};
  has_prospects_ = false;
  if (match_.side == Color::black) ++match_.round;
  match_.side = ~match_.side;
  ++match_.turns_since_kick_off;
  ++reversible_plies_;
}

void Position::restore(const Undo& undo) {
  match_ = undo.match;
  reversible_plies_ = undo.reversible_plies;
  pitch_.set_ball(undo.ball);
  shots_ = undo.shots;
  has_prospects_ = false;
}

void Position::award_goal(Undo& undo) {
  const Color scorer = pitch_.ball() == pitch_.target_of(Color::white) ? Color::white : Color::black;
  ++match_.score[scorer];
  score_key_ = score_key(match_);
  reversible_plies_ = 0;
  if (has_enough_goals()) return;
  undo.teams = pitch_.teams();
  pitch_.line_up(~scorer);
  match_.side = ~scorer;
  match_.turns_since_kick_off = 0;
}

const Shot& Position::chance() const {
  if (!shots_.chance) {
    shots_.chance = is_stopped() ? Shot{} : find_shot(pitch_, match_.side, pitch_.target_of(match_.side));
  }
  return *shots_.chance;
}

const Shot& Position::threat() const {
  if (!shots_.threat) {
    const Color opponent = ~match_.side;
    const bool gets_a_turn = !is_stopped() && rounds_left() > (opponent == Color::white ? 1 : 0);
    shots_.threat = gets_a_turn ? find_shot(pitch_, opponent, pitch_.target_of(opponent)) : Shot{};
  }
  return *shots_.threat;
}

}  // namespace gambeta::football
