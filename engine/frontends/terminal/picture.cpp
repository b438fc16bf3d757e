#include "engine/frontends/terminal/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "engine/core/board_text.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/system/console.hpp"
#include "variants/board/phrases.hpp"

namespace gambeta::terminal {
namespace {

/// Numbers in the 256-colour palette. Each is of a middle tone, on which both white and black pieces show.
struct Ground {
  int light;
  int dark;
};
constexpr Ground wood{137, 95};
constexpr Ground grass{71, 65};
constexpr Ground moved{178, 142};
constexpr Ground shielded{74, 68};
constexpr Ground shielded_and_moved{37, 37};
constexpr Ground transparent{140, 97};
constexpr Ground frozen{110, 109};
constexpr Ground pacified{175, 174};
constexpr Ground checked{167, 167};
constexpr Ground goal{245, 245};
constexpr int white_ink = 231;
constexpr int black_ink = 16;
constexpr int ball_ink = 196;

/// The solid figures serve both sides. A piece that has none is its letter.
std::string figure(const Variant& variant, char letter) {
  const std::string& figurine = variant.piece(letter)->figurine;
  return figurine.empty() ? in_piece_letters({&letter, 1}).text(cli::speech()) : figurine;
}

std::string cell(const Variant& variant, const BoardView& view, Square square, const std::vector<Step>& last_move) {
  const PieceView* const piece = view.piece_at(square);
  const bool is_goal = square == view.goal[Color::white] || square == view.goal[Color::black];
  const bool was_moved =
      std::ranges::any_of(last_move, [&](const Step& step) { return step.from == square || step.to == square; });

  Ground ground = was_moved ? moved : is_goal ? goal : view.ball == Square::none ? wood : grass;
  if (piece != nullptr && piece->transparent) ground = transparent;
  if (piece != nullptr && piece->shielded) ground = was_moved ? shielded_and_moved : shielded;
  if (piece != nullptr && piece->pacified) ground = pacified;
  if (piece != nullptr && piece->frozen) ground = frozen;
  if (square == view.checked_king) ground = checked;

  int ink = white_ink;
  std::string text = is_goal ? "[ ]" : "   ";
  if (piece != nullptr) {
    ink = piece->color == Color::white ? white_ink : black_ink;
    const std::string power = piece->power != 0 ? figure(variant, piece->power) : " ";
    text = letter_cell(figure(variant, piece->letter), power.ends_with('\'') ? "" : " ", power);
  } else if (square == view.ball) {
    ink = ball_ink;
    text = is_goal ? "[●]" : " ● ";
  }

  return fmt::format("\x1B[1;38;5;{};48;5;{}m{}", ink, is_light(square) ? ground.light : ground.dark, text);
}

}  // namespace

std::string coloured_board(const AnyGame& game, Color bottom) {
  const BoardView view = game.view();
  const std::vector<Step> last_move =
      game.moves().empty() ? std::vector<Step>{} : before_last_move(game)->steps(game.moves().back());
  return framed_board(
      game, bottom, [&](Square square) { return cell(game.variant(), view, square, last_move) + "\x1B[0m"; },
      cli::speech());
}

bool wants_colour() {
  const char* const refusal = std::getenv("NO_COLOR");
  const char* const kind = std::getenv("TERM");
  return system::is_terminal(system::Stream::output) && (refusal == nullptr || *refusal == '\0') &&
         (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace gambeta::terminal
