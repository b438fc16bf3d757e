#include "engine/frontends/uci/replies.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/board_text.hpp"
#include "engine/core/line_text.hpp"
#include "engine/core/options.hpp"

namespace gambeta::uci {
namespace {

std::string option_text(const OptionSpec& spec, const OptionValues& defaults) {
  using Type = OptionSpec::Type;
  if (spec.type == Type::button) return "button";
  const std::string& value = defaults.at(spec.name);
  switch (spec.type) {
    case Type::check: return "check default " + value;
    case Type::spin: return fmt::format("spin default {} min {} max {}", value, spec.min, spec.max);
    case Type::combo: return fmt::format("combo default {} var {}", value, fmt::join(spec.choices, " var "));
    default: return "string default " + (value.empty() ? "<empty>" : value);
  }
}

std::string score_text(const search::Line& line, const Odds* odds) {
  const auto mate = search::mate_in(line.score);
  std::string text = mate ? fmt::format("mate {}", *mate) : fmt::format("cp {}", line.score);
  if (line.bound == search::Bound::lower) text += " lowerbound";
  if (line.bound == search::Bound::upper) text += " upperbound";
  if (odds == nullptr) return text;
  const long wins = std::lround(1000 * odds->win(line.score));
  const long losses = std::min(std::lround(1000 * odds->win(-line.score)), 1000 - wins);
  return text + fmt::format(" wdl {} {} {}", wins, 1000 - wins - losses, losses);
}

}  // namespace

std::string identity_text(const OptionValues& defaults, const DefinedVariants& defined) {
  std::string text = fmt::format("id name Gambeta {}\nid author the Gambeta developers\n", version());
  for (OptionSpec spec : all_options()) {
    if (spec.name == option::variant) {
      for (const auto& variant : defined) spec.choices.push_back(variant->name);
    }
    text += fmt::format("option name {} type {}\n", spec.name, option_text(spec, defaults));
  }
  return text + "uciok\n";
}

std::string info_text(const AnyGame& root, const search::Report& report, bool with_wdl) {
  const auto time = static_cast<std::uint64_t>(report.elapsed.count());
  const std::uint64_t speed = report.nodes * 1000 / std::max<std::uint64_t>(time, 1);
  const std::unique_ptr<AnyGame> walker = root.clone();
  std::string text;
  int number = 0;
  for (const search::Line& line : report.lines) {
    text +=
        fmt::format("info depth {} seldepth {} multipv {} score {} nodes {} nps {} hashfull {} time {}", line.depth,
                    line.selective_depth, ++number, score_text(line, with_wdl ? &root.variant().weights.odds : nullptr),
                    report.nodes, speed, report.hash_permille, time);
    if (report.tb_hits > 0) text += fmt::format(" tbhits {}", report.tb_hits);
    if (!line.moves.empty()) text += " pv " + line_text(*walker, line.moves, &AnyGame::uci);
    text += '\n';
  }
  return text;
}

std::string bestmove_text(const AnyGame& root, const search::Report& report) {
  const std::vector<Move>& moves = report.lines.front().moves;
  if (moves.empty()) return "bestmove (none)\n";
  std::string text = "bestmove " + root.uci(moves[0]);
  if (moves.size() > 1 && std::ssize(root.moves()) < max_game_plies) {
    const std::unique_ptr<AnyGame> after = root.clone();
    after->play(moves[0]);
    if (after->side_to_move() != root.side_to_move()) text += " ponder " + after->uci(moves[1]);
  }
  return text + '\n';
}

std::string position_text(const AnyGame& game) {
  return fmt::format("{}Fen: {}\nStatus: {}\n", board_text(game), game.fen(), status_text(game.status()));
}

std::string help_text() {
  return "Gambeta is waiting for a GUI that speaks UCI, or CECP after 'xboard'. To try it by hand:\n"
         "  setoption name UCI_Variant value bulldog   choose a game; 'uci' lists the options\n"
         "  position startpos moves e2e4               set the position\n"
         "  d                                          draw it\n"
         "  eval                                       evaluate it term by term\n"
         "  go movetime 1000                           search it\n"
         "  go perft 3                                 count its move sequences\n"
         "  quit                                       leave\n"
         "'gambeta --help' lists the other ways to use it, such as 'gambeta play'.\n";
}

}  // namespace gambeta::uci
