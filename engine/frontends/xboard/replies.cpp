#include "engine/frontends/xboard/replies.hpp"

#include <fmt/ranges.h>

#include "engine/core/line_text.hpp"
#include "engine/core/match.hpp"
#include "engine/records/xboard/dialect.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::cecp {
namespace {

/// CECP sets these by commands of their own.
bool has_own_command(std::string_view name) {
  return name == option::variant || name == option::hash || name == option::threads || name == option::ponder ||
         name == chess960_option;
}

std::string option_text(const OptionSpec& spec, const Options& options) {
  using Type = OptionSpec::Type;
  if (spec.type == Type::button) return "-button";
  const std::string& value = options.text(spec.name);
  if (spec.type == Type::check) return value == "true" ? "-check 1" : "-check 0";
  if (spec.type == Type::spin) return fmt::format("-spin {} {} {}", value, spec.min, spec.max);
  if (spec.name == option::variant_path) return "-file " + value;
  if (spec.type != Type::combo) return "-string " + value;
  std::vector<std::string> choices;
  for (const std::string& choice : spec.choices) choices.push_back(choice == value ? '*' + choice : choice);
  return fmt::format("-combo {}", fmt::join(choices, " /// "));
}

int xboard_score(int score) {
  constexpr int mate = 100'000;
  const auto moves = search::mate_in(score);
  return !moves ? score : score > 0 ? mate + *moves : -mate + *moves;
}

/// Coordinates, since XBoard would misread our castling and ranks. It can read no football turn, so those are in SAN.
std::string spell(const AnyGame& game, Move move) {
  return xboard::plies_a_turn(game.variant()) > 1 ? game.san(move) : xboard::to_xboard(game.variant(), game.uci(move));
}

std::string sentence(std::string_view message) {
  std::string text(message);
  if (!text.empty()) text.front() = upper_case(text.front());
  return text + ".\n";
}

std::string variant_names(const Options& options) {
  std::vector<std::string> names = gambeta::variant_names(options.variant_file().variants);
  // XBoard starts in the first one, unless it is told otherwise.
  std::erase(names, xboard::standard_variant().name);
  names.emplace(names.begin(), xboard::variant_name(xboard::standard_variant()));
  return fmt::format("{}", fmt::join(names, ","));
}

}  // namespace

std::string variant_file_news(const Options& options) {
  std::string text = fmt::format("feature variants=\"{}\"\n", variant_names(options));
  for (const VariantFile::Problem& problem : options.variant_file().problems)
    text += fmt::format("tellusererror {}\n", problem.message);
  return text;
}

std::string features_text(const Options& options) {
  std::string text = fmt::format(
      "feature myname=\"Gambeta {}\" variants=\"{}\"\n"
      "feature ping=1 setboard=1 playother=1 usermove=1 highlight=1 analyze=1 memory=1 smp=1\n"
      "feature colors=0 sigint=0 sigterm=0 nps=0\n",
      version(), variant_names(options));
  for (const OptionSpec& spec : all_options()) {
    if (!has_own_command(spec.name) && spec.name != option::show_wdl && spec.name != option::analyse_mode)
      text += fmt::format("feature option=\"{} {}\"\n", spec.name, option_text(spec, options));
  }
  return text + fmt::format("feature option=\"{} -check 0\"\nfeature done=1\n", explain_option);
}

std::string thinking_text(const AnyGame& root, const search::Report& report) {
  const std::unique_ptr<AnyGame> walker = root.clone();
  std::string text;
  // The best line comes last, where a GUI takes the move's score from.
  for (auto line = report.lines.rbegin(); line != report.lines.rend(); ++line) {
    if (line->moves.empty()) continue;
    const std::string_view bound = line->bound == search::Bound::lower   ? "!"
                                   : line->bound == search::Bound::upper ? "?"
                                                                         : "";
    text += fmt::format("{} {} {} {} {}{}\n", line->depth, xboard_score(line->score), report.elapsed.count() / 10,
                        report.nodes, line_text(*walker, line->moves, spell), bound);
  }
  return text;
}

std::string status_line(const search::Report& report, std::size_t root_moves) {
  return fmt::format("stat01: {} {} {} {} {}\n", report.elapsed.count() / 10, report.nodes,
                     report.lines.empty() ? 0 : report.lines.front().depth, report.moves_left, root_moves);
}

std::string result_claim(const AnyGame& game) {
  const Status status = game.status();
  return fmt::format("{} {{{}}}\n", result_text(status.result), ending_message(status, game));
}

std::string concession(const AnyGame& game, Color side) {
  const Result result = game.status().result;
  if (game.variant().is_standard || result == win_for(~side)) return result_claim(game);
  return result == Result::draw ? "offer draw\n" : "";
}

std::string move_text(std::string_view ply) { return fmt::format("move {}\n", fmt::join(split(ply, ','), ",\nmove ")); }

std::string error_popup(const Variant& variant, const Message& message) {
  return "tellusererror " + sentence(xboard::to_xboard(variant, message.text()));
}

std::string notice_popup(const Message& message) { return "telluser " + sentence(message.text()); }

std::string echo(std::string_view text) {
  const std::string quoted = quote(trim(text));
  return quoted.substr(1, quoted.size() - 2);
}

}  // namespace gambeta::cecp
