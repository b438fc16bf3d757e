#include "engine/frontends/terminal/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/table_text.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::terminal {
namespace {

constexpr std::size_t line_width = 79;

constexpr std::string_view commands = R"(
  moves [SQUARE]  list the legal moves, or those from one square
  hint            suggest a move
  undo            take back your last move
  board           draw the board again
  flip            turn the board round
  fen             show the position as FEN
  save [FILE]     add the game to a PGN file
  load FILE [N]   carry on from a file's last game, or its Nth
  resign          give the game up
  draw            offer a draw; between two people, the other may type accept
  new             start again
  quit            leave; an unsaved game is kept
)";

std::string how_to_move(const Variant& variant, bool coloured) {
  if (variant.kicks_a_turn > 0) {
    return "A turn is a piece move, then up to three kicks; either part may be left out.\n"
           "Type it whole: Qd4, Qd4:g7 or d1d4,e5g7. Kicks alone start with the ball's square: e5:g7:e9.\n"
           "[ ] is a goal. White shoots at the one on Black's side.\n";
  }
  std::string text = "Type a move as Nf3, exd5, O-O, e8=Q or g1f3.\n";
  if (variant.is_standard) return text;
  std::vector<std::string> letters;
  std::string marks;
  for (const PieceKind& piece : variant.pieces) {
    if (piece.figurine.empty()) letters.push_back(fmt::format("{} is the {}", piece.letter, piece.name));
    if (piece.shields)
      marks += fmt::format("Pieces {} are shielded by their {}.\n", coloured ? "on blue" : "in brackets", piece.name);
    if (piece.opens_lines) {
      marks += fmt::format("Pieces {} are made transparent by the {}.\n", coloured ? "on purple" : "between colons",
                           piece.name);
    }
    if (piece.imitates && coloured) marks += fmt::format("The figure next to a {} is its power.\n", piece.name);
  }
  return text + (letters.empty() ? "" : fmt::format("{}.\n", fmt::join(letters, ", "))) + marks;
}

}  // namespace

std::string help_text(const AnyGame& game, bool coloured) {
  return fmt::format("{}{}", how_to_move(game.variant(), coloured), commands);
}

std::string moves_text(const AnyGame& game, std::string_view square, std::optional<tables::Verdict> solved) {
  std::string_view rest = square;
  const auto from = take_square(rest, game.variant().files, game.variant().ranks);
  if (!rest.empty()) throw InputError(Message("play.no_square", quote(square)));
  const auto is_wanted = [&](Move move) { return !from || game.steps(move).front().from == *from; };
  if (solved) std::erase_if(solved->choices, [&](const auto& choice) { return !is_wanted(choice.move); });
  if (solved && !solved->choices.empty()) return fmt::format("{}\n", fmt::join(move_value_lines(game, *solved), "\n"));
  std::vector<std::string> names;
  for (const Move move : game.legal_moves()) {
    if (is_wanted(move)) names.push_back(game.san(move));
  }
  if (names.empty()) return "There are none.\n";
  std::ranges::sort(names);
  std::string text;
  std::size_t line_start = 0;
  for (const std::string& name : names) {
    if (text.size() - line_start + name.size() >= line_width) {
      text.back() = '\n';
      line_start = text.size();
    }
    text += name + ' ';
  }
  text.back() = '\n';
  return text;
}

std::string hint_text(const AnyGame& game, const search::Report& report) {
  const int score = report.lines.front().score;
  std::string outlook = fmt::format("{:+.2f}", score / 100.0);
  if (search::is_decided(score)) outlook = score > 0 ? "wins" : "loses";
  if (is_long_win(score)) outlook = score > 0 ? "a long win" : "a long loss";
  if (const auto turns = search::mate_in(score)) outlook += fmt::format(" in {}", std::abs(*turns));
  return fmt::format("Hint: {} ({})\n", game.san(report.best_move()), outlook);
}

}  // namespace gambeta::terminal
