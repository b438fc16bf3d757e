#include "engine/records/thread.hpp"

#include <algorithm>
#include <array>

#include "variants/board/text.hpp"

namespace gambeta::records {
namespace {

/// No thread is longer. Past these, looking back and ahead would only make a huge file slow.
constexpr std::size_t most_thread_plies = 2000;
constexpr std::size_t most_lines_ahead = 200;
constexpr std::size_t most_tokens_ahead = 200;
/// After so many more moves, nobody is going to correct an illegal one.
constexpr int most_skipped_moves = 3;

Tokens head_of(Tokens tokens) { return tokens.first(std::min(tokens.size(), most_tokens_ahead)); }

bool ends_game(const Token& token) { return token.is_tag() || token.kind == Token::Kind::position; }

}  // namespace

std::size_t find_numbered_move(Tokens tokens) {
  const auto found = std::ranges::adjacent_find(
      tokens, [](const Token& a, const Token& b) { return a.kind == Token::Kind::number && b.is_move(); });
  return static_cast<std::size_t>(found - tokens.begin());
}

bool is_conditional(const Token& token) {
  constexpr std::array<std::string_view, 9> words{"if",     "si",          "conditional", "conditionals", "condicional",
                                                  "threat", "threatening", "idea",        "analysis"};
  std::string word = lower_case(token.text);
  if (word.ends_with(':')) word.pop_back();
  return token.kind == Token::Kind::word && std::ranges::find(words, word) != words.end();
}

bool is_remark(Tokens rest) {
  if (!rest.front().is_prose()) return false;
  rest = head_of(rest);
  return is_conditional(rest.front()) ||
         std::ranges::count_if(rest.first(find_numbered_move(rest)), &Token::is_prose) > 1;
}

Post read_post(Tokens line) {
  constexpr std::size_t longest_speaker = 3;
  line = head_of(line);
  const auto words = std::ranges::count_if(line, &Token::is_prose);
  if (words == 0 || std::ranges::any_of(line, &Token::is_tag)) return {};
  const auto moves = std::ranges::count_if(line, &Token::is_move);
  const auto lead = static_cast<std::size_t>(
      std::ranges::find_if(line,
                           [](const Token& token) { return token.kind == Token::Kind::number || token.is_move(); }) -
      line.begin());
  const Tokens before = line.first(lead);
  if (std::ranges::none_of(before, &Token::is_prose)) {
    const bool is_subject = line[lead].is_move() && lead + 1 < line.size() && is_remark(line.subspan(lead + 1));
    return {is_subject ? Standing::doubtful : Standing::firm};
  }
  if (moves == 0) return {Standing::chat};
  const bool is_numbered = line[lead].kind == Token::Kind::number;
  if (std::ranges::none_of(before, is_conditional)) {
    if (before.back().text.ends_with(':') && lead <= (is_numbered ? longest_speaker : 1))
      return {is_numbered ? Standing::firm : Standing::attributed, lead};
    // A slip at the head of a row of moves is a fault, and no remark.
    if (!is_numbered && moves > 2 && moves > 2 * words) return {};
  }
  const std::size_t numbered = find_numbered_move(line);
  return numbered < line.size() ? Post{Standing::doubtful, numbered} : Post{Standing::chat};
}

Thread::Numbered Thread::next_move() const { return {builder_.written_move_number(), builder_.game()->side_to_move()}; }

Message Thread::post_text(const Entry& entry) {
  return Message::literal(quote(script_.line(entry.next.line)->source.text));
}

const Token* Thread::next_number(Script::Place place) {
  const std::size_t last_line = place.line + most_lines_ahead;
  for (; script_.seek(place) != nullptr && place.line < last_line; place = {place.line + 1}) {
    const Tokens rest = head_of(script_.rest_of_line(place));
    if (std::ranges::any_of(rest, ends_game)) break;
    const bool is_talk =
        script_.line(place.line)->is_quoted || (place.token == 0 && read_post(rest).standing >= Standing::doubtful);
    if (const std::size_t found = find_numbered_move(rest); found < rest.size() && !is_talk) return &rest[found];
  }
  return nullptr;
}

bool Thread::goes_on_after(Script::Place place) {
  if (plies_.empty() || builder_.game() == nullptr) return false;
  const Token* const number = next_number(place);
  return number != nullptr && next_move().is(*number) && plies_.front() != next_move();
}

std::optional<std::size_t> Thread::ply_numbered(const Token& number) const {
  if (plies_.size() > most_thread_plies) return std::nullopt;
  const auto found = std::find_if(plies_.rbegin(), plies_.rend(), [&](const Numbered& ply) { return ply.is(number); });
  return found == plies_.rend() ? std::nullopt : std::optional<std::size_t>(plies_.rend() - found - 1);
}

std::optional<Move> Thread::read_at(std::size_t ply, std::string_view text) {
  const AnyGame& game = *builder_.game();
  if (!past_) past_ = game.clone();
  while (past_->moves().size() > ply) past_->undo();
  while (past_->moves().size() < ply) past_->play(game.moves()[past_->moves().size()]);
  return builder_.read_in(*past_, text);
}

bool Thread::repeats(std::size_t ply, std::string_view text) {
  return ply < plies_.size() && read_at(ply, text) == builder_.game()->moves()[ply];
}

bool Thread::begins_another_game(Script::Place place) {
  const Token& first = *script_.seek(place);
  if (!plies_.empty() && next_move().is(first)) return false;
  if (plies_.empty() || !plies_.front().is(first) || plies_.size() > most_thread_plies) {
    return first.value == 1 && !first.text.ends_with("..") && !ply_numbered(first);
  }
  // Later moves that no number vouches for were perhaps no moves.
  if (firm_plies_ == 0 && unanswered_) return false;
  const std::size_t last_line = place.line + most_lines_ahead + plies_.size();
  for (std::size_t ply = 0; ply < plies_.size(); ++place.token) {
    const Token* const token = script_.seek(place);
    if (token == nullptr || ends_game(*token) || token->kind == Token::Kind::result || place.line > last_line)
      return true;
    if (place.token == 0 && read_post(script_.rest_of_line(place)).standing == Standing::chat) {
      place.token = script_.rest_of_line(place).size();
    } else if (token->kind == Token::Kind::number && token->value != plies_[ply].number) {
      // A post quoted the first moves, and the game goes on.
      return token->value != next_move().number;
    } else if (token->kind == Token::Kind::number && next_move().is(*token) && !plies_[ply].is(*token)) {
      return false;
    } else if (token->is_move() && !repeats(ply++, token->text)) {
      return true;
    }
  }
  return false;
}

std::optional<std::size_t> Thread::earlier_ply(const Entry& entry) {
  if (!entry.number) {
    if (entry.opens_post && echo_ && !repeats(*echo_, entry.text)) echo_.reset();
    return echo_ && *echo_ < plies_.size() ? echo_ : std::nullopt;
  }
  if (next_move().is(*entry.number)) return std::nullopt;
  const std::optional<std::size_t> ply = ply_numbered(*entry.number);
  // "2. e5" may be Black's answer to "2. e4".
  const bool may_answer = ply && entry.number->value == next_move().number && next_move().side == Color::black &&
                          builder_.is_legal(entry.text);
  if (!may_answer || (entry.standing == Standing::doubtful && read_at(*ply, entry.text))) return ply;
  if (numbers_black_as_white_ || !repeats(*ply, entry.text)) return std::nullopt;
  Script::Place next = entry.next;
  const Token* const following = script_.seek(next);
  const bool has_answer = following != nullptr && next.line == entry.next.line && following->is_move();
  if (entry.opens_post && !has_answer && !numbers_black_with_dots_)
    builder_.fail(Message("thread.repeat_or_answer", post_text(entry)));
  return ply;
}

bool Thread::take(const Entry& entry) {
  if (builder_.game() == nullptr) return false;
  const std::optional<std::size_t> ply = earlier_ply(entry);
  if (builder_.game() == nullptr) return false;
  return ply ? take_earlier(entry, *ply) : take_next(entry);
}

bool Thread::skip_remark(const Entry& entry) {
  builder_.warn(Message("thread.remark", post_text(entry)));
  echo_.reset();
  return false;
}

bool Thread::take_earlier(const Entry& entry, std::size_t ply) {
  const bool is_doubtful = entry.standing == Standing::doubtful;
  if (repeats(ply, entry.text)) {
    if (entry.opens_post || !echo_) builder_.warn(Message("thread.repeated", post_text(entry)));
    is_recap_ = ply == 0 || (is_recap_ && echo_ == ply);
    echo_ = ply + 1;
    if (is_doubtful) return false;
    firm_plies_ = std::max(firm_plies_, ply + 1);
    rivals_.erase(ply);
    if (ply + 1 == plies_.size()) unanswered_.reset();
    return false;
  }
  const bool contradicts_echo = echo_ == ply && !entry.opens_post;
  if (!read_at(ply, entry.text)) return is_doubtful ? skip_remark(entry) : take_next(entry);
  const std::string played = past_->san(builder_.game()->moves()[ply]);
  const Message two_moves("thread.two_moves", plies_[ply].number, played, quote(entry.text));
  if (is_doubtful) {
    rivals_.insert_or_assign(ply, Doubt{two_moves, script_.line(entry.next.line)->source.number});
    return skip_remark(entry);
  }
  if (ply >= firm_plies_) {
    rivals_.erase(rivals_.lower_bound(ply), rivals_.end());
    builder_.warn(Message("thread.not_played", played, post_text(entry)));
    for (; plies_.size() > ply; plies_.pop_back()) builder_.take_back();
    refusal_.reset();
    return take_next(entry);
  }
  // It is the next move with a slip in its number, if the numbers then go on as they should.
  const Token* const later = next_number(entry.next);
  const Numbered next = next_move();
  const bool in_step =
      later != nullptr &&
      (later->value > next.number || (next.side == Color::white && Numbered{next.number, Color::black}.is(*later)));
  if (in_step && !contradicts_echo && builder_.is_legal(entry.text)) return take_next(entry);
  builder_.fail(two_moves);
  return false;
}

bool Thread::take_next(const Entry& entry) {
  const Numbered next = next_move();
  const bool as_white =
      entry.number && entry.number->value == next.number && !next.is(*entry.number) && next.side == Color::black;
  const bool in_step = (entry.number && next.is(*entry.number)) || (as_white && numbers_black_as_white_) ||
                       (echo_ == plies_.size() && !entry.opens_post);
  const bool is_doubtful = entry.standing == Standing::doubtful;
  if (is_doubtful && ((entry.number && entry.number->value != next.number) || !builder_.is_legal(entry.text)))
    return skip_remark(entry);
  // A post that repeats the game from its start and goes on has only one reading.
  is_recap_ = is_recap_ && !entry.opens_post && plies_.size() > 1 && echo_.value_or(plies_.size()) == plies_.size();
  if (refusal_ && !in_step) {
    if (++skipped_ > most_skipped_moves) finish();
    return false;
  }
  const std::int64_t line = script_.line(entry.next.line)->source.number;
  if (const std::optional<Message> refusal = builder_.try_move(entry.text, entry.number)) {
    if (!refusal_) skipped_ = 0;
    if (!refusal_ || entry.number) refusal_ = {*refusal, line};
    return false;
  }
  if (builder_.game() == nullptr) return false;
  if (refusal_)
    builder_.warn(Message(skipped_ > 0 ? "thread.corrected_with_replies" : "thread.corrected", refusal_->reason, line),
                  refusal_->line);
  refusal_.reset();
  echo_.reset();
  unanswered_.reset();
  if (is_doubtful) builder_.warn(Message("thread.took_move", quote(entry.text), post_text(entry)));
  if (is_doubtful && !is_recap_)
    unanswered_ = {Message("thread.move_or_remark", post_text(entry), quote(entry.text)), line};
  plies_.push_back({entry.number ? entry.number->value : next.number, next.side});
  numbers_black_as_white_ = numbers_black_as_white_ || as_white;
  numbers_black_with_dots_ = numbers_black_with_dots_ || (entry.number && entry.number->text.ends_with(".."));
  const bool is_loose =
      !entry.number && numbers_black_with_dots_ && (entry.opens_post || firm_plies_ + 1 < plies_.size());
  if (entry.standing == Standing::firm && !is_loose) firm_plies_ = plies_.size();
  return true;
}

void Thread::finish() {
  for (const auto& [ply, rival] : rivals_) builder_.fail(rival.reason, rival.line);
  if (const std::optional<Doubt>& doubt = refusal_ ? refusal_ : unanswered_) builder_.fail(doubt->reason, doubt->line);
}

}  // namespace gambeta::records
