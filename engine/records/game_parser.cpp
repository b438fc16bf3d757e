#include "engine/records/game_parser.hpp"

#include <algorithm>
#include <utility>

#include "engine/records/builder.hpp"
#include "engine/records/marks.hpp"
#include "engine/records/thread.hpp"
#include "variants/board/text.hpp"

namespace gambeta::records {
namespace {

using Kind = Token::Kind;

/// The lines of a longer game are not kept for a second reading.
constexpr std::uint64_t longest_kept_game = std::uint64_t{1} << 20U;

/// Between games, whether these tokens begin one rather than a title or a remark.
bool begins_game(Tokens tokens) {
  const auto first = std::ranges::find_if(tokens, [](const Token& token) {
    return token.is_tag() || token.kind == Kind::number || token.kind == Kind::word;
  });
  if (first == tokens.end()) return false;
  if (!first->is_prose()) return true;
  const Post post = read_post(tokens);
  return (post.standing != Standing::chat && post.first_token > 0) || find_numbered_move(tokens) != tokens.size();
}

/// "1. e4; 2. d4" is, by PGN's rules, one move and a comment.
bool hides_moves(const Token& comment) {
  if (comment.value != ';') return false;
  Tokenizer inside;
  inside.read_line(std::string_view(comment.text).substr(0, 40));
  const std::vector<Token> tokens = inside.take_tokens();
  return !tokens.empty() && find_numbered_move(tokens) == 0;
}

void spell(std::string& text, const Token& token) {
  if (!text.ends_with('(') && token.kind != Kind::close) text += ' ';
  text += token.text;
}

class GameParser {
 public:
  GameParser(Script& script, Script::Place place, const ReadOptions& options, const Variant* guess)
      : script_(script), place_(place), options_(options), guess_(guess) {}

  std::optional<Reading> run() {
    while (!ended_ && script_.seek(place_) != nullptr) {
      if (!game_ || !game_->is_kept) script_.forget_before(place_.line);
      take(script_.rest_of_line(place_));
    }
    if (!game_) return std::nullopt;
    game_->thread.finish();
    Reading reading{game_->builder.finish(result_), game_->start, place_, game_->is_kept};
    reading.game.first_line = game_->first_line;
    reading.game.begin = game_->begin;
    reading.game.end = game_->end;
    reading.game.whole = whole_;
    return reading;
  }

 private:
  struct OpenGame {
    OpenGame(Script& script, const ReadOptions& options, const Variant* guess)
        : builder(options, script.name(), guess), thread(builder, script) {}

    GameBuilder builder;
    Thread thread;
    Script::Place start;
    std::int64_t first_line = 0;
    std::int64_t last_line = 0;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    std::int64_t moves = 0;
    bool has_tags = false;
    bool has_position_line = false;
    bool has_prose = false;
    bool is_kept = true;
    bool is_quoted = false;
  };

  const ScriptLine& line() { return *script_.line(place_.line); }
  /// Without tags, a game may have come from a forum, with all that people write there.
  bool in_thread() const { return !game_ || (!game_->has_tags && !game_->builder.in_variation()); }

  /// A game that begins in a quotation may be all in one.
  bool in_quotation() { return line().is_quoted && game_ && !game_->is_quoted; }

  /// Makes the present line part of the open game, or of a new one.
  GameBuilder& extend() {
    const TextLine& source = line().source;
    if (!game_) {
      game_.emplace(script_, options_, guess_);
      game_->start = place_;
      game_->is_quoted = line().is_quoted;
      game_->first_line = source.number;
      game_->begin = source.begin;
    }
    if (post_.standing != Standing::chat) game_->last_line = source.number;
    game_->end = std::max(game_->end, source.end);
    game_->builder.at_line(source.number);
    game_->is_kept = game_->end - game_->begin <= longest_kept_game;
    if (game_->end - game_->begin > max_game_bytes)
      game_->builder.fail(Message("record.too_long", max_game_bytes >> 20U));
    return game_->builder;
  }

