#include "engine/frontends/xboard/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::cecp {
namespace {

// A letter's place in these tables chooses its picture: Commoner, Pegasus, Wizard and Duck.
constexpr std::string_view bulldog_table = "PNBRQ.....G.......................AJK";
constexpr std::string_view football_table = "PNBRQ.......................OK";

/// In Betza's notation. The joker has every move that it could borrow.
constexpr std::string_view bulldog_pieces = "piece A& mQmNmAmD\npiece J& QNAD\npiece K& KisO3\n";
constexpr std::string_view pieces_on_eight_ranks = "piece G& K\n";
constexpr std::string_view pieces_on_ten_ranks = "piece G& KnAnD\npiece P& fmWfceFifmnDifmnH\n";

bool counts_from_zero(const Variant& variant) { return variant.ranks == 10; }

std::string setup_line(const AnyGame& game, std::string_view parent, Color ball_color) {
  const Variant& variant = game.variant();
  const std::string_view table = has_ball(variant) ? football_table : bulldog_table;
  std::string fen = game.fen();
  std::ranges::replace(fen, '*', ball_color == Color::white ? 'O' : 'o');
  std::vector<std::string_view> fields = split_words(fen);
  fields.resize(6);
  return fmt::format("setup ({}{}) {}x{}+0_{} {}\n", table, lower_case(table), variant.files, variant.ranks, parent,
                     fmt::join(fields, " "));
}

std::string shift_ranks(std::string_view text, int shift) {
  std::string shifted;
  while (!text.empty()) {
    const char letter = lower_case(text.front());
    std::size_t end = 1;
    while (end < text.size() && is_digit(text[end])) ++end;
    const auto rank = letter >= 'a' && letter <= 'j' && end <= 3 ? read_integer(text.substr(1, end - 1)) : std::nullopt;
    shifted += rank ? text.front() + std::to_string(*rank + shift) : text.substr(0, end);
    text.remove_prefix(end);
  }
  return shifted;
}

/// XBoard may name a castling right by its rook's file.
std::string castling_rights(const Variant& variant, std::string_view field) {
  const char last_file = static_cast<char>('a' + variant.files - 1);
  std::string rights(field);
  for (char& right : rights) {
    if (lower_case(right) == 'a') right = is_upper(right) ? 'Q' : 'q';
    if (lower_case(right) == last_file) right = is_upper(right) ? 'K' : 'k';
  }
  return rights;
}

}  // namespace

std::string_view variant_name(const Variant& variant) { return variant.name == "chess" ? "normal" : variant.name; }

const Variant& read_variant(std::string_view name) {
  return find_variant(equal_ignoring_case(name, "normal") ? "chess" : name);
}

std::string setup_text(const AnyGame& game, Color ball_color) {
  const Variant& variant = game.variant();
  if (variant_name(variant) == "normal") return "";
  // Only in lion chess does XBoard pass null moves on.
  if (has_ball(variant)) return setup_line(game, "lion", ball_color);
  return fmt::format("{}{}{}", setup_line(game, "fairy", ball_color), bulldog_pieces,
                     counts_from_zero(variant) ? pieces_on_ten_ranks : pieces_on_eight_ranks);
}

std::string unsettle_text(const AnyGame& game) { return setup_line(game, "fairy", Color::white); }

Setboard read_setboard(const Variant& variant, std::string_view fen) {
  const std::vector<std::string_view> words = split_words(fen);
  std::vector<std::string> fields(words.begin(), words.end());
  Setboard board;
  if (has_ball(variant) && !fields.empty()) {
    if (fields[0].find('o') != std::string::npos) board.ball_color = Color::black;
    std::ranges::replace_if(
        fields[0], [](char c) { return lower_case(c) == 'o'; }, '*');
  }
  if (fields.size() > 2) fields[2] = has_ball(variant) ? "-" : castling_rights(variant, fields[2]);
  if (fields.size() > 3) fields[3] = from_xboard(variant, fields[3]);
  board.fen = fmt::format("{}", fmt::join(fields, " "));
  return board;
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

}  // namespace gambeta::cecp
