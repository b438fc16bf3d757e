#include "variants/football/referee.hpp"

#include "variants/board/phrases.hpp"

namespace gambeta::football {
namespace {

/// As `moves_by`, for squares whose line must not wrap round the board's edge.
bool moves_so(Kind kind, Square from, Square to) {
  return moves_by(kind, to - from) && (kind == Kind::knight || bearing(from, to).steps == distance(from, to));
}

Message manner_of(Kind kind) {
  return Message(ByKind<std::string_view>{{"football.by_leap", "football.by_diagonal", "football.by_line",
                                           "football.by_any_line", "football.by_step"}}[kind]);
}

}  // namespace

Referee::Referee(const Position& position)
    : pitch_(position.pitch()),
      side_(position.side_to_move()),
      stopped_(position.is_stopped()),
      first_ball_(pitch_.ball()) {}

Objection Referee::objection_to(const Step& step) const {
  if (stopped_) return Message("football.over");
  const int size = pitch_.layout().size;
  if (!on_board(step.from, size, size) || !on_board(step.to, size, size)) return Message("football.off_board");
  return step.is_kick ? objection_to_kick(step.from, step.to) : objection_to_piece_move(step.from, step.to);
}

Objection Referee::objection_to_ending() const {
  if (turn()) return std::nullopt;
  if (kicks_ == 0) return Message("football.no_pass");
  return Message("football.ball_returns", square_name(first_ball_));
}

void Referee::play(const Step& step) {
  if (step.is_kick) {
    pitch_.set_ball(step.to);
    ++kicks_;
  } else {
    pitch_.move_piece(side_, step.from, step.to);
    piece_move_ = {step.from, step.to};
  }
}

std::vector<Step> Referee::next_steps() const {
  std::vector<Step> steps;
  if (!stopped_ && !piece_move_ && kicks_ == 0) {
    for (const Player player : pitch_.team(side_)) {
      pitch_.for_each_destination(player, [&](Square to) { steps.push_back({player.square, to}); });
    }
  }
  if (kicks_left() == 0) return steps;
  const Kicks kicks(pitch_, side_);
  kicks.any_landing(ball(), kicks.kickers(ball()), [&](Square to) {
    const Step kick{ball(), to, true};
    const bool would_pass = !piece_move_ && kicks_left() == 1 && to == first_ball_;
    if (!would_pass && std::find(steps.begin(), steps.end(), kick) == steps.end()) steps.push_back(kick);
    return false;
  });
  return steps;
}

int Referee::kicks_left() const {
  const bool barred = stopped_ || pitch_.at(ball()) == Cell::goal || (piece_move_ && !pitch_.rules().kick_after_move);
  return barred ? 0 : max_kicks - kicks_;
}

Move Referee::turn() const {
  return make_turn(piece_move_.from(), piece_move_.to(), ball() == first_ball_ ? Square::none : ball());
}

Objection Referee::objection_to_piece_move(Square from, Square to) const {
  if (kicks_ > 0) return Message("football.move_first");
  if (piece_move_) return Message("football.one_move");
  if (!is_piece(pitch_.at(from))) return Message("move.empty_square", square_name(from));
  if (!is_piece_of(pitch_.at(from), side_)) {
    return Message("football.other_side", describe(from), side_noun(~side_), side_noun(side_));
  }
  const Kind kind = pitch_.kind_at(from);
  if (pitch_.can_move({from, kind}, to)) return std::nullopt;
  if (from == to) return Message("football.already_there", describe(from));
  if (pitch_.at(to) == Cell::goal) return Message("football.onto_goal", square_name(to));
  if (to == ball()) return Message("football.onto_ball", square_name(to));
  if (!moves_so(kind, from, to)) {
    return Message("football.cannot_reach", describe(from), square_name(to), noun_of(kind), manner_of(kind));
  }
  if (is_piece(pitch_.at(to))) {
    return Message("football.no_capture", describe(to));
  }
  const int step = direction_step[bearing(from, to).direction];
  Square blocker = from + step;
  while (blocker != ball() && !is_piece(pitch_.at(blocker))) blocker += step;
  return Message("football.blocks", describe(blocker), describe(from));
}

Objection Referee::objection_to_kick(Square from, Square to) const {
  if (pitch_.at(ball()) == Cell::goal) return Message("football.after_goal");
  if (kicks_ == max_kicks) return Message("football.three_kicks");
  if (kicks_left() == 0) return Message("football.move_or_kick");
  if (from != ball() && is_piece(pitch_.at(from))) {
    return Message("football.second_move", square_name(ball()));
  }
  if (from != ball()) return Message("football.ball_elsewhere", square_name(ball()), square_name(from));
  if (to == from) return Message("football.ball_stays", square_name(to));

  const Kicks kicks(pitch_, side_);
  if (kicks.can_kick(from, to)) return std::nullopt;
  const bool has_kicker = (kicks.kickers(from) & pitch_.tables().sending[to - from]) != 0;
  if (!has_kicker || !(moves_so(Kind::queen, from, to) || moves_so(Kind::knight, from, to))) {
    return why_nobody_kicks_to(to);
  }
  const Square obstacle = kicks.obstacle(from, to);
  if (pitch_.at(obstacle) == Cell::goal) {
    return Message("football.side_shot");
  }
  if (obstacle == to) return Message("football.ball_onto_piece", describe(to));
  return Message("football.blocks_ball", describe(obstacle));
}

Message Referee::why_nobody_kicks_to(Square to) const {
  std::vector<Message> reasons;
  // Where some neighbour is of the right kind, the others are beside the point.
  for (const bool right_kind_only : {true, false}) {
    for (const Player player : pitch_.team(side_)) {
      if (!adjacent(player.square, ball()) || (right_kind_only && !moves_so(player.kind, ball(), to))) continue;
      reasons.push_back(Message("football.cannot_kick", describe(player.square), square_name(ball()), square_name(to),
                                why_not_by(player, to)));
    }
    if (!reasons.empty()) return Message::joined("list.semicolon", reasons);
  }
  return Message("football.no_kicker", side_noun(side_), square_name(ball()));
}

Message Referee::why_not_by(Player kicker, Square to) const {
  if (!moves_so(kicker.kind, ball(), to))
    return Message("football.kicks_so", noun_of(kicker.kind), manner_of(kicker.kind));
  if (kicker.kind == Kind::knight) return Message("football.away_from_knight");
  if (moves_so(kicker.kind, kicker.square, ball())) return Message("football.away_in_line");
  return Message(kicker.kind == Kind::rook ? "football.away_from_rook" : "football.away_from_bishop");
}

Message Referee::describe(Square square) const {
  return piece_on(square == ball() ? Message("phrase.ball") : noun_of(pitch_.kind_at(square)), square);
}

}  // namespace gambeta::football
