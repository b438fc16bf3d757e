#pragma once

#include "variants/board/game.hpp"
#include "variants/football/evaluator.hpp"
#include "variants/football/notation.hpp"
#include "variants/football/position.hpp"

// Joseph Boyer's football chess.
namespace gambeta::football {

struct NineByNine {
  static constexpr Layout layout{9, "RNBQ.KNBR", {{square_at(4, 4), square_at(4, 4)}}};
  static const Variant& variant();
};

struct EightByEight {
  static constexpr Layout layout{8, "RNBQ.BNR", {{square_at(4, 4), square_at(4, 3)}}};
  static const Variant& variant();
};

/// The mailbox's walls give the board its size, so both variants run the same code.
template <class Description>
class FootballGame : public Position {
 public:
  using Evaluator = football::Evaluator;

  struct Notation : PositionNotation {
    static FootballGame read_fen(std::string_view fen, const OptionValues& rules, std::vector<std::string>& warnings) {
      return FootballGame(read_position(Description::layout, fen, rules, warnings));
    }
  };

  static constexpr SearchStyle style{.aspiration_window = 40,
                                     .reverse_futility_margin = 100,
                                     .futility_base = 200,
                                     .futility_margin = 150,
                                     .razor_margin = 600,
                                     .guess_margin = 0,
                                     .move_count_base = 60,
                                     .move_count_factor = 20,
                                     .null_move_reduction = 3,
                                     .quiescence_plies = 2,
                                     .expected_turns = 20,
                                     .bench_depth = 6};

  static const Variant& variant() { return Description::variant(); }

 private:
  explicit FootballGame(const Position& position) : Position(position) {}
};

using Football = FootballGame<NineByNine>;
using Football8 = FootballGame<EightByEight>;

}  // namespace gambeta::football
