#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <thread>

#include "bench/training/course.hpp"
#include "engine/core/files.hpp"
#include "engine/core/options.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"

namespace gambeta::training::train_command {
namespace {

void declare(cli::Flags& flags) {
  flags.add_operands("FILE...");
  flags.add_value("output", "FILE", "Write the network here");
  flags.add_value("from", "FILE", "Start from this network, which may be a related game's");
  flags.add_value("weights", "FILE",
                  "Train on top of these weights, from `gambeta tune`, instead of the built-in ones");
  flags.add_switch("alone", "Make a network that replaces the terms, rather than corrects them");
  flags.add_value("epochs", "N", "Passes over the positions", "4");
  flags.add_value("hidden", "N", "Hidden units for each side's view: a multiple of 32, up to 256", "32");
  flags.add_value("rate", "N", "The highest learning rate, in ten-thousandths", "10");
  flags.add_value("decay", "N", "How hard the weights are held to zero, or to those of --from", "120");
  flags.add_value("score-share", "PERCENT", "How much of the target is the search's score, not the game's result",
                  "100");
  flags.add_value("lambda", "PERCENT", "How much of each score gives way to those that follow it in the game", "85");
  flags.add_value("scale", "CP", "The lead that multiplies the odds of winning by e", "250");
  flags.add_value("threads", "N", "Threads that prepare positions; by default one for each core, up to 4");
}

Course read_course(const cli::Flags& flags) {
  const auto number = [&](std::string_view name, int min, int max) {
    return static_cast<int>(flags.number(name, min, max).value_or(0));
  };
  const auto real = [&](std::string_view name, int min, int max) { return static_cast<float>(number(name, min, max)); };
  Course course{.files = flags.operands(),
                .stands_alone = flags.has("alone"),
                .epochs = number("epochs", 1, 10'000),
                .hidden = number("hidden", network::lanes, network::max_hidden),
                .rate = real("rate", 1, 1000) / 10'000,
                .decay = real("decay", 0, 100'000),
                .lambda = real("lambda", 0, 99) / 100,
                .aim = {real("scale", 10, 10'000), real("score-share", 0, 100) / 100},
                .threads = static_cast<int>(
                    flags.number("threads", 1, 256).value_or(std::clamp(std::thread::hardware_concurrency(), 1U, 4U))),
                .checkpoint = flags.text("output") + ".checkpoint"};
  if (course.files.empty() || flags.text("output").empty())
    throw cli::UsageError(Message("training.name_files_and_output"));
  if (course.hidden % network::lanes != 0) throw cli::UsageError(Message("training.hidden", network::lanes));
  return course;
}

int run(const cli::Flags& flags) {
  Course course = read_course(flags);
  const std::string output = flags.text("output");
  std::vector<std::string> inputs = course.files;
  inputs.insert(inputs.end(), {flags.text("from"), flags.text("weights")});
  check_output(output, network::magic, inputs);
  if (flags.has("weights")) course.weights = read_file(flags.text("weights"), network::max_file_bytes);
  course.start = read_network(flags.text("from"));
  if (course.start && flags.has("hidden") && course.hidden < course.start->hidden)
    throw InputError(Message("training.narrower", course.start->hidden));
  if (course.start && course.stands_alone && !course.start->stands_alone())
    throw InputError(Message("training.not_alone"));

  const std::optional<Trained> trained =
      train(course, cli::interruption(), cli::warn, [](const std::string& line) { cli::print_progress(line); });
  if (!trained) return cli::exit_interrupted;
  write_file(output, trained->network.write());
  std::filesystem::remove(as_path(course.checkpoint));
  cli::print(fmt::format("Wrote {}. Held-out error: {:.6f} {}, {:.6f} with the network\n", output, trained->first_error,
                         course.start || course.stands_alone ? "before training" : "with the terms alone",
                         trained->last_error));
  return cli::exit_success;
}

const cli::Registration registration({"train", "Train a network on files of games", declare, run});

}  // namespace
}  // namespace gambeta::training::train_command
