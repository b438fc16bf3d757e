#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"
#include "variants/board/square.hpp"

// The parts of which every game makes its messages.
namespace gambeta {

Message side_noun(Color color);
/// Such as "the knight on d5".
Message piece_on(const Message& noun, Square square);
/// Such as "knight on the b-file".
Message piece_among(Message noun, std::optional<int> file, std::optional<int> rank);
/// Two and three in words, and other numbers in digits.
Message small_number(int number);
/// SAN or a list of piece letters, which each language spells with its own letters.
Message in_piece_letters(std::string_view text);
/// Such as "a, b or c".
Message one_of(std::vector<Message> choices);
/// The refusal of a move that fits all of these, which are in SAN. Its code is `move.ambiguous`.
Message ambiguity(std::vector<std::string> moves);

}  // namespace gambeta
