#include <cmath>
#include <filesystem>
#include <numbers>
#include <numeric>
#include <thread>

#include "bench/training/games.hpp"
#include "bench/training/playing.hpp"
#include "bench/training/trainer.hpp"
#include "engine/core/files.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/board/bytes.hpp"

namespace gambeta::training::train {
namespace {

constexpr std::size_t games_for_each_held_out = 20;
/// Each thread shuffles the positions of so many games at a time.
constexpr std::size_t games_a_batch = 1000;

void declare(cli::Flags& flags) {
  flags.add_operands("FILE...");
  flags.add_value("output", "FILE", "Write the network here");
  flags.add_value("from", "FILE", "Start from this network, which may be a related game's");
  flags.add_value("weights", "FILE",
                  "Train on top of these weights, from `gambeta tune`, instead of the built-in ones");
  flags.add_value("epochs", "N", "Passes over the positions", "6");
  flags.add_value("hidden", "N", "Hidden units for each side's view: 32, 64, 96 or 128", "32");
  flags.add_value("rate", "N", "The first learning rate, in thousandths", "10");
  flags.add_value("decay", "PERCENT", "How much the input weights shrink in the first epoch", "60");
  flags.add_value("score-share", "PERCENT", "How much of the target is the search's score, not the game's result",
                  "90");
  flags.add_value("scale", "CP", "The lead that multiplies the odds of winning by e", "250");
  flags.add_value("threads", "N", "Threads that train; by default one for each core");
}

class Training {
 public:
  explicit Training(const cli::Flags& flags)
      : flags_(flags),
        epochs_(number("epochs", 1, 10'000)),
        hidden_(number("hidden", network::lanes, network::max_hidden)),
        threads_(static_cast<int>(
            flags.number("threads", 1, 256).value_or(std::max(1U, std::thread::hardware_concurrency())))),
        rate_(static_cast<float>(number("rate", 1, 1000)) / 1000),
        decay_(static_cast<float>(number("decay", 0, 99)) / 100),
        aim_{static_cast<float>(number("scale", 10, 10'000)), static_cast<float>(number("score-share", 0, 100)) / 100},
        output_(flags.text("output")) {
    if (flags.operands().empty() || output_.empty()) throw cli::UsageError(Message("training.name_files_and_output"));
    if (hidden_ % network::lanes != 0) throw cli::UsageError(Message("training.hidden", network::lanes));
  }

  int run() {
    read_games();
    Trainer trainer = first_trainer();
    const int first_epoch = resume(trainer);
    const auto [alone, held_out] = held_out_error(trainer, false);
    cli::print_progress(fmt::format("{} games of {}, {} positions held out; error of the terms alone {:.6f}\n",
                                    spool_.size(), model_->variant().name, held_out, alone));
    for (int epoch = first_epoch; epoch < epochs_; ++epoch) {
      const auto [error, positions] = train_epoch(trainer, epoch);
      if (cli::interrupted()) return cli::exit_interrupted;
      cli::print_progress(fmt::format("Epoch {} of {}: {} positions, error {:.6f}, held out {:.6f}\n", epoch + 1,
                                      epochs_, positions, error, held_out_error(trainer, true).first));
      write_file(checkpoint(), ByteWriter{}.put(identity_).put(epoch + 1).put_many(trainer.numbers()).bytes);
    }
    network::Network network = trainer.quantised();
    network.game = model_->variant().name;
    network.digest = digest_of(model_->variant().definition);
    network.terms = weights_.write();
    write_file(output_, network.write());
    std::filesystem::remove(checkpoint());
    cli::print(fmt::format("Wrote {}. Held-out error: {:.6f} with the terms alone, {:.6f} with the network\n", output_,
                           alone, held_out_error(Trainer(network), true).first));
    return cli::exit_success;
  }

 private:
  int number(std::string_view name, int min, int max) const {
    return static_cast<int>(flags_.number(name, min, max).value_or(0));
  }
  std::string checkpoint() const { return output_ + ".checkpoint"; }

  void read_games() {
    model_ = for_each_game(flags_.operands(), [&](const AnyGame& model, const TrainingGame& game) {
      (spool_.size() % games_for_each_held_out == 0 ? held_out_ : training_)
          .push_back(static_cast<std::uint32_t>(spool_.size()));
      spool_.add(model, game);
    });
    if (spool_.size() < games_for_each_held_out)
      throw InputError(Message("training.too_few_games", games_for_each_held_out));
    weights_ = model_->variant().weights;
    if (flags_.has("weights"))
      weights_ = Weights::read(weights_.groups, read_file(flags_.text("weights"), network::max_file_bytes));
    identity_ = digest_of(fmt::format("{} {} {} {} {} {} {} {} {}", spool_.size(), epochs_, hidden_, rate_, decay_,
                                      aim_.scale, aim_.score_share, flags_.text("from"), weights_.write()));
  }

  Trainer first_trainer() const {
    const int inputs = model_->variant().inputs.count;
    if (!flags_.has("from")) return {inputs, hidden_};
    const auto start = network::Network::read(read_file(flags_.text("from"), network::max_file_bytes));
    if (start.inputs != inputs) throw InputError(Message("training.unrelated", start.game, model_->variant().name));
    return Trainer(start);
  }

  /// The epochs already done.
  int resume(Trainer& trainer) const {
    if (!std::filesystem::exists(checkpoint())) return 0;
    const std::string bytes = read_file(checkpoint(), 2 * network::max_file_bytes);
    ByteReader reader(bytes);
    if (reader.take<std::uint64_t>() != identity_) throw InputError(Message("training.other_checkpoint", checkpoint()));
    const int epochs = std::clamp(reader.take<int>(), 0, epochs_);
    trainer.numbers() = reader.take_many<float>(trainer.numbers().size());
    cli::print_progress(fmt::format("Carrying on after epoch {}\n", epochs));
    return epochs;
  }

  /// The mean squared error, and the number of positions.
  std::pair<double, std::size_t> held_out_error(const Trainer& trainer, bool with_network) const {
    double error = 0;
    std::size_t count = 0;
    for (std::size_t first = 0; first < held_out_.size(); first += games_a_batch) {
      const Positions positions = spool_.positions(
          std::span(held_out_).subspan(first, std::min(games_a_batch, held_out_.size() - first)), weights_);
      error += trainer.error(positions, aim_, with_network);
      count += positions.samples.size();
    }
    if (count == 0) throw InputError(Message("training.too_few_games", games_for_each_held_out));
    return {error / static_cast<double>(count), count};
  }

  std::pair<double, std::size_t> train_epoch(Trainer& trainer, int epoch) {
    std::vector<std::uint32_t> order = training_;
    Random random(epoch);
    for (std::size_t at = order.size(); at > 1; --at) std::swap(order[at - 1], order[random.below(at)]);
    const std::size_t batches = (order.size() + games_a_batch * threads_ - 1) / (games_a_batch * threads_) * threads_;
    std::vector<double> errors(threads_);
    std::atomic<std::size_t> count = 0;
    for (std::size_t batch = 0; batch < batches && !cli::interrupted(); batch += threads_) {
      const double progress = (epoch + static_cast<double>(batch) / static_cast<double>(batches)) / epochs_;
      const auto pace = static_cast<float>((1 + std::cos(std::numbers::pi * progress)) / 2);
      std::vector<Trainer> copies(threads_, trainer);
      on_threads(threads_, cli::interruption(), [&, seed = random.next()](int thread) {
        const std::size_t first = (batch + thread) * order.size() / batches;
        const std::size_t end = (batch + thread + 1) * order.size() / batches;
        const Positions positions = spool_.positions(std::span(order).subspan(first, end - first), weights_);
        errors[thread] += copies[thread].train(positions, aim_, rate_ * pace, seed + thread);
        count += positions.samples.size();
      });
      trainer = Trainer::mean(copies);
      trainer.shrink_inputs(std::pow(1 - decay_, pace * static_cast<float>(threads_) / static_cast<float>(batches)));
    }
    return {std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(count), count};
  }

  const cli::Flags& flags_;
  int epochs_;
  int hidden_;
  int threads_;
  float rate_;
  float decay_;
  Aim aim_;
  std::string output_;
  GameSpool spool_;
  std::unique_ptr<AnyGame> model_;
  Weights weights_;
  std::vector<std::uint32_t> training_;
  std::vector<std::uint32_t> held_out_;
  /// A checkpoint serves only the run that wrote it.
  std::uint64_t identity_ = 0;
};

int run(const cli::Flags& flags) { return Training(flags).run(); }

const cli::Registration registration({"train", "Train a network on top of the evaluation's terms", declare, run});

}  // namespace
}  // namespace gambeta::training::train
