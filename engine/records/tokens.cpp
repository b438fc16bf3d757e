#include "engine/records/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <span>
#include "engine/records/marks.hpp"
#include "engine/records/reader.hpp"
#include "engine/records/typography.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::records {
namespace {

using Kind = Token::Kind;
constexpr std::size_t none = std::string_view::npos;
constexpr std::size_t max_tokens_on_a_line = std::size_t{2} * max_game_plies;

bool is_letter(char c) { return is_lower(lower_case(c)); }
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

/// Cut short, so that a line with no spaces is not searched again at each word.
std::string_view first_word_of(std::string_view text) {
  text = text.substr(0, 8);
  return take_while(text, [](char c) { return c != ' '; });
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view known) { return equal_ignoring_case(word, known); });
}

constexpr std::array<std::string_view, 8> quotes{"\"", "'", "“", "”", "„", "«", "»", "’"};

std::size_t quote_at_front(std::string_view text) {
  const auto found = std::find_if(quotes.begin(), quotes.end(), [&](auto sign) { return text.starts_with(sign); });
  return found == quotes.end() ? 0 : found->size();
}

/// Takes a tag's name, which may be in any script.
std::string_view take_name(std::string_view& text) {
  std::size_t end = 0;
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-' || !is_ascii(c); };
  const auto is_sign = [](std::string_view rest) { return quote_at_front(rest) > 0 || rest.starts_with("\u00A0"); };
  while (end < text.size() && fits(text[end]) && (is_ascii(text[end]) || !is_sign(text.substr(end)))) ++end;
  return take_until(text, end);
}

using Spelling = std::pair<std::string_view, Result>;
constexpr auto usual_results = std::to_array<Spelling>({{"*", Result::undecided},
                                                        {"1-0", Result::white_wins},
                                                        {"1 - 0", Result::white_wins},
                                                        {"1:0", Result::white_wins},
                                                        {"0-1", Result::black_wins},
                                                        {"0 - 1", Result::black_wins},
                                                        {"0:1", Result::black_wins},
                                                        {"1/2-1/2", Result::draw},
                                                        {"1/2 - 1/2", Result::draw},
                                                        {"1/2:1/2", Result::draw},
                                                        {"1/2", Result::draw},
                                                        {"0.5-0.5", Result::draw},
                                                        {"0,5-0,5", Result::draw},
                                                        {"=-=", Result::draw}});
/// Several of these are also glyphs or moves, so only their place shows that they are results.
constexpr auto forfeits = std::to_array<Spelling>({{"+/-", Result::white_wins},
                                                   {"+-", Result::white_wins},
                                                   {"+--", Result::white_wins},
                                                   {"+:-", Result::white_wins},
                                                   {"1F-0F", Result::white_wins},
                                                   {"-/+", Result::black_wins},
                                                   {"-+", Result::black_wins},
                                                   {"--+", Result::black_wins},
                                                   {"-:+", Result::black_wins},
                                                   {"0F-1F", Result::black_wins},
                                                   {"0-0", Result::undecided},
                                                   {"0:0", Result::undecided},
                                                   {"-/-", Result::undecided},
                                                   {"---", Result::undecided},
                                                   {"-:-", Result::undecided},
                                                   {"0F-0F", Result::undecided}});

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

std::size_t smiley_size(std::string_view text) {
  if (text.starts_with("\xF0\x9F")) return first_character(text).size();
  const std::size_t mouth = text.starts_with(":-") ? 2 : 1;
  const std::string_view rest = text.substr(std::min(mouth, text.size()), 2);
  return text[0] == ':' && is_among(rest.substr(0, rest.find_first_of(" .", 1)), {")", "(", "D", "P"}) ? mouth + 1 : 0;
}

int mark_number(std::string_view sign) {
  const auto found = std::find(mark_signs.begin(), mark_signs.end(), sign);
  if (found != mark_signs.end()) return static_cast<int>(found - mark_signs.begin());
  const auto other = std::ranges::find(other_signs, sign, &Sign::text);
  return other == other_signs.end() ? 0 : other->glyph;
}

}  // namespace

