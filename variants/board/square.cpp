#include "variants/board/square.hpp"

#include "variants/board/text.hpp"

namespace gambeta {

std::string square_name(Square square) {
  std::string name;
  append_square(name, square);
  return name;
}

void append_square(std::string& text, Square square) {
  const int rank = rank_of(square) + 1;
  text += static_cast<char>('a' + file_of(square));
  if (rank >= 10) text += '1';
  text += static_cast<char>('0' + rank % 10);
}

std::optional<Square> take_square(std::string_view& text, int files, int ranks) {
  if (text.size() < 2) return std::nullopt;
  const int file = lower_case(text[0]) - 'a';
  std::size_t end = 1;
  while (end < text.size() && is_digit(text[end])) ++end;
  const auto rank = read_integer(text.substr(1, end - 1));
  if (file < 0 || file >= files || !rank || *rank < 1 || *rank > ranks) return std::nullopt;
  text.remove_prefix(end);
  return square_at(file, static_cast<int>(*rank) - 1);
}

}  // namespace gambeta
