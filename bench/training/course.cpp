#include "bench/training/course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <future>

#include "bench/training/games.hpp"
#include "bench/training/related.hpp"
#include "bench/training/trainer.hpp"
#include "engine/core/files.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::training {
namespace {

constexpr std::size_t games_for_each_held_out = 20;
/// The positions of so many games are shuffled together. One game's are so alike that they must be spread thinly.
constexpr std::size_t games_a_chunk = 10'000;
constexpr std::size_t largest_batch = 2048;
/// The share of a course in which the rate rises from zero. Adam's first steps are all full ones, and the hundreds of
/// weights that add up in a hidden unit would together throw it out of its range.
constexpr double rising_share = 0.03;

class Training {
 public:
  Training(const Course& course, const search::Control& control, const Warn& warn,
           const std::function<void(const std::string&)>& tell)
      : course_(course), control_(control), warn_(warn), tell_(tell) {}

  std::optional<Trained> run() {
    read_games();
    const Variant& variant = model_->variant();
    Trainer trainer(variant.inputs, first_model(), course_.start != nullptr);
    const Positions held_out = spool_.positions(held_out_, terms(), course_.lambda);
    if (held_out.samples.empty()) throw InputError(Message("training.too_few_games", games_for_each_held_out));
    const auto count = static_cast<double>(held_out.samples.size());
    const auto error_of = [&](const Model& model) { return model.error(held_out, held_out.samples, aim()) / count; };
    const double first_error = course_.start || stands_alone() ? error_of(trainer.model())
                                                               : error_without_network(held_out, course_.aim) / count;
    positions_ = count * static_cast<double>(training_.size()) / static_cast<double>(held_out_.size());
    tell_(fmt::format("{} games of {}, {} positions held out; error before training {:.6f}\n", spool_.size(),
                      variant.name, held_out.samples.size(), first_error));

    for (int epoch = resume(trainer); epoch < course_.epochs; ++epoch) {
      const auto [error, positions] = train_epoch(trainer, epoch);
      if (control_.stop) return std::nullopt;
      tell_(fmt::format("Epoch {} of {}: {} positions, error {:.6f}, held out {:.6f}\n", epoch + 1, course_.epochs,
                        positions, error, error_of(trainer.model())));
      if (course_.checkpoint.empty()) continue;
      ByteWriter writer;
      trainer.save(writer.put(identity_).put(epoch + 1));
      write_file(course_.checkpoint, ByteWriter{}.put(digest_of(writer.bytes)).bytes + writer.bytes);
    }

    network::Network network = trainer.model().quantised();
    network.name_for(variant, terms());
    const double last_error = error_of(Model(network));
    return Trained{std::move(network), first_error, last_error};
  }

 private:
  bool stands_alone() const { return course_.start ? course_.start->stands_alone() : course_.stands_alone; }
  bool forecasts() const { return stands_alone() && model_->variant().inputs.are_for_forecasts(); }
  Aim aim() const { return {course_.aim.scale, course_.aim.score_share, forecasts()}; }
  const Weights* terms() const { return stands_alone() ? nullptr : &weights_; }

  void read_games() {
    std::uint64_t games_digest = 0;
    model_ = for_each_game(course_.files, warn_, [&](const AnyGame& model, const TrainingGame& game) {
      const bool is_held_out = spool_.size() % games_for_each_held_out == 0 && held_out_.size() < games_a_chunk;
      (is_held_out ? held_out_ : training_).push_back(static_cast<std::uint32_t>(spool_.size()));
      games_digest = Random(games_digest).next() + spool_.add(model, game);
    });
    if (spool_.size() < games_for_each_held_out)
      throw InputError(Message("training.too_few_games", games_for_each_held_out));
    weights_ = model_->variant().weights;
    std::vector<Message> warnings;
    if (course_.weights) weights_ = read_weights_file(model_->variant(), *course_.weights, &warnings);
    std::ranges::for_each(warnings, warn_);
    identity_ =
        digest_of(fmt::format("{} {} {} {} {} {} {} {} {} {} {}", games_digest, course_.epochs, course_.hidden,
                              course_.rate, course_.decay, course_.lambda, course_.aim.scale, course_.aim.score_share,
                              stands_alone(), course_.start ? course_.start->write() : "", weights_.write_groups()));
  }

