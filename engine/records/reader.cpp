#include "engine/records/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <span>
#include <sstream>
#include <system_error>
#include <utility>

#include "engine/records/builder.hpp"
#include "engine/records/position_line.hpp"
#include "engine/records/text_lines.hpp"
#include "engine/records/tokens.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::records {
namespace {

using Kind = Token::Kind;
using Tokens = std::span<const Token>;

bool is_move(const Token& token) { return token.kind == Kind::word && looks_like_move(token.text); }
bool is_prose(const Token& token) { return token.kind == Kind::word && !looks_like_move(token.text); }
bool is_tag(const Token& token) { return token.kind == Kind::tag || token.kind == Kind::broken_tag; }

/// Between games, whether these tokens begin one rather than a title or a remark.
bool begins_game(Tokens tokens) {
  const auto first = std::find_if(tokens.begin(), tokens.end(), [](const Token& token) {
    return is_tag(token) || token.kind == Kind::number || token.kind == Kind::word;
  });
  const auto is_numbered_move = [](const Token& a, const Token& b) { return a.kind == Kind::number && is_move(b); };
  return first != tokens.end() &&
         (!is_prose(*first) || std::adjacent_find(first, tokens.end(), is_numbered_move) != tokens.end());
}

/// As in "ana: 3. Nf3".
bool starts_with_speaker(Tokens tokens) {
  return tokens.size() > 1 && tokens[0].text.ends_with(':') && is_prose(tokens[0]) &&
         (tokens[1].kind == Kind::number || is_move(tokens[1]));
}

/// A line of a forum thread that holds no move, such as a name or a date.
bool is_chat(Tokens tokens) {
  return std::any_of(tokens.begin(), tokens.end(), is_prose) && tokens.front().kind != Kind::number &&
         std::none_of(tokens.begin(), tokens.end(), [](const Token& token) { return is_move(token) || is_tag(token); });
}

/// "1. e4; 2. d4" is, by PGN's rules, one move and a comment.
bool hides_moves(const Token& comment) {
  if (comment.value != ';') return false;
  Tokenizer inside;
  inside.read_line(std::string_view(comment.text).substr(0, 40));
  return inside.tokens().size() > 1 && inside.tokens()[0].kind == Kind::number && is_move(inside.tokens()[1]);
}

std::unique_ptr<std::istream> open_file(const std::string& path) {
  errno = 0;
  auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file) throw InputError(fmt::format("{}: cannot read it: {}", path, std::generic_category().message(errno)));
  return file;
}

}  // namespace

/// Finds where each game begins and ends, and hands what lies between to a GameBuilder.
class GameReader::Parser {
 public:
  Parser(std::unique_ptr<std::istream> file, std::istream& input, std::string name, ReadOptions options)
      : file_(std::move(file)), name_(std::move(name)), options_(std::move(options)), lines_(input) {}

  std::optional<ReadGame> next() {
    while (!finished_) {
      if (position_) {
        take_position();
      } else if (!pending_.empty()) {
        take_token();
      } else if (!read_line()) {
        if (tokenizer_.in_comment()) abandon_comment();
        if (!game_) return std::nullopt;
        finish();
      }
    }
    return std::exchange(finished_, std::nullopt);
  }

 private:
  struct OpenGame {
    OpenGame(const ReadOptions& options, std::string_view name) : builder(options, name) {}

    GameBuilder builder;
    std::int64_t first_line = 0;
    std::int64_t last_line = 0;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    std::int64_t moves = 0;
    bool has_tags = false;
    bool has_position_line = false;
    bool has_prose = false;
  };

  const TextLine& line() const { return lines_.line(); }

  bool read_line() {
    try {
      if (!lines_.advance()) return false;
      cut_line(trim(line().text));
      return true;
    } catch (const InputError& error) {
      throw InputError(located(name_, line().number, error.what()));
    }
  }

  void cut_line(std::string_view text) {
    if (tokenizer_.in_comment() && line().text.starts_with("[Event \"")) {
      abandon_comment();
      finish();
    }
    if (!tokenizer_.in_comment()) {
      if (text.starts_with('%') || text.starts_with("# ")) return;
      comment_line_ = line().number;
      if (auto position = read_position_line(text)) {
        position_ = position->fen.empty() ? "startpos" : std::move(position->fen);
        text = position->moves;
      }
    }
    tokenizer_.read_line(text);
    pending_ = tokenizer_.tokens();
    if (starts_with_speaker(pending_)) pending_ = pending_.subspan(1);
    line_tokens_ = pending_.size();
    line_is_chat_ = game_ && !game_->has_tags && !position_ && is_chat(pending_);
    if (line_is_chat_) extend().warn(fmt::format("skipped {}, which holds no move", quote(text)));
  }

  /// An unclosed comment must not swallow the games after it.
  void abandon_comment() {
    tokenizer_.abandon_comment();
    GameBuilder& builder = game_ ? game_->builder : extend();
    builder.at_line(comment_line_);
    builder.fail("a comment is never closed");
  }

  /// Makes the present line part of the open game, or of a new one.
  GameBuilder& extend() {
    if (!game_) {
      game_.emplace(options_, name_);
      game_->first_line = line().number;
      game_->begin = line().begin;
    }
    if (!line_is_chat_) game_->last_line = line().number;
    game_->end = line().end;
    game_->builder.at_line(line().number);
    if (game_->end - game_->begin > max_game_bytes) {
      game_->builder.fail(fmt::format("the game is longer than {} MB", max_game_bytes >> 20U));
    }
    return game_->builder;
  }