  void take(Tokens rest) {
    const Token& token = rest.front();
    if (token.kind == Kind::position || token.kind == Kind::operation) return take_position(token);
    if (token.kind == Kind::broken_comment) {
      extend().fail(Message("record.open_comment"));
      ++place_.token;
      ended_ = true;
      return;
    }
    if (!game_ && !opens_game(rest)) return;
    if (token.is_tag()) return take_tag(token);
    if (post_line_ != place_.line) return begin_post(rest);
    if (in_thread() && restarts_numbering(token)) {
      place_.token = post_start_;
      ended_ = true;
      return;
    }
    ++place_.token;
    take_movetext(rest, extend());
  }

  /// If not, it passes over the tokens that cannot.
  bool opens_game(Tokens rest) {
    const Token& token = rest.front();
    if (!begins_game(rest)) {
      place_.token += static_cast<std::size_t>(std::ranges::find_if(rest, &Token::is_tag) - rest.begin());
      return false;
    }
    const bool leads_into_moves = token.kind == Kind::comment && rest.size() > 1 && !rest[1].is_tag();
    if (token.is_tag() || token.kind == Kind::number || token.kind == Kind::word || leads_into_moves) return true;
    ++place_.token;
    return false;
  }

  void take_position(const Token& token) {
    ended_ = token.kind == Kind::position && game_ && (game_->has_position_line || game_->builder.in_movetext());
    if (ended_) return;
    extend().add_tag(token.kind == Kind::position ? Tag{"FEN", token.text} : read_tag(token.text));
    game_->has_position_line = true;
    ++place_.token;
  }

  void take_tag(const Token& token) {
    Tag tag = read_tag(token.text);
    // One line of words above the tags is a title, even if it starts like a game.
    if (game_ && !game_->has_tags && game_->has_prose && game_->first_line == game_->last_line) game_.reset();
    ended_ = game_ && game_->builder.belongs_to_next_game(tag);
    if (ended_) return;
    post_ = {};
    if (token.kind == Kind::broken_tag) {
      extend().fail(Message("record.open_tag", quote('[' + token.text)));
    } else {
      extend().add_tag(std::move(tag));
    }
    game_->has_tags = true;
    ++place_.token;
  }

  void begin_post(Tokens rest) {
    post_line_ = place_.line;
    post_start_ = place_.token;
    post_ = read_post(rest);
    if (!in_thread())
      post_ = {.first_token =
                   post_.standing == Standing::attributed || post_.standing == Standing::firm ? post_.first_token : 0};
    if (in_thread() && in_quotation()) post_ = {Standing::chat};
    opens_post_ = true;
    if (post_.standing == Standing::chat) return take_chat(rest);
    if (post_.standing == Standing::doubtful) {
      extend();
      game_->has_prose = true;
    }
    place_.token += post_.first_token;
  }

  void take_chat(Tokens rest) {
    GameBuilder& builder = extend();
    const bool has_move = std::ranges::any_of(rest, &Token::is_move);
    builder.warn(Message(in_quotation() ? "thread.quotation"
                         : has_move     ? "thread.remark"
                                        : "thread.chat",
                         quote(line().source.text)));
    for (const Token& token : rest) {
      if (token.kind == Kind::comment && !in_quotation()) builder.add_comment(token.text);
    }
    if (!in_quotation()) hear_of_result(rest, builder);
    place_.token += rest.size();
  }

  /// A result among other words counts if it closes them, and only if no move follows.
  static void hear_of_result(Tokens words, GameBuilder& builder) {
    const Token& last = words.back();
    const bool is_result = last.kind == Kind::verdict || (last.kind == Kind::result && last.text != "*");
    if (is_result && !is_conditional(words.front())) builder.suggest_result(static_cast<Result>(last.value));
  }