bool Token::is_move() const { return kind == Kind::word && looks_like_move(text); }

bool is_forfeit(std::string_view text) {
  if (text.empty() || is_letter(text.front()) || text.back() == '.') return false;
  return std::ranges::find(forfeits, text, &Spelling::first) != forfeits.end();
}

std::optional<Result> result_named(std::string_view text) {
  for (const auto& spellings : {std::span<const Spelling>(usual_results), std::span<const Spelling>(forfeits)}) {
    const auto found = std::ranges::find(spellings, text, &Spelling::first);
    if (found != spellings.end()) return found->second;
  }
  return std::nullopt;
}

bool is_null_move(std::string_view word) {
  if (is_plain_move(word)) return false;
  return is_among(word.substr(0, word.find_last_not_of("+#") + 1), {"--", "Z0", "0000", "@@@@", "null"});
}

bool is_plain_move(std::string_view word) {
  const auto take = [&word](auto fits) { return !word.empty() && fits(word.back()) && (word.remove_suffix(1), true); };
  const auto is_file = [](char c) { return c >= 'a' && c <= 'j'; };
  const auto is_rank = [](char c) { return c >= '1' && c <= '9'; };
  if (!take(is_rank) || !take(is_file)) return false;
  take([](char c) { return c == 'x'; });
  const bool has_rank = take(is_rank);
  if (!take(is_file) && has_rank) return false;
  take(is_upper);
  return word.empty();
}

bool looks_like_move(std::string_view word) {
  if (is_plain_move(word)) return true;
  if (is_null_move(word) || (word.size() > 1 && word[0] != '-' && word.find_first_not_of("Oo0-") == none)) return true;
  for (const std::string_view prime : {"'", "’"}) {
    if (word.size() > 1 && word.substr(1).starts_with(prime)) word.remove_prefix(1 + prime.size());
  }
  take_while(word, [](char c) { return !is_ascii(c); });
  const std::string_view letters = take_while(word, [](char c) { return is_letter(c) || c == '-' || c == ':'; });
  const auto rank = read_integer(take_while(word, is_digit));
  if (letters.empty() || letters.size() > 4 || !is_letter(letters.back()) || !rank || *rank >= 20) return false;
  // After a piece's letter come only files and signs, which tells a move from a name such as bob12.
  return letters.size() < 3 || letters.find_first_not_of("abcdefghijxABCDEFGHIJX-:", 1) == none;
}

Tag read_tag(std::string_view text) {
  text = trim(text);
  Tag tag{std::string(take_name(text)), ""};
  text = trim(text);
  if (const std::size_t opening = quote_at_front(text); opening > 0) {
    text.remove_prefix(opening);
    const auto closing = std::find_if(quotes.begin(), quotes.end(), [&](auto sign) { return text.ends_with(sign); });
    if (closing != quotes.end()) text.remove_suffix(closing->size());
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\' && at + 1 < text.size() && (text[at + 1] == '"' || text[at + 1] == '\\')) ++at;
    tag.value += text[at];
  }
  return tag;
}

