#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/line_reader.hpp"

namespace gambeta::uci {

enum class Verb : std::uint8_t {
  nothing,  ///< A blank line, a comment, or a command that needs no action.
  unknown,
  uci,
  isready,
  setoption,
  ucinewgame,
  position,
  go,
  stop,
  ponderhit,
  quit,
  draw,
  eval,
  help,
  xboard,
};

/// A line of input with its verb found. As UCI asks, unknown words before the verb are skipped.
class Command {
 public:
  explicit Command(InputLine line);

  Verb verb() const { return verb_; }
  const InputLine& line() const { return line_; }
  std::string_view skipped() const;
  std::string_view arguments() const { return std::string_view(line_.text).substr(verb_end_); }

 private:
  InputLine line_;
  Verb verb_ = Verb::nothing;
  std::size_t verb_start_ = 0;
  std::size_t verb_end_ = 0;
};

/// Text on either side of a keyword.
struct Halves {
  std::string_view before;
  std::string_view after;
  bool found = false;
};

/// Cuts at the first word that is `keyword` in any letter case. Without one, all of the text comes before.
Halves cut_at(std::string_view text, std::string_view keyword);

/// The name (before) and value (after) in the arguments of `setoption`, whose keywords may be left out.
Halves read_setoption(std::string_view arguments);

}  // namespace gambeta::uci
