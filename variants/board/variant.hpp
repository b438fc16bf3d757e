#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"
#include "variants/board/betza.hpp"
#include "variants/board/option.hpp"
#include "variants/board/status.hpp"
#include "variants/board/view.hpp"
#include "variants/board/weights.hpp"
#include "variants/network/inputs.hpp"

namespace gambeta {

class AnyGame;

/// No rule of any game, but a game that castles keeps it among its `rules` while it is on.
inline constexpr std::string_view chess960_option = "UCI_Chess960";

/// One row of a variant's piece table.
struct PieceKind {
  char letter = 0;            ///< Upper case.
  std::string name = {};      ///< In English and lower case. Its drawing has this name, if it has a drawing.
  std::string figurine = {};  ///< A solid chess symbol, where common fonts have one.
  std::string betza = {};     ///< Its moves, without castling and en passant.

  bool is_royal = false;
  bool is_pawn = false;
  bool shields = false;      ///< As the angel does.
  bool opens_lines = false;  ///< As the witch does.
  bool imitates = false;     ///< As the joker does.

  /// Its name, with the forms `the` and `a`.
  Message noun() const;
  /// Its moves, for those who draw them.
  std::vector<Stride> strides() const;
};

/// A pawn, knight, bishop, rook, queen or king, by its English letter.
PieceKind orthodox_piece(char letter);

/// One paragraph of a game's rules: a heading, a colon and the rule.
struct RuleNote {
  Message text;
  char piece = 0;  ///< The FEN letter of a piece, or of the ball, that illustrates it.
  bool is_warning = false;
};

/// What is known of a game before any position of it. It is immutable, and lives in a shared_ptr that its games share.
struct Variant : std::enable_shared_from_this<Variant> {
  std::string name;    ///< As in UCI_Variant.
  std::string title;   ///< For people.
  std::string family;  ///< Only passed on, to those who group games.
  int files = 0;
  int ranks = 0;
  std::string start_fen;
  /// From the pawn up. `promotions` has the letters that a pawn may become under any options, the usual choice first.
  std::vector<PieceKind> pieces;
  std::string promotions;
  /// How far the king goes when it castles. 0 where it never does.
  int castling_steps = 0;
  /// The most kicks that may follow a piece's move. With 0, a turn is one step.
  int kicks_a_turn = 0;
  /// Orthodox chess, which PGN and XBoard assume where no game is named.
  bool is_standard = false;
  std::vector<OptionSpec> rule_options;
  /// For a game from a file: one section, with no parent but a built-in game, that defines it whole.
  std::string definition;
  /// That section without what is no rule: the title, and the pieces' names and values.
  std::string rules_text;
  /// The FEN of a start with the back ranks shuffled by this seed. Empty for a game that has no such starts.
  std::function<std::string(std::uint64_t)> shuffled_start;
  /// As Chess960 is.
  bool is_played_shuffled = false;

  /// The rules in a few sentences, under these values of `rule_options`.
  std::function<std::vector<RuleNote>(const OptionValues&)> statement;
  /// When this side's clock runs out.
  std::function<Result(const BoardView&, Color flagged)> result_on_time;
  /// When an agreed playing time, or an agreed number of moves, runs out.
  std::function<Result(const BoardView&)> result_at_full_time;
  /// The rule options that end a match and that an agreed playing time replaces. With none, there is no playing time.
  std::vector<std::string> length_options;

  /// Reads a FEN, with a value for each rule option. Use it through `new_game`.
  std::function<std::unique_ptr<AnyGame>(const Variant&, std::string_view fen, const OptionValues& rules,
                                         std::vector<Message>& warnings)>
      factory;
  Weights weights;
  network::Inputs inputs;
  /// Makes the piece with this letter worth so many centipawns more. Empty where pieces are never captured.
  std::function<void(Weights&, char letter, int centipawns)> add_worth;
  /// Varied positions for the node benchmark, and the depth to which it searches them.
  std::vector<std::string> bench_fens;
  int bench_depth = 10;

  /// The letter may be in either case. Null if it names no piece.
  const PieceKind* piece(char letter) const;
  /// Of the rules alone. A file that is made for a game holds it.
  std::uint64_t digest() const;
  /// Files of format version 1 hold the digest of the whole definition.
  bool has_digest(std::uint64_t held) const;
  bool has_playing_time() const { return !length_options.empty(); }
};

// weights_file.cpp

std::string write_weights_file(const Variant& variant, const Weights& weights);

/// Throws InputError if the file is cut short or for another game. The terms that a file of format version 1 lacks keep
/// the game's own weights, and a warning names any that the game no longer has.
Weights read_weights_file(const Variant& variant, std::string_view text, std::vector<Message>* warnings = nullptr);

}  // namespace gambeta
