#include "tests/support/games.hpp"

#include <algorithm>

#include "tests/support/files.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::test {

std::unique_ptr<AnyGame> game_at(std::string_view setup, std::string_view fen, std::string_view moves) {
  const Variant& variant = find_variant(take_word(setup));
  OptionValues options;
  for (const std::string_view option : split_words(setup)) {
    const auto parts = split(option, '=');
    options.emplace(parts.front(), parts.back());
  }
  return play(new_game(variant, fen, options), moves);
}

std::unique_ptr<AnyGame> play(std::unique_ptr<AnyGame> game, std::string_view moves) {
  for (const std::string_view move : split_words(moves)) game->play(game->read_move(move));
  return game;
}

std::string refusal(const AnyGame& game, std::string_view move) {
  try {
    game.read_move(move);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

std::vector<std::vector<std::string>> read_table(std::string_view relative) {
  const std::string text = read_file(test_path(relative));
  std::vector<std::vector<std::string>> rows;
  for (const std::string_view line : split(trim(text), '\n')) {
    const auto cells = split(trim(line), '\t');
    rows.emplace_back(cells.begin(), cells.end());
  }
  rows.erase(rows.begin());
  return rows;
}

std::vector<PerftCase> perft_cases() {
  std::vector<PerftCase> cases;
  for (const std::string& file : file_names(test_path("cases/perft"))) {
    std::string setup = file.substr(0, file.rfind('.'));
    std::replace(setup.begin(), setup.end(), '.', ' ');
    const std::string text = read_file(test_path("cases/perft/" + file));
    for (const std::string_view line : split(trim(text), '\n')) {
      const auto fields = split(line, ';');
      PerftCase perft{setup, std::string(fields.front())};
      for (std::size_t depth = 1; depth < fields.size(); ++depth) {
        perft.counts.push_back(read_integer(split_words(fields[depth]).at(1)).value());
      }
      cases.push_back(std::move(perft));
    }
  }
  return cases;
}

}  // namespace gambeta::test
