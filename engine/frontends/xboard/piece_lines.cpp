#include "engine/frontends/xboard/piece_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/records/xboard/dialect.hpp"
#include "variants/board/text.hpp"

namespace gambeta::cecp {
namespace {

/// In XBoard's Betza notation `t` keeps a move from taking the king, and each `mpaf` passes one square, empty or not.
using Parts = std::set<std::string>;

bool has_any(std::string_view text, std::string_view letters) { return text.find_first_of(letters) != text.npos; }

void add_part(Parts& parts, const Variant& variant, std::string_view modifiers, char atom, bool rides) {
  constexpr std::string_view sliders = "RBQ";
  constexpr std::string_view steppers = "WFK";
  if (const std::size_t slider = sliders.find(atom); slider != sliders.npos) {
    atom = steppers[slider];
    rides = true;
  }
  const bool passes = has_any(modifiers, "pg") || std::ranges::any_of(variant.pieces, &PieceKind::opens_lines);
  if (!rides || !passes || steppers.find(atom) == steppers.npos) {
    parts.insert(fmt::format("t{}{}", atom, rides ? "0" : ""));
    return;
  }
  std::string legs;
  for (int squares = 1; squares < std::max(variant.files, variant.ranks); ++squares, legs += "mpaf")
    parts.insert(fmt::format("{}t{}", legs, atom));
}

void add_moves(Parts& parts, const Variant& variant, const PieceKind& piece) {
  const std::string& betza = piece.betza;
  for (std::size_t start = 0, at = 0; at < betza.size(); ++at) {
    const char atom = betza[at];
    if (!is_upper(atom)) continue;
    const std::string_view modifiers = std::string_view(betza).substr(start, at - start);
    start = at + 1;
    while (start < betza.size() && (betza[start] == atom || is_digit(betza[start]))) ++start;
    const bool rides = start > at + 1;
    at = start - 1;
    if (!piece.is_pawn) {
      add_part(parts, variant, modifiers, atom, rides);
      continue;
    }
    // XBoard names a pawn's move by its files alone, so a pawn keeps its direction and its way of capturing.
    const std::string_view direction = has_any(modifiers, "f") && !has_any(modifiers, "blrsvh") ? "f" : "";
    const std::string_view mode = has_any(modifiers, "m") == has_any(modifiers, "c") ? "t"
                                  : has_any(modifiers, "m")                          ? "m"
                                                                                     : "cet";
    parts.insert(fmt::format("{}{}{}{}", direction, mode, atom, rides ? "0" : ""));
  }
}

std::string moves_of(const Variant& variant, const PieceKind& piece) {
  Parts parts;
  for (const PieceKind& other : variant.pieces) {
    if (other.letter == piece.letter || (piece.imitates && !other.is_pawn)) add_moves(parts, variant, other);
  }
  if (piece.imitates) add_part(parts, variant, "", 'Q', true);
  if (piece.is_royal && variant.castling_steps > 0) parts.insert(fmt::format("isO{}", variant.castling_steps));
  std::string text;
  for (auto part = parts.rbegin(); part != parts.rend(); ++part) text += *part;
  return text;
}

}  // namespace

std::string piece_lines(const Variant& variant) {
  if (xboard::needs_no_setup(variant)) return "";
  std::string text;
  for (const PieceKind& piece : variant.pieces)
    text += fmt::format("piece {}& {}\n", piece.letter, moves_of(variant, piece));
  return text;
}

std::string two_leg_lines(const PlyGame& board) {
  const Variant& variant = board.game().variant();
  const auto has_two_legs = [](const Ply& ply) { return ply.via != Square::none; };
  if (board.plies_a_turn() > 1 || std::ranges::none_of(board.next_plies(), has_two_legs)) return "";
  std::string text;
  for (const PieceKind& piece : variant.pieces) {
    const char letter = board.ply_color() == Color::white ? piece.letter : lower_case(piece.letter);
    if (piece.imitates) text += fmt::format("piece {} {}camQ\n", letter, moves_of(variant, piece));
  }
  return text;
}

}  // namespace gambeta::cecp
