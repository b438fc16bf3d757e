#include "bench/selfplay/referee.hpp"

#include <fmt/chrono.h>

#include <cstdlib>
#include <ctime>

#include "bench/report/identity.hpp"

namespace gambeta::selfplay {
namespace {

struct Ending {
  Result result = Result::undecided;
  std::string_view name;
  /// One of the PGN standard's values.
  std::string_view termination = "normal";
  std::string incident = {};
};

struct Seat {
  const Side* side = nullptr;
  Player* player = nullptr;
  std::optional<GameClock> clock = {};
};

double seconds(Clock::duration time) { return std::chrono::duration<double>(time).count(); }

/// As fastchess and Cute Chess write it: "+0.31/12 0.052s", for the mover.
std::string comment_on(const Choice& choice, Clock::duration used) {
  std::string time = fmt::format("{:.3f}s", seconds(used));
  if (!choice.score) return time;
  if (const auto mate = search::mate_in(*choice.score)) {
    return fmt::format("{}M{}/{} {}", *choice.score > 0 ? '+' : '-', std::abs(*mate), choice.depth, time);
  }
  return fmt::format("{:+.2f}/{} {}", *choice.score / 100.0, choice.depth, time);
}

Ending forfeited_by(Color color, const Side& side, const Forfeit& forfeit) {
  const auto ending = [&](std::string_view name, std::string_view termination) {
    return Ending{win_for(~color), name, termination,
                  fmt::format("{} forfeits: {} {}", color_name(color), side.name, forfeit.what())};
  };
  switch (forfeit.cause()) {
    case Forfeit::Cause::illegal_move: return ending("illegal-move", "rules infraction");
    case Forfeit::Cause::crash: return ending("crash", "abandoned");
    case Forfeit::Cause::hang: return ending("hang", "abandoned");
    case Forfeit::Cause::time: break;
  }
  return ending("time-loss", "time forfeit");
}

/// One game, from the end of its opening.
class Bout {
 public:
  Bout(const Match& match, std::unique_ptr<AnyGame> opening, const ByColor<Seat>& seats, const search::Control& control)
      : match_(match), control_(control), game_(std::move(opening)), seats_(seats), adjudicator_(match.adjudication) {
    for (const Move move : game_->moves()) line_.moves.push_back({.move = move, .comment = "book"});
  }

  Ending play(Random random) {
    Color actor = Color::white;
    try {
      for (const Color color : both_colors) seats_[actor = color].player->new_game(random.next());
      while (true) {
        if (const std::optional<Ending> ending = take_turn(actor = game_->side_to_move())) return *ending;
      }
    } catch (const Forfeit& forfeit) {
      return forfeited_by(actor, *seats_[actor].side, forfeit);
    }
  }

  const AnyGame& game() const { return *game_; }
  records::Line take_line() { return std::move(line_); }

 private:
  search::Limits limits_for(Color mover) const {
    search::Limits limits = seats_[mover].side->allowance.each_move;
    const std::optional<GameClock>& own = seats_[mover].clock;
    if (!own) return limits;
    limits.moves_to_go = own->moves_to_go();
    for (const Color color : both_colors) {
      const GameClock clock = seats_[color].clock.value_or(*own);
      // Some engines take a clock at 0 for no clock.
      limits.time_left[color] = std::max(std::chrono::floor<Milliseconds>(clock.left()), Milliseconds(1));
      limits.increment[color] = clock.increment();
    }
    return limits;
  }

  /// Gives the move and the time that it took.
  std::pair<Choice, Clock::duration> think(Color mover) {
    Seat& seat = seats_[mover];
    const search::Limits limits = limits_for(mover);
    const Clock::duration allowed = seat.clock ? seat.clock->left() + match_.time_margin
                                               : limits.move_time.value_or(Milliseconds(0)) + match_.timeout;
    const Clock::time_point start = Clock::now();
    const auto check_flag = [&] {
      const Clock::duration used = Clock::now() - start;
      if (!seat.clock || used <= allowed) return used;
      throw Forfeit(Forfeit::Cause::time, fmt::format("runs out of time, after {:.3f} s with {:.3f} s on the clock",
                                                      seconds(used), seconds(seat.clock->left())));
    };
    Choice choice;
    try {
      choice = seat.player->choose(*game_, limits, start + allowed);
    } catch (const Forfeit& forfeit) {
      if (forfeit.cause() == Forfeit::Cause::hang) check_flag();
      throw;
    }
    const Clock::duration used = check_flag();
    if (seat.clock) seat.clock->press(used);
    return {choice, used};
  }

