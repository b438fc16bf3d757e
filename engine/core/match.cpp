#include "engine/core/match.hpp"

#include <algorithm>

#include "variants/board/fen.hpp"
#include "variants/board/phrases.hpp"

namespace gambeta {

Match::Match(std::unique_ptr<AnyGame> game, const Times& times)
    : game_(std::move(game)), times_(times), status_(game_->status()) {
  if (!game_->variant().has_playing_time()) times_.playing_time.reset();
}

Message Match::verdict() const { return ending_message(status_, *game_); }

std::string_view Match::termination() const {
  if (status_.reason == "time") return "time forfeit";
  return !status_.over() || game_->status().over() ? "" : "normal";
}

Result Match::result_on_time() const { return game_->variant().result_on_time(game_->view(), game_->side_to_move()); }

Result Match::result_at_full_time() const { return game_->variant().result_at_full_time(game_->view()); }

bool Match::check_time(Duration used, Duration margin) {
  const std::optional<GameClock>& clock = times_.clocks[game_->side_to_move()];
  const Duration on_clock = clock ? clock->left() + margin : Duration::max();
  const Duration to_play = times_.playing_time.value_or(Duration::max());
  if (used > std::min(on_clock, to_play)) {
    conclude(to_play <= on_clock ? Status{result_at_full_time(), "full-time"} : Status{result_on_time(), "time"});
  }
  return !status_.over();
}

void Match::play(Move move, Duration used) {
  const Color mover = game_->side_to_move();
  game_->play(move);
  earlier_times_.push_back(times_);
  if (std::optional<GameClock>& clock = times_.clocks[mover]) clock->press(used);
  if (times_.playing_time) *times_.playing_time -= used;
  if (draw_offer_ != mover) draw_offer_.reset();
  status_ = game_->status();
}

void Match::undo() {
  game_->undo();
  if (!earlier_times_.empty()) {
    times_ = earlier_times_.back();
    earlier_times_.pop_back();
  }
  draw_offer_.reset();
  status_ = game_->status();
}

void Match::conclude(const Status& ending) {
  if (!status_.over() && ending.over()) status_ = ending;
}

search::Limits Match::with_clocks(search::Limits limits) const {
  const Color mover = game_->side_to_move();
  const std::optional<GameClock>& own = times_.clocks[mover];
  if (!own) return limits;
  // Some engines need both clocks. The mover's comes last, for its count of moves to go.
  for (const Color side : {~mover, mover}) times_.clocks[side].value_or(*own).add_to(limits, side);
  return limits;
}

search::Limits Match::within_time(search::Limits limits) const {
  constexpr int turns_at_least = 10;
  if (times_.playing_time) {
    const search::Milliseconds share = whole_milliseconds(*times_.playing_time / turns_at_least);
    limits.move_time = std::min(limits.move_time.value_or(share), share);
  }
  return with_clocks(std::move(limits));
}

bool accepts_draw(int score, int move_number) {
  // Early on it plays on from a level position, since every game starts level.
  constexpr int middlegame = 20;
  constexpr int clearly_worse = -100;
  constexpr int level = 15;
  return score <= (move_number < middlegame ? clearly_worse : level);
}

Message ending_message(const Status& status, const AnyGame& game) {
  const std::string_view reason = status.reason;
  const bool is_draw = status.result == Result::draw;
  const Color winner = status.result == Result::white_wins ? Color::white : Color::black;
  if (reason == "time") return Message(is_draw ? "ending.time_draw" : "ending.time", side_noun(game.side_to_move()));
  if (reason == "full-time") return Message("ending.full_time");
  if (reason == "resignation") return Message("ending.resignation", side_noun(~winner));
  if (reason == "checkmate" && !is_draw && winner == game.side_to_move())
    return Message("ending.mated_wins", side_noun(winner));
  const bool has_own_words =
      reason == "checkmate" || reason == "goals" || reason == "extinction" || reason == "flag" || reason == "checks";
  if (has_own_words && !is_draw) return Message(fmt::format("ending.{}", reason), side_noun(winner));
  if (reason == "rounds") return Message(is_draw ? "ending.rounds_draw" : "ending.rounds", side_noun(winner));
  if (reason == "stalemate" && !is_draw) return Message("ending.stalemate_win", side_noun(winner));
  if (reason == "fifty-moves" && game.variant().family != "bulldog") {
    // Any other game may have another number.
    const int moves = split_fen(game.fen()).clock / 2;
    if (moves != 50) return Message("ending.move_rule", moves);
  }
  const Message cause(fmt::format("cause.{}", reason));
  if (!catalogue(Language::english).contains(cause.code())) return Message("ending.other");
  return is_draw ? Message("ending.draw", cause) : Message("ending.lead", side_noun(winner), cause);
}

}  // namespace gambeta
