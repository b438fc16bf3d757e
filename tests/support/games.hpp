#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "variants/any_game.hpp"

namespace gambeta::test {

/// `setup` is a variant's name and any rule options, such as "football Goals=2". `moves` are separated by spaces.
std::unique_ptr<AnyGame> game_at(std::string_view setup, std::string_view fen = {}, std::string_view moves = {});

std::unique_ptr<AnyGame> play(std::unique_ptr<AnyGame> game, std::string_view moves);

/// The reason for which the move is refused, or "accepted".
std::string refusal(const AnyGame& game, std::string_view move);

/// The rows of a tab-separated file under tests/, without its heading.
std::vector<std::vector<std::string>> read_table(std::string_view relative);

/// One line of a file in cases/perft/.
struct PerftCase {
  std::string setup;
  std::string fen;
  /// By depth, from 1.
  std::vector<std::uint64_t> counts = {};
};

std::vector<PerftCase> perft_cases();

}  // namespace gambeta::test
