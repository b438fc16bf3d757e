#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/bulldog/notation/candidates.hpp"
#include "variants/bulldog/notation/notation.hpp"

namespace gambeta::bulldog {
namespace {

/// Adds the legal moves that fit the pattern. A promotion that names no piece fits each choice.
template <const Description& D>
void add_matches(const Position<D>& position, const Pattern& pattern, std::vector<Move>& matches) {
  const auto consider = [&](Square from, Kind promotion) {
    const Move move = candidate_between(position, from, pattern.to, promotion);
    if (move && (pattern.castles == Pattern::Castles::no || is_castling(move)) && position.is_legal(move))
      matches.push_back(move);
  };
  const bool may_promote = D.on_rank(position.side_to_move(), D.ranks - 1, pattern.to);
  for_each_origin(position, pattern, [&](Square from) {
    consider(from, kind_from_letter(pattern.promotion));
    if (!may_promote || pattern.promotion != 0 || kind_of(position.board()[from]) != Kind::pawn) return;
    for (const Kind kind : promotion_order) consider(from, kind);
  });
}

/// Gives O-O its square. GUIs that know Chess960 send castling as the king taking its own rook.
template <const Description& D>
Pattern with_castling_target(const Position<D>& position, Pattern pattern) {
  const Color mover = position.side_to_move();
  for (const Wing wing : both_wings) {
    const Castling castling = D.castling(mover, wing);
    const bool named =
        pattern.castles == (wing == Wing::kingside ? Pattern::Castles::kingside : Pattern::Castles::queenside);
    if (named || (pattern.to == castling.rook_from && pattern.origin() == castling.king_from &&
                  position.has_castling_right(mover, wing))) {
      pattern.to = castling.king_to;
    }
  }
  return pattern;
}

/// As much of a piece's origin as tells its move from those of its like.
template <const Description& D>
std::string origin_hint(const Position<D>& position, Move move) {
  std::vector<Move> rivals;
  add_matches(position,
              {.kind = &piece_table<D>()[kind_number(kind_of(position.board()[move.from()]))], .to = move.to()},
              rivals);
  std::erase(rivals, move);
  if (rivals.empty()) return "";
  const auto shared = [&](int (*line_of)(Square)) {
    return std::any_of(rivals.begin(), rivals.end(),
                       [&](Move rival) { return line_of(rival.from()) == line_of(move.from()); });
  };
  std::string origin = square_name(move.from());
  if (!shared(file_of)) return origin.substr(0, 1);
  return shared(rank_of) ? origin : origin.substr(1);
}

template <const Description& D>
bool has_no_move(const Position<D>& position) {
  MoveBuffer<Position<D>::max_moves> buffer;
  return position.generate_legal(buffer.data()) == buffer.data();
}

template <const Description& D>
std::string_view check_mark(const Position<D>& before, Move move) {
  Position<D> position = before;
  typename Position<D>::Undo undo;
  position.make(move, undo);
  if (!position.under_threat()) return "";
  return has_no_move(position) ? "#" : "+";
}

template <const Description& D>
[[noreturn]] void refuse_as_ambiguous(const Position<D>& position, const std::vector<Move>& matches) {
  std::vector<std::string> names;
  for (const Move move : matches) names.push_back(Notation<D>::write_san(position, move));
  throw InputError(ambiguity(names));
}

}  // namespace

template <const Description& D>
std::string Notation<D>::write_san(const Position<D>& position, Move move) {
  std::string san;
  const Kind kind = kind_of(position.board()[move.from()]);
  const bool captures = !position.board().is_empty(move.to()) || is_en_passant(move);
  if (is_castling(move)) {
    san = move.to() > move.from() ? "O-O" : "O-O-O";
  } else {
    if (kind != Kind::pawn) san = letter_of(kind) + origin_hint(position, move);
    if (kind == Kind::pawn && captures) san = square_name(move.from()).front();
    if (captures) san += 'x';
    san += square_name(move.to());
    if (promotion_of(move) != Kind::none) san += {'=', letter_of(promotion_of(move))};
  }
  return san.append(check_mark(position, move));
}

template <const Description& D>
Move Notation<D>::read_move(const Position<D>& position, std::string_view text) {
  const Readings readings = read_pattern(text, D.files, D.ranks, piece_table<D>());
  const Pattern pattern = with_castling_target(position, readings.first);
  std::vector<Move> matches;
  add_matches(position, pattern, matches);
  if (readings.equally_likely) add_matches(position, *readings.second, matches);

  if (matches.empty()) {
    if (has_no_move(position)) {
      throw InputError(Message(position.under_threat() ? "move.after_checkmate" : "move.after_stalemate"));
    }
    Refusal refusal = explain_refusal(position, pattern);
    // Letter case is overruled only if the move as written could not have been meant.
    if (readings.second && !refusal.is_plausible()) {
      add_matches(position, *readings.second, matches);
      if (Refusal other = explain_refusal(position, *readings.second); other.is_plausible()) refusal = std::move(other);
    }
    if (matches.empty()) throw InputError(refusal.reason);
  }
  if (matches.size() > 1) refuse_as_ambiguous(position, matches);
  return matches.front();
}

#define GAMBETA_INSTANTIATE(D)                                           \
  template std::string Notation<D>::write_san(const Position<D>&, Move); \
  template Move Notation<D>::read_move(const Position<D>&, std::string_view);
GAMBETA_EACH_BULLDOG_GAME(GAMBETA_INSTANTIATE)
#undef GAMBETA_INSTANTIATE

}  // namespace gambeta::bulldog
