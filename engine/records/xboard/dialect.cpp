#include "engine/records/xboard/dialect.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::xboard {
namespace {

struct Picture {
  std::size_t place;  ///< A letter's place in the table of the `setup` line chooses its picture.
  std::string_view name;
  std::string_view piece;  ///< Empty for a spare one.
};

constexpr auto all_pictures = std::to_array<Picture>({{0, "Pawn", "pawn"},
                                                      {1, "Knight", "knight"},
                                                      {2, "Bishop", "bishop"},
                                                      {3, "Rook", "rook"},
                                                      {4, "Queen", "queen"},
                                                      {7, "Archbishop", "archbishop"},
                                                      {8, "Marshall", "chancellor"},
                                                      {10, "Commoner", "guard"},
                                                      {11, "Canon", "cannon"},
                                                      {17, "Hawk", "hunter"},
                                                      {27, "Hat", "witch"},
                                                      {34, "Pegasus", "angel"},
                                                      {35, "Wizard", "joker"},
                                                      {6, "Elephant", ""},
                                                      {5, "Advisor", ""},
                                                      {13, "CrownedBishop", ""},
                                                      {14, "CrownedRook", ""},
                                                      {20, "Unicorn", ""},
                                                      {28, "Duck", ""},
                                                      {23, "Zebra", ""},
                                                      {24, "Camel", ""},
                                                      {25, "Tower", ""},
                                                      {26, "Wolf", ""},
                                                      {30, "Dragon", ""},
                                                      {31, "Gnu", ""},
                                                      {9, "Gold", ""},
                                                      {12, "Nightrider", ""},
                                                      {15, "Crown", ""},
                                                      {16, "Chancellor", ""}});
/// XBoard takes any move of its cobra as legal.
constexpr std::size_t ball_place = 19;

/// To XBoard the table's last letter is a king, in football too.
bool is_king(const Variant& variant, const PieceKind& piece) {
  return piece.is_royal || (variant.kicks_a_turn > 0 && piece.name == "king");
}

bool is_ball_letter(char c) { return upper_case(c) == ball_letter; }

std::string piece_table(const Variant& variant) {
  std::string table(variant.kicks_a_turn > 0 ? ball_place : 5, '.');
  if (variant.kicks_a_turn > 0) table += ball_letter;
  // Lion chess has pawns, and XBoard wants a letter for them.
  if (variant.piece('P') == nullptr) table.front() = 'P';
  char king = '.';
  for (const auto& [letter, name] : pictures(variant)) {
    const auto picture = std::ranges::find(all_pictures, name, &Picture::name);
    if (picture != all_pictures.end()) table.resize(std::max(table.size(), picture->place + 1), '.');
    (picture == all_pictures.end() ? king : table[picture->place]) = letter;
  }
  return table + king;
}

bool counts_from_zero(const Variant& variant) { return variant.ranks == 10; }

/// The game of XBoard's that ours is a form of. Where it knows the name already, it would look for any other parent
/// among the second engine's games.
std::string_view parent_of(const Variant& variant) {
  constexpr std::string_view known_names =
      "asean berolina capablanca caparandom chu courier cylinder elven falcon gothic grand great janus knightmate "
      "makruk nocastle seirawan shatranj spartan super twilight";
  // Only in lion chess does XBoard pass null moves on.
  if (plies_a_turn(variant) > 1) return "lion";
  return std::ranges::count(split_words(known_names), variant.name) > 0 ? std::string_view(variant.name) : "fairy";
}

std::string setup_line(const AnyGame& game, std::string_view parent, Color ball_color) {
  const Variant& variant = game.variant();
  std::string table = piece_table(variant);
  std::string fen = game.fen();
  // To XBoard a side whose king is missing is always in check, unless the game has no king.
  std::string black_table = lower_case(table);
  for (std::string* side : {&table, &black_table}) {
    if (fen.find(side->back()) > fen.find(' ')) side->back() = '.';
  }
  std::ranges::replace(fen, '*', ball_color == Color::white ? ball_letter : lower_case(ball_letter));
  std::vector<std::string_view> fields = split_words(fen);
  std::erase_if(fields, [](std::string_view field) { return field.find('+') != std::string_view::npos; });
  fields.resize(6);
  return fmt::format("setup ({}{}) {}x{}+0_{} {}\n", table, black_table, variant.files, variant.ranks, parent,
                     fmt::join(fields, " "));
}

std::string shift_ranks(std::string_view text, int shift) {
  std::string shifted;
  while (!text.empty()) {
    const char letter = lower_case(text.front());
    std::size_t end = 1;
    while (end < text.size() && is_digit(text[end])) ++end;
    const auto rank = letter >= 'a' && letter <= 'l' && end <= 3 ? read_integer(text.substr(1, end - 1)) : std::nullopt;
    shifted += rank ? text.front() + std::to_string(*rank + shift) : text.substr(0, end);
    text.remove_prefix(end);
  }
  return shifted;
}

/// XBoard may name a castling right by its rook's file.
std::string castling_rights(const Variant& variant, std::string_view field) {
  const char last_file = static_cast<char>('a' + variant.files - 1);
  std::string rights(field);
  if (variant.is_played_shuffled) return rights;
  for (char& right : rights) {
    if (lower_case(right) == 'a') right = is_upper(right) ? 'Q' : 'q';
    if (lower_case(right) == last_file) right = is_upper(right) ? 'K' : 'k';
  }
  return rights;
}

}  // namespace

