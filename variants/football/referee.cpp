#include "variants/football/referee.hpp"

#include <fmt/core.h>

namespace gambeta::football {
namespace {

/// As `moves_by`, for squares whose line must not wrap round the board's edge.
bool moves_so(Kind kind, Square from, Square to) {
  return moves_by(kind, to - from) && (kind == Kind::knight || bearing(from, to).steps == distance(from, to));
}

std::string_view manner_of(Kind kind) {
  return ByKind<std::string_view>{{"by a knight's leap", "along a diagonal", "along a rank or file",
                                   "along a rank, file or diagonal", "one square"}}[kind];
}

}  // namespace

Referee::Referee(const Position& position)
    : pitch_(position.pitch()),
      side_(position.side_to_move()),
      stopped_(position.is_stopped()),
      first_ball_(pitch_.ball()) {}

Objection Referee::objection_to(const Step& step) const {
  if (stopped_) return "the match is over";
  const int size = pitch_.layout().size;
  if (!on_board(step.from, size, size) || !on_board(step.to, size, size)) return "the square is not on the board";
  return step.is_kick ? objection_to_kick(step.from, step.to) : objection_to_piece_move(step.from, step.to);
}

Objection Referee::objection_to_ending() const {
  if (turn()) return std::nullopt;
  if (kicks_ == 0) return "there is no passing: a turn moves a piece or the ball";
  return fmt::format("there is no passing: kicks alone may not end on the ball's starting square, {}",
                     square_name(first_ball_));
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
  if (kicks_ > 0) return "the piece move comes before the kicks";
  if (piece_move_) return "a turn moves one piece at most";
  if (!is_piece(pitch_.at(from))) return fmt::format("there is no piece on {}", square_name(from));
  if (!is_piece_of(pitch_.at(from), side_)) {
    return fmt::format("{} is {}'s, and it is {}'s turn", describe(from), color_name(~side_), color_name(side_));
  }
  const Kind kind = pitch_.kind_at(from);
  if (pitch_.can_move({from, kind}, to)) return std::nullopt;
  if (from == to) return fmt::format("{} is already there", describe(from));
  if (pitch_.at(to) == Cell::goal) return fmt::format("no piece may stop on a goal, and {} is one", square_name(to));
  if (to == ball()) return fmt::format("no piece may land on the ball, which is on {}", square_name(to));
  if (!moves_so(kind, from, to)) {
    return fmt::format("{} cannot reach {}: a {} moves {}", describe(from), square_name(to), name_of(kind),
                       manner_of(kind));
  }
  if (is_piece(pitch_.at(to))) {
    return fmt::format("{} is in the way, and nothing is ever captured in football", describe(to));
  }
  const int step = direction_step[bearing(from, to).direction];
  Square blocker = from + step;
  while (blocker != ball() && !is_piece(pitch_.at(blocker))) blocker += step;
  return fmt::format("{} blocks {}", describe(blocker), describe(from));
}

Objection Referee::objection_to_kick(Square from, Square to) const {
  if (pitch_.at(ball()) == Cell::goal) return "the turn ends when the ball stops on a goal";
  if (kicks_ == max_kicks) return "a turn has three kicks at most";
  if (kicks_left() == 0) return "with KickAfterMove off, a turn is a piece move or kicks, never both";
  if (from != ball() && is_piece(pitch_.at(from))) {
    return fmt::format("a turn moves one piece at most, before its kicks, and the ball is on {}", square_name(ball()));
  }
  if (from != ball()) return fmt::format("the ball is on {}, not on {}", square_name(ball()), square_name(from));
  if (to == from) return fmt::format("a kick must move the ball, which is already on {}", square_name(to));

  const Kicks kicks(pitch_, side_);
  if (kicks.can_kick(from, to)) return std::nullopt;
  const bool has_kicker = (kicks.kickers(from) & pitch_.tables().sending[to - from]) != 0;
  if (!has_kicker || !(moves_so(Kind::queen, from, to) || moves_so(Kind::knight, from, to))) {
    return why_nobody_kicks_to(to);
  }
  const Square obstacle = kicks.obstacle(from, to);
  if (pitch_.at(obstacle) == Cell::goal) {
    return "with SideShots off, a ball rolling along a rank may neither stop on a goal nor cross it";
  }
  if (obstacle == to) return fmt::format("the ball must land on an empty square, and there is {}", describe(to));
  return fmt::format("{} blocks the ball", describe(obstacle));
}

std::string Referee::why_nobody_kicks_to(Square to) const {
  std::string reasons;
  // Where some neighbour is of the right kind, the others are beside the point.
  for (const bool right_kind_only : {true, false}) {
    for (const Player player : pitch_.team(side_)) {
      if (!adjacent(player.square, ball()) || (right_kind_only && !moves_so(player.kind, ball(), to))) continue;
      reasons += (reasons.empty() ? "" : "; ") + why_not_by(player, to);
    }
    if (!reasons.empty()) return reasons;
  }
  return fmt::format("{} has no piece next to the ball on {}", color_name(side_), square_name(ball()));
}

std::string Referee::why_not_by(Player kicker, Square to) const {
  const std::string refusal =
      fmt::format("{} cannot kick from {} to {}", describe(kicker.square), square_name(ball()), square_name(to));
  if (!moves_so(kicker.kind, ball(), to)) {
    return fmt::format("{}: a {} sends the ball {}", refusal, name_of(kicker.kind), manner_of(kicker.kind));
  }
  if (kicker.kind == Kind::knight) {
    return refusal + ": the ball goes away from the kicker, to a square that is not next to the knight";
  }
  if (!moves_so(kicker.kind, kicker.square, ball())) {
    return fmt::format("{}: the ball goes away from the kicker, so a {} must stand {} next to it", refusal,
                       name_of(kicker.kind), kicker.kind == Kind::rook ? "orthogonally" : "diagonally");
  }
  return refusal + ": the ball goes away from the kicker, in a straight line";
}

std::string Referee::describe(Square square) const {
  return fmt::format("the {} on {}", square == ball() ? "ball" : name_of(pitch_.kind_at(square)), square_name(square));
}

}  // namespace gambeta::football
