#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/reader.hpp"
#include "engine/records/xboard.hpp"

namespace gambeta::records {

/// Such as "games.pgn:12: message".
std::string located(std::string_view name, std::int64_t line, std::string_view message);

/// Puts one game together from its parts, checking its moves. After the first fault it takes no more notice of them.
class GameBuilder {
 public:
  GameBuilder(const ReadOptions& options, std::string_view name) : options_(options), name_(name) {}
  GameBuilder(const GameBuilder&) = delete;
  GameBuilder& operator=(const GameBuilder&) = delete;

  /// Where the parts that follow stand in the input.
  void at_line(std::int64_t line) { line_ = line; }
  void fail(std::string_view reason);
  void warn(std::string_view reason);

  bool has_tag(std::string_view name) const;
  void add_tag(Tag tag);

  /// Whether anything has followed the tags.
  bool in_movetext() const { return !lines_.empty(); }
  bool in_variation() const { return lines_.size() > 1; }
  void add_number(int number);
  void add_move(std::string_view text);
  bool is_legal(std::string_view text);
  void add_mark(Mark mark);
  void add_comment(std::string_view text);
  void open_variation();
  void close_variation();

  /// `result` is the one that ended the movetext, if any did.
  ReadGame finish(std::optional<Result> result);

 private:
  struct PlacedTag : Tag {
    std::int64_t line;
  };

  /// Ends the tags, if they are not ended yet. False once the game has a fault.
  bool ready();
  std::optional<PlacedTag> take_tag(std::string_view name);
  void set_up();
  void play(std::string_view text);
  void record_move(Move move);
  void refuse_move(std::string_view text, std::string_view reason);
  void check_number();
  Result settle_result(std::optional<Result> ending);

  const ReadOptions& options_;
  std::string_view name_;
  std::int64_t line_ = 0;
  ReadGame read_;
  std::vector<PlacedTag> tags_;
  std::optional<Result> tagged_result_;
  bool variant_is_assumed_ = false;

  /// Only for a game that XBoard saved.
  std::optional<xboard::PlyReader> xboard_;
  std::string comment_on_turn_;

  std::unique_ptr<AnyGame> game_;
  /// The main line and each open variation.
  std::vector<Line*> lines_;
  int plies_ = 0;
  std::optional<int> written_number_;
  /// How far the written move numbers are ahead of the position's.
  std::optional<int> numbering_offset_;
};

}  // namespace gambeta::records
