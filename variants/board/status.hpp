#pragma once

#include <cstdint>
#include <string_view>

#include "variants/board/color.hpp"

namespace gambeta {

enum class Result : std::uint8_t { undecided, white_wins, black_wins, draw };

constexpr Result win_for(Color color) { return color == Color::white ? Result::white_wins : Result::black_wins; }

/// As in PGN.
constexpr std::string_view result_text(Result result) {
  switch (result) {
    case Result::white_wins: return "1-0";
    case Result::black_wins: return "0-1";
    case Result::draw: return "1/2-1/2";
    case Result::undecided: break;
  }
  return "*";
}

/// How a game stands by its rules.
struct Status {
  Result result = Result::undecided;
  /// "playing" or "check" while the game goes on; then "checkmate", "goals", "repetition" and so on.
  std::string_view reason = "playing";
  /// The win is a mate or a winning goal, which the search reports with its distance.
  bool is_mate = false;

  constexpr bool over() const { return result != Result::undecided; }
};

}  // namespace gambeta
