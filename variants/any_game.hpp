#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "variants/board/move.hpp"
#include "variants/board/random.hpp"
#include "variants/board/status.hpp"
#include "variants/board/tally.hpp"
#include "variants/board/variant.hpp"
#include "variants/board/view.hpp"
#include "variants/network/evaluation.hpp"

namespace gambeta {

/// The most plies that one game may hold.
inline constexpr int max_game_plies = 1'000'000;

/// Writes the legal moves of one position.
class Scribe {
 public:
  virtual ~Scribe() = default;
  virtual std::string uci(Move move) const = 0;
  virtual std::string san(Move move) const = 0;
};

/// A game of any variant: its first position, its moves so far and the position that they reach.
class AnyGame {
 public:
  virtual ~AnyGame() = default;
  virtual std::unique_ptr<AnyGame> clone() const = 0;

  virtual const Variant& variant() const = 0;
  /// A value for each of the variant's rule options.
  virtual const OptionValues& rules() const = 0;
  virtual const std::string& first_fen() const = 0;
  virtual const std::vector<Move>& moves() const = 0;

  virtual std::string fen() const = 0;
  virtual std::string flipped_fen() const = 0;
  /// Turns do not always alternate, so ask.
  virtual Color side_to_move() const = 0;
  virtual int move_number() const = 0;
  virtual Key key() const = 0;
  virtual Status status() const = 0;
  virtual BoardView view() const = 0;

  /// A drawn position still has its moves.
  virtual std::vector<Move> legal_moves() const = 0;
  /// The move must be legal. Throws InputError past `max_game_plies`.
  virtual void play(Move move) = 0;
  /// There must be a move to take back.
  virtual void undo() = 0;

  /// Reads UCI or SAN. Throws InputError with the reason alone, such as "the knight on d5 is shielded by ...".
  virtual Move read_move(std::string_view text) const = 0;
  virtual std::string san(Move move) const = 0;
  /// As `san` and then `play`, but sooner.
  virtual std::string play_with_san(Move move) = 0;
  std::string uci(Move move) const { return steps_text(steps(move)); }
  /// For the present position. It may outlive the game, and its cost does not grow with it.
  virtual std::shared_ptr<const Scribe> scribe() const = 0;
  virtual std::vector<Step> steps(Move move) const = 0;
  /// For a turn made by hand. Once it may end, `read_move(steps_text(steps))` gives the move.
  virtual TurnProgress progress(const std::vector<Step>& steps) const = 0;

  /// In check, or about to concede.
  virtual bool under_threat() const = 0;
  virtual bool is_forcing(Move move) const = 0;
  virtual EvalTrace trace() const = 0;
  /// The named terms, and the network as one more. Throws InputError if the choice is for another game.
  virtual EvalReport evaluation(const EvaluationChoice& choice = {}) const = 0;

  /// Counts the legal move sequences of this length. Once `stopped` says so, it returns early with a partial count.
  virtual std::uint64_t perft(int depth, const std::function<bool()>& stopped = {}) const = 0;
};

}  // namespace gambeta
