#include "engine/records/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/records/marks.hpp"
#include "engine/records/reader.hpp"
#include "engine/records/typography.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::records {
namespace {

using Kind = Token::Kind;
constexpr std::size_t none = std::string_view::npos;
constexpr std::size_t max_tokens_on_a_line = std::size_t{2} * max_game_plies;

bool is_letter(char c) { return is_lower(lower_case(c)); }
bool is_name_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

template <class Predicate>
std::string_view take_while(std::string_view& text, Predicate keep) {
  const std::string_view taken = text.substr(0, std::find_if_not(text.begin(), text.end(), keep) - text.begin());
  text.remove_prefix(taken.size());
  return taken;
}

/// Takes the text up to a position, which may be `none`, and drops `skip` more characters.
std::string_view take_until(std::string_view& text, std::size_t end, std::size_t skip = 0) {
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(std::min(text.size(), taken.size() + skip));
  return taken;
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view known) { return equal_ignoring_case(word, known); });
}

constexpr std::array<std::string_view, 8> quotes{"\"", "'", "“", "”", "„", "«", "»", "’"};

std::size_t quote_at_front(std::string_view text) {
  const auto* found = std::find_if(quotes.begin(), quotes.end(), [&](auto sign) { return text.starts_with(sign); });
  return found == quotes.end() ? 0 : found->size();
}

/// Where the `]` stands that closes a tag whose value starts with a plain quote. People forget to escape quotes, so the
/// value ends only at a quote that the bracket follows.
std::size_t end_of_quoted(std::string_view value) {
  for (std::size_t at = 1; at < value.size(); ++at) {
    if (value[at] == '\\') {
      ++at;
    } else if (value[at] == '"') {
      const std::size_t next = value.find_first_not_of(" \t", at + 1);
      if (next != none && value[next] == ']') return next;
    }
  }
  return value.rfind(']');
}

int mark_number(std::string_view sign) {
  const auto* found = std::find(mark_signs.begin(), mark_signs.end(), sign);
  return found == mark_signs.end() ? 0 : static_cast<int>(found - mark_signs.begin());
}

}  // namespace

bool looks_like_move(std::string_view word) {
  if (word == "--" || (word.size() > 1 && word[0] != '-' && word.find_first_not_of("Oo0-") == none)) return true;
  take_while(word, [](char c) { return !is_ascii(c); });
  const std::string_view letters = take_while(word, [](char c) { return is_letter(c) || c == '-' || c == ':'; });
  const auto rank = read_integer(take_while(word, is_digit));
  return !letters.empty() && letters.size() <= 4 && is_letter(letters.back()) && rank && *rank < 20;
}

Tag read_tag(std::string_view text) {
  text = trim(text);
  Tag tag{std::string(take_while(text, is_name_character)), ""};
  text = trim(text);
  if (const std::size_t opening = quote_at_front(text); opening > 0) {
    text.remove_prefix(opening);
    const auto* closing = std::find_if(quotes.begin(), quotes.end(), [&](auto sign) { return text.ends_with(sign); });
    if (closing != quotes.end()) text.remove_suffix(closing->size());
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("\\\"") || text.substr(at).starts_with("\\\\")) ++at;
    tag.value += text[at];
  }
  return tag;
}

void Tokenizer::read_line(std::string_view line) {
  tokens_.clear();
  word_is_open_ = false;
  while (in_comment_ || !line.empty()) {
    if (in_comment_) {
      take_comment(line);
      if (in_comment_) return;
    } else if (line[0] == '{') {
      line.remove_prefix(1);
      in_comment_ = true;
    } else if (line[0] == ';') {
      add(Kind::comment, ';', take_until(line, none).substr(1));
    } else if (line[0] == '[') {
      take_bracket(line);
    } else {
      read_moves(plain_text(take_while(line, [](char c) { return c != '{' && c != ';' && c != '['; })));
    }
  }
}

void Tokenizer::abandon_comment() {
  in_comment_ = false;
  comment_.clear();
}

void Tokenizer::add(Kind kind, int value, std::string_view text) {
  if (tokens_.size() >= max_tokens_on_a_line) {
    throw InputError(fmt::format("the line holds more than {} words and signs", max_tokens_on_a_line));
  }
  tokens_.push_back({kind, value, std::string(text)});
}

void Tokenizer::take_comment(std::string_view& line) {
  const std::size_t end = line.find('}');
  const std::string_view part = take_until(line, end, 1);
  if (comment_.size() < max_game_bytes) comment_.append(part) += ' ';
  if (end == none) return;
  add(Kind::comment, 0, comment_);
  abandon_comment();
}

void Tokenizer::take_bracket(std::string_view& line) {
  line.remove_prefix(1);
  std::string_view value = trim(line);
  const std::string_view name = take_while(value, is_name_character);
  value = trim(value);
  std::size_t end = value.starts_with('"') ? end_of_quoted(value) : value.find(']');
  if (end == none) {
    add(Kind::broken_tag, 0, take_until(line, none));
    return;
  }
  const std::string_view inside = take_until(line, end + (value.data() - line.data()), 1);
  const bool is_known = is_among(
      name, {"Event", "Site", "Date", "Round", "White", "Black", "Result", "Variant", "FEN", "SetUp", "Promotions",
             "OverProtection", "Goals", "Rounds", "KickDirection", "KickAfterMove", "SideShots"});
  if (!name.empty() && (quote_at_front(value) > 0 || (is_known && end > 0))) {
    add(Kind::tag, 0, inside);
  } else if (inside.find(' ') != none) {
    // Without a space it is a forum's markup, such as [b] or [/pgn].
    add(Kind::comment, 0, fmt::format("[{}]", inside));
  }
}

