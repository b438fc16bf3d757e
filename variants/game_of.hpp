#pragma once

#include <algorithm>
#include <cassert>
#include <utility>

#include "variants/any_game.hpp"
#include "variants/board/game.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta {

/// AnyGame for one variant.
template <Game G>
class GameOf final : public AnyGame {
  using Notation = typename G::Notation;

 public:
  GameOf(const Variant& variant, OptionValues rules, const G& position)
      : variant_(variant.shared_from_this()),
        rules_(std::move(rules)),
        position_(position),
        first_fen_(Notation::write_fen(position_)) {}

  const G& position() const { return position_; }
  /// The keys of the positions before this one, oldest first.
  const std::vector<Key>& earlier_keys() const { return earlier_keys_; }

  std::unique_ptr<AnyGame> clone() const override { return std::make_unique<GameOf>(*this); }
  const Variant& variant() const override { return *variant_; }
  const OptionValues& rules() const override { return rules_; }
  const std::string& first_fen() const override { return first_fen_; }
  const std::vector<Move>& moves() const override { return moves_; }

  std::string fen() const override { return Notation::write_fen(position_); }
  std::string flipped_fen() const override { return Notation::flipped_fen(position_); }
  Color side_to_move() const override { return position_.side_to_move(); }
  int move_number() const override { return position_.move_number(); }
  Key key() const override { return position_.key(); }
  BoardView view() const override { return Notation::view(position_); }

  Status status() const override {
    const Status status = position_.status();
    if (status.over()) return status;
    if (perft(1, {}) == 0) return position_.status_without_moves();
    return has_recurred_enough() ? position_.status_on_repetition() : status;
  }

  std::vector<Move> legal_moves() const override {
    MoveBuffer<G::max_moves> buffer;
    return {buffer.data(), position_.generate_legal(buffer.data())};
  }

  void play(Move move) override {
    if (std::ssize(moves_) >= max_game_plies) {
      throw InputError(Message("move.game_too_long", max_game_plies));
    }
    earlier_keys_.push_back(position_.key());
    moves_.push_back(move);
    position_.make(move, undos_.emplace_back());
  }

  void undo() override {
    assert(!moves_.empty());
    position_.unmake(moves_.back(), undos_.back());
    earlier_keys_.pop_back();
    moves_.pop_back();
    undos_.pop_back();
  }

  Move read_move(std::string_view text) const override { return Notation::read_move(position_, text); }
  std::string san(Move move) const override { return Notation::write_san(position_, move); }
  std::string play_with_san(Move move) override {
    if constexpr (requires { Notation::check_mark(position_); }) {
      std::string written = Notation::write_unmarked_san(position_, move);
      play(move);
      if (const std::string_view mark = Notation::check_mark(position_); !mark.empty()) written += mark;
      return written;
    } else {
      std::string written = san(move);
      play(move);
      return written;
    }
  }
  std::shared_ptr<const Scribe> scribe() const override { return std::make_shared<OwnScribe>(*this); }
  std::vector<Step> steps(Move move) const override { return Notation::steps(position_, move); }
  TurnProgress progress(const std::vector<Step>& steps) const override { return Notation::progress(position_, steps); }

  bool under_threat() const override { return position_.under_threat(); }
  bool is_forcing(Move move) const override { return position_.is_forcing(move); }

  EvalTrace trace() const override {
    EvalTrace trace;
    typename G::Evaluator(variant_->weights).trace(position_, trace);
    return trace;
  }

  EvalReport evaluation(const EvaluationChoice& choice) const override {
    return report_evaluation(*variant_, Evaluation(*variant_, choice), position_);
  }

  std::uint64_t perft(int depth, const std::function<bool()>& stopped) const override {
    if (depth <= 0) return 1;
    if constexpr (requires { position_.count_legal(); }) {
      if (depth == 1) return position_.count_legal();
    }
    G position = position_;
    // The lists of a deep line would overflow the stack in a game with many moves.
    const auto lists = std::make_unique_for_overwrite<MoveBuffer<G::max_moves>[]>(depth);  // NOLINT(*-c-arrays)
    return count_leaves(position, depth, lists.get(), stopped);
  }

 private:
  class OwnScribe final : public Scribe {
   public:
    explicit OwnScribe(const GameOf& game) : variant_(game.variant_), position_(game.position_) {}

    std::string uci(Move move) const override { return steps_text(Notation::steps(position_, move)); }
    std::string san(Move move) const override { return Notation::write_san(position_, move); }

   private:
    std::shared_ptr<const Variant> variant_;
    G position_;
  };

  static std::uint64_t count_leaves(G& position, int depth, MoveBuffer<G::max_moves>* list,
                                    const std::function<bool()>& stopped) {
    if constexpr (requires { position.count_legal(); }) {
      if (depth == 1) return position.count_legal();
    }
    const Move* const end = position.generate_legal(list->data());
    if (depth == 1) return end - list->data();
    std::uint64_t leaves = 0;
    for (const Move* move = list->data(); move != end; ++move) {
      if (depth > 2 && stopped && stopped()) break;
      typename G::Undo undo;
      position.make(*move, undo);
      leaves += count_leaves(position, depth - 1, list + 1, stopped);
      position.unmake(*move, undo);
    }
    return leaves;
  }

  bool has_recurred_enough() const {
    const auto span = std::min<std::ptrdiff_t>(position_.reversible_plies(), std::ssize(earlier_keys_));
    return std::count(earlier_keys_.end() - span, earlier_keys_.end(), position_.key()) + 1 >=
               position_.occurrences_to_draw() &&
           position_.occurrences_to_draw() != 0;
  }

  std::shared_ptr<const Variant> variant_;
  OptionValues rules_;
  G position_;
  std::string first_fen_;
  std::vector<Move> moves_;
  std::vector<typename G::Undo> undos_;
  std::vector<Key> earlier_keys_;
};

}  // namespace gambeta
