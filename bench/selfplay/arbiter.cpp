#include "bench/selfplay/arbiter.hpp"

#include <cstdlib>

#include "bench/report/identity.hpp"
#include "engine/core/match.hpp"
#include "engine/system/date.hpp"
#include "variants/board/phrases.hpp"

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
};

double seconds(Duration time) { return std::chrono::duration<double>(time).count(); }

/// As fastchess and Cute Chess write it: "+0.31/12 0.052s", for the mover.
std::string comment_on(const Choice& choice, Duration used) {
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
                  Message("selfplay.forfeit", side_noun(color), side.name, forfeit.message()).text()};
  };
  switch (forfeit.cause()) {
    case Forfeit::Cause::illegal_move: return ending("illegal-move", "rules infraction");
    case Forfeit::Cause::crash: return ending("crash", "abandoned");
    case Forfeit::Cause::hang: break;
  }
  return ending("hang", "abandoned");
}

Times times_for(const Plan& plan, const ByColor<Seat>& seats) {
  Times times{.playing_time = plan.playing_time};
  for (const Color color : both_colors) {
    if (const auto& control = seats[color].side->allowance.clock) times.clocks[color].emplace(*control);
  }
  return times;
}

/// One game, from the end of its opening.
class Bout {
 public:
  Bout(const Plan& plan, std::unique_ptr<AnyGame> opening, const ByColor<Seat>& seats, const search::Control& control)
      : plan_(plan),
        control_(control),
        match_(std::move(opening), times_for(plan, seats)),
        seats_(seats),
        adjudicator_(plan.adjudication) {
    for (const Move move : game().moves()) line_.moves.push_back({.move = move, .comment = "book"});
  }

  Ending play(Random random) {
    Color actor = Color::white;
    try {
      for (const Color color : both_colors) seats_[actor = color].player->new_game(random.next());
      while (true) {
        if (const std::optional<Ending> ending = take_turn(actor = game().side_to_move())) return *ending;
      }
    } catch (const Forfeit& forfeit) {
      return forfeited_by(actor, *seats_[actor].side, forfeit);
    }
  }

  const AnyGame& game() const { return match_.game(); }
  records::Variation take_line() { return std::move(line_); }

 private:
  /// Nothing if the mover's flag falls before it answers.
  std::optional<Choice> think(Color mover) const {
    const search::Limits limits = match_.with_clocks(seats_[mover].side->allowance.each_move);
    const std::optional<GameClock>& clock = match_.times().clocks[mover];
    const Duration allowed =
        clock ? clock->left() + plan_.time_margin : limits.move_time.value_or(Milliseconds(0)) + plan_.timeout;
    try {
      return seats_[mover].player->choose(game(), limits, Clock::now() + allowed);
    } catch (const Forfeit& forfeit) {
      if (!clock || forfeit.cause() != Forfeit::Cause::hang) throw;
    }
    return std::nullopt;
  }

  std::optional<Ending> take_turn(Color mover) {
    if (control_.stop) throw Stopped();
    const Clock::time_point start = Clock::now();
    const std::optional<Choice> answer = think(mover);
    const Duration used = Clock::now() - start;
    if (!match_.check_time(answer ? used : Duration::max(), plan_.time_margin) || !answer)
      return ending_on_time(mover, used);

    const Choice& choice = *answer;
    const int move_number = game().move_number();
    match_.play(choice.move, used);
    line_.moves.push_back({.move = choice.move, .comment = comment_on(choice, used)});
    if (const Status& status = match_.status(); status.over()) return Ending{status.result, status.reason};
    if (const Result result = adjudicator_.hear(mover, choice.score, move_number); result != Result::undecided) {
      return Ending{result, result == Result::draw ? "adjudicated-draw" : "adjudicated-win", "adjudication"};
    }
    const int most_plies = std::min(2 * plan_.adjudication.max_moves.value_or(max_game_plies), max_game_plies);
    if (std::ssize(game().moves()) < most_plies) return std::nullopt;
    return Ending{match_.result_at_full_time(), "max-moves", "adjudication"};
  }

  Ending ending_on_time(Color mover, Duration used) const {
    const Status& status = match_.status();
    if (status.reason != "time") return {status.result, "playing-time"};
    const bool is_draw = status.result == Result::draw;
    const Message incident(is_draw ? "selfplay.time_draw" : "selfplay.forfeit", side_noun(mover),
                           seats_[mover].side->name,
                           Message("selfplay.out_of_time", fmt::format("{:.3f}", seconds(used)),
                                   fmt::format("{:.3f}", seconds(match_.times().clocks[mover]->left()))));
    return {status.result, is_draw ? "time-draw" : "time-loss", match_.termination(), incident.text()};
  }

  const Plan& plan_;
  const search::Control& control_;
  Match match_;
  ByColor<Seat> seats_;
  Adjudicator adjudicator_;
  records::Variation line_;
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

Arbiter::Arbiter(const Plan& plan, const search::Control& control)
    : plan_(plan),
      control_(control),
      players_{make_player(plan.sides[0], plan.venue(control)), make_player(plan.sides[1], plan.venue(control))} {
  judge_.set_hash(1);
}

PlayedGame Arbiter::play(std::int64_t index) {
  ByColor<Seat> seats;
  for (const Color color : both_colors) {
    const std::size_t which = color == first_side_color(index) ? 0 : 1;
    seats[color] = {&plan_.sides[which], players_[which].get()};
  }
  Bout bout(plan_, plan_.openings.make(plan_.opening_of(index), judge_), seats, control_);
  const Ending ending = bout.play(Random(Random(plan_.openings.seed()).next() + static_cast<std::uint64_t>(index)));
  // The last move may have been cut short, or an engine ended by the same signal.
  if (control_.stop) throw Stopped();

  records::Record record = plan_.heading;
  record.fen = bout.game().first_fen();
  record.line = bout.take_line();
  record.result = ending.result;
  if (!ending.incident.empty()) {
    std::string& comment = record.line.moves.empty() ? record.line.comment : record.line.moves.back().comment;
    comment.append(comment.empty() ? "" : ", ").append(ending.incident);
  }
  record.set_tag("Date", system::pgn_date());
  record.set_tag("Round", std::to_string(index + 1));
  tag_seats(record, seats);
  record.set_tag("PlyCount", std::to_string(record.line.moves.size()));
  record.set_tag("Termination", std::string(ending.termination));
  record.set_tag(tag::ending, std::string(ending.name));
  Outcome outcome = Outcome::of(record, bout.game());
  return {std::move(record), std::move(outcome), ending.incident};
}

}  // namespace gambeta::selfplay
