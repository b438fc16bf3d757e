#pragma once

#include <string>

#include "engine/book/book.hpp"

// A book for people. Both throw InputError.
namespace gambeta::book {

/// A line for each move of the game's position: its SAN, score, depth, results and how play goes on.
std::string moves_text(const Book& book, const AnyGame& game);

/// A PGN game for each of the main lines that go on from this one.
std::string lines_pgn(const Book& book, const AnyGame& game, std::size_t most);

}  // namespace gambeta::book
