// The quick answers that the search relies on, each checked against plain enumeration.
#include <catch2/catch.hpp>

#include <functional>
#include <set>

#include "variants/football/game.hpp"
#include "variants/football/referee.hpp"
#include "variants/network/evaluation.hpp"
#include "variants/registry.hpp"

namespace gambeta::football {
namespace {

Football position_at(std::string_view fen, OptionValues rules = {}) {
  for (const OptionSpec& option : MatchRules::options()) rules.emplace(option.name, option.default_value);
  std::vector<Message> warnings;
  return Football(PositionNotation::read_position(nine_by_nine, fen, rules, warnings));
}

std::vector<Move> legal_moves(const Position& position) {
  static MoveBuffer<Position::max_moves> buffer;
  return {buffer.data(), position.generate_legal(buffer.data())};
}

/// Up to `most` pieces a side, of any kinds, anywhere.
Position scattered(const Layout& layout, const MatchRules& rules, std::size_t most, Random& random) {
  Pitch pitch(layout, rules);
  const auto any_line = [&] { return static_cast<int>(random.below(layout.size)); };
  const auto free_square = [&] {
    Square square = Square::none;
    while (!pitch.is_free(square)) square = square_at(any_line(), any_line());
    return square;
  };
  pitch.set_ball(free_square());
  for (const Color side : both_colors) {
    for (auto left = 1 + random.below(most); left > 0; --left) {
      pitch.add(side, {free_square(), all_kinds[random.below(kinds)]});
    }
  }
  return {pitch, {.side = both_colors[random.below(2)], .score = {}}};
}

void for_scattered_positions(int count, std::size_t most, const std::function<void(Position&)>& visit) {
  Random random(1951);
  for (int index = 0; index < count; ++index) {
    const MatchRules rules{.any_direction = random.below(5) == 0,
                           .kick_after_move = random.below(8) != 0,
                           .side_shots = random.below(4) != 0};
    Position position = scattered(index % 2 == 0 ? nine_by_nine : eight_by_eight, rules, most, random);
    CAPTURE(PositionNotation::write_fen(position), rules.any_direction, rules.kick_after_move, rules.side_shots);
    visit(position);
  }
}

void collect_turns(const Referee& referee, std::set<std::uint32_t>& turns) {
  if (referee.turn()) turns.insert(referee.turn().bits());
  for (const Step& step : referee.next_steps()) {
    Referee next = referee;
    next.play(step);
    collect_turns(next, turns);
  }
}

}  // namespace

TEST_CASE("The generator gives each turn that a walk through all steps finds, once", "[football]") {
  for_scattered_positions(60, 5, [](Position& position) {
    std::set<std::uint32_t> walked;
    collect_turns(Referee(position), walked);
    std::multiset<std::uint32_t> generated;
    for (const Move move : legal_moves(position)) generated.insert(move.bits());
    CHECK(std::equal(walked.begin(), walked.end(), generated.begin(), generated.end()));
  });
}

TEST_CASE("A shot is found exactly when some legal turn ends in that goal", "[football]") {
  int shots = 0;
  for_scattered_positions(3000, max_pieces, [&](Position& position) {
    const std::vector<Move> moves = legal_moves(position);
    for (const Color defender : both_colors) {
      const Square goal = position.pitch().layout().goal_of(defender);
      const Shot shot = find_shot(position.pitch(), position.side_to_move(), goal);
      const bool is_right = shot
                                ? ball_end(shot.turn) == goal && std::count(moves.begin(), moves.end(), shot.turn) == 1
                                : std::none_of(moves.begin(), moves.end(), [&](Move m) { return ball_end(m) == goal; });
      REQUIRE(is_right);
      shots += shot ? 1 : 0;
    }
  });
  CHECK(shots > 500);
}

TEST_CASE("A reply that cannot parry loses at once", "[football]") {
  int hopeless = 0;
  for_scattered_positions(300, 8, [&](Position& position) {
    if (!position.under_threat()) return;
    const Color opponent = ~position.side_to_move();
    for (const Move move : legal_moves(position)) {
      if (position.may_parry(move)) continue;
      Position::Undo undo;
      position.make(move, undo);
      REQUIRE((position.winning_move() || position.status().result == win_for(opponent)));
      position.unmake(move, undo);
      ++hopeless;
    }
  });
  CHECK(hopeless > 500);
}

TEST_CASE("Only a goal that wins the match is a winning move", "[football]") {
  const std::string shot = "k8/9/9/9/4*4/4R4/9/9/9 w - - 0 1 ";
  CHECK(position_at(shot + "1-0", {{"Goals", "2"}}).winning_move());
  CHECK_FALSE(position_at(shot + "0-1", {{"Goals", "2"}}).winning_move());
  CHECK_FALSE(position_at(shot, {{"Goals", "0"}}).winning_move());
}

TEST_CASE("Nothing threatens the side that has the last turn of the match", "[football]") {
  CHECK(position_at("k8/9/9/9/4*4/4R4/9/9/9 b - - 0 99").under_threat());
  CHECK_FALSE(position_at("k8/9/9/9/4*4/4R4/9/9/9 b - - 0 100").under_threat());
  CHECK(position_at("K8/9/9/4r4/4*4/9/9/9/9 w - - 0 100").under_threat());
}

TEST_CASE("Only a win by goals counts as a mate", "[football]") {
  CHECK(position_at("k3*4/9/9/9/9/9/9/9/R8 b - - 1 1 1-0").status().is_mate);
  const Football leading = position_at("k8/9/9/9/4*4/9/9/9/R8 w - - 0 101 1-0", {{"Goals", "2"}});
  for (const Status status : {leading.status(), leading.status_on_repetition()}) {
    CHECK(status.result == Result::white_wins);
    CHECK_FALSE(status.is_mate);
  }
}

TEST_CASE("Quiescence is given shots, threats and the own goals that do not lose", "[football]") {
  const auto has = [](const Football& position, Stage stage, std::string_view text) {
    static MoveBuffer<Position::max_moves> buffer;
    Move* const end = position.generate(stage, buffer.data());
    return std::count(buffer.data(), end, Football::Notation::read_move(position, text)) == 1;
  };
  CHECK(has(position_at("k8/9/9/9/4*4/4R4/9/9/9 w", {{"Goals", "2"}}), Stage::forcing, "e5:e9"));

  const Football pass = position_at("k8/9/9/9/1R*6/4R4/9/9/9 w");
  CHECK(has(pass, Stage::threats, "c5:e5"));
  CHECK_FALSE(has(pass, Stage::threats, "c5:h5"));

  const std::string facing_home = "k8/9/9/4R4/4*4/9/9/9/9 w";
  CHECK(has(position_at(facing_home, {{"Goals", "2"}}), Stage::forcing, "e5:e1"));
  CHECK(has(position_at(facing_home), Stage::quiet, "e5:e1"));
}

TEST_CASE("Turns that keep the ball and advance it are tried first", "[football]") {
  const Football position = position_at("9/9/9/2n6/9/6N2/R*7/9/9 w");
  const auto hint = [&](std::string_view text) {
    return position.quiet_hint(Football::Notation::read_move(position, text));
  };
  CHECK(hint("b3:f3") > hint("b3:c3"));
  CHECK(hint("b3:h3") > hint("b3:i3"));
}

TEST_CASE("The largest team's turns fit in a move buffer", "[football]") {
  const Football queens = position_at("1Q5Q1/3Q1Q3/Q7Q/2Q3Q2/Q3*3Q/3Q1Q3/1Q5Q1/3Q1Q3/9 w", {{"KickDirection", "any"}});
  const std::vector<Move> moves = legal_moves(queens);
  CHECK(moves.size() > 10'000);
  CHECK(std::ssize(moves) <= Position::max_moves);
}

}  // namespace gambeta::football