  void finish(std::optional<Result> result = {}, bool whole = false) {
    finished_ = game_->builder.finish(result);
    finished_->first_line = game_->first_line;
    finished_->begin = game_->begin;
    finished_->end = game_->end;
    finished_->whole = whole;
    game_.reset();
  }

  void take_position() {
    if (game_ && (game_->has_position_line || game_->builder.in_movetext())) return finish();
    extend().add_tag({"FEN", *std::exchange(position_, std::nullopt)});
    game_->has_position_line = true;
  }

  void take_token() {
    if (!game_ && !begins_game(pending_)) return skip_title();
    const Token& token = pending_.front();
    if (is_tag(token)) return take_tag(token);
    if (!game_ && token.kind != Kind::number && token.kind != Kind::word && !leads_into_moves(token)) {
      pending_ = pending_.subspan(1);
      return;
    }
    if (token.kind == Kind::number && token.value == 1 && restarts_numbering()) return finish();
    pending_ = pending_.subspan(1);
    take_movetext(token, extend());
  }

  void skip_title() { pending_ = {std::find_if(pending_.begin(), pending_.end(), is_tag), pending_.end()}; }

  bool leads_into_moves(const Token& token) const {
    return token.kind == Kind::comment && pending_.size() > 1 && !is_tag(pending_[1]);
  }

  /// With neither tags nor results between games, a line that goes back to move 1 begins the next.
  bool restarts_numbering() const {
    return game_ && !game_->has_tags && game_->moves > 1 && !game_->builder.in_variation() &&
           pending_.size() == line_tokens_;
  }

  void take_tag(const Token& token) {
    Tag tag = read_tag(token.text);
    // One line of words above the tags is a title, even if it starts like a game.
    if (game_ && !game_->has_tags && game_->has_prose && game_->first_line == game_->last_line) game_.reset();
    if (game_ &&
        (game_->builder.in_movetext() || (equal_ignoring_case(tag.name, "Event") && game_->builder.has_tag("Event")))) {
      return finish();
    }
    pending_ = pending_.subspan(1);
    if (token.kind == Kind::broken_tag) {
      extend().fail(fmt::format("the tag {} is never closed", quote('[' + token.text)));
    } else {
      extend().add_tag(std::move(tag));
    }
    game_->has_tags = true;
  }

  void take_movetext(const Token& token, GameBuilder& builder) {
    switch (token.kind) {
      case Kind::number: return builder.add_number(token.value);
      case Kind::word: return take_word(token, builder);
      case Kind::mark: return line_is_chat_ ? void() : builder.add_mark(static_cast<Mark>(token.value));
      case Kind::comment:
        if (hides_moves(token)) builder.warn("the moves after ';' are a comment, as PGN has it");
        // A remark among the tags does not end them.
        if (token.value == ';' && !builder.in_movetext()) return;
        return builder.add_comment(token.text);
      case Kind::open: return line_is_chat_ ? void() : builder.open_variation();
      case Kind::close: return line_is_chat_ ? void() : builder.close_variation();
      case Kind::result: return take_result(token, builder);
      default: return;
    }
  }

  void take_word(const Token& token, GameBuilder& builder) {
    if (line_is_chat_) return;
    if (is_move(token)) ++game_->moves;
    game_->has_prose = game_->has_prose || (!game_->has_tags && is_prose(token));
    // "e2 - e4" is one move and "e4 - e5" two.
    if (pending_.size() > 1 && pending_[0].kind == Kind::dash && pending_[1].kind == Kind::word &&
        !builder.is_legal(token.text)) {
      const std::string joined = token.text + '-' + pending_[1].text;
      if (builder.is_legal(joined)) {
        pending_ = pending_.subspan(2);
        return builder.add_move(joined);
      }
    }
    builder.add_move(token.text);
  }

  void take_result(const Token& token, GameBuilder& builder) {
    if (builder.in_variation() && !pending_.empty() && pending_.front().kind == Kind::close) {
      return builder.add_comment(token.text);
    }
    for (; !pending_.empty() && pending_.front().kind == Kind::comment; pending_ = pending_.subspan(1)) {
      builder.add_comment(pending_.front().text);
    }
    const auto result = static_cast<Result>(token.value);
    finish(result, token.text == result_text(result));
  }

  std::unique_ptr<std::istream> file_;
  std::string name_;
  ReadOptions options_;
  TextLines lines_;
  Tokenizer tokenizer_;

  // What is left of the present line.
  std::optional<std::string> position_;
  Tokens pending_;
  std::size_t line_tokens_ = 0;
  bool line_is_chat_ = false;
  std::int64_t comment_line_ = 0;

  std::optional<OpenGame> game_;
  std::optional<ReadGame> finished_;
};

GameReader::GameReader(const std::string& path, ReadOptions options) {
  std::unique_ptr<std::istream> file = path == "-" ? nullptr : open_file(path);
  std::istream& input = file ? *file : std::cin;
  parser_ = std::make_unique<Parser>(std::move(file), input, path == "-" ? "standard input" : path, std::move(options));
}

GameReader::GameReader(std::istream& input, std::string name, ReadOptions options)
    : parser_(std::make_unique<Parser>(nullptr, input, std::move(name), std::move(options))) {}

GameReader::~GameReader() = default;

std::optional<ReadGame> GameReader::next() { return parser_->next(); }

std::vector<ReadGame> read_games(std::string_view text, const ReadOptions& options) {
  std::istringstream input{std::string(text)};
  GameReader reader(input, "", options);
  std::vector<ReadGame> games;
  while (auto game = reader.next()) games.push_back(std::move(*game));
  return games;
}

}  // namespace gambeta::records
