#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"
#include "variants/royal/notation/notation.hpp"

namespace gambeta::royal {
namespace {

/// The legal moves of a piece to a square, castling aside.
void add_moves_between(const Position& position, Square from, Square to, std::vector<Move>& moves) {
  if (position.movement_from(from).reach[to - from] == 0) return;
  const bool may_be_special =
      position.rules().sides[position.side_to_move()].land_specially[from] != Kinds{} || position.en_passant().has(to);
  if (!may_be_special) {
    if (position.is_pseudo_legal({from, to}) && position.is_legal({from, to})) moves.emplace_back(from, to);
    return;
  }
  std::ranges::copy_if(moves_from(position, from), std::back_inserter(moves), [&](Move move) {
    return !is_castling(move) && position.landing_of(move) == to && position.is_legal(move);
  });
}

/// O-O, or the king's move to its square or, as GUIs that know Chess960 send it, onto its rook.
void add_castlings(const Position& position, const Pattern& pattern, std::vector<Move>& matches) {
  const Color us = position.side_to_move();
  for (const Wing wing : both_wings) {
    if (!position.has_castling_right(us, wing)) continue;
    const Castling& way = position.castling(us, wing);
    const Move move(way.king_from, way.king_to, castling_detail);
    const bool is_kings_move = pattern.to == way.king_to && way.king_from != way.king_to &&
                               position.movement_from(way.king_from).reach[way.king_to - way.king_from] == 0;
    const bool fits = pattern.castles != Pattern::Castles::no
                          ? (pattern.castles == Pattern::Castles::kingside) == (wing == Wing::kingside)
                          : pattern.promotion == 0 &&
                                pattern.allows(way.king_from, piece_at(position, way.king_from).letter) &&
                                (is_kings_move || (pattern.to == way.rook_from && pattern.origin() == way.king_from));
    if (fits && position.is_pseudo_legal(move) && position.is_legal(move)) matches.push_back(move);
  }
}

/// Adds the legal moves that fit the pattern. A move that must promote, and names no piece, fits each choice.
void add_matches(const Position& position, const Pattern& pattern, Square home, std::vector<Move>& matches) {
  if (home == Square::none) add_castlings(position, pattern, matches);
  if (pattern.castles != Pattern::Castles::no) return;
  const Kind promotion = position.rules().kind_with_letter(pattern.promotion);
  for (const Square from : origins(position, pattern)) {
    std::vector<Move> moves;
    add_moves_between(position, from, pattern.to, moves);
    std::erase_if(moves, [&](Move move) { return (is_return(move) ? move.to() : Square::none) != home; });
    const auto is_named = [&](Move move) { return promotion_of(move) == promotion; };
    const bool takes_any = promotion == Kind::none && std::ranges::none_of(moves, is_named);
    std::ranges::copy_if(moves, std::back_inserter(matches), [&](Move move) { return takes_any || is_named(move); });
  }
}

/// As much of a piece's origin as tells its move from those of its like.
std::string origin_hint(const Position& position, Move move) {
  const Piece piece = position.board()[move.from()];
  std::vector<Move> rivals;
  for (const Square from : position.army(color_of(piece)).list_of(kind_of(piece))) {
    if (from != move.from() && position.board()[from] == piece)
      add_moves_between(position, from, position.landing_of(move), rivals);
  }
  const auto shared = [&](int (*line_of)(Square)) {
    return std::ranges::any_of(rivals, [&](Move rival) { return line_of(rival.from()) == line_of(move.from()); });
  };
  if (rivals.empty()) return "";
  std::string origin = square_name(move.from());
  // Two pawns of one file can reach a square if one steps through the other.
  if (kind_of(piece) == Kind::pawn) return shared(file_of) ? origin : "";
  if (!shared(file_of)) return origin.substr(0, 1);
  return shared(rank_of) ? origin : origin.substr(1);
}

std::string_view check_mark(const Position& before, Move move) {
  Position position = before;
  Position::Undo undo;
  position.make(move, undo);
  if (!position.in_check()) return "";
  return position.count_legal() == 0 ? "#" : "+";
}

/// Takes a return, as in "c7c8,c8g1" or "Tc8/g1", off the end of a move, and gives its square.
Square take_return(const Ruleset& rules, std::string_view& text) {
  const std::size_t mark = rules.returners.empty() ? std::string_view::npos : text.find_last_of(",/");
  if (mark == std::string_view::npos) return Square::none;
  std::string_view rest = trim(text.substr(mark + 1));
  const std::optional<Square> first = take_square(rest, rules.files, rules.ranks);
  const std::optional<Square> second = take_square(rest, rules.files, rules.ranks);
  if (!first || rest.find_first_not_of("+#!? ") != std::string_view::npos) return Square::none;
  text = text.substr(0, mark);
  if (second && !lower_case(trim(text)).ends_with(square_name(*first))) throw InputError(Message("move.unreadable"));
  return second.value_or(*first);
}

}  // namespace

std::string Notation::write_san(const Position& position, Move move) {
  const Ruleset& rules = position.rules();
  std::string san;
  const Kind kind = kind_of(position.board()[move.from()]);
  if (is_castling(move)) {
    san = position.wing_of(position.side_to_move(), move) == Wing::kingside ? "O-O" : "O-O-O";
  } else {
    const bool captures = position.captures(move);
    if (kind != Kind::pawn) san = rules.letter(kind);
    san += kind == Kind::pawn && captures ? square_name(move.from()).substr(0, 1) : origin_hint(position, move);
    if (captures) san += 'x';
    san += square_name(position.landing_of(move));
    if (promotion_of(move) != Kind::none) san += {'=', rules.letter(promotion_of(move))};
    if (is_return(move)) san += '/' + square_name(move.to());
  }
  return san.append(check_mark(position, move));
}

Move Notation::read_move(const Position& position, std::string_view text) {
  const Ruleset& rules = position.rules();
  const Square home = take_return(rules, text);
  const Readings readings = read_pattern(text, rules.files, rules.ranks, rules.pieces);
  std::vector<Move> matches;
  if (!position.has_ended()) {
    add_matches(position, readings.first, home, matches);
    if (readings.equally_likely) add_matches(position, *readings.second, home, matches);
  }
  if (matches.empty()) {
    if (position.count_legal() == 0) {
      throw InputError(Message(position.has_ended()  ? "move.after_the_end"
                               : position.in_check() ? "move.after_checkmate"
                                                     : "move.after_stalemate"));
    }
    Refusal refusal = explain_refusal(position, readings.first, home);
    // Letter case is overruled only if the move as written could not have been meant.
    if (readings.second && !refusal.is_plausible()) {
      add_matches(position, *readings.second, home, matches);
      if (Refusal other = explain_refusal(position, *readings.second, home); other.is_plausible())
        refusal = std::move(other);
    }
    if (matches.empty()) throw InputError(refusal.reason);
  }
  if (matches.size() == 1) return matches.front();
  std::vector<std::string> names;
  for (const Move move : matches) names.push_back(write_san(position, move));
  throw InputError(ambiguity(names));
}

}  // namespace gambeta::royal
