#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "bench/players/player.hpp"
#include "bench/selfplay/adjudication.hpp"
#include "bench/selfplay/openings.hpp"
#include "bench/statistics/sprt.hpp"
#include "engine/records/record.hpp"

namespace gambeta::selfplay {

/// A fixed share of a match: every `count`th pair of games.
struct Shard {
  std::int64_t number = 1;  ///< From 1 to `count`.
  std::int64_t count = 1;

  /// Reads "I/N". Throws InputError.
  static Shard read(std::string_view text);
  /// The index in the match of the shard's game at this place, both from 0.
  std::int64_t game_at(std::int64_t place) const { return (place / 2 * count + number - 1) * 2 + place % 2; }
};

/// What a match between two engines is to be.
struct Plan {
  Openings openings;
  std::array<Side, 2> sides = {};
  std::int64_t games = 0;
  Shard shard = {};
  Adjudication adjudication = {};
  /// Both sides' thinking time together, after which the side with more goals wins.
  std::optional<Milliseconds> playing_time = {};
  std::optional<statistics::Sprt> sprt = {};
  /// How far a clock may run below zero.
  Milliseconds time_margin{0};
  Milliseconds timeout{0};
  /// The file that defines the game, unless it is built in.
  std::string variant_path = {};

  // `introduce_sides` fills in the rest.
  /// The variant, the rules and the tags that every game of the match carries.
  records::Record heading = {};
  /// The sides would play an opening the same way with either colour, so each game gets its own.
  bool sides_are_identical = false;

  /// Starts each side once, to learn its name and that it can play. Throws InputError or Stopped.
  void introduce_sides(const search::Control& control);
  std::int64_t opening_of(std::int64_t game) const { return sides_are_identical ? game : game / 2; }
  Venue venue(const search::Control& control) const { return {openings.start(), timeout, control, variant_path}; }
};

}  // namespace gambeta::selfplay
