#pragma once

#include <set>
#include <vector>

#include "engine/analysis/review.hpp"

namespace gambeta::analysis {

inline constexpr std::string_view depth_tag = "AnalysisDepth";

/// From 0 to 100. It halves with each tenth of a point that the move loses.
double accuracy(const Verdict& verdict);

/// How each side played.
class Summary {
 public:
  void count(Color mover, const Verdict& verdict);

  int moves(Color side) const { return sides_[side].moves; }
  /// The mean of its moves', rounded. The side must have moved.
  int accuracy(Color side) const;
  int faults(Color side, records::Mark fault) const;
  /// The median of the searches' depths. There must be a move.
  int depth() const;

  /// Such as "White 1 ?!, 0 ?, 1 ??, accuracy 87%", for each side that has moved.
  std::vector<Message> messages() const;
  /// Sets the tags that docs/analysis.md lists. There must be a move.
  void write_tags(records::Record& record) const;

 private:
  struct Side {
    int moves = 0;
    double accuracy = 0;
    std::multiset<records::Mark> faults;
  };

  std::string faults_text(Color side) const;

  ByColor<Side> sides_{};
  std::vector<int> depths_;
};

}  // namespace gambeta::analysis
