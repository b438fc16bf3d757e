#include "engine/core/board_text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"

namespace gambeta {
namespace {

std::string square_text(const BoardView& view, Square square, Speech speech) {
  const bool is_goal = square == view.goal[Color::white] || square == view.goal[Color::black];
  if (const PieceView* const piece = view.piece_at(square)) {
    std::string letter = in_piece_letters({&piece->letter, 1}).text(speech);
    if (piece->color == Color::black) letter = letter == "Á" ? "á" : lower_case(letter);
    if (piece->frozen) return letter_cell(letter, "#", "#");
    if (piece->pacified) return letter_cell(letter, "~", "~");
    if (piece->shielded) return letter_cell(letter, "(", ")");
    return piece->transparent ? letter_cell(letter, ":", ":") : letter_cell(letter, " ", " ");
  }
  if (square == view.ball) return is_goal ? "[*]" : " * ";
  return is_goal ? "[ ]" : " . ";
}

void end_line(std::string& text) {
  if (text.ends_with(' ')) text.pop_back();
  text += '\n';
}

std::string held_note(const BoardView& view, bool PieceView::*is_held, const char* code, Speech speech) {
  std::vector<std::string> squares;
  for (const PieceView& piece : view.pieces) {
    if (piece.*is_held) squares.push_back(square_name(piece.square));
  }
  return squares.empty() ? "" : Message(code, fmt::join(squares, ", ")).text(speech) + '\n';
}

std::string board_notes(const Variant& variant, const BoardView& view, Speech speech) {
  std::string notes;
  for (const Color color : both_colors) {
    const auto imitator = std::ranges::find_if(view.pieces, [&](const PieceView& piece) {
      return piece.color == color && variant.piece(piece.letter)->imitates;
    });
    if (imitator == view.pieces.end()) continue;
    const PieceKind* const power = variant.piece(imitator->power);
    notes += fmt::format("{}\n", Message(power != nullptr ? "board.power" : "board.no_power", side_noun(color),
                                         variant.piece(imitator->letter)->noun(),
                                         power != nullptr ? power->noun() : Message("phrase.piece"))
                                     .text(speech));
  }
  notes += held_note(view, &PieceView::frozen, "board.frozen", speech);
  notes += held_note(view, &PieceView::pacified, "board.pacified", speech);
  if (const ByColor<int>& checks = view.checks_left; checks[Color::white] + checks[Color::black] > 0)
    notes += Message("board.checks_left", checks[Color::white], checks[Color::black]).text(speech) + '\n';
  if (view.ball != Square::none)
    notes += Message("board.score", view.score[Color::white], view.score[Color::black]).text(speech) + '\n';
  return notes;
}

}  // namespace

std::string letter_cell(const std::string& letter, std::string_view left, std::string_view right) {
  return fmt::format("{}{}{}", left, letter, letter.ends_with('\'') ? "" : right);
}

std::string board_text(const AnyGame& game, Color bottom, Speech speech) {
  return framed_board(
      game, bottom, [&, view = game.view()](Square square) { return square_text(view, square, speech); }, speech);
}

std::string framed_board(const AnyGame& game, Color bottom, const std::function<std::string(Square)>& draw,
                         Speech speech) {
  const BoardView view = game.view();
  const auto file_at = [&](int column) { return bottom == Color::white ? column : view.files - 1 - column; };
  std::string text;
  for (int row = 0; row < view.ranks; ++row) {
    const int rank = bottom == Color::white ? view.ranks - 1 - row : row;
    text += fmt::format("{:2} ", rank + 1);
    for (int column = 0; column < view.files; ++column) text += draw(square_at(file_at(column), rank));
    end_line(text);
  }
  text += "   ";
  for (int column = 0; column < view.files; ++column) text += {' ', static_cast<char>('a' + file_at(column)), ' '};
  end_line(text);
  return text + board_notes(game.variant(), view, speech);
}

std::unique_ptr<AnyGame> before_last_move(const AnyGame& game) {
  auto earlier = game.clone();
  earlier->undo();
  return earlier;
}

std::string numbered_move(const AnyGame& game, Move move) {
  return fmt::format("{}{} {}", game.move_number(), game.side_to_move() == Color::white ? "." : "...", game.san(move));
}

std::string status_text(const Status& status) {
  return fmt::format("{} {}", result_text(status.result), status.reason);
}

std::string evaluation_text(const AnyGame& game, const EvaluationChoice& choice) {
  const EvalReport report = game.evaluation(choice);
  const auto row = [](std::string_view name, const auto& white, const auto& black, const auto& lead) {
    return fmt::format("{:<20}{:>8}{:>8}{:>8}\n", name, white, black, lead);
  };
  std::string text = row("Term", "White", "Black", "Lead");
  ByColor<int> sum{};
  for (const auto& [name, value] : report.terms) {
    text += row(name, value[Color::white], value[Color::black], value[Color::white] - value[Color::black]);
    for (const Color color : both_colors) sum[color] += value[color];
  }
  text += row("Total", sum[Color::white], sum[Color::black], report.total);
  if (const auto& chances = report.chances) {
    text += fmt::format("The next goal, discounted for the wait: White {:.1f}%, Black {:.1f}%\n",
                        100 * (*chances)[Color::white], 100 * (*chances)[Color::black]);
  }
  return text + fmt::format("Evaluation: {} centipawns for White\n", report.total);
}

}  // namespace gambeta
