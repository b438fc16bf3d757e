#include "bench/training/trainer.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace gambeta::training {
namespace {

struct AddLinkedRows {
  template <int Bytes>
  static void run(std::span<const std::pair<std::size_t, std::size_t>> links, bool is_to_factors, float* to,
                  const float* from, std::size_t width) {
    using Vector = typename simd::VectorOf<float, Bytes>::Type;
    for (const auto& [row, factor] : links) {
      auto* const sums = reinterpret_cast<Vector*>(to + (is_to_factors ? factor : row));
      const auto* const more = reinterpret_cast<const Vector*>(from + (is_to_factors ? row : factor));
      for (std::size_t at = 0; at < width * sizeof(float) / Bytes; ++at) sums[at] += more[at];
    }
  }
};

}  // namespace

Trainer::Trainer(const network::Inputs& inputs, const Model& start, bool is_prior)
    : model_(start), prior_(start.numbers), values_(start.numbers.size()) {
  const std::size_t width = start.width();
  std::map<network::Inputs::Factor, std::size_t> factor_rows;
  const auto link = [&](std::size_t row, const network::Inputs::Factor& factor) {
    const auto [found, is_new] = factor_rows.try_emplace(factor, values_.size());
    if (is_new) values_.resize(values_.size() + width);
    links_.emplace_back(row * width, found->second);
  };
  for (std::size_t input = 0; input < start.inputs; ++input) {
    if (!is_prior)
      std::swap_ranges(&prior_[input * width], &prior_[input * width + start.hidden], &values_[input * width]);
    for (const network::Inputs::Factor& factor : inputs.factors(inputs.labels[input])) link(input, factor);
  }
  for (int bucket = 0; bucket < network::buckets; ++bucket) {
    for (const int view : {0, 1}) link(start.output_row(bucket, view), {-1, view});
  }
  gradient_.resize(values_.size());
  adam_ = Adam(values_.size());
}

double Trainer::step(const Positions& positions, std::span<const Positions::Sample> batch, Aim aim, float rate,
                     float decay) {
  std::ranges::fill(gradient_, 0);
  const double error = model_.error(positions, batch, aim, gradient_.data());
  simd::run<AddLinkedRows>(simd::best_instructions(), links_, true, gradient_.data(), gradient_.data(), model_.width());
  adam_.step(values_, gradient_, rate, decay * static_cast<float>(batch.size()));
  rebuild_model();
  return error;
}

void Trainer::rebuild_model() {
  std::transform(prior_.begin(), prior_.end(), values_.begin(), model_.numbers.begin(), std::plus());
  simd::run<AddLinkedRows>(simd::best_instructions(), links_, false, model_.numbers.data(), values_.data(),
                           model_.width());
  model_.clip();
}

void Trainer::save(ByteWriter& writer) const { adam_.save(writer.put_many(values_)); }

void Trainer::load(ByteReader& reader) {
  values_ = reader.take_many<float, Numbers::allocator_type>(values_.size());
  adam_.load(reader);
  rebuild_model();
}

}  // namespace gambeta::training
