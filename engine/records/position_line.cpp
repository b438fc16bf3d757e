#include "engine/records/position_line.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::records {
namespace {

std::string_view first_word(std::string_view text) { return take_word(text); }

bool take_keyword(std::string_view& text, std::string_view keyword) {
  if (!equal_ignoring_case(first_word(text), keyword)) return false;
  take_word(text);
  return true;
}

/// Even a damaged one, so that it is refused and not passed over as a title. A date or a web address is none.
bool is_board(std::string_view word) {
  return std::count(word.begin(), word.end(), '/') >= 3 && !word.starts_with('[') &&
         word.find_first_of("{.:") == std::string_view::npos;
}

/// For an EPD record whose last semicolon is missing.
bool is_opcode(std::string_view word) {
  constexpr std::array<std::string_view, 10> common{"bm", "am", "dm", "pm", "id", "ce", "acd", "c0", "hmvc", "fmvn"};
  return std::find(common.begin(), common.end(), word) != common.end();
}

bool is_seventh_field(std::string_view word) {
  const auto is_power = [](char c) {
    return c == '-' ||
           std::ranges::any_of(all_variants(), [c](const Variant* variant) { return variant->piece(c) != nullptr; });
  };
  const bool is_score = word.size() > 2 && is_digit(word.front()) && word.find('-') != std::string_view::npos;
  // A defined game may use any letter. EPD's opcodes are in lower case, and longer than one.
  const auto is_letter = [](char c) { return is_lower(lower_case(c)); };
  if (std::ranges::all_of(word, is_letter) && (word.size() == 1 || (word.size() == 2 && word != lower_case(word))))
    return true;
  return is_score || (word.size() <= 2 && !is_opcode(word) && std::ranges::all_of(word, is_power));
}

/// A semicolon between quotes ends no operation.
std::vector<std::string_view> split_operations(std::string_view text) {
  std::vector<std::string_view> operations;
  while (!text.empty()) {
    std::size_t end = 0;
    for (bool quoted = false; end < text.size() && (quoted || text[end] != ';'); ++end)
      quoted = quoted != (text[end] == '"');
    const std::string_view operation = trim(text.substr(0, end));
    if (!operation.empty() && first_word(operation) != "hmvc" && first_word(operation) != "fmvn")
      operations.push_back(operation);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return operations;
}

std::string_view operand(std::string_view operations, std::string_view opcode, std::string_view fallback) {
  for (std::string_view operation : split(operations, ';')) {
    if (take_keyword(operation, opcode)) return first_word(operation);
  }
  return fallback;
}

}  // namespace

std::optional<PositionLine> read_position_line(std::string_view line) {
  if (take_keyword(line, "position") && take_keyword(line, "startpos")) {
    take_keyword(line, "moves");
    return PositionLine{"", line};
  }
  if (!take_keyword(line, "fen")) take_keyword(line, "fen:");
  line = trim(line);
  if (!is_board(first_word(line))) return std::nullopt;
  if (line.starts_with('"') && line.ends_with('"')) line = line.substr(1, line.size() - 2);

  const bool has_operations = line.find(';') != std::string_view::npos;
  std::string_view rest = line.substr(0, line.find(';'));
  std::vector<std::string_view> fields;
  const auto next_is = [&](auto predicate) { return !first_word(rest).empty() && predicate(first_word(rest)); };
  const auto is_field = [](std::string_view word) { return word != "moves" && !read_integer(word); };
  while (fields.size() < 4 && next_is(is_field)) fields.push_back(take_word(rest));
  // Checks are counted before the counters, as 3+3, or after them, as +0+0.
  const auto is_checks = [](std::string_view word) {
    return word.find('+', 1) != std::string_view::npos && is_digit(word.back());
  };
  const bool counts_checks = next_is(is_checks);
  if (counts_checks) fields.push_back(take_word(rest));
  const std::size_t before_counters = fields.size();
  while (fields.size() < before_counters + 2 && next_is(read_integer)) fields.push_back(take_word(rest));
  if (fields.size() == 4 && before_counters == 4) {
    const std::string_view operations = line.substr(rest.data() - line.data());
    fields.insert(fields.end(), {operand(operations, "hmvc", "0"), operand(operations, "fmvn", "1")});
  }
  if (!counts_checks && next_is(is_checks)) fields.push_back(take_word(rest));
  if (next_is(is_seventh_field)) fields.push_back(take_word(rest));

  const bool is_epd = !take_keyword(rest, "moves") && (has_operations || is_opcode(first_word(rest)));
  const std::string fen = fmt::format("{}", fmt::join(fields, " "));
  return is_epd ? PositionLine{fen, "", split_operations(line.substr(rest.data() - line.data()))}
                : PositionLine{fen, rest};
}

}  // namespace gambeta::records
