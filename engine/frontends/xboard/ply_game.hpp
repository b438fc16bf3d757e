#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "variants/any_game.hpp"

namespace gambeta::cecp {

/// One of XBoard's moves. With no squares it is a null move.
struct Ply {
  Step step = {};
  /// A piece that is captured on the way. XBoard removes it only if the move is made in two legs.
  Square via = Square::none;
  int kicks = 0;
  bool is_return = false;          ///< The piece goes to `via`, and from there home.
  std::string_view castling = {};  ///< "O-O" or "O-O-O" where the start is shuffled, as XBoard wants it there.

  bool is_null() const { return step.from == Square::none; }
};

/// A game as XBoard must see it: White and Black strictly take turns, and each moves one piece of its own colour.
///
/// So a football turn is always three plies. The first may move a piece. One ply of the ball's colour may carry the
/// ball from its first square to its last, however many kicks that takes. The rest are null moves.
class PlyGame {
 public:
  static constexpr std::size_t football_plies = 3;

  explicit PlyGame(std::unique_ptr<AnyGame> game, Color ball_color = Color::white)
      : game_(std::move(game)), ball_color_(ball_color) {}

  /// The game after the last whole turn.
  const AnyGame& game() const { return *game_; }
  Color ball_color() const { return ball_color_; }
  std::size_t plies_a_turn() const;
  std::size_t ply_count() const { return plies_.size(); }
  std::size_t plies_into_turn() const { return plies_.size() % plies_a_turn(); }
  /// Whose move XBoard takes the next ply to be.
  Color ply_color() const { return color_at(plies_into_turn()); }

  /// The legal moves that the plies so far can still become, and that XBoard can show.
  std::vector<Move> candidates() const;
  /// The plies still needed for one of the candidates.
  std::vector<Ply> plies_for(Move move) const;
  /// Every ply that may come next, some more than once.
  std::vector<Ply> next_plies() const;

  /// Reads XBoard's text for the next ply. Throws InputError with the reason, in our own rank numbers.
  Ply read(std::string_view text) const;
  /// As XBoard writes it, with a comma between legs.
  std::string text(const Ply& ply) const;

  /// The ply must be one that may come next.
  void play(const Ply& ply);
  /// There must be a ply to take back.
  void undo();

 private:
  /// The two parts of a football turn. Either may be null.
  struct Turn {
    Ply piece;
    Ply ball;
  };

  Color color_at(std::size_t index) const { return index % 2 == 0 ? game_->side_to_move() : ~game_->side_to_move(); }
  /// Where the ball's ply comes, unless it opens the turn.
  std::size_t ball_index() const { return game_->side_to_move() == ball_color_ ? 2 : 1; }
  Turn turn_of(Move move) const;
  Turn turn_so_far() const;
  Ply only_ply(Move move) const;
  Ply read_football(const std::string& text) const;
  Message refusal(const Step& step) const;

  std::unique_ptr<AnyGame> game_;
  Color ball_color_;
  std::vector<Ply> plies_;
};

}  // namespace gambeta::cecp
