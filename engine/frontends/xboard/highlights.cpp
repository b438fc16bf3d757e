#include "engine/frontends/xboard/highlights.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "variants/board/fen.hpp"

namespace gambeta::cecp {
namespace {

// XBoard's colours. Magenta and cyan also tell it what kind of move this is.
constexpr char plain = 'Y';
constexpr char capture_or_goal = 'R';
constexpr char several_kicks = 'G';
constexpr char promotion = 'M';
constexpr char first_leg = 'C';
constexpr char invisible = 'T';

char marker(const BoardView& view, const Ply& ply) {
  const Square to = ply.step.to;
  if (ply.step.promotion != 0) return promotion;
  if (view.piece_at(to) != nullptr && !ply.step.is_kick) return capture_or_goal;
  if (to == view.goal[Color::white] || to == view.goal[Color::black]) return capture_or_goal;
  return ply.kicks > 1 ? several_kicks : plain;
}

std::string highlight_text(const BoardView& view, const BySquare<char>& marks) {
  return fmt::format("highlight {}\n", write_fen_board(view.files, view.ranks, [&](Square at) { return marks[at]; }));
}

}  // namespace

std::string Highlighter::lift(const PlyGame& board, Square square, bool let_any_move_through) {
  const BoardView view = board.game().view();
  BySquare<char> marks{};
  if (square == via_) {
    for (const Ply& ply : plies_) {
      // A piece that need not return stays where it is put down again.
      if (ply.via == via_ || (ply.via == Square::none && ply.step.to == via_)) marks[ply.step.to] = plain;
    }
    return highlight_text(view, marks);
  }
  forget();
  const PieceView* const piece = view.piece_at(square);
  // Marks would forbid a move that is entered in advance.
  if (piece != nullptr && piece->color != board.ply_color()) return "";
  plies_ = board.next_plies();
  std::erase_if(plies_, [&](const Ply& ply) { return ply.step.from != square; });
  if (let_any_move_through) marks.items.fill(invisible);
  marks[square] = 0;
  for (const Ply& ply : plies_) {
    if (ply.via == Square::none) {
      if (marks[ply.step.to] != first_leg) marks[ply.step.to] = marker(view, ply);
    } else {
      // In one leg, XBoard would leave the captured pawn on its board.
      if (!ply.is_return) marks[ply.step.to] = 0;
      marks[ply.via] = first_leg;
    }
  }
  return highlight_text(view, marks);
}

std::string Highlighter::put(const Variant& variant, Square square) {
  // While the user drags to choose a promotion, `put` may name any square.
  if (promoting_) return "";
  std::string choices;
  for (const Ply& ply : plies_) {
    if (ply.via == square) via_ = square;
    if (ply.step.to == square && ply.step.promotion != 0) choices += ply.step.promotion;
  }
  if (choices.empty()) return "";
  std::ranges::sort(choices, {}, [&](char letter) { return variant.promotions.find(letter); });
  promoting_ = true;
  return fmt::format("choice {}\n", choices);
}

}  // namespace gambeta::cecp
