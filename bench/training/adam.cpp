#include "bench/training/adam.hpp"

#include <cmath>
#include <numbers>

#include "variants/network/simd.hpp"

namespace gambeta::training {
namespace {

constexpr float mean_memory = 0.9F;
constexpr float square_memory = 0.99F;

struct Step {
  template <int Bytes>
  static void run(std::span<float> values, const float* gradient, float* means, float* squares, float stride,
                  float pull) {
    // Added and taken away again, it flushes what would decay into subnormal numbers, on which arithmetic is slow.
    constexpr float tiny = 1e-8F;
    for (std::size_t at = 0; at < values.size(); ++at) {
      const float slope = gradient[at] + pull * values[at];
      means[at] = mean_memory * means[at] + (1 - mean_memory) * slope + tiny - tiny;
      squares[at] = square_memory * squares[at] + (1 - square_memory) * slope * slope + tiny;
      values[at] = values[at] - stride * means[at] / std::sqrt(squares[at]) + tiny - tiny;
    }
  }
};

}  // namespace

void Adam::step(std::span<float> values, std::span<const float> gradient, float rate, float pull) {
  const auto steps = static_cast<float>(++steps_);
  const float stride = rate * std::sqrt(1 - std::pow(square_memory, steps)) / (1 - std::pow(mean_memory, steps));
  simd::run<Step>(simd::best_instructions(), values, gradient.data(), means_.data(), squares_.data(), stride, pull);
}

void Adam::load(ByteReader& reader) {
  steps_ = reader.take<int>();
  for (std::vector<float>* numbers : {&means_, &squares_}) *numbers = reader.take_many<float>(numbers->size());
}

float annealed(double progress) { return static_cast<float>(1 + std::cos(std::numbers::pi * progress)) / 2; }

}  // namespace gambeta::training
