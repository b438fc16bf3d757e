#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/reader.hpp"
#include "engine/records/tokens.hpp"
#include "engine/records/xboard/ply_reader.hpp"

namespace gambeta::records {

/// Puts one game together from its parts, checking its moves. After the first fault it takes no more notice of them.
class GameBuilder {
 public:
  /// `guess`, if there is one, is the variant to take where the game names none.
  GameBuilder(const ReadOptions& options, std::string_view name, const Variant* guess)
      : options_(options), name_(name), guess_(guess) {}
  GameBuilder(const GameBuilder&) = delete;
  GameBuilder& operator=(const GameBuilder&) = delete;

  /// Where the parts that follow stand in the input.
  void at_line(std::int64_t line) { line_ = line; }
  void fail(const Message& reason, std::optional<std::int64_t> line = {});
  void warn(const Message& reason, std::optional<std::int64_t> line = {});

  bool belongs_to_next_game(const Tag& tag) const;
  void add_tag(Tag tag);

  /// The game so far, which ends the tags. Null once there is a fault.
  const AnyGame* game() { return ready() ? game_.get() : nullptr; }
  bool is_from_xboard() { return ready() && xboard_; }
  bool tags_result_as(std::string_view spelling) { return ready() && tagged_result_ == spelling; }
  bool has_numbers() const { return numbering_offset_.has_value(); }
  /// The number that the text should give the next move.
  std::int64_t written_move_number() const {
    return std::int64_t{game_->move_number()} + numbering_offset_.value_or(0);
  }

  /// Whether anything has followed the tags.
  bool in_movetext() const { return !lines_.empty(); }
  bool in_variation() const { return lines_.size() > 1; }
  /// Plays the move, or gives the reason why not.
  std::optional<Message> try_move(std::string_view text, const std::optional<Token>& number);
  std::optional<Move> read_in(const AnyGame& game, std::string_view text) const;
  bool is_legal(std::string_view text) { return ready() && options_.replay && read_in(*game_, text); }
  void take_back();
  /// A mark after a number, or before any move, waits for the next move.
  void add_mark(Mark mark, bool follows_number);
  void add_comment(std::string_view text);
  /// False if there is no move here that a variation could replace.
  bool open_variation();
  void close_variation();
  /// A result in words, which holds unless a move follows. Undecided means that the side to move resigns.
  void suggest_result(Result result);

  /// `result` is the one that ended the movetext, as it was spelt. It may be empty.
  ReadGame finish(const std::string& result);

 private:
  struct PlacedTag : Tag {
    std::int64_t line;
  };

  /// Ends the tags, if they are not ended yet. False once the game has a fault.
  bool ready();
  std::optional<PlacedTag> take_tag(std::string_view name);
  std::shared_ptr<const Variant> tagged_variant();
  const Variant& choose_variant(std::string_view fen);
  void set_up();
  void record_move(Move move);
  void check_number(int written);
  std::optional<Result> read_result(const std::string& spelling);
  Result settle_result(const std::string& spelling);

  const ReadOptions& options_;
  std::string_view name_;
  const Variant* guess_;
  std::int64_t line_ = 0;
  ReadGame read_;
  std::vector<PlacedTag> tags_;
  std::string tagged_result_;
  std::optional<Result> suggested_result_;

  /// Only for a game that XBoard saved.
  std::optional<xboard::PlyReader> xboard_;
  std::string comment_on_turn_;

  std::unique_ptr<AnyGame> game_;
  /// The main line and each open variation.
  std::vector<Variation*> lines_;
  int plies_ = 0;
  std::vector<Mark> marks_before_;
  /// A comment now follows a variation, and not its move.
  bool after_variation_ = false;
  /// How far the written move numbers are ahead of the position's.
  std::optional<int> numbering_offset_;
};

}  // namespace gambeta::records
