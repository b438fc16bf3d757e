#pragma once

#include <optional>
#include <vector>

#include "engine/book/book.hpp"
#include "search/request.hpp"

// What a book recommends. Both throw InputError for a book that is damaged or for another game.
namespace gambeta::book {

/// In place of a search: one of the moves that are about as good as the best, or where none has a score, one that has
/// done well in games. Nothing for analysis, or in a position that the game has had before.
std::optional<search::Report> choose_move(const Book& book, const AnyGame& game, const search::Limits& limits,
                                          std::uint64_t seed);

/// Up to `most` sound lines from the game's position, the best first. Each runs until the book ends or it meets an
/// earlier one.
std::vector<std::vector<BookMove>> main_lines(const Book& book, const AnyGame& game, std::size_t most);

}  // namespace gambeta::book
