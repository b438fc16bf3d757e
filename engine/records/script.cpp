#include "engine/records/script.hpp"

#include <algorithm>
#include <utility>

#include "engine/records/position_line.hpp"
#include "engine/records/reader.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::records {

const ScriptLine* Script::line(std::size_t index) {
  if (index < first_index_) return nullptr;
  while (index - first_index_ >= lines_.size()) {
    if (!read_line()) return nullptr;
  }
  return &lines_[index - first_index_];
}

const Token* Script::seek(Place& place) {
  for (; const ScriptLine* found = line(place.line); place = {place.line + 1}) {
    if (place.token < found->tokens.size()) return &found->tokens[place.token];
  }
  return nullptr;
}

void Script::forget_before(std::size_t index) {
  for (; first_index_ < index && !lines_.empty(); ++first_index_) lines_.pop_front();
}

bool Script::read_line() {
  try {
    if (text_.advance()) {
      cut_line(text_.line());
      return true;
    }
  } catch (const InputError& error) {
    throw InputError(located(name_, text_.line().number, error.message()));
  }
  if (!tokenizer_.in_comment()) return false;
  abandon_comment();
  return true;
}

/// An unclosed comment must not swallow the games after it.
void Script::abandon_comment() {
  tokenizer_.abandon_comment();
  lines_.push_back({comment_start_, {{Token::Kind::broken_comment}}});
}

void Script::cut_line(const TextLine& source) {
  constexpr std::size_t shown_bytes = 200;
  if (tokenizer_.in_comment() && source.text.starts_with("[Event \"")) abandon_comment();
  std::string_view text = trim(source.text);
  ScriptLine cut{{std::string(text.substr(0, shown_bytes)), source.number, source.begin, source.end}, {}};
  if (!tokenizer_.in_comment()) {
    if (text.starts_with('%') || text.starts_with("# ")) return;
    comment_start_ = cut.source;
    cut.is_quoted = text.starts_with('>');
    while (text.starts_with('>')) text = trim(text.substr(1));
    if (const auto position = read_position_line(text)) {
      cut.tokens.push_back({Token::Kind::position, 0, position->fen.empty() ? "startpos" : position->fen});
      for (const std::string_view operation : position->operations)
        cut.tokens.push_back({Token::Kind::operation, 0, std::string(operation)});
      text = position->moves;
    }
  }
  tokenizer_.read_line(text);

  // What a line quotes and what it says itself become lines of their own.
  const bool follows_sign = cut.is_quoted;
  const auto close_part = [&] {
    cut.is_quoted = follows_sign || open_quotations_ > 0;
    if (!cut.tokens.empty()) lines_.push_back({cut.source, std::exchange(cut.tokens, {}), cut.is_quoted});
  };
  std::vector<Token> tokens = tokenizer_.take_tokens();
  cut.tokens.reserve(cut.tokens.size() + tokens.size());
  for (Token& token : tokens) {
    if (token.kind == Token::Kind::quotation) {
      close_part();
      open_quotations_ = std::max(0, open_quotations_ + token.value);
    } else {
      cut.tokens.push_back(std::move(token));
    }
  }
  close_part();
}

}  // namespace gambeta::records
