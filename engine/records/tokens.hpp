#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <optional>
#include "engine/records/record.hpp"

namespace gambeta::records {

struct Token {
  enum class Kind : std::uint8_t {
    tag,             ///< `text` is what stands between the brackets.
    broken_tag,      ///< One that is never closed.
    position,        ///< `text` is a FEN, or "startpos".
    operation,       ///< Of EPD, and read as a tag.
    number,          ///< A move number, in `value`. `text` ends in three dots if it is marked as Black's.
    word,            ///< A move, or else prose.
    dash,            ///< With a space on both sides. It may join two squares or part two moves.
    mark,            ///< `value` is the glyph's number.
    comment,         ///< `value` is `;` for one that runs to the end of the line.
    broken_comment,  ///< One that is never closed.
    open,
    close,
    result,     ///< `value` is the Result, and `text` its spelling.
    verdict,    ///< Words such as "Black resigns". `value` is the Result, or undecided if the side to move resigns.
    quotation,  ///< A forum's [quote], with `value` 1, or its end, with -1.
  };

  Kind kind;
  int value = 0;
  std::string text = {};

  bool is_tag() const { return kind == Kind::tag || kind == Kind::broken_tag; }
  bool is_move() const;
  bool is_prose() const { return kind == Kind::word && !is_move(); }
};

/// The result that this spelling gives, in the Result tag or after the moves. A forfeit by both sides is undecided.
std::optional<Result> result_named(std::string_view text);
bool is_forfeit(std::string_view text);
bool is_null_move(std::string_view word);

/// Such as "e4", "Nbxd2" or "e2e4": most words of a file, and none that needs a second look.
bool is_plain_move(std::string_view word);
/// Whether a word was surely meant as a move, legal or not.
bool looks_like_move(std::string_view word);

/// The name and value in a tag token's text.
Tag read_tag(std::string_view text);

/// Cuts lines of a game into tokens. Only a comment can run on from one line to the next.
class Tokenizer {
 public:
  /// Throws InputError for a line of more tokens than any game needs.
  void read_line(std::string_view line);
  std::vector<Token> take_tokens() { return std::move(tokens_); }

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
  bool take_filler(std::string_view word);
  bool add_marks(std::string_view signs);
  void close_bracket();

  std::vector<Token> tokens_;
  bool in_comment_ = false;
  std::string comment_;
  /// The last word ended in `x` or `:`, so the next is its other half.
  bool word_is_open_ = false;
  /// The last word, if it was one that makes no token.
  std::string filler_;
  bool follows_tag_ = false;
};

}  // namespace gambeta::records