  /// With neither tags nor results between games, a line that goes back to move 1 begins the next.
  bool restarts_numbering(const Token& token) {
    if (!game_ || token.kind != Kind::number || !opens_post_ || post_.standing != Standing::firm) return false;
    // After one move, only Black's answer to it may have the same number.
    const AnyGame* const game = game_->builder.game();
    const bool may_answer = token.text.ends_with("...") && (game == nullptr || game->side_to_move() == Color::black);
    if (game_->moves < (options_.is_list && !may_answer ? 1 : 2)) return false;
    if (options_.is_list || !options_.replay || game_->builder.game() == nullptr) return token.value == 1;
    return game_->thread.begins_another_game(place_);
  }

  void take_movetext(Tokens rest, GameBuilder& builder) {
    const Token& token = rest.front();
    if (is_forfeit(token.text) && is_forfeit_result(token, builder)) return take_result(rest, builder);
    switch (token.kind) {
      case Kind::number: number_ = token; return;
      case Kind::word: return take_word(rest, builder);
      case Kind::mark:
        return took_move_ || number_ ? builder.add_mark(static_cast<Mark>(token.value), number_.has_value()) : void();
      case Kind::comment:
        if (hides_moves(token)) builder.warn(Message("record.semicolon"));
        // A remark among the tags does not end them.
        if (token.value == ';' && !builder.in_movetext()) return;
        return builder.add_comment(token.text);
      case Kind::open:
        number_.reset();
        if (took_move_ && builder.open_variation()) return;
        builder.warn(Message("record.stray_variation"));
        builder.add_comment(spell_variation("(") + ')');
        return skip_close();
      case Kind::close: number_.reset(); return builder.close_variation();
      case Kind::verdict:
        return builder.in_variation() ? builder.add_comment(token.text)
                                      : builder.suggest_result(static_cast<Result>(token.value));
      case Kind::result: return take_result(rest, builder);
      default: return;
    }
  }

  /// `0-0`, `+/-` and their like are results only after the last move, and where they cannot well be anything else.
  bool is_forfeit_result(const Token& token, GameBuilder& builder) {
    if (token.kind == Kind::comment || number_ || builder.in_variation()) return false;
    Script::Place ahead = place_;
    const Token* next = script_.seek(ahead);
    for (; next != nullptr && next->kind == Kind::comment; next = script_.seek(ahead)) ++ahead.token;
    const bool begins_game = next != nullptr && next->kind == Kind::number && next->value == 1 && !game_->has_tags;
    if (next != nullptr && !next->is_tag() && next->kind != Kind::position && !begins_game) return false;
    if (builder.tags_result_as(token.text) || (game_->moves == 0 && game_->has_tags)) return true;
    if (token.text != "0-0") return token.text == "+--" || (token.kind == Kind::word && !builder.is_from_xboard());
    // White would have numbered a move, as before.
    const AnyGame* const game = builder.game();
    return game != nullptr && game->side_to_move() == Color::white && builder.has_numbers() &&
           (game_->has_tags || !opens_post_);
  }

  void take_word(Tokens rest, GameBuilder& builder) {
    const Token& token = rest.front();
    if (token.text == "N" && !number_ && game_->moves > 0 &&
        !(rest.size() > 1 && builder.is_legal('N' + rest[1].text))) {
      return builder.add_mark(static_cast<Mark>(novelty_glyph), false);
    }
    if (in_thread() && !number_ && !opens_post_ && is_remark(rest)) return take_remark(rest, builder);
    if (token.is_move()) ++game_->moves;
    game_->has_prose = game_->has_prose || (!game_->has_tags && token.is_prose());
    // "e2 - e4" is one move and "e4 - e5" two.
    if (rest.size() > 2 && rest[1].kind == Kind::dash && rest[2].kind == Kind::word && !builder.is_legal(token.text)) {
      const std::string joined = token.text + '-' + rest[2].text;
      if (builder.is_legal(joined)) {
        place_.token += 2;
        return take_move(joined, builder);
      }
    }
    // Only a turn of several steps has commas in it. Elsewhere they stand between moves.
    const AnyGame* const game = builder.game();
    if (game == nullptr || game->variant().kicks_a_turn > 0 || token.text.find(',') == std::string::npos)
      return take_move(token.text, builder);
    for (const std::string_view part : split(token.text, ',')) take_move(std::string(part), builder);
  }

