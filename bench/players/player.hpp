#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "bench/players/side.hpp"
#include "variants/any_game.hpp"

namespace gambeta::selfplay {

/// A side broke down, and loses the game for it. The message says how, as in "plays 'e2e5': ...".
class Forfeit : public std::runtime_error {
 public:
  enum class Cause : std::uint8_t { illegal_move, crash, hang };

  Forfeit(Cause cause, const Message& message) : std::runtime_error(message.text()), cause_(cause), message_(message) {}
  const Message& message() const { return message_; }
  Cause cause() const { return cause_; }

 private:
  Cause cause_;
  Message message_;
};

/// The match is being stopped, so the game in hand is given up.
struct Stopped : std::exception {};

/// A move, and what its player made of the position.
struct Choice {
  Move move{};
  std::optional<int> score = {};  ///< For the mover, as in search/score.hpp. Never a mere bound.
  int depth = 0;
};

/// What a player is told once for the whole match.
struct Venue {
  const AnyGame& start;
  /// How long a program may keep us waiting where no clock runs.
  Milliseconds timeout;
  const search::Control& control;
  /// The file that defines the game, unless it is built in.
  std::string variant_path = {};
};

/// Something that makes moves. Its members throw Forfeit or Stopped, and after either it is ready for a new game.
class Player {
 public:
  virtual ~Player() = default;

  /// Such as "Gambeta 1.0.0".
  virtual std::string name() const = 0;
  /// A mark that differs between builds that play differently.
  virtual std::string build() const = 0;

  /// Forgets earlier games. `seed` settles whatever the player leaves to chance.
  virtual void new_game(std::uint64_t seed) = 0;
  /// A program that has not answered by `deadline` is ended, as hung.
  virtual Choice choose(const AnyGame& game, const search::Limits& limits, Clock::time_point deadline) = 0;
};

/// Throws InputError if the side cannot play this game with these options.
std::unique_ptr<Player> make_player(const Side& side, const Venue& venue);

}  // namespace gambeta::selfplay
