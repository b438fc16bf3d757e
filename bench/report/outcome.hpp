#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/records/record.hpp"

namespace gambeta::selfplay {

inline constexpr std::int64_t max_games = 10'000'000;

/// What the statistics need of a finished game.
struct Outcome {
  /// Its place in its match, from 0. Games 2n and 2n + 1 are a pair, and the first side is White in game 2n. A game
  /// from elsewhere has none.
  std::optional<std::int64_t> index = {};
  ByColor<std::string> players = {};
  Result result = Result::undecided;
  std::string ending = {};
  std::int64_t plies = 0;
  std::optional<int> goals = {};

  /// `end` is the record's last position. Throws InputError if the game has no result or a bad number.
  static Outcome of(const records::Record& record, const AnyGame& end);

  /// 0, 1 or 2.
  std::size_t half_points(Color color) const;
};

constexpr Color first_side_color(std::int64_t index) { return index % 2 == 0 ? Color::white : Color::black; }

}  // namespace gambeta::selfplay