  std::optional<Ending> take_turn(Color mover) {
    if (control_.stop) throw Stopped();
    const int move_number = game_->move_number();
    const auto [choice, used] = think(mover);
    played_for_ += used;
    if (match_.playing_time && played_for_ > *match_.playing_time) return Ending{result_on_goals(), "playing-time"};
    game_->play(choice.move);
    line_.moves.push_back({.move = choice.move, .comment = comment_on(choice, used)});

    if (const Status status = game_->status(); status.over()) return Ending{status.result, status.reason};
    if (const Result result = adjudicator_.hear(mover, choice.score, move_number); result != Result::undecided) {
      return Ending{result, result == Result::draw ? "adjudicated-draw" : "adjudicated-win", "adjudication"};
    }
    const int most_plies = std::min(2 * match_.adjudication.max_moves.value_or(max_game_plies), max_game_plies);
    if (std::ssize(game_->moves()) >= most_plies) return Ending{result_on_goals(), "max-moves", "adjudication"};
    return std::nullopt;
  }

  /// A game without goals is level.
  Result result_on_goals() const {
    const ByColor<int> goals = game_->view().score;
    if (goals[Color::white] == goals[Color::black]) return Result::draw;
    return win_for(goals[Color::white] > goals[Color::black] ? Color::white : Color::black);
  }

  const Match& match_;
  const search::Control& control_;
  std::unique_ptr<AnyGame> game_;
  ByColor<Seat> seats_;
  Adjudicator adjudicator_;
  records::Line line_;
  Clock::duration played_for_{0};
};

void tag_seats(records::Record& record, const ByColor<Seat>& seats) {
  ByColor<std::string> clocks;
  for (const Color color : both_colors) {
    const Side& side = *seats[color].side;
    record.set_tag(color_name(color), side.name);
    clocks[color] = side.allowance.clock ? side.allowance.clock->text() : "-";
  }
  if (clocks[Color::white] == clocks[Color::black]) return record.set_tag("TimeControl", clocks[Color::white]);
  for (const Color color : both_colors) record.set_tag(fmt::format("{}TimeControl", color_name(color)), clocks[color]);
}

}  // namespace

Referee::Referee(const Match& match, const search::Control& control)
    : match_(match),
      control_(control),
      players_{make_player(match.sides[0], match.venue(control)), make_player(match.sides[1], match.venue(control))} {
  judge_.set_hash(1);
}

PlayedGame Referee::play(std::int64_t index) {
  ByColor<Seat> seats;
  for (const Color color : both_colors) {
    const std::size_t which = color == first_side_color(index) ? 0 : 1;
    seats[color] = {&match_.sides[which], players_[which].get()};
    if (const auto& control = match_.sides[which].allowance.clock) seats[color].clock.emplace(*control);
  }
  Bout bout(match_, match_.openings.make(match_.opening_of(index), judge_), seats, control_);
  const Ending ending = bout.play(Random(Random(match_.openings.seed()).next() + static_cast<std::uint64_t>(index)));
  // The last move may have been cut short, or an engine ended by the same signal.
  if (control_.stop) throw Stopped();

  records::Record record = match_.heading;
  record.fen = bout.game().first_fen();
  record.line = bout.take_line();
  record.result = ending.result;
  if (!ending.incident.empty()) {
    std::string& comment = record.line.moves.empty() ? record.line.comment : record.line.moves.back().comment;
    comment.append(comment.empty() ? "" : ", ").append(ending.incident);
  }
  record.set_tag("Date", fmt::format("{:%Y.%m.%d}", fmt::localtime(std::time(nullptr))));
  record.set_tag("Round", std::to_string(index + 1));
  tag_seats(record, seats);
  record.set_tag("PlyCount", std::to_string(record.line.moves.size()));
  record.set_tag("Termination", std::string(ending.termination));
  record.set_tag(tag::ending, std::string(ending.name));
  Outcome outcome = Outcome::of(record, bout.game());
  return {std::move(record), std::move(outcome), ending.incident};
}

}  // namespace gambeta::selfplay
