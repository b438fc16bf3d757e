#include "variants/bulldog/notation/pattern.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/bulldog/notation/names.hpp"

namespace gambeta::bulldog {
namespace {

constexpr std::size_t longest_move = 40;

[[noreturn]] void refuse_shape() { throw InputError("a move is written like e4, Nf3, e2e4 or O-O"); }

/// Only the letters and digits that tell moves apart.
std::string without_marks(std::string_view text) {
  constexpr std::string_view marks = "xX:-=/()+#!?. ";
  std::string bare;
  for (const char c : text) {
    if (marks.find(c) == std::string_view::npos) bare += c;
  }
  if (bare.size() > 2 && equal_ignoring_case(std::string_view(bare).substr(bare.size() - 2), "ep")) {
    bare.resize(bare.size() - 2);
  }
  return bare;
}

/// Reads what is left of the origin once any piece letter is gone: a file, a rank, both or nothing.
std::optional<Pattern> with_origin(Pattern pattern, std::string_view origin, const Description& game) {
  if (!origin.empty() && !is_digit(origin[0])) {
    pattern.file = lower_case(origin[0]) - 'a';
    if (pattern.file < 0 || pattern.file >= game.files) return std::nullopt;
    origin.remove_prefix(1);
  }
  if (!origin.empty()) {
    const auto rank = read_integer(origin);
    if (!rank || *rank < 1 || *rank > game.ranks) return std::nullopt;
    pattern.rank = static_cast<int>(*rank) - 1;
  }
  return pattern;
}

std::optional<Pattern> with_piece_letter(Pattern pattern, std::string_view prefix, const Description& game) {
  if (prefix.empty()) return std::nullopt;
  pattern.kind = kind_from_letter(prefix[0]);
  if (pattern.kind == Kind::none || (!game.fairy_pieces && pattern.kind > Kind::king)) return std::nullopt;
  return with_origin(pattern, prefix.substr(1), game);
}

std::optional<Pattern> without_piece_letter(Pattern base, std::string_view prefix, bool captures,
                                            const Description& game) {
  std::optional<Pattern> pattern = with_origin(base, prefix, game);
  if (!pattern || pattern->names_origin()) return pattern;
  if (pattern->rank != Pattern::any) return std::nullopt;
  pattern->kind = Kind::pawn;
  if (pattern->file == Pattern::any && !captures) pattern->file = file_of(pattern->to);
  return pattern;
}

/// Takes the destination and any promotion letter off the end.
Pattern take_destination(std::string_view& text, const Description& game) {
  Pattern pattern;
  if (text.size() > 2 && !is_digit(text.back())) {
    pattern.promotion = kind_from_letter(text.back());
    if (pattern.promotion == Kind::none) refuse_shape();
    text.remove_suffix(1);
  }
  const std::size_t start = text.find_last_not_of("0123456789");
  if (start == std::string_view::npos || start + 1 == text.size() || !is_lower(lower_case(text[start]))) refuse_shape();
  std::string_view name = text.substr(start);
  const auto square = take_square(name, game.files, game.ranks);
  if (!square) throw InputError(fmt::format("this board has no square {}", lower_case(name)));
  pattern.to = *square;
  text = text.substr(0, start);
  return pattern;
}

}  // namespace

Readings read_pattern(std::string_view text, const Description& game, Color mover) {
  text = trim(text);
  if (text.size() > longest_move) refuse_shape();
  if (text == "--" || text == "0000" || text == "@@@@") throw InputError("a player may not pass");
  const std::string bare = without_marks(text);
  if ((bare.size() == 2 || bare.size() == 3) && bare.find_first_not_of("Oo0") == std::string::npos) {
    const Castling castling = game.castling(mover, bare.size() == 2 ? Wing::kingside : Wing::queenside);
    return {{.kind = Kind::king, .to = castling.king_to, .castles = true}};
  }

  std::string_view prefix = bare;
  const Pattern base = take_destination(prefix, game);
  const bool captures = text.find_first_of("xX:") != std::string_view::npos;
  const std::optional<Pattern> as_piece = with_piece_letter(base, prefix, game);
  const std::optional<Pattern> as_file = without_piece_letter(base, prefix, captures, game);
  if (!as_piece && !as_file) refuse_shape();
  if (!as_piece || !as_file) return {as_piece ? *as_piece : *as_file};

  const bool all_capitals = std::none_of(bare.begin(), bare.end(), is_lower);
  if (is_upper(prefix[0]) && !all_capitals) return {*as_piece, as_file};
  // An illegal UCI move such as b1c3 must never pass for a bishop's move.
  if (as_file->names_origin()) return {*as_file, all_capitals ? as_piece : std::nullopt};
  return {*as_file, as_piece, all_capitals};
}

}  // namespace gambeta::bulldog
