#include "engine/records/xboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "variants/board/geometry.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::records::xboard {
namespace {

/// To XBoard a football turn is a piece's move, the ball's move and null moves, three plies in all.
constexpr int plies_a_football_turn = 3;

bool has_ball(const Variant& variant) { return variant.family == "football"; }
bool is_ball_letter(char c) { return lower_case(c) == 'o'; }

/// XBoard numbers a board of ten ranks from 0.
std::string with_our_ranks(const Variant& variant, std::string_view text) {
  std::string ours;
  for (const char c : text)
    ours += is_digit(c) && variant.ranks == 10 ? std::to_string(c - '0' + 1) : std::string(1, c);
  return ours;
}

std::string translate_move(const AnyGame& game, std::string_view ply) {
  // XBoard's O-O is toward the nearer corner, which for Black in Bulldog is on the a-file.
  if (ply == "O-O" || ply == "O-O-O") {
    const bool swapped = game.side_to_move() == Color::black && game.variant().name != "chess";
    return (ply == "O-O") != swapped ? "O-O" : "O-O-O";
  }
  // A joker takes en passant in two legs, by way of its victim: Jxd5-d6.
  const std::size_t capture = ply.find('x');
  const std::size_t second_leg = ply.find('-', capture);
  if (second_leg == std::string_view::npos) return with_our_ranks(game.variant(), ply);
  return with_our_ranks(game.variant(), fmt::format("{}x{}", ply.substr(0, capture), ply.substr(second_leg + 1)));
}

/// Whether XBoard takes a piece to be pinned. It knows no shield, gives a joker every power and a guard its two squares
/// everywhere, and guards the king even in football.
bool seems_pinned(const BoardView& view, Color mover, const Step& step) {
  BySquare<const PieceView*> pieces;
  Square king = Square::none;
  for (const PieceView& piece : view.pieces) {
    pieces[piece.square] = &piece;
    if (piece.color == mover && piece.letter == 'K') king = piece.square;
  }
  const int direction = bearing(king, step.from).direction;
  if (king == Square::none || direction >= directions) return false;
  for (Square square = king + direction_step[direction];; square += direction_step[direction]) {
    if (!on_board(square, view.files, view.ranks) || square == step.to || square == view.ball) return false;
    const PieceView* const piece = pieces[square];
    if (square == step.from || piece == nullptr) continue;
    const bool is_long_guard = piece->letter == 'G' && view.ranks == 10 && distance(king, square) == 2;
    const bool slides =
        piece->letter == 'Q' || piece->letter == 'J' || piece->letter == (is_diagonal(direction) ? 'B' : 'R');
    return piece->color != mover && (slides || is_long_guard) && distance(king, square) > distance(king, step.from);
  }
}

/// XBoard does not say which of two pieces moves if it takes the other to be pinned.
Move read_piece_move(const AnyGame& game, const std::string& text) {
  try {
    return game.read_move(text);
  } catch (const InputError&) {
    const BoardView view = game.view();
    std::vector<Move> meant;
    for (const Move move : game.legal_moves()) {
      const std::vector<Step> steps = game.steps(move);
      if (steps.size() > 1 || steps[0].is_kick || !text.starts_with(game.san(move).front())) continue;
      std::string hint = text.substr(1);
      std::erase(hint, 'x');
      const std::string to = square_name(steps[0].to);
      if (!hint.ends_with(to) ||
          square_name(steps[0].from).find(hint.substr(0, hint.size() - to.size())) == std::string::npos)
        continue;
      if (!seems_pinned(view, game.side_to_move(), steps[0])) meant.push_back(move);
    }
    if (meant.size() != 1) throw;
    return meant.front();
  }
}

Square destination(const Variant& variant, std::string_view ply) {
  std::string_view name = ply.substr(ply.size() - std::min<std::size_t>(ply.size(), 2));
  const auto square = take_square(name, variant.files, variant.ranks);
  if (!square) throw InputError("the ball's move names no square of this board");
  return *square;
}

}  // namespace

bool is_diagram(std::string_view comment) {
  comment = trim(comment);
  return comment.starts_with("--------------") && comment.ends_with("to play --------------");
}

bool has_ball_piece(std::string_view fen) {
  const std::string_view board = take_word(fen);
  return board.find('/') != std::string_view::npos && std::any_of(board.begin(), board.end(), is_ball_letter);
}

std::string translate_fen(const Variant& variant, std::string_view fen) {
  const std::vector<std::string_view> words = split_words(fen);
  std::vector<std::string> fields(words.begin(), words.end());
  if (fields.size() < 4) return std::string(fen);
  if (has_ball(variant)) {
    std::replace_if(fields[0].begin(), fields[0].end(), is_ball_letter, '*');
    fields[2] = "-";
  }
  fields[3] = with_our_ranks(variant, fields[3]);
  // XBoard drops the jokers' powers, but an en passant square shows that a pawn moved last.
  if (fields.size() == 6 && fields[3] != "-" && variant.name.starts_with("bulldog"))
    fields.emplace_back(fields[1] == "w" ? "P" : "p");
  return fmt::format("{}", fmt::join(fields, " "));
}

std::optional<Move> PlyReader::read(const AnyGame& game, std::string_view ply) {
  if (!has_ball(game.variant())) return read_piece_move(game, translate_move(game, ply));
  if (is_ball_letter(ply.front())) {
    if (ball_) throw InputError("the ball moves twice in one turn");
    ball_ = destination(game.variant(), ply);
  } else if (ply != "--") {
    if (plies_ > 0) throw InputError("a piece moves in the middle of a turn");
    piece_ = game.steps(read_piece_move(game, std::string(ply))).front();
  }
  if (++plies_ < plies_a_football_turn) return std::nullopt;
  if (!piece_ && !ball_) throw InputError("a player may not pass");
  return finish(game);
}

std::optional<Move> PlyReader::finish(const AnyGame& game) {
  const PlyReader turn = std::exchange(*this, {});
  if (!turn.piece_ && !turn.ball_) return std::nullopt;
  const Square ball = game.view().ball;
  for (const Move move : game.legal_moves()) {
    const std::vector<Step> steps = game.steps(move);
    const std::optional<Step> piece = steps.front().is_kick ? std::nullopt : std::optional(steps.front());
    if (piece == turn.piece_ && (steps.back().is_kick ? steps.back().to : ball) == turn.ball_.value_or(ball))
      return move;
  }
  throw InputError(
      fmt::format("no kicks take the ball from {} to {}", square_name(ball), square_name(turn.ball_.value_or(ball))));
}

}  // namespace gambeta::records::xboard
