#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "variants/any_game.hpp"

namespace gambeta::records {

/// PGN's numeric annotation glyphs. Any number up to 255 may be held; these have a sign of their own.
enum class Mark : std::uint8_t { good = 1, mistake, brilliant, blunder, interesting, dubious };

struct RecordedMove;

/// The main line, or a line played instead of one of its moves.
struct Variation {
  std::string comment = {};  ///< Before the first move.
  std::vector<RecordedMove> moves;
  std::string afterword = {};  ///< The comment after its closing bracket.
};

struct RecordedMove {
  Move move{};
  std::vector<Mark> marks = {};
  std::string comment = {};
  /// Lines played instead of this move.
  std::vector<Variation> variations = {};
  /// Glyphs that are read before the move, such as "better is".
  std::vector<Mark> marks_before = {};
};

struct Tag {
  std::string name;
  std::string value;

  bool operator==(const Tag&) const = default;
};

/// A game as it is written down.
struct Record {
  std::shared_ptr<const Variant> variant = {};
  /// A value for each of the variant's rule options.
  OptionValues rules = {};
  /// The first position.
  std::string fen = {};
  /// Every tag but Result, Variant, VariantDefinition, SetUp, FEN and the rule options, which the other members hold.
  std::vector<Tag> tags = {};
  Variation line = {};
  Result result = Result::undecided;

  /// The game so far, with the result that its rules give.
  static Record of(const AnyGame& game);

  /// Empty if the tag is missing. Letter case in the name does not matter.
  std::string_view tag(std::string_view name) const;
  void set_tag(std::string_view name, std::string value);

  /// A new game at the first position, and one at the end of the main line.
  std::unique_ptr<AnyGame> start() const;
  std::unique_ptr<AnyGame> replay() const;
};

/// As `new_game`, but the games of a file mostly share one start, which it reads once.
std::unique_ptr<AnyGame> start_game(const Variant& variant, std::string_view fen, const OptionValues& rules,
                                    std::vector<Message>& warnings);

}  // namespace gambeta::records