  void take_remark(Tokens rest, GameBuilder& builder) {
    std::string remark;
    for (const Token& token : rest) spell(remark, token);
    builder.warn(Message("thread.comment", quote(trim(remark))));
    builder.add_comment(remark);
    hear_of_result(rest, builder);
    post_.standing = Standing::doubtful;
    skip_talk();
  }

  /// Among other words, only a number shows a move.
  void skip_talk() { place_.token += find_numbered_move(script_.rest_of_line(place_)); }

  void take_move(const std::string& text, GameBuilder& builder) {
    const std::optional<Token> number = std::exchange(number_, std::nullopt);
    const bool opens_post = std::exchange(opens_post_, false);
    if (in_thread() && options_.replay && !options_.is_list) {
      took_move_ = game_->thread.take({text, number, post_.standing, opens_post, place_});
      const Tokens rest = script_.rest_of_line(place_);
      const auto next = std::ranges::find_if(rest, [](const Token& token) { return token.kind != Kind::mark; });
      const bool goes_on = (took_move_ || game_->thread.is_repeating()) && next != rest.end() && next->is_move();
      if (post_.standing == Standing::doubtful && !goes_on) skip_talk();
    } else if (const std::optional<Message> refusal = builder.try_move(text, number)) {
      if (!builder.in_variation()) return builder.fail(*refusal);
      builder.warn(Message("record.cut_variation", *refusal));
      builder.add_comment(spell_variation((number ? number->text + ' ' : "") + text));
    }
  }

  /// Takes the rest of a variation, up to its closing bracket, as text that goes on from `text`.
  std::string spell_variation(std::string text) {
    for (int depth = 0; const Token* token = script_.seek(place_); ++place_.token) {
      depth += token->kind == Kind::open ? 1 : token->kind == Kind::close ? -1 : 0;
      if (depth < 0 || token->is_tag() || token->kind == Kind::position || token->kind == Kind::broken_comment ||
          text.size() > longest_kept_game)
        break;
      spell(text, *token);
    }
    return text;
  }

  void skip_close() {
    const Token* const token = script_.seek(place_);
    const bool closes = token != nullptr && token->kind == Kind::close;
    closes ? void(++place_.token) : game_->builder.fail(Message("record.open_variation"));
  }

  void take_result(Tokens rest, GameBuilder& builder) {
    const Token& token = rest.front();
    if (builder.in_variation() && rest.size() > 1 && rest[1].kind == Kind::close)
      return builder.add_comment(token.text);
    if (in_thread() && game_->thread.goes_on_after(place_))
      return builder.warn(Message("thread.goes_on", quote(token.text)));
    for (rest = rest.subspan(1); !rest.empty() && rest.front().kind == Kind::comment; rest = rest.subspan(1)) {
      builder.add_comment(rest.front().text);
      ++place_.token;
    }
    result_ = token.text;
    whole_ = token.kind == Kind::result && token.text == result_text(static_cast<Result>(token.value));
    ended_ = true;
  }

  Script& script_;
  Script::Place place_;
  const ReadOptions& options_;
  const Variant* guess_;

  std::optional<OpenGame> game_;
  bool ended_ = false;
  /// As it is spelt after the moves.
  std::string result_;
  bool whole_ = false;

  // The present line.
  Post post_;
  std::optional<std::size_t> post_line_;
  std::size_t post_start_ = 0;
  bool opens_post_ = false;

  /// The number that waits for its move.
  std::optional<Token> number_;
  /// False after a move that was skipped, whose marks must not go to another.
  bool took_move_ = true;
};

}  // namespace

std::optional<Reading> parse_game(Script& script, Script::Place place, const ReadOptions& options,
                                  const Variant* guess) {
  return GameParser(script, place, options, guess).run();
}

}  // namespace gambeta::records
