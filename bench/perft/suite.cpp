#include "bench/perft/suite.hpp"

#include <algorithm>

#include "engine/core/perft.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::perft {
namespace {

Count read_count(std::string_view field) {
  std::string_view rest = field;
  const std::string_view label = take_word(rest);
  const auto depth = read_integer(label.substr(1));
  const auto nodes = read_integer(trim(rest));
  if (lower_case(label.front()) != 'd' || !depth || *depth < 0 || *depth > max_perft_depth || !nodes || *nodes < 0) {
    throw InputError(Message("perft.bad_count", quote(trim(field)), max_perft_depth));
  }
  return {static_cast<int>(*depth), static_cast<std::uint64_t>(*nodes)};
}

/// EPD's operations for a name and for comments.
bool is_remark(std::string_view field) {
  const std::string_view word = take_word(field);
  return word.empty() || word == "id" || (word.size() == 2 && word[0] == 'c' && is_digit(word[1]));
}

}  // namespace

std::optional<SuiteEntry> read_suite_line(std::string_view line) {
  line = trim(line.substr(0, line.find('#')));
  if (line.empty()) return std::nullopt;
  const std::vector<std::string_view> fields = split(line, ';');
  SuiteEntry entry{std::string(trim(fields.front())), {}};
  for (std::size_t i = 1; i < fields.size(); ++i) {
    if (!is_remark(fields[i])) entry.counts.push_back(read_count(fields[i]));
  }
  if (entry.fen.empty() || entry.counts.empty()) {
    throw InputError(Message("perft.bad_line", quote(line)));
  }
  return entry;
}

Options options_in_name(std::string_view path) {
  const std::vector<std::string_view> parts = split(path.substr(path.find_last_of("/\\") + 1), '.');
  Options options;
  if (std::ranges::count(variant_names(), lower_case(parts.front())) == 0) return options;
  options.set(option::variant, parts.front());
  for (const std::string_view part : parts) {
    if (part.find('=') != std::string_view::npos) options.assign(part);
  }
  return options;
}

}  // namespace gambeta::perft
