#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/book/format.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::book {

/// An entry of a position at hand.
struct BookMove : Entry {
  Move move{};
};

/// A book's text, for looking up. Only the lines that are asked for are parsed. Any thread may use it.
class Book {
 public:
  /// `name` stands for it in messages. Throws InputError.
  Book(std::string text, std::string name);
  Book(const Book&) = delete;
  Book& operator=(const Book&) = delete;
  ~Book() = default;

  /// The book that comes with the program, if this game has one under its rules.
  static std::shared_ptr<const Book> built_in(const AnyGame& game);

  /// The `identity` of its game.
  std::string_view game() const { return game_; }
  /// Throws InputError if it is for another game or other rules.
  void check_fits(const AnyGame& game) const;

  /// Best first, and those without a score by how often they were played. Throws InputError.
  std::vector<BookMove> moves(const AnyGame& game) const;

  /// All after the heading, sorted.
  const std::vector<std::string_view>& lines() const { return lines_; }
  /// An error that says where one of `lines` stands.
  InputError fault_in(std::string_view line, const Message& cause) const;

 private:
  std::string text_;
  std::string name_;
  std::string_view game_;
  std::vector<std::string_view> lines_;
};

/// The text of a built-in book, by a name such as "witch.book". Empty if there is none.
std::string_view built_in_file(std::string_view name);

/// Whether the bytes start as a book does, in whichever encoding. It looks at no more than `telling_bytes`.
bool is_book(const std::string& start);
inline constexpr std::size_t telling_bytes = 64;

}  // namespace gambeta::book
