#include <cmath>
#include <random>

#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/terminal/game_file.hpp"
#include "engine/frontends/terminal/loop.hpp"
#include "engine/system/language.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::terminal {
namespace {

constexpr search::Milliseconds usual_move_time{1000};
constexpr double most_minutes = 10'000;

void declare(cli::Flags& flags) {
  cli::add_option_flags(flags, "bulldog");
  cli::add_fen_flag(flags);
  flags.add_switch("shuffle", "Shuffle the back ranks, as is done unasked in Chess960");
  flags.add_value("colour", "SIDE", "Play white or black, or both for two people", "white");
  flags.add_value("level", "N", "The engine's skill, from 0 to 20 (default: 20)");
  flags.add_value("tc", "CLOCK", "A clock for each side, in seconds: 300+2, 5:00 or 40/600");
  cli::add_limit_flags(flags);
  flags.add_value("goals", "N", "Play football until a side has this many goals");
  flags.add_value("rounds", "N", "Play football for this many rounds");
  flags.add_value("minutes", "N", "Play football for this many minutes");
  flags.add_value("load", "FILE", "Carry on from the last game in this file");
  flags.add_value("language", "LANGUAGE", "Speak en or es (default: as the locale does)");
  flags.add_value("letters", "LANGUAGE", "The piece letters: english or spanish (default: the language's)");
}

bool has_match_length(const cli::Flags& flags) {
  return flags.has("goals") || flags.has("rounds") || flags.has("minutes");
}

Options read_play_options(const cli::Flags& flags) {
  Options options;
  const auto set_from = [&](std::string_view flag, std::string_view name) {
    const OptionSpec& spec = find_option(name);
    if (const auto value = flags.number(flag, spec.min, spec.max)) options.set(name, std::to_string(*value));
  };
  // The lengths that are asked for take the place of the usual ones.
  if (has_match_length(flags)) options.lift_length_limits();
  set_from("goals", "Goals");
  set_from("rounds", "Rounds");
  set_from("level", option::skill);
  return cli::read_options(flags, options);
}

void read_times(const cli::Flags& flags, Setup& setup) {
  if (flags.has("tc")) setup.time_control = TimeControl::read(flags.text("tc"));
  if (flags.has("minutes")) {
    const auto minutes = read_decimal(flags.text("minutes"), 0, most_minutes);
    if (!minutes || *minutes == 0) {
      throw InputError(Message("play.bad_minutes", quote(flags.text("minutes")), most_minutes));
    }
    setup.playing_time = search::Milliseconds(std::llround(*minutes * 60'000));
  }
}

/// Nothing if the flag is not given.
std::optional<Language> read_language(const cli::Flags& flags, std::string_view flag) {
  if (!flags.has(flag)) return std::nullopt;
  try {
    return records::find_letters(flags.text(flag)) == records::Letters::spanish ? Language::spanish : Language::english;
  } catch (const InputError&) {
    throw cli::UsageError(Message("play.bad_language", quote(flags.text(flag)), flag));
  }
}

std::unique_ptr<AnyGame> read_start(const cli::Flags& flags, const Options& options) {
  auto game = cli::read_game(flags, options);
  const Variant& variant = game->variant();
  if (flags.has("shuffle") && !variant.shuffled_start) throw cli::UsageError(Message("api.no_shuffle", variant.name));
  if (flags.has("fen") || !(flags.has("shuffle") || variant.is_played_shuffled)) return game;
  return new_game(variant, variant.shuffled_start(std::random_device()()), game->rules());
}

int play(const cli::Flags& flags) {
  cli::speech() = system::user_language() == language_tag(Language::spanish) ? Language::spanish : Language::english;
  cli::speech() = read_language(flags, "language").value_or(cli::speech().words);
  cli::speech().letters = read_language(flags, "letters").value_or(cli::speech().words);
  if (flags.has("shuffle") && (flags.has("fen") || flags.has("load")))
    throw cli::UsageError(Message("play.shuffle_alone"));
  Setup setup;
  setup.options = read_play_options(flags);
  if (!equal_ignoring_case(flags.text("colour"), "both")) setup.engine = ~cli::read_color(flags, "colour");
  try {
    read_times(flags, setup);
  } catch (const InputError& error) {
    throw cli::UsageError(error.message());
  }
  setup.each_move =
      cli::read_limits(flags, flags.has("tc") ? search::Limits{} : search::Limits{.move_time = usual_move_time});
  // A PGN file of chess has no Variant tag, so only a variant that was asked for stands in for a missing one.
  if (flags.has("variant")) setup.reading.variant = &setup.options.variant();
  setup.reading.defined = setup.options.variant_file().variants;
  setup.reading.rules = setup.options.values();
  setup.reading.fen = flags.has("load") ? flags.text("fen") : "";
  setup.first_game = flags.has("load") ? load_game(flags.text("load"), std::nullopt, setup.reading)
                                       : records::Record::of(*read_start(flags, setup.options));
  if (has_match_length(flags) && !setup.first_game.variant->has_playing_time()) {
    throw cli::UsageError(Message("play.not_football"));
  }
  return run(setup);
}

const cli::Registration registration({"play", "Play a game in the terminal", declare, play});

}  // namespace
}  // namespace gambeta::terminal