  Model first_model() const {
    const Variant& variant = model_->variant();
    if (course_.start)
      return Model(adapted(*course_.start, variant, weights_)).widened(std::max(course_.hidden, course_.start->hidden));
    Model model(variant.inputs.labels.size(), course_.hidden);
    if (forecasts()) model.start_forecasting();
    for (std::size_t input = 0; input < model.inputs && stands_alone(); ++input) {
      model.shared_linear(input) =
          static_cast<float>(variant.inputs.worth(variant.inputs.labels[input], weights_)) / network::output_centipawns;
    }
    return model;
  }

  /// The epochs already done.
  int resume(Trainer& trainer) const {
    if (!std::filesystem::exists(as_path(course_.checkpoint))) return 0;
    const std::string bytes = read_file(course_.checkpoint, 8 * network::max_file_bytes);
    ByteReader reader(bytes);
    const bool has_checksum = bytes.size() > sizeof(std::uint64_t);
    const std::uint64_t checksum = has_checksum ? reader.take<std::uint64_t>() : 0;
    if (checksum != digest_of(reader.rest())) throw InputError(Message("training.bad_checkpoint", course_.checkpoint));
    if (reader.take<std::uint64_t>() != identity_)
      throw InputError(Message("training.other_checkpoint", course_.checkpoint));
    const int epochs = std::clamp(reader.take<int>(), 0, course_.epochs);
    trainer.load(reader);
    tell_(fmt::format("Carrying on after epoch {}\n", epochs));
    return epochs;
  }

  Positions shuffled_positions(std::span<const std::uint32_t> games, std::uint64_t seed) const {
    Positions positions = spool_.positions(games, terms(), course_.lambda);
    Random(seed).shuffle(positions.samples);
    return positions;
  }

  /// The mean squared error, and the number of positions. The next chunks are prepared while one is learnt from.
  std::pair<double, std::size_t> train_epoch(Trainer& trainer, int epoch) const {
    std::vector<std::uint32_t> order = training_;
    Random(epoch).shuffle(order);
    const std::size_t chunks = (order.size() + games_a_chunk - 1) / games_a_chunk;
    const auto batch = std::clamp<std::size_t>(static_cast<std::size_t>(positions_ / 100), 1, largest_batch);
    const auto decay = static_cast<float>(course_.decay / positions_);
    std::deque<std::future<Positions>> coming;
    double error = 0;
    std::size_t count = 0;
    for (std::size_t chunk = 0; chunk < chunks && !control_.stop; ++chunk) {
      for (std::size_t next = chunk + coming.size(); next < std::min(chunk + course_.threads, chunks); ++next) {
        const std::size_t first = next * order.size() / chunks;
        const auto games = std::span(order).subspan(first, (next + 1) * order.size() / chunks - first);
        coming.push_back(
            std::async(std::launch::async, &Training::shuffled_positions, this, games, epoch * chunks + next));
      }
      const Positions positions = coming.front().get();
      coming.pop_front();
      const std::size_t size = positions.samples.size();
      const std::size_t batches = (size + batch - 1) / batch;
      for (std::size_t step = 0; step < batches; ++step) {
        const auto share = [](std::size_t part, std::size_t whole) {
          return static_cast<double>(part) / static_cast<double>(whole);
        };
        const double progress = (epoch + share(chunk * batches + step, chunks * batches)) / course_.epochs;
        const float rate =
            course_.rate * annealed(progress) * static_cast<float>(std::min(progress / rising_share, 1.0));
        const std::size_t first = step * size / batches;
        error +=
            trainer.step(positions, std::span(positions.samples).subspan(first, (step + 1) * size / batches - first),
                         aim(), rate, decay);
      }
      count += size;
    }
    return {error / static_cast<double>(count), count};
  }

  const Course& course_;
  const search::Control& control_;
  const Warn& warn_;
  const std::function<void(const std::string&)>& tell_;
  GameSpool spool_;
  std::unique_ptr<AnyGame> model_;
  Weights weights_;
  std::vector<std::uint32_t> training_;
  std::vector<std::uint32_t> held_out_;
  /// About how many positions an epoch has.
  double positions_ = 0;
  /// A checkpoint serves only the run that wrote it.
  std::uint64_t identity_ = 0;
};

}  // namespace

std::optional<Trained> train(const Course& course, const search::Control& control, const Warn& warn,
                             const std::function<void(const std::string&)>& tell) {
  return Training(course, control, warn, tell).run();
}

}  // namespace gambeta::training
