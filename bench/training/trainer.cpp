#include "bench/training/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace gambeta::training {

Trainer::Trainer(const network::Inputs& inputs, const Model& start, bool is_prior)
    : model_(start), prior_(start.numbers), values_(start.numbers.size()) {
  if (!is_prior) std::swap_ranges(prior_.data(), &prior_[start.first_bias()], values_.data());
  std::map<network::Inputs::Factor, std::size_t> rows;
  for (int input = 0; input < inputs.count; ++input) {
    for (const network::Inputs::Factor& factor : inputs.factors(input)) {
      const auto [row, is_new] = rows.try_emplace(factor, values_.size());
      if (is_new) values_.resize(values_.size() + start.hidden);
      links_.emplace_back(row->second, (input + 1) * start.hidden);
    }
  }
  gradient_ = means_ = squares_ = std::vector<float>(values_.size());
}

double Trainer::step(const Positions& positions, std::span<const Positions::Sample> batch, Aim aim, float rate,
                     float decay) {
  constexpr float mean_memory = 0.9F;
  constexpr float square_memory = 0.99F;
  std::ranges::fill(gradient_, 0);
  const double error = model_.error(positions, batch, aim, gradient_.data());
  for (const auto& [factor, input] : links_) {
    std::transform(&gradient_[input], &gradient_[input + model_.hidden], &gradient_[factor], &gradient_[factor],
                   std::plus());
  }
  const auto steps = static_cast<float>(++steps_);
  const float stride = rate * std::sqrt(1 - std::pow(square_memory, steps)) / (1 - std::pow(mean_memory, steps));
  const float pull = decay * static_cast<float>(batch.size());
  // Added and taken away again, it flushes what would decay into subnormal numbers, on which arithmetic is slow.
  constexpr float tiny = 1e-8F;
  for (std::size_t at = 0; at < values_.size(); ++at) {
    const float slope = gradient_[at] + pull * values_[at];
    means_[at] = mean_memory * means_[at] + (1 - mean_memory) * slope + tiny - tiny;
    squares_[at] = square_memory * squares_[at] + (1 - square_memory) * slope * slope + tiny;
    values_[at] = values_[at] - stride * means_[at] / std::sqrt(squares_[at]) + tiny - tiny;
  }
  rebuild_model();
  return error;
}

void Trainer::rebuild_model() {
  std::vector<float>& numbers = model_.numbers;
  std::transform(prior_.begin(), prior_.end(), values_.begin(), numbers.begin(), std::plus());
  for (const auto& [factor, input] : links_) {
    std::transform(&numbers[input], &numbers[input + model_.hidden], &values_[factor], &numbers[input], std::plus());
  }
  model_.clip();
}

void Trainer::save(ByteWriter& writer) const {
  writer.put(steps_).put_many(values_).put_many(means_).put_many(squares_);
}

void Trainer::load(ByteReader& reader) {
  steps_ = reader.take<int>();
  for (std::vector<float>* numbers : {&values_, &means_, &squares_})
    *numbers = reader.take_many<float>(numbers->size());
  rebuild_model();
}

}  // namespace gambeta::training
