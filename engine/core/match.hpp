#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/core/time_control.hpp"
#include "variants/any_game.hpp"

namespace gambeta {

/// The times left in a match. Any of them may be missing.
struct Times {
  ByColor<std::optional<GameClock>> clocks = {};
  /// Both sides' thinking time together. It counts only in a variant that has a playing time.
  std::optional<Duration> playing_time = {};
};

/// A game with what its rules leave to the players: clocks, playing time, resignation and agreed draws. It never reads
/// the time of day: it is told how long each turn took.
class Match {
 public:
  explicit Match(std::unique_ptr<AnyGame> game, const Times& times = {});

  const AnyGame& game() const { return *game_; }
  const Times& times() const { return times_; }

  /// The game's own status, or else one of the reasons "time", "full-time", "resignation" and "agreement".
  const Status& status() const { return status_; }
  /// Such as "White mates" or "Black resigns". The match must be over.
  Message verdict() const;
  /// PGN's Termination tag. It is empty where the game's own rules have ended it.
  std::string_view termination() const;

  /// What the result would be if the clock of the side to move, or the playing time, ran out now.
  Result result_on_time() const;
  Result result_at_full_time() const;

  /// Whether the side to move is in time after so long on this turn, with its clock allowed `margin` below zero. If
  /// not, the match is over.
  bool check_time(Duration used, Duration margin = {});
  void play(Move move, Duration used = {});
  /// There must be a move. It reopens a match that is over, and puts the times back to where they stood before it.
  void undo();

  void resign(Color loser) { conclude({win_for(~loser), "resignation"}); }
  void agree_draw() { conclude({Result::draw, "agreement"}); }
  /// The offer stands until the other side moves.
  void offer_draw(Color side) { draw_offer_ = side; }
  std::optional<Color> draw_offer() const { return draw_offer_; }
  /// Ends the match for a reason of the caller's, unless it is over.
  void conclude(const Status& ending);

  /// `limits` with the clocks, if the side to move has one.
  search::Limits with_clocks(search::Limits limits) const;
  /// The same, and with no more than a fair share of the playing time.
  search::Limits within_time(search::Limits limits) const;

 private:
  std::unique_ptr<AnyGame> game_;
  Times times_;
  std::vector<Times> earlier_times_;
  Status status_;
  std::optional<Color> draw_offer_;
};

/// Whether the engine agrees to a draw, when its search gives it this score.
bool accepts_draw(int score, int move_number);

/// How a game or a match ended, for people: "White mates", "Draw by repetition".
Message ending_message(const Status& status, const AnyGame& game);

}  // namespace gambeta