const Variant& standard_variant() { return **std::ranges::find_if(all_variants(), &Variant::is_standard); }

bool needs_no_setup(const Variant& variant) {
  constexpr std::string_view names = "fischerandom caparandom 3check giveaway losers";
  return variant.is_standard ||
         (variant.definition.empty() && std::ranges::count(split_words(names), variant.name) > 0);
}

std::string_view variant_name(const Variant& variant) {
  return variant.is_standard ? "normal" : std::string_view(variant.name);
}

std::map<char, std::string_view> pictures(const Variant& variant) {
  std::map<char, std::string_view> names;
  auto spare = std::ranges::find(all_pictures, std::string_view(), &Picture::piece);
  for (const PieceKind& piece : variant.pieces) {
    auto picture = std::ranges::find(
        all_pictures, piece.is_pawn && names.empty() ? "pawn" : std::string_view(piece.name), &Picture::piece);
    // Two pieces of a defined game may have one name.
    const auto is_taken = [&](const auto& named) { return named.second == picture->name; };
    if (picture != all_pictures.end() && std::ranges::any_of(names, is_taken)) picture = all_pictures.end();
    if (picture == all_pictures.end() && !is_king(variant, piece))
      picture = spare == all_pictures.end() ? spare : spare++;
    if (is_king(variant, piece) || picture != all_pictures.end())
      names[piece.letter] = is_king(variant, piece) ? "King" : picture->name;
  }
  return names;
}

std::string setup_text(const AnyGame& game, Color ball_color) {
  return needs_no_setup(game.variant()) ? "" : setup_line(game, parent_of(game.variant()), ball_color);
}

std::string unsettle_text(const AnyGame& game) { return setup_line(game, "fairy", Color::white); }

Setboard read_setboard(const Variant& variant, std::string_view fen) {
  const std::vector<std::string_view> words = split_words(fen);
  std::vector<std::string> fields(words.begin(), words.end());
  Setboard board;
  if (has_ball_piece(variant, fen)) {
    if (fields[0].find(lower_case(ball_letter)) != std::string::npos) board.ball_color = Color::black;
    std::ranges::replace_if(fields[0], is_ball_letter, '*');
  }
  if (fields.size() > 2) fields[2] = variant.castling_steps == 0 ? "-" : castling_rights(variant, fields[2]);
  if (fields.size() > 3) fields[3] = from_xboard(variant, fields[3]);
  board.fen = fmt::format("{}", fmt::join(fields, " "));
  return board;
}

std::string read_saved_fen(const Variant& variant, std::string_view fen) {
  std::string ours = read_setboard(variant, fen).fen;
  const std::vector<std::string_view> fields = split_words(ours);
  const auto pawn = std::ranges::find_if(variant.pieces, &PieceKind::is_pawn);
  // An en passant square shows that a pawn moved last.
  if (fields.size() != 6 || fields[3] == "-" || pawn == variant.pieces.end() ||
      std::ranges::none_of(variant.pieces, &PieceKind::imitates))
    return ours;
  return fmt::format("{} {}", ours, fields[1] == "w" ? pawn->letter : lower_case(pawn->letter));
}

bool has_ball_piece(const Variant& variant, std::string_view fen) {
  const std::string_view board = take_word(fen);
  return variant.kicks_a_turn > 0 && board.find('/') != std::string_view::npos &&
         std::ranges::any_of(board, is_ball_letter);
}

std::string to_xboard(const Variant& variant, std::string_view text) {
  return counts_from_zero(variant) ? shift_ranks(text, -1) : std::string(text);
}

std::string from_xboard(const Variant& variant, std::string_view text) {
  return counts_from_zero(variant) ? shift_ranks(text, 1) : std::string(text);
}

std::optional<Square> read_square(const Variant& variant, std::string_view text) {
  const std::string ours = from_xboard(variant, text);
  std::string_view rest = ours;
  const auto square = take_square(rest, variant.files, variant.ranks);
  return rest.empty() ? square : std::nullopt;
}

}  // namespace gambeta::xboard
