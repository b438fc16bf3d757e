#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"

namespace gambeta::records {

struct Token {
  enum class Kind : std::uint8_t {
    tag,         ///< `text` is what stands between the brackets.
    broken_tag,  ///< One that is never closed.
    number,      ///< A move number with its dot or bracket, in `value`.
    word,        ///< A move, or else prose.
    dash,        ///< With a space on both sides. It may join two squares or part two moves.
    mark,        ///< `value` is the glyph's number.
    comment,     ///< `value` is `;` for one that runs to the end of the line.
    open,
    close,
    result,  ///< `value` is the Result, and `text` its spelling.
  };

  Kind kind;
  int value = 0;
  std::string text = {};
};

/// Whether a word was surely meant as a move, legal or not.
bool looks_like_move(std::string_view word);

/// The name and value in a tag token's text.
Tag read_tag(std::string_view text);

/// Cuts lines of a game into tokens. Only a comment can run on from one line to the next.
class Tokenizer {
 public:
  /// Throws InputError for a line of more tokens than any game needs.
  void read_line(std::string_view line);
  const std::vector<Token>& tokens() const { return tokens_; }

  bool in_comment() const { return in_comment_; }
  void abandon_comment();

 private:
  void add(Token::Kind kind, int value = 0, std::string_view text = {});
  void take_comment(std::string_view& line);
  void take_bracket(std::string_view& line);
  void read_moves(std::string_view text);
  bool take_result(std::string_view& text);
  bool take_number(std::string_view& text);
  void take_move(std::string_view& text);
  void add_word(std::string_view word);
  bool add_marks(std::string_view signs);
  void close_bracket();

  std::vector<Token> tokens_;
  bool in_comment_ = false;
  std::string comment_;
  /// The last word ended in `x` or `:`, so the next is its other half.
  bool word_is_open_ = false;
};

}  // namespace gambeta::records
