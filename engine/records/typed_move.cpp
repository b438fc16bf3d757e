#include "engine/records/typed_move.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "engine/records/tokens.hpp"
#include "engine/records/typography.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"

namespace gambeta::records {
namespace {

constexpr std::size_t longest_move = 64;

std::string in_letters(std::string_view san, Letters letters) {
  return letters == Letters::spanish ? in_piece_letters(san).text(Language::spanish) : std::string(san);
}

/// The English letter for the figurine, Á or primed letter at the front of the text, which it then takes off.
std::optional<char> take_symbol(std::string_view& text) {
  constexpr std::string_view figurines = "♔♕♖♗♘♙♚♛♜♝♞♟";
  constexpr std::size_t figurine_size = 3;
  // In Spanish, a defined game's C, D and T take a prime, to tell them from the knight, queen and rook.
  for (const std::string_view prime : {"'", "’"}) {
    if (text.size() < 2 || !text.substr(1).starts_with(prime)) continue;
    const char letter = upper_case(text.front());
    if (letter != 'C' && letter != 'D' && letter != 'T') break;
    text.remove_prefix(1 + prime.size());
    return letter;
  }
  if (text.empty() || static_cast<unsigned char>(text[0]) < 0x80) return std::nullopt;
  for (std::size_t index = 0; index * figurine_size < figurines.size(); ++index) {
    if (!text.starts_with(figurines.substr(index * figurine_size, figurine_size))) continue;
    text.remove_prefix(figurine_size);
    return "KQRBNP"[index % 6];
  }
  if (!text.starts_with("Á") && !text.starts_with("á")) return std::nullopt;
  text.remove_prefix(2);
  return 'A';
}

std::string without_symbols(std::string_view text) {
  std::string letters;
  while (!text.empty()) {
    if (const auto letter = take_symbol(text)) {
      letters += *letter;
    } else {
      letters += text.front();
      text.remove_prefix(1);
    }
  }
  return letters;
}

/// Such as "b1c3", which names no piece in any language.
bool starts_with_square(std::string_view text) { return text.size() > 1 && is_lower(text[0]) && is_digit(text[1]); }

/// The letter in the piece table of the piece that has this one in Spanish, or 0.
char find_spanish(const Variant& variant, char spanish) {
  const auto found = std::ranges::find(variant.pieces, std::string{upper_case(spanish)},
                                       [](const PieceKind& piece) { return piece_letter(piece, Letters::spanish); });
  return found == variant.pieces.end() ? '\0' : found->letter;
}

char english_for(const Variant& variant, char spanish) {
  const char letter = find_spanish(variant, spanish);
  if (letter == 0) throw InputError(Message("typed.not_spanish", upper_case(spanish)));
  return letter;
}

/// For where the piece is certain, and reading its letter as a file instead would be wrong.
Move read_as_piece(const AnyGame& game, char piece, std::string_view rest) {
  const Move move = game.read_move(piece + std::string(rest));
  const BoardView view = game.view();
  const PieceView* const moved = view.piece_at(game.steps(move).front().from);
  if (moved == nullptr || moved->letter != piece) {
    throw InputError(Message("typed.other_piece"));
  }
  return move;
}

Move read_spanish(const AnyGame& game, std::string text) {
  const std::size_t last = text.find_last_not_of("+#!?)");
  const bool promotes = last != std::string::npos && last > 1 && is_lower(lower_case(text[last])) &&
                        (is_digit(text[last - 1]) || text[last - 1] == '=' || text[last - 1] == '(');
  // UCI's own q, r, b and n mean nothing else as a promotion.
  if (promotes && std::string_view("qrbn").find(text[last]) == std::string_view::npos)
    text[last] = english_for(game.variant(), text[last]);
  text = without_symbols(text);
  const char first = text.front();
  if (starts_with_square(text) || !is_lower(lower_case(first)) || lower_case(first) == 'o') return game.read_move(text);

  const bool may_be_file = lower_case(first) - 'a' < game.variant().files;
  const bool may_be_piece = find_spanish(game.variant(), first) != 0;
  const auto as_piece = [&] { return read_as_piece(game, english_for(game.variant(), first), text.substr(1)); };
  const auto as_file = [&] {
    const std::string lowered = lower_case(first) + text.substr(1);
    const auto pawn = std::ranges::find_if(game.variant().pieces, &PieceKind::is_pawn);
    return starts_with_square(lowered) || pawn == game.variant().pieces.end()
               ? game.read_move(lowered)
               : read_as_piece(game, pawn->letter, lowered);
  };
  if (!may_be_file) return as_piece();
  if (!may_be_piece && is_lower(first)) return as_file();
  try {
    return is_upper(first) ? as_piece() : as_file();
  } catch (const InputError& as_written) {
    try {
      return is_upper(first) ? as_file() : as_piece();
    } catch (const InputError&) {
      throw as_written;
    }
  }
}

Move read_plain(const AnyGame& game, std::string_view text, Letters letters) {
  if (is_null_move(text)) return game.read_move("--");
  std::string_view rest = text;
  if (const auto piece = take_symbol(rest)) return read_as_piece(game, *piece, without_symbols(rest));
  if (letters == Letters::spanish && !text.empty()) return read_spanish(game, std::string(text));
  return game.read_move(without_symbols(text));
}

std::string essence(std::string_view move) {
  std::string kept = lower_case(move);
  std::erase_if(kept, [](char c) { return c == 'x' || (!is_lower(c) && !is_digit(c)); });
  return kept;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t changed = diagonal + (letter == b[index - 1] ? 0 : 1);
      diagonal = row[index];
      row[index] = std::min({changed, row[index] + 1, row[index - 1] + 1});
    }
  }
  return row.back();
}

