// What every type in variants/games.hpp owes the search, as variants/board/game.hpp states it.
#include <catch2/catch.hpp>

#include <algorithm>

#include "tests/support/definitions.hpp"
#include "tests/support/playouts.hpp"
#include "variants/games.hpp"
#include "variants/registry.hpp"

namespace gambeta::test {
namespace {

using Moves = std::vector<std::uint32_t>;

Moves sorted(const Move* begin, const Move* end) {
  Moves moves;
  for (const Move* move = begin; move != end; ++move) moves.push_back(move->bits());
  std::sort(moves.begin(), moves.end());
  return moves;
}

bool holds(const Moves& moves, std::uint32_t bits) { return std::binary_search(moves.begin(), moves.end(), bits); }

template <class Predicate>
Moves filtered(Moves moves, Predicate keep) {
  std::erase_if(moves, [&](std::uint32_t bits) { return !keep(Move::from_bits(bits)); });
  return moves;
}

Moves merged(const Moves& a, const Moves& b) {
  Moves both(a.size() + b.size());
  std::merge(a.begin(), a.end(), b.begin(), b.end(), both.begin());
  return both;
}

template <Game G>
Moves legal_moves(const G& position) {
  MoveBuffer<G::max_moves> buffer;
  return sorted(buffer.data(), position.generate_legal(buffer.data()));
}

template <Game G>
Moves candidates(const G& position, Stage stage) {
  MoveBuffer<G::max_moves> buffer;
  return sorted(buffer.data(), position.generate(stage, buffer.data()));
}

template <Game G>
G after(G position, Move move) {
  typename G::Undo undo;
  position.make(move, undo);
  return position;
}

template <Game G>
bool is_mated(const G& position, Color loser) {
  Status status = position.status();
  if (!status.over() && legal_moves(position).empty()) status = position.status_without_moves();
  return status.is_mate && status.result == win_for(~loser);
}

template <class Visitor>
void for_each_variant(Visitor visit) {
  for (const Variant* variant : conforming_variants()) {
    visit_game(*new_game(*variant), [&]<class G>(const GameOf<G>&) { visit(*variant, std::type_identity<G>{}); });
  }
}

/// Visits the positions in which the search would ask for moves.
template <class Visitor>
void in_every_game(int positions, Visitor visit) {
  for_each_variant([&]<class G>(const Variant& variant, std::type_identity<G>) {
    for_random_positions(variant, positions, [&](AnyGame& game) {
      G position = dynamic_cast<GameOf<G>&>(game).position();
      if (!position.status().over()) visit(position, game);
    });
  });
}

}  // namespace

TEST_CASE("Making a move keeps every cached value right, and unmaking restores the position", "[contract]") {
  in_every_game(100, []<class G>(G& position, AnyGame& game) {
    const Key table_key = position.table_key();
    CHECK(filtered(legal_moves(position), [&](Move move) {
            typename G::Undo undo;
            position.make(move, undo);
            const bool consistent = position.is_consistent();
            position.unmake(move, undo);
            return !consistent || position.key() != game.key() || position.table_key() != table_key;
          }) == Moves{});
    CHECK(position.is_consistent());
    CHECK(G::Notation::write_fen(position) == game.fen());
  });
}

TEST_CASE("A pass hands over the turn and can be taken back", "[contract]") {
  int passes = 0;
  in_every_game(200, [&]<class G>(G& position, AnyGame& game) {
    if (position.under_threat() || !position.may_pass()) return;
    typename G::Undo undo;
    position.make_pass(undo);
    CHECK(position.side_to_move() == ~game.side_to_move());
    CHECK(position.is_consistent());
    position.unmake_pass(undo);
    CHECK(position.key() == game.key());
    CHECK(G::Notation::write_fen(position) == game.fen());
    ++passes;
  });
  CHECK(passes > 0);
}

TEST_CASE("The stages share out the legal moves", "[contract]") {
  in_every_game(300, []<class G>(G& position, AnyGame&) {
    const Moves forcing = candidates(position, Stage::forcing);
    const Moves quiet = candidates(position, Stage::quiet);
    const auto is_legal = [&](Move move) { return position.is_legal(move); };
    const auto is_forcing = [&](Move move) { return position.is_forcing(move); };
    CHECK(filtered(merged(forcing, quiet), is_legal) == legal_moves(position));
    CHECK(filtered(merged(forcing, quiet), is_forcing) == forcing);
    CHECK(filtered(candidates(position, Stage::threats),
                   [&](Move move) { return is_legal(move) && !holds(quiet, move.bits()); }) == Moves{});
  });
}

TEST_CASE("Perft's count of the last ply is that of the legal moves", "[contract]") {
  in_every_game(1000,
                []<class G>(G& position, AnyGame& game) { CHECK(game.perft(1, {}) == legal_moves(position).size()); });
}

TEST_CASE("Any encoding passes as a legal candidate only if the generator gives it", "[contract]") {
  Random random(24);
  Moves earlier;
  in_every_game(100, [&]<class G>(G& position, AnyGame&) {
    const Moves legal = legal_moves(position);
    Moves tried = merged(legal, earlier);
    for (int count = 0; count < 300 && !legal.empty(); ++count) {
      const std::uint32_t noise = random.next() & 0xFFFFFFU;
      const std::uint32_t one_byte = 0xFFU << (8 * random.below(3));
      const std::uint32_t near = legal[random.below(legal.size())];
      tried.insert(tried.end(), {noise, near ^ (noise & one_byte), near ^ (1U << random.below(24))});
    }
    tried.push_back(Move{}.bits());
    CHECK(filtered(tried, [&](Move move) {
            return (position.is_pseudo_legal(move) && position.is_legal(move)) != holds(legal, move.bits());
          }) == Moves{});
    earlier = legal;
  });
}

TEST_CASE("A winning move wins, and a move that cannot parry loses", "[contract]") {
  int wins = 0;
  int losses = 0;
  in_every_game(300, [&]<class G>(G& position, AnyGame& game) {
    const Color mover = position.side_to_move();
    const Moves legal = legal_moves(position);
    if (const Move win = winning_move(position)) {
      REQUIRE(holds(legal, win.bits()));
      CHECK(is_mated(after(position, win), ~mover));
      ++wins;
    }
    // A goal that leaves the match open is a threat too, but no winning move.
    const BoardView view = game.view();
    if (!position.under_threat() || view.goals_to_win > view.score[~mover] + 1) return;
    CHECK(filtered(legal, [&](Move move) {
            if (may_parry(position, move)) return false;
            ++losses;
            const G next = after(position, move);
            if (next.status().over()) return !is_mated(next, mover);
            return next.side_to_move() == mover || !winning_move(next);
          }) == Moves{});
  });
  CHECK(wins > 0);
  CHECK(losses > 0);
}

TEST_CASE("The search's evaluation is the one that eval reports, and its slots are in range", "[contract]") {
  for_each_variant([]<class G>(const Variant& variant, std::type_identity<G>) {
    // One evaluator for all positions, so that a stale cache shows.
    const auto evaluator = std::make_unique<FullEvaluator<G>>(variant, Evaluation(variant, {}));
    for_random_positions(variant, 300, [&](AnyGame& game) {
      const G& position = dynamic_cast<GameOf<G>&>(game).position();
      const int sign = position.side_to_move() == Color::white ? 1 : -1;
      CHECK(evaluator->evaluate(position) == sign * game.evaluation().total);
      CHECK(filtered(legal_moves(position), [&](Move move) {
              return std::min(position.move_slot(move), position.history_slot(move)) < 0 ||
                     position.move_slot(move) >= position.move_slots() ||
                     position.history_slot(move) >= position.history_slots();
            }) == Moves{});
    });
  });
}

}  // namespace gambeta::test
