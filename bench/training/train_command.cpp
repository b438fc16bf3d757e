#include <cmath>
#include <deque>
#include <filesystem>
#include <future>
#include <numbers>
#include <thread>

#include "bench/training/games.hpp"
#include "bench/training/trainer.hpp"
#include "engine/core/files.hpp"
#include "engine/core/options.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/board/bytes.hpp"

namespace gambeta::training::train {
namespace {

constexpr std::size_t games_for_each_held_out = 20;
/// The positions of so many games are shuffled together. One game's are so alike that they must be spread thinly.
constexpr std::size_t games_a_chunk = 10'000;
constexpr std::size_t largest_batch = 4096;

void declare(cli::Flags& flags) {
  flags.add_operands("FILE...");
  flags.add_value("output", "FILE", "Write the network here");
  flags.add_value("from", "FILE", "Start from this network, which may be a related game's");
  flags.add_value("weights", "FILE",
                  "Train on top of these weights, from `gambeta tune`, instead of the built-in ones");
  flags.add_value("epochs", "N", "Passes over the positions", "4");
  flags.add_value("hidden", "N", "Hidden units for each side's view: 32, 64, 96 or 128", "32");
  flags.add_value("rate", "N", "The first learning rate, in ten-thousandths", "30");
  flags.add_value("decay", "N", "How hard the weights are held to zero, or to those of --from", "120");
  flags.add_value("score-share", "PERCENT", "How much of the target is the search's score, not the game's result",
                  "100");
  flags.add_value("lambda", "PERCENT", "How much of each score gives way to those that follow it in the game", "85");
  flags.add_value("scale", "CP", "The lead that multiplies the odds of winning by e", "250");
  flags.add_value("threads", "N", "Threads that prepare positions; by default one for each core, up to 4");
}

class Training {
 public:
  explicit Training(const cli::Flags& flags)
      : flags_(flags),
        epochs_(number("epochs", 1, 10'000)),
        hidden_(number("hidden", network::lanes, network::max_hidden)),
        threads_(static_cast<int>(
            flags.number("threads", 1, 256).value_or(std::clamp(std::thread::hardware_concurrency(), 1U, 4U)))),
        rate_(static_cast<float>(number("rate", 1, 1000)) / 10'000),
        decay_(static_cast<float>(number("decay", 0, 100'000))),
        lambda_(static_cast<float>(number("lambda", 0, 99)) / 100),
        aim_{static_cast<float>(number("scale", 10, 10'000)), static_cast<float>(number("score-share", 0, 100)) / 100},
        output_(flags.text("output")) {
    if (flags.operands().empty() || output_.empty()) throw cli::UsageError(Message("training.name_files_and_output"));
    if (hidden_ % network::lanes != 0) throw cli::UsageError(Message("training.hidden", network::lanes));
  }

  int run() {
    std::vector<std::string> inputs = flags_.operands();
    inputs.insert(inputs.end(), {flags_.text("from"), flags_.text("weights")});
    check_output(output_, network::magic, inputs);
    read_games();
    Trainer trainer = first_trainer();
    const int first_epoch = resume(trainer);
    const Positions held_out = spool_.positions(held_out_, weights_);
    if (held_out.samples.empty()) throw InputError(Message("training.too_few_games", games_for_each_held_out));
    const auto count = static_cast<double>(held_out.samples.size());
    const auto error_of = [&](const Model& model) { return model.error(held_out, held_out.samples, aim_) / count; };
    const double alone = error_without_network(held_out, aim_) / count;
    positions_ = count * static_cast<double>(training_.size()) / static_cast<double>(held_out_.size());
    cli::print_progress(fmt::format("{} games of {}, {} positions held out; error of the terms alone {:.6f}\n",
                                    spool_.size(), model_->variant().name, held_out.samples.size(), alone));
    for (int epoch = first_epoch; epoch < epochs_; ++epoch) {
      const auto [error, positions] = train_epoch(trainer, epoch);
      if (cli::interrupted()) return cli::exit_interrupted;
      cli::print_progress(fmt::format("Epoch {} of {}: {} positions, error {:.6f}, held out {:.6f}\n", epoch + 1,
                                      epochs_, positions, error, error_of(trainer.model())));
      ByteWriter writer;
      trainer.save(writer.put(identity_).put(epoch + 1));
      write_file(checkpoint(), ByteWriter{}.put(digest_of(writer.bytes)).bytes + writer.bytes);
    }
    network::Network network = trainer.model().quantised();
    network.game = model_->variant().name;
    network.digest = digest_of(model_->variant().definition);
    network.terms = weights_.write();
    write_file(output_, network.write());
    std::filesystem::remove(as_path(checkpoint()));
    cli::print(fmt::format("Wrote {}. Held-out error: {:.6f} with the terms alone, {:.6f} with the network\n", output_,
                           alone, error_of(Model(network))));
    return cli::exit_success;
  }

 private:
  int number(std::string_view name, int min, int max) const {
    return static_cast<int>(flags_.number(name, min, max).value_or(0));
  }
  std::string checkpoint() const { return output_ + ".checkpoint"; }

  void read_games() {
    std::uint64_t games_digest = 0;
    model_ = for_each_game(flags_.operands(), cli::warn, [&](const AnyGame& model, const TrainingGame& game) {
      games_digest = digest_of(ByteWriter{game.write()}.put(games_digest).bytes);
      const bool is_held_out = spool_.size() % games_for_each_held_out == 0 && held_out_.size() < games_a_chunk;
      (is_held_out ? held_out_ : training_).push_back(static_cast<std::uint32_t>(spool_.size()));
      spool_.add(model, with_hindsight(model, game, lambda_));
    });
    if (spool_.size() < games_for_each_held_out)
      throw InputError(Message("training.too_few_games", games_for_each_held_out));
    weights_ = model_->variant().weights;
    if (flags_.has("weights"))
      weights_ = Weights::read(weights_.groups, read_file(flags_.text("weights"), network::max_file_bytes));
    start_ = read_network(flags_.text("from"));
    identity_ =
        digest_of(fmt::format("{} {} {} {} {} {} {} {} {} {}", games_digest, epochs_, hidden_, rate_, decay_, lambda_,
                              aim_.scale, aim_.score_share, start_ ? start_->write() : "", weights_.write()));
  }

  Trainer first_trainer() const {
    const network::Inputs& inputs = model_->variant().inputs;
    if (!start_) return {inputs, Model(inputs.count, hidden_), false};
    const network::Network& start = *start_;
    if (start.inputs != inputs.count)
      throw InputError(Message("training.unrelated", start.game, model_->variant().name));
    if (flags_.has("hidden") && hidden_ < start.hidden) throw InputError(Message("training.narrower", start.hidden));
    return {inputs, Model(start).widened(std::max(hidden_, start.hidden)), true};
  }

  /// The epochs already done.
  int resume(Trainer& trainer) const {
    if (!std::filesystem::exists(as_path(checkpoint()))) return 0;
    const std::string bytes = read_file(checkpoint(), 8 * network::max_file_bytes);
    ByteReader reader(bytes);
    const bool has_checksum = bytes.size() > sizeof(std::uint64_t);
    const std::uint64_t checksum = has_checksum ? reader.take<std::uint64_t>() : 0;
    if (checksum != digest_of(reader.rest())) throw InputError(Message("training.bad_checkpoint", checkpoint()));
    if (reader.take<std::uint64_t>() != identity_) throw InputError(Message("training.other_checkpoint", checkpoint()));
    const int epochs = std::clamp(reader.take<int>(), 0, epochs_);
    trainer.load(reader);
    cli::print_progress(fmt::format("Carrying on after epoch {}\n", epochs));
    return epochs;
  }

  Positions shuffled_positions(std::span<const std::uint32_t> games, std::uint64_t seed) const {
    Positions positions = spool_.positions(games, weights_);
    Random(seed).shuffle(positions.samples);
    return positions;
  }

  /// The mean squared error, and the number of positions. The next chunks are prepared while one is learnt from.
  std::pair<double, std::size_t> train_epoch(Trainer& trainer, int epoch) const {
    std::vector<std::uint32_t> order = training_;
    Random(epoch).shuffle(order);
    const std::size_t chunks = (order.size() + games_a_chunk - 1) / games_a_chunk;
    const auto batch = std::clamp<std::size_t>(static_cast<std::size_t>(positions_ / 100), 1, largest_batch);
    const auto decay = static_cast<float>(decay_ / positions_);
    std::deque<std::future<Positions>> coming;
    double error = 0;
    std::size_t count = 0;
    for (std::size_t chunk = 0; chunk < chunks && !cli::interrupted(); ++chunk) {
      for (std::size_t next = chunk + coming.size(); next < std::min(chunk + threads_, chunks); ++next) {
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
        const double progress = (epoch + share(chunk * batches + step, chunks * batches)) / epochs_;
        const auto rate = static_cast<float>(rate_ * (1 + std::cos(std::numbers::pi * progress)) / 2);
        const std::size_t first = step * size / batches;
        error +=
            trainer.step(positions, std::span(positions.samples).subspan(first, (step + 1) * size / batches - first),
                         aim_, rate, decay);
      }
      count += size;
    }
    return {error / static_cast<double>(count), count};
  }

  const cli::Flags& flags_;
  int epochs_;
  int hidden_;
  int threads_;
  float rate_;
  float decay_;
  float lambda_;
  Aim aim_;
  std::string output_;
  GameSpool spool_;
  std::unique_ptr<AnyGame> model_;
  Weights weights_;
  std::shared_ptr<const network::Network> start_;
  std::vector<std::uint32_t> training_;
  std::vector<std::uint32_t> held_out_;
  /// About how many positions an epoch has.
  double positions_ = 0;
  /// A checkpoint serves only the run that wrote it.
  std::uint64_t identity_ = 0;
};

int run(const cli::Flags& flags) { return Training(flags).run(); }

const cli::Registration registration({"train", "Train a network on top of the evaluation's terms", declare, run});

}  // namespace
}  // namespace gambeta::training::train
