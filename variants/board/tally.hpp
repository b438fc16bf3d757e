#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <string_view>
#include <vector>

#include "variants/board/color.hpp"
#include "variants/board/weights.hpp"

namespace gambeta {

/// No evaluation goes beyond this, which leaves room for the search's own scores.
inline constexpr int max_evaluation = 19'000;

/// How much the opening and ending values count, each out of `whole`. A drawish ending has less than the whole.
struct Blend {
  static constexpr int whole = 1024;
  int opening = whole;
  int ending = 0;

  constexpr int apply(Tapered value) const {
    return std::clamp((value.opening() * opening + value.ending() * ending) / whole, -max_evaluation, max_evaluation);
  }
};

/// In the opening, dangers that come together are worth more than their sum.
inline constexpr int danger_square_divisor = 512;
inline constexpr int max_danger = 4 * danger_square_divisor;
constexpr Tapered danger_value(Tapered danger) {
  const int opening = std::clamp(danger.opening(), 0, max_danger);
  return {opening * opening / danger_square_divisor, std::max(danger.ending(), 0)};
}

/// Every weight that one evaluation used. It serves both the `eval` command and the tuner.
struct EvalTrace {
  struct Use {
    int weight;
    int count;
    Color side;  ///< Who gains by it.
  };
  std::vector<Use> uses;
  Blend blend;
};

/// Adds up weights for both sides. An evaluator is written once against it, and only the traced form keeps a record.
template <bool Traced>
class Tally {
 public:
  explicit Tally(const Weights& weights, EvalTrace* trace = nullptr) : values_(weights.values.data()), trace_(trace) {}

  void add(Color side, const WeightGroup& group, std::ptrdiff_t index = 0, std::int64_t count = 1) {
    assert(index >= 0 && index < group.size);
    const Tapered value = values_[group.first + index] * count;
    if (group.use == WeightGroup::Use::danger) {
      danger_[side] += value;
    } else {
      sum_ = side == Color::white ? sum_ + value : sum_ - value;
    }
    if constexpr (Traced) {
      if (count != 0) trace_->uses.push_back({group.first + static_cast<int>(index), static_cast<int>(count), side});
    }
  }

  /// Adds White's lead in terms that were tallied earlier and cached. A traced evaluation must not use a cache.
  void add_cached(Tapered lead) { sum_ += lead; }

  /// White's lead so far.
  Tapered lead() const { return sum_ + danger_value(danger_[Color::white]) - danger_value(danger_[Color::black]); }

  /// The score from the point of view of `side`.
  int finish(Blend blend, Color side) const {
    if constexpr (Traced) trace_->blend = blend;
    const int score = blend.apply(lead());
    return side == Color::white ? score : -score;
  }

 private:
  const Tapered* values_;
  EvalTrace* trace_;
  Tapered sum_;
  ByColor<Tapered> danger_;
};

/// An evaluation term by term, in centipawns. White's values less Black's add up to `total`.
struct EvalReport {
  struct Term {
    std::string_view name;
    ByColor<int> value;
  };
  std::vector<Term> terms;
  int total = 0;  ///< From White's point of view.
  /// In a game of goals, each side's discounted chance of scoring the next one.
  std::optional<ByColor<double>> chances;
};

EvalReport make_report(const EvalTrace& trace, const Weights& weights);

}  // namespace gambeta
