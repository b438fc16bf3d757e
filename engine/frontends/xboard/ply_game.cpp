#include "engine/frontends/xboard/ply_game.hpp"

#include <algorithm>

#include "engine/records/xboard/dialect.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"

namespace gambeta::cecp {
namespace {

constexpr std::string_view null_text = "@@@@";

/// A move of several legs, such as "e5d5,d5d6", as one from its first square to its last.
std::string join_legs(const Variant& variant, std::string_view text) {
  const std::size_t comma = text.rfind(',');
  if (comma == std::string_view::npos) return std::string(text);
  std::string_view first = text;
  std::string_view last = text.substr(comma + 1);
  const auto from = take_square(first, variant.files, variant.ranks);
  if (!from || !take_square(last, variant.files, variant.ranks)) return std::string(text);
  return square_name(*from).append(last);
}

std::vector<Step> legs_of(const Ply& ply) {
  if (ply.via == Square::none) return {ply.step};
  return {{ply.step.from, ply.via}, {ply.via, ply.step.to}};
}

/// XBoard castles with the piece nearest to the king, so after castling through a transparent one its board is wrong.
bool is_castling_through_piece(const AnyGame& game, const BoardView& view, Move move) {
  const Step step = game.steps(move).front();
  if (step.is_kick || !game.variant().piece(view.piece_at(step.from)->letter)->is_royal ||
      !game.san(move).starts_with("O-O"))
    return false;
  const int way = step.to > step.from ? 1 : -1;
  Square nearest = step.from + way;
  while (view.piece_at(nearest) == nullptr) nearest += way;
  if (!view.piece_at(nearest)->transparent) return false;
  const std::unique_ptr<AnyGame> next = game.clone();
  next->play(move);
  return next->view().piece_at(nearest) != nullptr && nearest != step.to && nearest != step.to + -way;
}

}  // namespace

std::size_t PlyGame::plies_a_turn() const { return xboard::plies_a_turn(game_->variant()); }

PlyGame::Turn PlyGame::turn_of(Move move) const {
  Turn turn;
  for (const Step& step : game_->steps(move)) {
    if (!step.is_kick) {
      turn.piece.step = step;
    } else if (turn.ball.kicks++ == 0) {
      turn.ball.step = step;
    } else {
      turn.ball.step.to = step.to;
    }
  }
  return turn;
}

PlyGame::Turn PlyGame::turn_so_far() const {
  Turn turn;
  for (std::size_t i = plies_.size() - plies_into_turn(); i < plies_.size(); ++i) {
    if (!plies_[i].is_null()) (plies_[i].step.is_kick ? turn.ball : turn.piece) = plies_[i];
  }
  return turn;
}

std::vector<Move> PlyGame::candidates() const {
  std::vector<Move> moves = game_->legal_moves();
  if (plies_a_turn() == 1 && moves.size() > 1) {
    std::erase_if(moves,
                  [this, view = game_->view()](Move move) { return is_castling_through_piece(*game_, view, move); });
  }
  if (plies_into_turn() == 0) return moves;
  const Turn made = turn_so_far();
  const bool ball_is_settled = !made.ball.is_null() || plies_into_turn() > ball_index();
  std::erase_if(moves, [&](Move move) {
    const Turn turn = turn_of(move);
    return turn.piece.step != made.piece.step || (ball_is_settled && turn.ball.step != made.ball.step);
  });
  return moves;
}

Ply PlyGame::only_ply(Move move) const {
  const std::vector<Step> steps = game_->steps(move);
  Ply ply{steps.front()};
  if (steps.size() > 1) {
    ply.via = ply.step.to;
    ply.step.to = steps.back().to;
    ply.is_return = true;
    return ply;
  }
  if (game_->variant().is_played_shuffled) {
    const std::string san = game_->san(move);
    if (san.starts_with("O-O")) ply.castling = san.starts_with("O-O-O") ? "O-O-O" : "O-O";
  }
  const BoardView before = game_->view();
  // XBoard knows en passant for pawns alone, and of other pieces only a joker captures that way.
  const PieceKind* const power = game_->variant().piece(before.piece_at(ply.step.from)->power);
  if (power == nullptr || !power->is_pawn) return ply;
  const std::unique_ptr<AnyGame> next = game_->clone();
  next->play(move);
  const BoardView after = next->view();
  for (const PieceView& piece : before.pieces) {
    if (after.piece_at(piece.square) == nullptr && piece.square != ply.step.from) ply.via = piece.square;
  }
  return ply;
}

std::vector<Ply> PlyGame::plies_for(Move move) const {
  if (plies_a_turn() == 1) return {only_ply(move)};
  const Turn turn = turn_of(move);
  std::vector<Ply> plies(football_plies);
  plies[0] = turn.piece;
  if (turn_so_far().ball.is_null()) plies[ball_index()] = turn.ball;
  return {plies.begin() + static_cast<std::ptrdiff_t>(plies_into_turn()), plies.end()};
}

std::vector<Ply> PlyGame::next_plies() const {
  const bool may_open_with_ball = plies_a_turn() > 1 && plies_into_turn() == 0 && ply_color() == ball_color_;
  std::vector<Ply> plies;
  for (const Move move : candidates()) {
    plies.push_back(plies_for(move).front());
    if (may_open_with_ball && plies.back().is_null()) plies.push_back(turn_of(move).ball);
  }
  return plies;
}

Ply PlyGame::read(std::string_view text) const {
  const Variant& variant = game_->variant();
  if (plies_a_turn() > 1) return read_football(join_legs(variant, text));
  if (text == null_text) throw InputError(Message("xboard.no_pass"));
  for (const Ply& ply : text.find(',') == std::string_view::npos ? std::vector<Ply>() : next_plies()) {
    if (ply.is_return && this->text(ply) == text) return ply;
  }
  const Move move = game_->read_move(join_legs(variant, xboard::from_xboard(variant, text)));
  if (is_castling_through_piece(*game_, game_->view(), move)) throw InputError(Message("xboard.castling_through"));
  return only_ply(move);
}

Ply PlyGame::read_football(const std::string& text) const {
  Step step;
  if (text != null_text) {
    const Variant& variant = game_->variant();
    std::string_view rest = text;
    const auto from = take_square(rest, variant.files, variant.ranks);
    const auto to = take_square(rest, variant.files, variant.ranks);
    if (!from || !to || !rest.empty()) throw InputError(Message("xboard.bad_ply"));
    step = {*from, *to, *from == game_->view().ball};
  }
  for (const Ply& ply : next_plies()) {
    if (ply.step == step) return ply;
  }
  throw InputError(refusal(step));
}

Message PlyGame::refusal(const Step& step) const {
  const Turn made = turn_so_far();
  if (step.from == Square::none) return Message("xboard.move_or_kick");
  if (!step.is_kick && plies_into_turn() > 0) return Message("xboard.only_ball");
  if (step.is_kick && !made.ball.is_null()) return Message("xboard.ball_played");
  if (step.is_kick && ply_color() != ball_color_) {
    return Message("xboard.ball_side", side_noun(ball_color_));
  }
  try {
    game_->read_move(steps_text(made.piece.is_null() ? std::vector{step} : std::vector{made.piece.step, step}));
  } catch (const InputError& error) {
    return step.is_kick ? Message("xboard.no_kicks_to", square_name(step.to), error.message()) : error.message();
  }
  return Message("xboard.ball_stays");
}

std::string PlyGame::text(const Ply& ply) const {
  if (ply.is_null()) return std::string(null_text);
  if (!ply.castling.empty()) return std::string(ply.castling);
  return xboard::to_xboard(game_->variant(), steps_text(legs_of(ply)));
}

void PlyGame::play(const Ply& ply) {
  if (plies_a_turn() == 1) {
    game_->play(game_->read_move(steps_text(ply.is_return ? legs_of(ply) : std::vector{ply.step})));
  } else if (plies_into_turn() == football_plies - 1) {
    const std::vector<Move> moves = candidates();
    game_->play(*std::ranges::find(moves, ply.step, [&](Move move) { return plies_for(move).front().step; }));
  }
  plies_.push_back(ply);
}

void PlyGame::undo() {
  if (plies_into_turn() == 0) game_->undo();
  plies_.pop_back();
}

}  // namespace gambeta::cecp
