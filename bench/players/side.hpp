#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/options.hpp"
#include "engine/core/time_control.hpp"

namespace gambeta::selfplay {

using search::Clock;
using search::Milliseconds;

/// How much a side may think.
struct Allowance {
  search::Limits each_move = {};
  std::optional<TimeControl> clock = {};

  bool is_timed() const { return clock || each_move.move_time; }
  bool empty() const { return !is_timed() && !each_move.nodes && !each_move.depth; }
};

/// One of a match's two sides, as the user describes it.
struct Side {
  enum class Kind : std::uint8_t { own, uci, random };

  Kind kind = Kind::own;
  std::string name = {};
  /// The program's file and its arguments.
  std::vector<std::string> command = {};
  /// Engine options. Our own engine's are normalised, and hold no default.
  OptionValues options = {};
  Allowance allowance = {};

  /// Reads "random", or fields such as "name=old cmd=./old nodes=500 option.Hash=8". The side's own options are laid
  /// over `common`, and its own limits replace `usual`. Throws InputError.
  static Side read(std::string_view text, const OptionValues& common, const Allowance& usual);
  /// This engine, with those of the options that are not the game's.
  static Side own(const Options& options, const Allowance& allowance);

  /// Its arguments, limits and options as fields. A network or weights file is given by its content.
  std::string settings_text() const;
  /// Whether the same position may get another move in another game.
  bool varies() const;
};

/// An option's name without what people spell loosely: letter case, spaces, hyphens and underscores.
std::string bare_name(std::string_view name);

}  // namespace gambeta::selfplay
