// What every variant owes the front ends, checked through AnyGame.
#include <catch2/catch.hpp>

#include <algorithm>
#include <set>

#include "tests/support/definitions.hpp"
#include "tests/support/games.hpp"
#include "tests/support/playouts.hpp"
#include "variants/registry.hpp"

namespace gambeta::test {
namespace {

void in_every_variant(int positions, const std::function<void(AnyGame&)>& visit) {
  for (const Variant* variant : conforming_variants()) for_random_positions(*variant, positions, visit);
}

std::unique_ptr<AnyGame> same_rules_at(const AnyGame& game, const std::string& fen) {
  std::vector<Message> warnings;
  auto other = new_game(game.variant(), fen, game.rules(), &warnings);
  CHECK(warnings.empty());
  return other;
}

/// Football can have thousands of moves: this keeps an even spread of them.
std::vector<Move> some_moves(const AnyGame& game) {
  const std::vector<Move> all = game.legal_moves();
  std::vector<Move> some;
  for (std::size_t index = 0; index < all.size(); index += 1 + all.size() / 100) some.push_back(all[index]);
  return some;
}

}  // namespace

TEST_CASE("FEN round-trips", "[playout]") {
  in_every_variant(400, [](AnyGame& game) {
    const auto copy = same_rules_at(game, game.fen());
    CHECK(copy->fen() == game.fen());
    CHECK(copy->key() == game.key());
    CHECK(copy->perft(1) == game.perft(1));
  });
}

TEST_CASE("UCI and SAN name each move once and round-trip", "[playout]") {
  in_every_variant(100, [](AnyGame& game) {
    const std::vector<Move> moves = some_moves(game);
    std::set<std::string> uci_names;
    std::set<std::string> san_names;
    std::vector<std::string> misread;
    for (const Move move : moves) {
      for (const std::string& name :
           {*uci_names.insert(game.uci(move)).first, *san_names.insert(game.san(move)).first}) {
        if (refusal(game, name) != "accepted" || game.read_move(name) != move) misread.push_back(name);
      }
    }
    CHECK(misread == std::vector<std::string>{});
    CHECK(uci_names.size() == moves.size());
    CHECK(san_names.size() == moves.size());
  });
}

TEST_CASE("Every move can be made step by step", "[playout]") {
  in_every_variant(20, [](AnyGame& game) {
    std::vector<std::string> blocked;
    for (const Move move : some_moves(game)) {
      std::vector<Step> made;
      for (const Step& step : game.steps(move)) {
        const std::vector<Step> next = game.progress(made).next;
        if (std::count(next.begin(), next.end(), step) != 1) blocked.push_back(game.uci(move));
        made.push_back(step);
      }
      if (!game.progress(made).may_end) blocked.push_back(game.uci(move));
    }
    CHECK(blocked == std::vector<std::string>{});
    CHECK_FALSE(game.progress({}).may_end);
  });
}

TEST_CASE("A position and its colour-flipped twin have the same moves and value", "[playout]") {
  in_every_variant(300, [](AnyGame& game) {
    // Their sides have different rules.
    if (game.variant().name == "horde" || game.variant().name == "racingkings") return;
    const auto twin = same_rules_at(game, game.flipped_fen());
    CHECK(twin->side_to_move() == ~game.side_to_move());
    CHECK(twin->flipped_fen() == game.fen());
    CHECK(twin->perft(1) == game.perft(1));
    CHECK(twin->evaluation().total == -game.evaluation().total);
  });
}

TEST_CASE("The terms of an evaluation add up to its total", "[playout]") {
  in_every_variant(150, [](AnyGame& game) {
    const EvalReport report = game.evaluation();
    int sum = 0;
    for (const EvalReport::Term& term : report.terms) sum += term.value[Color::white] - term.value[Color::black];
    CHECK(sum == report.total);
  });
}

}  // namespace gambeta::test