void Tokenizer::read_line(std::string_view line) {
  tokens_.clear();
  tokens_.reserve(std::min<std::size_t>(line.size() / 4, 32));
  word_is_open_ = false;
  filler_.clear();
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
    throw InputError(Message("file.crowded_line", max_tokens_on_a_line));
  }
  tokens_.push_back({kind, value, std::string(text)});
  follows_tag_ = kind == Kind::tag;
  filler_.clear();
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
  const std::string_view name = take_name(value);
  value = trim(value);
  std::size_t end = value.starts_with('"') ? end_of_quoted(value) : value.find(']');
  if (end == none) {
    // After other words, it is more likely a slip or a smiley than a tag.
    const bool follows_words = !tokens_.empty() && tokens_.back().kind == Kind::word && !value.starts_with('"');
    return follows_words ? add(Kind::word, 0, "[") : add(Kind::broken_tag, 0, take_until(line, none));
  }
  const std::string_view inside = take_until(line, end + (value.data() - line.data()), 1);
  if (!name.empty() && value.starts_with('"') && !is_among(name, {"quote"})) return add(Kind::tag, 0, inside);
  const bool is_known =
      is_among(name, {"Event", "Site", "Date", "Round", "White", "Black", "Result", "Variant", "FEN", "SetUp"}) ||
      std::ranges::any_of(all_variants(), [&](const Variant* variant) {
        return std::ranges::any_of(variant->rule_options,
                                   [&](const OptionSpec& rule) { return equal_ignoring_case(rule.name, name); });
      });
  if (is_among(name, {"quote"}) || is_among(inside, {"/quote"})) {
    add(Kind::quotation, name.empty() ? -1 : 1);
  } else if (!name.empty() && (quote_at_front(value) > 0 || (is_known && end > 0 && !inside.ends_with('"')))) {
    add(Kind::tag, 0, inside);
  } else if ((follows_tag_ || is_known) && inside.ends_with('"')) {
    // A name of several words.
    std::string tag(trim(inside));
    std::replace(tag.begin(), tag.begin() + static_cast<std::ptrdiff_t>(std::min(tag.find(" \""), tag.size())), ' ',
                 '_');
    add(Kind::tag, 0, tag);
  } else if (inside.find(' ') != none) {
    // Without a space it is a forum's markup, such as [b] or [/pgn].
    add(Kind::comment, 0, fmt::format("[{}]", inside));
  }
}

void Tokenizer::read_moves(std::string_view text) {
  while (take_while(text, [](char c) { return c == ' ' || c == '.' || c == ','; }), !text.empty()) {
    if (const std::string_view word = is_letter(text[0]) ? first_word_of(text) : ""; is_plain_move(word)) {
      add_word(take_until(text, word.size()));
    } else if (text[0] == '(' || text[0] == ')') {
      text[0] == '(' ? add(Kind::open, 0, "(") : close_bracket();
      text.remove_prefix(1);
    } else if (text[0] == '$' || (text[0] == '#' && text.size() > 1 && is_digit(text[1]))) {
      // A glyph, or the number of a post.
      const bool is_glyph = take_until(text, 1) == "$";
      const auto number = read_integer(take_while(text, is_digit)).value_or(0);
      if (is_glyph && number > 0 && number <= UINT8_MAX)
        add(Kind::mark, static_cast<int>(number), fmt::format("${}", number));
    } else if (const std::size_t size = smiley_size(text); size > 0) {
      text.remove_prefix(size);
    } else if (!take_result(text) && !take_number(text)) {
      take_move(text);
    }
  }
}

bool Tokenizer::take_result(std::string_view& text) {
  if (is_letter(text[0])) return false;
  for (const auto& [spelling, result] : usual_results) {
    if (spelling[0] != text[0] || !text.starts_with(spelling)) continue;
    const std::string_view after = text.substr(std::min(text.size(), spelling.size()), 1);
    if (after.find_first_not_of(" ).,") != none) continue;
    add(Kind::result, static_cast<int>(result), take_until(text, spelling.size()));
    return true;
  }
  return false;
}

bool Tokenizer::take_number(std::string_view& text) {
  // A zero with no dot after it begins castling or a forfeit.
  const std::size_t first = text.starts_with('0') && !text.starts_with("0.") ? 1 : 0;
  if (first == text.size() || !is_digit(text[first]) || (first == 1 && text[1] == '0') || text.starts_with("1F-"))
    return false;
  const int number =
      static_cast<int>(std::min<std::int64_t>(read_integer(take_while(text, is_digit)).value_or(INT32_MAX), INT32_MAX));
  const bool dotted = text.starts_with('.') || text.starts_with(')');
  if (dotted || text.starts_with(':') || text.starts_with('-')) text.remove_prefix(1);
  const bool for_black = dotted && take_while(text, [](char c) { return c == '.' || c == ' '; }).find('.') != none;
  if (dotted) add(Kind::number, number, std::to_string(number) + (for_black ? "..." : "."));
  return true;
}

