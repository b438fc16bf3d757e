#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/core/time_control.hpp"
#include "engine/records/record.hpp"

namespace gambeta::terminal {

/// The time limits that the players agree on.
struct Timing {
  std::optional<TimeControl> control;
  /// The length of a football match.
  std::optional<search::Milliseconds> playing_time;
};

/// A game with what its rules leave to the players: clocks, resignation and the written record.
class Match {
 public:
  /// Carries on from the end of the record, whose tags and comments are kept. The clocks start afresh.
  Match(records::Record record, const Timing& timing);

  const AnyGame& game() const { return *game_; }
  const records::Record& record() const { return record_; }
  bool is_over() const { return record_.result != Result::undecided; }
  /// Such as "White mates: 1-0". The match must be over.
  std::string verdict() const;

  /// The last move, as steps and as text such as "3... Nd6". Both are empty before the first move.
  const std::vector<Step>& last_steps() const { return last_steps_; }
  const std::string& last_move() const { return last_move_; }
  /// The round and the times left, in whole lines, as far as they apply.
  std::string progress_text() const;

  /// Whether the side to move is in time, after so long on this turn. If not, the match is over.
  bool check_time(search::Clock::duration used);
  void play(Move move, search::Clock::duration used);
  /// There must be a move. It reopens a match that is over; the clocks keep their times, unless one has run out.
  void undo();
  void resign(Color loser);

  /// `limits` with what the clocks and the playing time allow.
  search::Limits within_time(search::Limits limits) const;

 private:
  void finish(Result result, std::string cause, std::string_view termination);
  void describe_last_move();

  records::Record record_;
  std::unique_ptr<AnyGame> game_;
  std::string cause_;
  std::vector<Step> last_steps_;
  std::string last_move_;
  ByColor<std::optional<GameClock>> clocks_;
  std::optional<search::Clock::duration> time_to_play_;
};

/// Such as "3. Nf3" or "3... Nd6", for a move that is yet to be played.
std::string numbered_move(const AnyGame& game, Move move);

}  // namespace gambeta::terminal
