#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/records/builder.hpp"
#include "engine/records/script.hpp"

// A game copied from a forum, where moves are repeated, corrected and talked about. Move numbers tell these apart.
namespace gambeta::records {

using Tokens = std::span<const Token>;

/// How surely the moves of a line are meant as moves of the game.
enum class Standing : std::uint8_t {
  firm,
  attributed,  ///< With no number, after a word and a colon, which may be a name or may be "Threat:".
  doubtful,    ///< Among other words, as in "why not 2. e4".
  chat,
};

struct Post {
  Standing standing = Standing::firm;
  /// Where its moves begin.
  std::size_t first_token = 0;
};

Post read_post(Tokens line);
/// The index of the first number that a move follows, or the count of tokens.
std::size_t find_numbered_move(Tokens tokens);
/// A word such as "if", after which moves are only proposed.
bool is_conditional(const Token& token);
/// Whether the rest of a line, after its moves, is talk.
bool is_remark(Tokens rest);

/// Decides what each written move of the main line means, and tells the builder.
class Thread {
 public:
  struct Entry {
    std::string text;
    std::optional<Token> number;
    Standing standing;
    bool opens_post;
    Script::Place next;
  };

  Thread(GameBuilder& builder, Script& script) : builder_(builder), script_(script) {}

  /// Says whether the move was played.
  bool take(const Entry& entry);
  bool is_repeating() const { return echo_.has_value(); }
  /// Whether the line at `place` goes back to the first move, and does more than repeat this game.
  bool begins_another_game(Script::Place place);
  /// Whether the next numbered move is this game's next, so that it cannot have ended here.
  bool goes_on_after(Script::Place place);
  /// What is still in doubt becomes the game's fault.
  void finish();

 private:
  struct Numbered {
    std::int64_t number;
    Color side;

    bool is(const Token& written) const {
      return written.value == number && written.text.ends_with("..") == (side == Color::black);
    }
    bool operator==(const Numbered&) const = default;
  };
  struct Doubt {
    Message reason;
    std::int64_t line;
  };

  Numbered next_move() const;
  const Token* next_number(Script::Place place);
  std::optional<std::size_t> ply_numbered(const Token& number) const;
  std::optional<std::size_t> earlier_ply(const Entry& entry);
  std::optional<Move> read_at(std::size_t ply, std::string_view text);
  bool repeats(std::size_t ply, std::string_view text);
  bool skip_remark(const Entry& entry);
  bool take_earlier(const Entry& entry, std::size_t ply);
  bool take_next(const Entry& entry);
  Message post_text(const Entry& entry);

  GameBuilder& builder_;
  Script& script_;
  std::vector<Numbered> plies_;
  /// The plies after these may be taken back by a numbered move.
  std::size_t firm_plies_ = 0;
  /// While a post repeats the game, the ply that it has come to.
  std::optional<std::size_t> echo_;
  bool is_recap_ = false;
  /// The game at some earlier ply.
  std::unique_ptr<AnyGame> past_;
  /// A move that was refused, which a later post may yet correct, and the moves skipped since.
  std::optional<Doubt> refusal_;
  int skipped_ = 0;
  /// The last move, if it came from among other words and nobody has answered it.
  std::optional<Doubt> unanswered_;
  /// By ply: other legal moves from among words, until a later post says which was played.
  std::map<std::size_t, Doubt> rivals_;
  /// How the thread numbers Black's moves: "2... e5" or "2. e5".
  bool numbers_black_with_dots_ = false;
  bool numbers_black_as_white_ = false;
};

}  // namespace gambeta::records
