#pragma once

#include "variants/royal/scene.hpp"

namespace gambeta::royal {

template <class Position>
class SceneOf final : public Scene {
 public:
  explicit SceneOf(const Position& position)
      : Scene(position.conventions(), position.board(), position.setup()), position_(position) {}

  Square king(Color color) const override { return position_.king(color); }
  std::vector<Kind> promotions() const override { return position_.promotion_choices(state.side); }
  std::vector<Move> legal_moves() const override {
    MoveBuffer<Position::max_moves> buffer;
    return {buffer.data(), position_.generate_legal(buffer.data())};
  }
  bool is_pseudo_legal(Move move) const override { return position_.is_pseudo_legal(move); }
  bool is_legal(Move move) const override { return position_.is_legal(move); }
  bool in_check() const override { return position_.under_threat(); }
  bool is_shielded(Square square) const override { return position_.is_shielded(color_of(board[square]), square); }
  bool is_transparent(Square square, Square from) const override { return position_.is_transparent(square, from); }
  Square exposer(Color color) const override { return position_.exposer(color); }
  Square exposer_after(Move move) const override { return position_.exposer_after(move); }
  Kind power_handed_over(Move move) const override { return position_.power_handed_over(move); }
  std::string_view check_mark(Move move) const override {
    Position after = position_;
    typename Position::Undo undo;
    after.make(move, undo);
    if (!after.under_threat()) return "";
    return SceneOf(after).legal_moves().empty() ? "#" : "+";
  }

 private:
  const Position& position_;
};

/// The Notated concept for both families.
template <class Position>
struct Notation {
  /// `rules` is whatever the position's constructor takes after its set-up.
  template <class Rules>
  static Position read_fen(const Conventions& game, std::string_view fen, const Rules& rules,
                           std::vector<Message>& warnings) {
    const Position position(read_setup(game, fen, warnings), rules);
    check_waiting_king(SceneOf(position), warnings);
    return position;
  }
  static std::string write_fen(const Position& position) { return royal::write_fen(SceneOf(position), false); }
  static std::string flipped_fen(const Position& position) { return royal::write_fen(SceneOf(position), true); }
  static std::string write_san(const Position& position, Move move) {
    return royal::write_san(SceneOf(position), move);
  }
  static Move read_move(const Position& position, std::string_view text) {
    return royal::read_move(SceneOf(position), text);
  }
  static BoardView view(const Position& position) { return royal::view(SceneOf(position)); }
  static std::vector<Step> steps(const Position& position, Move move) {
    return {step_of(position.conventions(), move)};
  }
  static TurnProgress progress(const Position& position, const std::vector<Step>& steps) {
    return royal::progress(SceneOf(position), steps);
  }
};

}  // namespace gambeta::royal
