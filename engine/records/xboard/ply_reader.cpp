#include "engine/records/xboard/ply_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/records/xboard/dialect.hpp"
#include "variants/board/geometry.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::xboard {
namespace {

Square king_of(const AnyGame& game, const BoardView& view) {
  const std::map<char, std::string_view> names = pictures(game.variant());
  const auto king = std::ranges::find_if(view.pieces, [&](const PieceView& piece) {
    return piece.color == game.side_to_move() && names.contains(piece.letter) && names.at(piece.letter) == "King";
  });
  return king == view.pieces.end() ? Square::none : king->square;
}

/// A SAN move's rank may stand alone, with no file before it.
std::string with_our_ranks(const Variant& variant, std::string_view san) {
  std::string ours;
  for (const char c : san) ours += is_digit(c) ? from_xboard(variant, std::string{'a', c}).substr(1) : std::string{c};
  return ours;
}

std::string translate_move(const AnyGame& game, std::string_view ply) {
  // XBoard's O-O is toward the nearer corner, which for Black in Bulldog is on the a-file.
  if (ply == "O-O" || ply == "O-O-O") {
    const bool swapped = file_of(king_of(game, game.view())) < game.variant().files / 2;
    return (ply == "O-O") != swapped ? "O-O" : "O-O-O";
  }
  // A joker takes en passant in two legs, by way of its victim: Jxd5-d6.
  const std::size_t capture = ply.find('x');
  const std::size_t second_leg = ply.find('-', capture);
  if (second_leg == std::string_view::npos) return with_our_ranks(game.variant(), ply);
  return with_our_ranks(game.variant(), fmt::format("{}x{}", ply.substr(0, capture), ply.substr(second_leg + 1)));
}

/// Whether XBoard, in a file from release 1.0, takes a piece to be pinned. It knows no shield, gives a joker every
/// power and a guard its two squares everywhere, and guards the king even in football.
bool seems_pinned(const AnyGame& game, const BoardView& view, const Step& step) {
  BySquare<const PieceView*> pieces;
  for (const PieceView& piece : view.pieces) pieces[piece.square] = &piece;
  const Square king = king_of(game, view);
  const int direction = bearing(king, step.from).direction;
  if (king == Square::none || direction >= directions) return false;
  for (Square square = king + direction_step[direction];; square += direction_step[direction]) {
    if (!on_board(square, view.files, view.ranks) || square == step.to || square == view.ball) return false;
    const PieceView* const piece = pieces[square];
    if (square == step.from || piece == nullptr) continue;
    const PieceKind& kind = *game.variant().piece(piece->letter);
    const std::string moves = kind.imitates ? " Q" : ' ' + kind.betza;
    const auto captures_as = [&](char atom) {
      return moves.find(atom) != std::string::npos && moves[moves.find(atom) - 1] != 'm';
    };
    const bool reaches =
        captures_as('Q') || captures_as(is_diagonal(direction) ? 'B' : 'R') ||
        (distance(king, square) == 2 && !kind.is_pawn && captures_as(is_diagonal(direction) ? 'A' : 'D'));
    return piece->color != game.side_to_move() && reaches && distance(king, square) > distance(king, step.from);
  }
}

/// XBoard knows no transparency.
bool seems_blocked(const BoardView& view, const Step& step) {
  const Bearing line = bearing(step.from, step.to);
  return line.direction < directions && std::ranges::any_of(view.pieces, [&](const PieceView& piece) {
           const Bearing to_piece = bearing(step.from, piece.square);
           return piece.transparent && to_piece.direction == line.direction && to_piece.steps < line.steps;
         });
}

/// XBoard does not say which of two pieces moves if it takes the other to be pinned or blocked.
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
      if (!seems_pinned(game, view, steps[0]) && !seems_blocked(view, steps[0])) meant.push_back(move);
    }
    if (meant.size() != 1) throw;
    return meant.front();
  }
}

Square destination(const Variant& variant, std::string_view ply) {
  std::string_view name = ply.substr(ply.size() - std::min<std::size_t>(ply.size(), 2));
  const auto square = take_square(name, variant.files, variant.ranks);
  if (!square) throw InputError(Message("xboard.ball_off_board"));
  return *square;
}

}  // namespace

bool is_diagram(std::string_view comment) {
  comment = trim(comment);
  return comment.starts_with("--------------") && comment.ends_with("to play --------------");
}

std::optional<Move> PlyReader::read(const AnyGame& game, std::string_view ply) {
  if (plies_a_turn(game.variant()) == 1) return read_piece_move(game, translate_move(game, ply));
  if (upper_case(ply.front()) == ball_letter) {
    if (ball_) throw InputError(Message("xboard.ball_twice"));
    ball_ = destination(game.variant(), ply);
  } else if (!ply.starts_with("--")) {
    if (plies_ > 0) throw InputError(Message("xboard.late_move"));
    piece_ = game.steps(read_piece_move(game, std::string(ply))).front();
  }
  if (++plies_ < plies_a_turn(game.variant())) return std::nullopt;
  if (!piece_ && !ball_) throw InputError(Message("move.no_pass"));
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
  throw InputError(Message("xboard.no_kicks", square_name(ball), square_name(turn.ball_.value_or(ball))));
}

}  // namespace gambeta::xboard
