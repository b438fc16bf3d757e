#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/royal/scene.hpp"

namespace gambeta::royal {
namespace {

/// Adds the legal moves that fit the pattern. A promotion that names no piece fits each choice.
void add_matches(const Scene& scene, const Pattern& pattern, std::vector<Move>& matches) {
  const auto consider = [&](Square from, Kind promotion) {
    const Move move = scene.move_between(from, pattern.to, promotion);
    if (move && (pattern.castles == Pattern::Castles::no || is_castling(move)) && scene.is_legal(move)) {
      matches.push_back(move);
    }
  };
  const bool may_promote = scene.game.promotion_region[scene.state.side][pattern.to];
  for (const Square from : scene.origins(pattern)) {
    consider(from, scene.game.kind_with_letter(pattern.promotion));
    if (!may_promote || pattern.promotion != 0 || kind_of(scene.board[from]) != Kind::pawn) continue;
    for (const Kind kind : scene.promotions()) consider(from, kind);
  }
}

/// Gives O-O its square. GUIs that know Chess960 send castling as the king taking its own rook.
Pattern with_castling_target(const Scene& scene, Pattern pattern) {
  const Color mover = scene.state.side;
  for (const Wing wing : both_wings) {
    const std::optional<Castling>& castling = scene.game.castling(mover, wing);
    if (pattern.castles == (wing == Wing::kingside ? Pattern::Castles::kingside : Pattern::Castles::queenside)) {
      if (!castling) throw InputError(Message("move.no_castling"));
      pattern.to = castling->king_to;
    } else if (scene.state.has_castling_right(mover, wing) && pattern.to == castling->rook_from &&
               pattern.origin() == castling->king_from) {
      pattern.to = castling->king_to;
    }
  }
  return pattern;
}

/// As much of a piece's origin as tells its move from those of its like.
std::string origin_hint(const Scene& scene, Move move) {
  std::vector<Move> rivals;
  add_matches(scene, {.kind = &scene.piece_at(move.from()), .to = move.to()}, rivals);
  std::erase_if(rivals, [&](Move rival) { return rival.from() == move.from(); });
  const auto shared = [&](int (*line_of)(Square)) {
    return std::ranges::any_of(rivals, [&](Move rival) { return line_of(rival.from()) == line_of(move.from()); });
  };
  std::string origin = square_name(move.from());
  // Two pawns of one file can reach a square if one steps through the other.
  if (kind_of(scene.board[move.from()]) == Kind::pawn) return shared(file_of) ? origin : "";
  if (rivals.empty()) return "";
  if (!shared(file_of)) return origin.substr(0, 1);
  return shared(rank_of) ? origin : origin.substr(1);
}

}  // namespace

std::string write_san(const Scene& scene, Move move) {
  std::string san;
  const Kind kind = kind_of(scene.board[move.from()]);
  const bool captures = !scene.board.is_empty(move.to()) || is_en_passant(move);
  if (is_castling(move)) {
    san = move.to() > move.from() ? "O-O" : "O-O-O";
  } else {
    if (kind != Kind::pawn) san = scene.game.letter(kind);
    san += kind == Kind::pawn && captures ? square_name(move.from()).substr(0, 1) : origin_hint(scene, move);
    if (captures) san += 'x';
    san += square_name(move.to());
    if (promotion_of(move) != Kind::none) san += {'=', scene.game.letter(promotion_of(move))};
  }
  return san.append(scene.check_mark(move));
}

Move read_move(const Scene& scene, std::string_view text) {
  const Readings readings = read_pattern(text, scene.game.files, scene.game.ranks, scene.game.pieces);
  const Pattern pattern = with_castling_target(scene, readings.first);
  std::vector<Move> matches;
  add_matches(scene, pattern, matches);
  if (readings.equally_likely) add_matches(scene, *readings.second, matches);

  if (matches.empty()) {
    if (scene.legal_moves().empty()) {
      throw InputError(Message(scene.in_check() ? "move.after_checkmate" : "move.after_stalemate"));
    }
    Refusal refusal = explain_refusal(scene, pattern);
    // Letter case is overruled only if the move as written could not have been meant.
    if (readings.second && !refusal.is_plausible()) {
      add_matches(scene, *readings.second, matches);
      if (Refusal other = explain_refusal(scene, *readings.second); other.is_plausible()) refusal = std::move(other);
    }
    if (matches.empty()) throw InputError(refusal.reason);
  }
  if (matches.size() == 1) return matches.front();
  std::vector<std::string> names;
  for (const Move move : matches) names.push_back(write_san(scene, move));
  throw InputError(ambiguity(names));
}

}  // namespace gambeta::royal