void Tokenizer::take_move(std::string_view& text) {
  std::size_t end = 0;
  while (end < text.size() && text[end] != ' ' && text[end] != ')' && text[end] != '$') {
    const std::string_view ahead = text.substr(end, 3);
    const bool is_promotion = ahead.size() == 3 && ahead[0] == '(' && is_letter(ahead[1]) && ahead[2] == ')';
    if (ahead.starts_with("..") || smiley_size(text.substr(end)) > 0) break;
    if ((ahead[0] == '(' && !is_promotion) || (ahead[0] == ',' && (ahead.size() < 2 || !is_letter(ahead[1])))) break;
    end += is_promotion ? 3 : 1;
  }
  const std::string_view word = take_until(text, end);
  if (word == "-") return add(Kind::dash, 0, word);
  if (mark_number(word) != 0) return add(Kind::mark, mark_number(word), word);
  if (is_forfeit(word) || is_null_move(word)) return add(Kind::word, 0, word);
  const std::size_t core = word.find_last_not_of("!?+#=/-.~") + 1;
  const std::size_t before = tokens_.size();
  if (core > 0) add_word(word.substr(0, core));
  if (add_marks(word.substr(core))) return;
  tokens_.resize(before, {Kind::word});
  add(Kind::word, 0, word);
}

/// Words that people write among moves. Some of them give the result.
bool Tokenizer::take_filler(std::string_view word) {
  if (is_digit(word.back())) return false;
  const bool is_white = is_among(filler_, {"white", "blancas"});
  const bool has_side = is_white || is_among(filler_, {"black", "negras"});
  const Color side = is_white ? Color::white : Color::black;
  const std::string phrase = has_side ? fmt::format("{} {}", filler_, word) : std::string(word);
  const bool stands_for_move = tokens_.empty() || tokens_.back().kind == Kind::number;
  if (is_among(word, {"resigns", "resigned", "abandonan", "abandona"}) ||
      (stands_for_move && is_among(word, {"resign"}))) {
    add(Kind::verdict, static_cast<int>(has_side ? win_for(~side) : Result::undecided), phrase);
  } else if (has_side && is_among(word, {"wins", "won", "ganan"})) {
    add(Kind::verdict, static_cast<int>(win_for(side)), phrase);
  } else if (is_among(filler_, {"draw", "tablas"}) && is_among(word, {"agreed", "acordadas"})) {
    add(Kind::verdict, static_cast<int>(Result::draw), word);
  } else if (is_among(word, {"e.p", "ep", "ch", "check", "mate", "checkmate", "stalemate", "draw", "tablas", "white",
                             "black", "blancas", "negras", "wins"})) {
    filler_ = word;
  } else {
    return false;
  }
  return true;
}

void Tokenizer::add_word(std::string_view word) {
  if (take_filler(word)) return;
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
  if (!of_move.empty()) add(Kind::mark, mark_number(of_move), of_move);
  if (signs.find_first_not_of("+#.") == none) return true;
  if (mark_number(signs) != 0) add(Kind::mark, mark_number(signs), signs);
  return mark_number(signs) != 0;
}

/// Brackets round words that are not moves make a remark, not a variation.
void Tokenizer::close_bracket() {
  const auto opening = std::find_if(tokens_.rbegin(), tokens_.rend(), [](const Token& token) {
    return token.kind != Kind::mark && (token.kind != Kind::word || looks_like_move(token.text));
  });
  if (opening == tokens_.rend() || opening->kind != Kind::open) return add(Kind::close, 0, ")");
  std::string remark;
  for (auto word = opening.base(); word != tokens_.end(); ++word) remark.append(word->text) += ' ';
  tokens_.erase(opening.base() - 1, tokens_.end());
  add(Kind::comment, 0, remark);
}

}  // namespace gambeta::records
