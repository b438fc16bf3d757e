#include "variants/board/phrases.hpp"

#include <algorithm>

namespace gambeta {

Message side_noun(Color color) { return Message(color == Color::white ? "side.white" : "side.black"); }

Message piece_on(const Message& noun, Square square) { return Message("phrase.piece_on", noun, square_name(square)); }

Message piece_among(Message noun, std::optional<int> file, std::optional<int> rank) {
  if (file) noun = Message("phrase.on_file", noun, static_cast<char>('a' + *file));
  return rank ? Message("phrase.on_rank", noun, *rank + 1) : noun;
}

Message small_number(int number) {
  if (number != 2 && number != 3) return Message::literal(std::to_string(number));
  return Message(number == 2 ? "count.two" : "count.three");
}

Message in_piece_letters(std::string_view text) {
  std::vector<Message> parts;
  for (const char c : text) {
    const std::string code = std::string("letter.") + c;
    parts.push_back(catalogue(Language::english).contains(code) ? Message(code) : Message::literal({c}));
  }
  return Message::joined("list.together", parts);
}

Message one_of(std::vector<Message> choices) {
  if (choices.size() < 2) return Message::joined("list.or", choices);
  const Message last = choices.back();
  choices.pop_back();
  return Message("list.or", Message::joined("list.comma", choices), last);
}

Message ambiguity(std::vector<std::string> moves) {
  std::sort(moves.begin(), moves.end());
  std::vector<Message> choices;
  choices.reserve(moves.size());
  for (const std::string& move : moves) choices.push_back(in_piece_letters(move));
  return Message("move.ambiguous", one_of(choices));
}

}  // namespace gambeta
