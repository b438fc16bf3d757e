#pragma once

#include <memory>

#include "variants/royal/position.hpp"

namespace gambeta::royal {

/// One thread's named terms, with their weights.
class Terms {
 public:
  virtual ~Terms() = default;
  virtual int evaluate(const Position& position) = 0;
  virtual int trace(const Position& position, EvalTrace& trace) const = 0;
};

/// Those of terms.hpp, which serve any chess-like game.
std::unique_ptr<Terms> make_general_terms(const Ruleset& rules, Weights weights);

/// Judges positions by the terms that their game has.
class Evaluator {
 public:
  explicit Evaluator(Weights weights) : weights_(std::move(weights)) {}

  int evaluate(const Position& position) {
    if (!terms_) terms_ = make_terms(position.rules());
    return terms_->evaluate(position);
  }
  int trace(const Position& position, EvalTrace& trace) const {
    return make_terms(position.rules())->trace(position, trace);
  }

 private:
  std::unique_ptr<Terms> make_terms(const Ruleset& rules) const {
    return (rules.own_terms == nullptr ? make_general_terms : rules.own_terms)(rules, weights_);
  }

  Weights weights_;
  std::unique_ptr<Terms> terms_;
};

}  // namespace gambeta::royal
