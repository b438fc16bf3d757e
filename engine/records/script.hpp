#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "engine/records/text_lines.hpp"
#include "engine/records/tokens.hpp"

namespace gambeta::records {

struct ScriptLine {
  /// Its text is cut short, to what a message would show.
  TextLine source;
  std::vector<Token> tokens;
  /// It follows a `>`, or stands within [quote].
  bool is_quoted = false;
};

/// The input as lines of tokens, read only as far as someone looks. Lines that hold no token are left out.
class Script {
 public:
  struct Place {
    std::size_t line = 0;
    std::size_t token = 0;
  };

  /// `name` stands for the input in messages.
  Script(std::istream& input, std::string name) : name_(std::move(name)), text_(input) {}
  const std::string& name() const { return name_; }
  const std::string& code_page() const { return text_.code_page(); }

  /// Null past the end, or once forgotten. Throws InputError if the input cannot be read that far.
  const ScriptLine* line(std::size_t index);
  /// Moves `place` on to the first token at or after it. Null at the end.
  const Token* seek(Place& place);
  /// The tokens from a place that `seek` has found to the end of its line.
  std::span<const Token> rest_of_line(Place place) { return std::span(line(place.line)->tokens).subspan(place.token); }
  /// Nobody will look at the lines before this one again.
  void forget_before(std::size_t index);

 private:
  bool read_line();
  void cut_line(const TextLine& source);
  void abandon_comment();

  std::string name_;
  TextLines text_;
  Tokenizer tokenizer_;
  std::deque<ScriptLine> lines_;
  std::size_t first_index_ = 0;
  TextLine comment_start_;
  int open_quotations_ = 0;
};

}  // namespace gambeta::records
