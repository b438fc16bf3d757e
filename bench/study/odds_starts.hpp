#pragma once

#include <memory>
#include <vector>

#include "search/searcher.hpp"
#include "variants/any_game.hpp"

namespace gambeta::study {

/// Makes starts with unequal material, by taking pieces off a start position.
class OddsStarts {
 public:
  struct Start {
    std::unique_ptr<AnyGame> game;
    /// For each of `kinds`, White's number less Black's.
    std::vector<int> surplus;
  };

  explicit OddsStarts(const AnyGame& whole);

  /// The kinds that are on the board and may be taken off, from the pawn up.
  const std::vector<const PieceKind*>& kinds() const { return kinds_; }
  /// The evaluation's idea of each kind's worth, in log-odds. It serves only to make the first starts close.
  std::vector<double> first_guess() const;

  /// A quiet start in which the sides differ in the kind `focus`, and in which neither is far ahead by `worth`. The
  /// game is null if none was found.
  Start make(std::size_t focus, const std::vector<double>& worth, Random& random, search::Searcher& judge) const;

 private:
  struct Man {
    Square square;
    Color color;
    std::size_t kind;
  };

  /// Null if the rules refuse the position, or it is over or has a check.
  std::unique_ptr<AnyGame> without(const std::vector<Man>& removed) const;
  std::vector<int> surplus_without(const std::vector<Man>& removed) const;
  std::vector<Man> choose_men(std::size_t focus, const std::vector<double>& worth, Random& random) const;

  const AnyGame& whole_;
  std::vector<const PieceKind*> kinds_;
  std::vector<Man> men_;
};

}  // namespace gambeta::study
