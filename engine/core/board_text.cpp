#include "engine/core/board_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "variants/board/text.hpp"

namespace gambeta {
namespace {

std::string square_text(const BoardView& view, Square square) {
  const bool is_goal = square == view.goal[Color::white] || square == view.goal[Color::black];
  const auto piece = std::ranges::find(view.pieces, square, &PieceView::square);
  if (piece != view.pieces.end()) {
    const char letter = piece->color == Color::white ? piece->letter : lower_case(piece->letter);
    return piece->shielded ? std::string{'(', letter, ')'} : std::string{' ', letter, ' '};
  }
  if (square == view.ball) return is_goal ? "[*]" : " * ";
  return is_goal ? "[ ]" : " . ";
}

void end_line(std::string& text) {
  if (text.ends_with(' ')) text.pop_back();
  text += '\n';
}

}  // namespace

std::string board_text(const BoardView& view, Color bottom) {
  return framed_board(view, bottom, [&](Square square) { return square_text(view, square); });
}

std::string framed_board(const BoardView& view, Color bottom, const std::function<std::string(Square)>& draw) {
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
  for (const std::string& note : board_notes(view)) text += note + '\n';
  return text;
}

std::vector<std::string> board_notes(const BoardView& view) {
  std::vector<std::string> notes;
  for (const Color color : both_colors) {
    const auto joker = std::ranges::find_if(
        view.pieces, [&](const PieceView& piece) { return piece.color == color && piece.letter == 'J'; });
    if (joker == view.pieces.end()) continue;
    notes.push_back(joker->power == 0 ? fmt::format("{}'s joker has no power yet", color_name(color))
                                      : fmt::format("{}'s joker moves as {} {}", color_name(color),
                                                    joker->power == 'A' ? "an" : "a", piece_name(joker->power)));
  }
  if (view.ball != Square::none) {
    notes.push_back(fmt::format("Score: White {}, Black {}", view.score[Color::white], view.score[Color::black]));
  }
  return notes;
}

std::string status_text(const Status& status) {
  return fmt::format("{} {}", result_text(status.result), status.reason);
}

std::string ending_text(const Status& status) {
  const std::string_view reason = status.reason;
  const std::string_view winner = color_name(status.result == Result::white_wins ? Color::white : Color::black);
  if (reason == "checkmate") return fmt::format("{} mates", winner);
  if (reason == "goals") return fmt::format("{} scores the winning goal", winner);
  if (status.result != Result::draw) {
    return fmt::format("{} leads {}", winner,
                       reason == "rounds" ? "after the last round" : fmt::format("at {}", reason));
  }
  if (reason == "rounds") return "Draw after the last round";
  if (reason == "material") return "Draw by insufficient material";
  if (reason == "fifty-moves") return "Draw by the fifty-move rule";
  if (reason == "over-protection") return "Draw by king over-protection";
  return fmt::format("Draw by {}", reason);
}

std::string evaluation_text(const AnyGame& game, const std::vector<std::string>& terms_off) {
  const EvalReport report = game.evaluation(terms_off);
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
  return text + fmt::format("Evaluation: {} centipawns for White\n", report.total);
}

std::string_view piece_name(char letter) {
  switch (upper_case(letter)) {
    case 'P': return "pawn";
    case 'N': return "knight";
    case 'B': return "bishop";
    case 'R': return "rook";
    case 'Q': return "queen";
    case 'K': return "king";
    case 'G': return "guard";
    case 'A': return "angel";
    case 'J': return "joker";
    default: return "piece";
  }
}

}  // namespace gambeta
