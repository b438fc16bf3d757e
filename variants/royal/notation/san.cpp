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
  const auto is_named = [&](Move move) { return promotion_of(move) == promotion; };
  const Army& army = position.army(position.side_to_move());
  for (const SquareList* list : {&army.pawns, &army.officers}) {
    for (const Square from : *list) {
      if (position.movement_from(from).reach[pattern.to - from] == 0) continue;
      if (!pattern.allows(from, piece_at(position, from).letter)) continue;
      const auto earlier = std::ssize(matches);
      const auto drop = [&](auto is_unfit) {
        matches.erase(std::remove_if(matches.begin() + earlier, matches.end(), is_unfit), matches.end());
      };
      add_moves_between(position, from, pattern.to, matches);
      drop([&](Move move) { return (is_return(move) ? move.to() : Square::none) != home; });
      if (promotion != Kind::none || std::any_of(matches.begin() + earlier, matches.end(), is_named))
        drop(std::not_fn(is_named));
    }
  }
}

/// As much of a piece's origin as tells its move from those of its like.
std::string origin_hint(const Position& position, Move move) {
  const Piece piece = position.board()[move.from()];
  const Square to = position.landing_of(move);
  const Movement& movement = position.movement_from(move.from());
  std::vector<Move> rivals;
  for (const Square from : position.army(color_of(piece)).list_of(kind_of(piece))) {
    if (from != move.from() && position.board()[from] == piece && movement.reach[to - from] != 0)
      add_moves_between(position, from, to, rivals);
  }
  const auto shared = [&](int (*line_of)(Square)) {
    return std::ranges::any_of(rivals, [&](Move rival) { return line_of(rival.from()) == line_of(move.from()); });
  };
  if (rivals.empty()) return {};
  std::string origin = square_name(move.from());
  // Two pawns of one file can reach a square if one steps through the other.
  if (kind_of(piece) == Kind::pawn) return shared(file_of) ? origin : "";
  if (!shared(file_of)) return origin.substr(0, 1);
  return shared(rank_of) ? origin : origin.substr(1);
}

/// Rules out most moves of a game in which only the piece that moves, or a line that it opens, can give check.
bool may_give_check(const Position& position, Move move) {
  if (position.rules().tier != Tier::plain || move.detail() != 0) return true;
  const Color us = position.side_to_move();
  const Square king = position.king(~us);
  const Bearing line = bearing(king, move.from());
  return (line.direction < directions && line.steps <= position.board().gaps(king)[line.direction]) ||
         position.rules().may_attack(position.board()[move.from()], move.to(), king) ||
         std::ranges::any_of(position.army(us).officers,
                             [&](Square square) { return !position.movement_from(square).paths.empty(); });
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
  std::string san = write_unmarked_san(position, move);
  if (!may_give_check(position, move)) return san;
  Position after = position;
  Position::Undo undo;
  after.make(move, undo);
  for (const char c : check_mark(after)) san += c;
  return san;
}

std::string_view Notation::check_mark(const Position& after) {
  return !after.in_check() ? "" : after.count_legal() == 0 ? "#" : "+";
}

std::string Notation::write_unmarked_san(const Position& position, Move move) {
  const Ruleset& rules = position.rules();
  std::string san;
  const Kind kind = kind_of(position.board()[move.from()]);
  if (is_castling(move)) {
    san = position.wing_of(position.side_to_move(), move) == Wing::kingside ? "O-O" : "O-O-O";
  } else {
    const bool captures = position.captures(move);
    if (kind != Kind::pawn) san += rules.letter(kind);
    if (kind == Kind::pawn && captures) {
      san += square_name(move.from()).front();
    } else {
      for (const char c : origin_hint(position, move)) san += c;
    }
    if (captures) san += 'x';
    append_square(san, position.landing_of(move));
    if (promotion_of(move) != Kind::none) san += {'=', rules.letter(promotion_of(move))};
    if (is_return(move)) san += '/' + square_name(move.to());
  }
  return san;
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
  std::ranges::stable_sort(matches, {}, [](Move move) { return move.from(); });
  std::vector<std::string> names;
  for (const Move move : matches) names.push_back(write_san(position, move));
  throw InputError(ambiguity(names));
}

}  // namespace gambeta::royal
