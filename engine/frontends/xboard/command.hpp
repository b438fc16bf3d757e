#pragma once

#include <cstdint>
#include <string_view>

#include "engine/core/line_reader.hpp"

namespace gambeta::cecp {

enum class Verb : std::uint8_t {
  // Done at once, even while the engine thinks about its move.
  nothing,
  unknown,
  protover,
  post,
  nopost,
  hard,
  easy,
  time,
  move_now,
  status,
  book,
  lift,
  put,
  computer,

  // These wait until the engine has moved.
  ping,
  usermove,
  go,
  hint,
  level,
  st,
  sd,
  memory,
  cores,
  option,

  // These make it drop its move.
  new_game,
  variant,
  force,
  playother,
  white,
  black,
  setboard,
  edit,
  undo,
  remove,
  analyze,
  exit,
  result,
  quit,
};

constexpr bool waits_for_move(Verb verb) { return verb >= Verb::ping && verb < Verb::new_game; }
constexpr bool drops_move(Verb verb) { return verb >= Verb::new_game; }

/// A line of input with its verb found. A bare move counts as `usermove`.
class Command {
 public:
  explicit Command(InputLine line);

  Verb verb() const { return verb_; }
  const InputLine& line() const { return line_; }
  std::string_view arguments() const;

 private:
  InputLine line_;
  Verb verb_ = Verb::nothing;
  bool has_verb_ = false;
};

}  // namespace gambeta::cecp