/// The legal moves that one or two slips would turn into this text, those of the same piece or file first.
std::vector<Message> near_misses(const AnyGame& game, std::string_view text, Letters letters) {
  constexpr std::size_t most = 5;
  const std::string typed = essence(without_symbols(text));
  std::vector<std::pair<std::size_t, std::string>> near;
  for (const Move move : game.legal_moves()) {
    std::string san = in_letters(game.san(move), letters);
    const std::size_t slips =
        std::min(edit_distance(typed, essence(san)), edit_distance(typed, essence(game.uci(move))));
    const bool same_start = !text.empty() && text[0] == san[0];
    if (slips <= (typed.size() > 4 ? 2 : 1)) near.emplace_back(2 * slips + (same_start ? 0 : 1), std::move(san));
  }
  std::sort(near.begin(), near.end());
  std::vector<Message> names;
  for (auto& [rank, name] : near) {
    if (names.size() < most && rank / 2 == near.front().first / 2) names.push_back(Message::literal(std::move(name)));
  }
  return names;
}

}  // namespace

Letters find_letters(std::string_view name) {
  const std::string word = lower_case(trim(name));
  if (word == "english" || word == "en") return Letters::english;
  if (word == "spanish" || word == "es" || word == "español" || word == "espanol") return Letters::spanish;
  throw InputError(Message("typed.unknown_letters", quote(name)));
}

std::string piece_letter(const PieceKind& piece, Letters letters) { return in_letters({&piece.letter, 1}, letters); }

std::optional<Move> try_typed_move(const AnyGame& game, std::string_view text, Letters letters) {
  try {
    return text.size() > longest_move ? std::nullopt : std::optional(read_plain(game, trim(plain_text(text)), letters));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Move read_typed_move(const AnyGame& game, std::string_view text, Letters letters) {
  if (text.size() > longest_move) throw InputError(Message("typed.too_long"));
  try {
    if (letters == Letters::english && is_plain_move(text)) return game.read_move(text);
    return read_plain(game, trim(plain_text(text)), letters);
  } catch (const InputError& error) {
    const std::string plain(trim(plain_text(text)));
    Message reason = error.message();
    if (reason.code() == "move.ambiguous" || is_null_move(plain)) throw;
    if (const auto names = near_misses(game, plain, letters); !names.empty())
      reason = Message("typed.near_misses", reason, one_of(names));
    if (letters == Letters::english && try_typed_move(game, plain, Letters::spanish))
      reason = Message("typed.legal_in_spanish", reason);
    throw InputError(reason);
  }
}

}  // namespace gambeta::records
