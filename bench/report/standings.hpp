#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bench/report/outcome.hpp"
#include "bench/statistics/sprt.hpp"

namespace gambeta::selfplay {

/// One side's results, or one colour's.
struct Results {
  statistics::Trinomial games{};
  statistics::Pentanomial pairs{};

  std::int64_t losses() const { return games[0]; }
  std::int64_t draws() const { return games[1]; }
  std::int64_t wins() const { return games[2]; }
  /// From the pairs where there are any, since two games from one opening are not independent.
  std::optional<statistics::Score> score() const;
};

/// The sums over a match's games.
struct Totals {
  std::int64_t games = 0;
  /// The first side and the second. Games from elsewhere that are not all between two named players have none.
  std::optional<std::array<std::string, 2>> sides = {};
  Results first = {};
  Results white = {};
  std::int64_t plies = 0;
  std::int64_t fewest_plies = 0;
  std::int64_t most_plies = 0;
  std::map<std::string, std::int64_t> endings = {};
  std::optional<std::int64_t> goals = {};
  std::int64_t goalless = 0;

  /// Why the results say nothing of strength, if they do not.
  std::optional<Message> reason_for_no_rating() const;
};

/// Takes games in any order. It keeps two bits for each game number, and no game.
class Standings {
 public:
  /// With a test, games count in the order of their numbers until it reaches a verdict, and no later ones do. So the
  /// result does not depend on which game happened to finish first.
  explicit Standings(std::optional<statistics::Sprt> test = {}) : test_(test) {}

  bool has(std::int64_t index) const { return stored(index).has_value(); }
  /// Throws InputError if the game's number has been seen.
  void add(const Outcome& outcome);
  /// No more games will come, so those that wait behind a missing one count now.
  void close();

  const Totals& totals() const { return totals_; }
  const std::optional<statistics::Sprt>& test() const { return test_; }
  bool is_decided() const { return is_decided_; }
  /// How many numbers below the highest have no game.
  std::int64_t missing() const { return is_decided_ ? 0 : next_unused_ - numbered_; }

 private:
  /// White's half points in a game that was added.
  std::optional<std::size_t> stored(std::int64_t index) const;
  void store(std::int64_t index, std::size_t half_points);
  void count(const Outcome& outcome);
  void count_sides(const Outcome& outcome);
  void count_pair(std::int64_t first_index);
  void count_next_waiting();

  std::optional<statistics::Sprt> test_;
  bool is_decided_ = false;
  Totals totals_;
  std::vector<std::uint8_t> ledger_;
  std::int64_t numbered_ = 0;
  std::int64_t next_unused_ = 0;
  std::map<std::int64_t, Outcome> waiting_;
};

}  // namespace gambeta::selfplay
