#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "engine/art/art.hpp"
#include "engine/core/files.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/frontends/xboard/replies.hpp"
#include "engine/records/xboard/dialect.hpp"
#include "engine/system/folders.hpp"
#include "engine/system/handover.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

// Starts XBoard with the flags that our games need.
namespace gambeta::cecp {
namespace {

void declare(cli::Flags& flags) {
  cli::add_option_flags(flags, "bulldog");
  cli::add_fen_flag(flags);
  flags.add_value("colour", "SIDE", "Play white or black", "white");
  flags.add_value("match", "N", "Watch the engine play N games against itself instead");
  flags.add_value("program", "FILE", "The XBoard to start", "xboard");
  flags.add_switch("dry-run", "Print the command, and start nothing");
  flags.add_operands("[-- XBOARD_FLAG...]");
}

/// Gives the folder, or nothing if the pictures cannot be written.
std::optional<std::string> write_pictures(const Variant& variant) {
  const std::string cache = system::cache_folder();
  if (cache.empty()) return std::nullopt;
  const std::string folder = cache + "/gambeta/xboard";
  std::error_code ignored;
  std::filesystem::create_directories(as_path(folder), ignored);
  for (const Color color : both_colors) {
    std::map<std::string_view, std::string> drawings{{xboard::ball_picture, std::string(art::drawing("ball"))}};
    for (const auto& [letter, picture] : xboard::pictures(variant))
      drawings[picture] = art::picture(color, *variant.piece(letter));
    for (const auto& [picture, drawing] : drawings) {
      std::ofstream file(fmt::format("{}/{}{}.svg", folder, color_name(color), picture), std::ios::binary);
      if (!(file << drawing << std::flush)) return std::nullopt;
    }
  }
  return folder;
}

/// XBoard cuts an engine's command at spaces, except within quotes, and has no way to escape a quote.
std::string engine_word(const std::string& word) {
  if (word.find_first_of(" \"'") == std::string::npos) return word;
  const char mark = word.find('"') == std::string::npos ? '"' : '\'';
  if (word.find(mark) != std::string::npos) throw InputError(Message("xboard.bad_word", quote(word)));
  return mark + word + mark;
}

std::string engine_command(const Options& options) {
  std::string command = engine_word(system::own_executable());
  const Options usual;
  for (const auto& [name, value] : options.values()) {
    if (name != option::variant && value != usual.text(name)) command += " -o " + engine_word(name + '=' + value);
  }
  return command;
}

std::string shell_word(std::string_view word) {
  const auto is_plain = [](char c) {
    return is_digit(c) || is_lower(lower_case(c)) || c == '-' || c == '/' || c == '.';
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  return fmt::format("'{}'", fmt::join(split(word, '\''), R"('\'')"));
}

std::vector<std::string> xboard_command(const cli::Flags& flags) {
  const Options options = cli::read_options(flags);
  std::string engine = engine_command(options);
  const std::unique_ptr<AnyGame> game = cli::read_game(flags, options);
  const bool is_chess = game->variant().is_standard;
  if (flags.has("fen") && !is_chess) {
    if (game->side_to_move() != Color::white) throw InputError(Message("xboard.white_first"));
    engine += " --fen " + engine_word(game->fen());
  }
  // This comes last because XBoard adds an empty argument after a final quote.
  engine += fmt::format(" --variant {}", game->variant().name);
  std::vector<std::string> command{flags.text("program"), "-fcp", engine, "-scp", engine};
  const auto add = [&](std::string_view flag, std::string_view value) {
    command.emplace_back(flag);
    command.emplace_back(value);
  };
  add("-variant", xboard::variant_name(options.variant()));
  // XBoard's own rules know only promotion on the last rank, and call draws that ours do not.
  add("-testLegality", "false");
  add("-ruleMoves", "0");
  add("-repeatsToDraw", "0");
  // These flags must not become the user's settings for other engines.
  add("-saveSettingsOnExit", "false");
  add("-showCoords", "true");
  add("-firstOptions", fmt::format("{}=1", explain_option));
  if (flags.has("fen") && is_chess) add("-fen", game->fen());
  // XBoard sets these two itself at each new game.
  if (options.text(option::threads) != Options().text(option::threads)) add("-smpCores", options.text(option::threads));
  if (options.text(option::hash) != Options().text(option::hash)) add("-defaultHashSize", options.text(option::hash));

  if (const auto games = flags.number("match", 1, 1'000'000)) {
    add("-matchGames", std::to_string(*games));
  } else if (cli::read_color(flags, "colour") == Color::black) {
    add("-initialMode", "MachineWhite");
  }
  if (const auto folder = write_pictures(game->variant())) {
    add("-pieceImageDirectory", *folder);
    add("-trueColors", "true");
  } else {
    cli::warn(Message("xboard.no_pictures"));
  }
  command.insert(command.end(), flags.operands().begin(), flags.operands().end());
  return command;
}

int run(const cli::Flags& flags) {
  const std::vector<std::string> command = xboard_command(flags);
  if (flags.has("dry-run")) {
    std::vector<std::string> words;
    for (const std::string& word : command) words.push_back(shell_word(word));
    cli::print(fmt::format("{}\n", fmt::join(words, " ")));
    return cli::exit_success;
  }
  try {
    system::hand_over_to(command);
  } catch (const std::system_error& error) {
    throw InputError(Message("xboard.not_started", quote(command.front()), error.code().message()));
  }
}

const cli::Registration registration({"xboard", "Start XBoard, set up for one of the games", declare, run});

}  // namespace
}  // namespace gambeta::cecp