void Tokenizer::read_moves(std::string_view text) {
  while (take_while(text, [](char c) { return c == ' ' || c == '.' || c == ','; }), !text.empty()) {
    if (text[0] == '(' || text[0] == ')') {
      text[0] == '(' ? add(Kind::open) : close_bracket();
      text.remove_prefix(1);
    } else if (text[0] == '$' || (text[0] == '#' && text.size() > 1 && is_digit(text[1]))) {
      // A glyph, or the number of a post.
      const bool is_glyph = take_until(text, 1) == "$";
      const auto number = read_integer(take_while(text, is_digit)).value_or(0);
      if (is_glyph && number > 0 && number <= UINT8_MAX) add(Kind::mark, static_cast<int>(number));
    } else if (!take_result(text) && !take_number(text)) {
      take_move(text);
    }
  }
}

bool Tokenizer::take_result(std::string_view& text) {
  static constexpr std::pair<std::string_view, Result> spellings[] = {
      {"*", Result::undecided},    {"1-0", Result::white_wins}, {"1 - 0", Result::white_wins},
      {"1:0", Result::white_wins}, {"0-1", Result::black_wins}, {"0 - 1", Result::black_wins},
      {"0:1", Result::black_wins}, {"1/2-1/2", Result::draw},   {"1/2 - 1/2", Result::draw},
      {"1/2:1/2", Result::draw},   {"1/2", Result::draw},       {"0.5-0.5", Result::draw}};
  if (is_letter(text[0])) return false;
  for (const auto& [spelling, result] : spellings) {
    const std::string_view after = text.substr(std::min(text.size(), spelling.size()), 1);
    if (!text.starts_with(spelling) || after.find_first_not_of(" ).,") != none) continue;
    add(Kind::result, static_cast<int>(result), take_until(text, spelling.size()));
    return true;
  }
  return false;
}

bool Tokenizer::take_number(std::string_view& text) {
  // A lone zero begins castling.
  const std::size_t first = text.starts_with('0') ? 1 : 0;
  if (first == text.size() || !is_digit(text[first]) || text[first] == '0') return false;
  const auto number = read_integer(take_while(text, is_digit));
  const bool dotted = text.starts_with('.') || text.starts_with(')');
  if (dotted || text.starts_with(':') || text.starts_with('-')) text.remove_prefix(1);
  if (dotted) add(Kind::number, static_cast<int>(std::min<std::int64_t>(number.value_or(INT32_MAX), INT32_MAX)));
  return true;
}

void Tokenizer::take_move(std::string_view& text) {
  std::size_t end = 0;
  while (end < text.size() && text[end] != ' ' && text[end] != ')' && text[end] != '$') {
    const std::string_view ahead = text.substr(end, 3);
    const bool is_promotion = ahead.size() == 3 && ahead[0] == '(' && is_letter(ahead[1]) && ahead[2] == ')';
    if ((ahead[0] == '(' && !is_promotion) || (ahead[0] == ',' && (ahead.size() < 2 || !is_letter(ahead[1])))) break;
    end += is_promotion ? 3 : 1;
  }
  const std::string_view word = take_until(text, end);
  if (word == "-") return add(Kind::dash);
  const bool is_null = word.starts_with("--") && word.find_first_not_of("+#", 2) == none;
  const std::size_t core = is_null ? 2 : word.find_last_not_of("!?+#=/-.") + 1;
  const std::size_t before = tokens_.size();
  if (core > 0) add_word(word.substr(0, core));
  if (add_marks(word.substr(core))) return;
  tokens_.resize(before, {Kind::word});
  add(Kind::word, 0, word);
}

void Tokenizer::add_word(std::string_view word) {
  if (!is_digit(word.back()) && is_among(word, {"e.p", "ep", "ch", "check", "mate", "checkmate", "stalemate", "draw",
                                                "white", "black", "resigns", "wins"}))
    return;
  // "N x e5", "e8 =Q" and "Qd4 :g7" are each one move.
  const bool is_link = word == "x" || word[0] == ':' || word[0] == '=';
  const bool follows_word = !tokens_.empty() && tokens_.back().kind == Kind::word;
  if (follows_word && (is_link || word_is_open_)) {
    tokens_.back().text += word;
  } else {
    add(Kind::word, 0, word);
  }
  word_is_open_ = word == "x" || (word.back() == ':' && looks_like_move(tokens_.back().text));
}

bool Tokenizer::add_marks(std::string_view signs) {
  if (signs.empty()) return true;
  if (mark_number(signs) == 0) take_while(signs, [](char c) { return c == '+' || c == '#' || c == '.'; });
  const std::string_view of_move = take_while(signs, [](char c) { return c == '!' || c == '?'; }).substr(0, 2);
  if (!of_move.empty()) add(Kind::mark, mark_number(of_move));
  if (signs.find_first_not_of("+#.") == none) return true;
  if (mark_number(signs) != 0) add(Kind::mark, mark_number(signs));
  return mark_number(signs) != 0;
}

/// Brackets round words that are not moves make a remark, not a variation.
void Tokenizer::close_bracket() {
  const auto opening = std::find_if(tokens_.rbegin(), tokens_.rend(), [](const Token& token) {
    return token.kind != Kind::mark && (token.kind != Kind::word || looks_like_move(token.text));
  });
  if (opening == tokens_.rend() || opening->kind != Kind::open) return add(Kind::close);
  std::string remark;
  for (auto word = opening.base(); word != tokens_.end(); ++word) remark.append(word->text) += ' ';
  tokens_.erase(opening.base() - 1, tokens_.end());
  add(Kind::comment, 0, remark);
}

}  // namespace gambeta::records
