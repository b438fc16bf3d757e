#include "variants/board/pattern.hpp"

#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"

namespace gambeta {
namespace {

constexpr std::size_t longest_move = 40;

[[noreturn]] void refuse_shape() { throw InputError(Message("move.unreadable")); }

struct Alphabet {
  int files;
  int ranks;
  std::span<const PieceKind> pieces;

  template <class Field>
  const PieceKind* find(Field PieceKind::*field, Field value) const {
    const auto found = std::ranges::find(pieces, value, field);
    return found == pieces.end() ? nullptr : &*found;
  }
  const PieceKind* piece(char letter) const { return find(&PieceKind::letter, upper_case(letter)); }
};

/// Only the letters and digits that tell moves apart.
std::string without_marks(std::string_view text, const Alphabet& game) {
  const std::string_view marks = game.piece('X') ? "x:-=/()+#!?. " : "xX:-=/()+#!?. ";
  std::string bare;
  for (const char c : text) {
    const bool is_plain = is_digit(c) || (is_lower(c) && c != 'x');
    if (is_plain || marks.find(c) == std::string_view::npos) bare += c;
  }
  // In UCI, a promotion to a piece X.
  if (game.piece('X') && text.ends_with('x')) bare += 'x';
  if (bare.size() > 2 && equal_ignoring_case(std::string_view(bare).substr(bare.size() - 2), "ep")) {
    bare.resize(bare.size() - 2);
  }
  return bare;
}

/// Reads what is left of the origin once any piece letter is gone: a file, a rank, both or nothing.
std::optional<Pattern> with_origin(Pattern pattern, std::string_view origin, const Alphabet& game) {
  if (!origin.empty() && !is_digit(origin[0])) {
    pattern.file = lower_case(origin[0]) - 'a';
    if (*pattern.file < 0 || *pattern.file >= game.files) return std::nullopt;
    origin.remove_prefix(1);
  }
  if (!origin.empty()) {
    const auto rank = read_integer(origin);
    if (!rank || *rank < 1 || *rank > game.ranks) return std::nullopt;
    pattern.rank = static_cast<int>(*rank) - 1;
  }
  return pattern;
}

std::optional<Pattern> with_piece_letter(Pattern pattern, std::string_view prefix, const Alphabet& game) {
  if (prefix.empty()) return std::nullopt;
  pattern.kind = game.piece(prefix[0]);
  if (pattern.kind == nullptr) return std::nullopt;
  return with_origin(pattern, prefix.substr(1), game);
}

std::optional<Pattern> without_piece_letter(Pattern base, std::string_view prefix, bool captures,
                                            const Alphabet& game) {
  std::optional<Pattern> pattern = with_origin(base, prefix, game);
  if (!pattern || pattern->origin() != Square::none) return pattern;
  if (pattern->rank) return std::nullopt;
  pattern->kind = game.find(&PieceKind::is_pawn, true);
  if (pattern->kind != nullptr && !pattern->file && !captures) pattern->file = file_of(pattern->to);
  // A game with pawns of its own making gives them the pawn's letter.
  if (pattern->kind == nullptr) pattern->kind = game.piece('P');
  return pattern;
}

/// Takes the destination and any promotion letter off the end.
Pattern take_destination(std::string_view& text, const Alphabet& game) {
  Pattern pattern;
  if (text.size() > 2 && !is_digit(text.back())) {
    if (!game.piece(text.back())) refuse_shape();
    pattern.promotion = upper_case(text.back());
    text.remove_suffix(1);
  }
  const auto digits = static_cast<std::size_t>(std::find_if_not(text.rbegin(), text.rend(), is_digit) - text.rbegin());
  const std::size_t start = text.size() - digits - 1;
  if (digits == 0 || digits == text.size() || !is_lower(lower_case(text[start]))) refuse_shape();
  std::string_view name = text.substr(start);
  const auto square = take_square(name, game.files, game.ranks);
  if (!square) throw InputError(Message("move.no_square", lower_case(name)));
  pattern.to = *square;
  text = text.substr(0, start);
  return pattern;
}

}  // namespace

Readings read_pattern(std::string_view text, int files, int ranks, std::span<const PieceKind> pieces) {
  const Alphabet game{files, ranks, pieces};
  text = trim(text);
  if (text.size() > longest_move) refuse_shape();
  if (text == "--" || text == "0000" || text == "@@@@") throw InputError(Message("move.no_pass"));
  const std::string bare = without_marks(text, game);
  if ((bare.size() == 2 || bare.size() == 3) &&
      std::ranges::all_of(bare, [](char c) { return lower_case(c) == 'o' || c == '0'; })) {
    return {{.castles = bare.size() == 2 ? Pattern::Castles::kingside : Pattern::Castles::queenside}};
  }

  std::string_view prefix = bare;
  const Pattern base = take_destination(prefix, game);
  const bool captures = std::ranges::any_of(text, [](char c) { return lower_case(c) == 'x' || c == ':'; });
  const std::optional<Pattern> as_piece = with_piece_letter(base, prefix, game);
  const std::optional<Pattern> as_file = without_piece_letter(base, prefix, captures, game);
  if (!as_piece && !as_file) refuse_shape();
  if (!as_piece || !as_file) return {as_piece ? *as_piece : *as_file};

  const bool all_capitals = std::none_of(bare.begin(), bare.end(), is_lower);
  if (is_upper(prefix[0]) && !all_capitals) return {*as_piece, as_file};
  // An illegal UCI move such as b1c3 must never pass for a bishop's move.
  if (as_file->origin() != Square::none) return {*as_file, all_capitals ? as_piece : std::nullopt};
  return {*as_file, as_piece, all_capitals};
}

Refusal missing_piece(const Pattern& pattern, const BoardView& view, Color mover, std::span<const PieceKind> pieces) {
  const auto reason = [&] {
    const Message wanted = pattern.kind != nullptr ? pattern.kind->noun() : Message("phrase.piece");
    const Square from = pattern.origin();
    if (from == Square::none) return Message("move.you_have_no", piece_among(wanted, pattern.file, pattern.rank));
    const PieceView* const found = view.piece_at(from);
    if (found == nullptr) return Message("move.empty_square", square_name(from));
    const Message piece = piece_on(std::ranges::find(pieces, found->letter, &PieceKind::letter)->noun(), from);
    if (found->color == mover) return Message("move.other_kind", piece, wanted);
    return Message("move.other_side", piece, side_noun(~mover), side_noun(mover));
  };
  return {Refusal::Obstacle::no_piece, reason()};
}

}  // namespace gambeta
