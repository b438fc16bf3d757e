#include "variants/football/variants.hpp"

#include "variants/football/game.hpp"
#include "variants/football/terms.hpp"
#include "variants/game_of.hpp"

namespace gambeta::football {
namespace {

constexpr std::string_view football_weights =
#include "embedded/weights/football.txt.inc"
    ;

constexpr std::string_view football8_weights =
#include "embedded/weights/football8.txt.inc"
    ;

Message match_length(const MatchRules& rules) {
  const Message goals = rules.goals == 1 ? Message("rule.first_goal") : Message("rule.goals", rules.goals);
  const Message rounds = Message("rule.rounds", rules.rounds);
  if (rules.goals == 0) return rules.rounds == 0 ? Message("rule.no_limit") : rounds;
  return rules.rounds == 0 ? goals : Message("rule.both_limits", goals, rounds);
}

std::vector<RuleNote> statement(const OptionValues& values) {
  const MatchRules rules = MatchRules::from(values);
  std::vector<RuleNote> notes{{Message("rule.football"), '*'},
                              {Message(rules.kick_after_move ? "rule.turn" : "rule.turn_move_or_kick"), 'Q'},
                              {Message(rules.any_direction ? "rule.kicks_any_way" : "rule.kicks"), 'R'},
                              {Message(rules.any_direction ? "rule.knight_kicks_any_way" : "rule.knight_kicks"), 'N'}};
  if (!rules.side_shots) notes.push_back({Message("rule.no_side_shots"), 'r'});
  notes.push_back({Message("rule.match"), '*'});
  notes.push_back({Message("rule.match_end", match_length(rules)), '*'});
  if (rules.any_direction) {
    notes.push_back(
        {Message(rules.kick_after_move ? "rule.white_scores_first" : "rule.white_scores_second"), 'Q', true});
  }
  return notes;
}

/// The first of `fens` is the start position, and all of them serve the benchmark.
std::shared_ptr<const Variant> describe(std::string_view name, std::string_view title, const Layout& layout,
                                        std::string_view weights, const std::vector<std::string>& fens) {
  auto variant = std::make_shared<Variant>();
  variant->name = name;
  variant->title = title;
  variant->family = "football";
  variant->files = variant->ranks = layout.size;
  variant->start_fen = fens.front();
  for (const Kind kind : all_kinds) variant->pieces.push_back(orthodox_piece(letter_of(kind)));
  variant->pieces.back().is_royal = false;
  variant->kicks_a_turn = max_kicks;
  variant->rule_options = MatchRules::options();
  variant->statement = statement;
  variant->result_on_time = [](const BoardView&, Color flagged) { return win_for(~flagged); };
  variant->result_at_full_time = [](const BoardView& view) { return result_on_goals(view.score); };
  variant->length_options = {"Goals", "Rounds"};
  variant->factory = [&layout](const Variant& self, std::string_view fen, const OptionValues& rules, auto& warnings) {
    const Football position(PositionNotation::read_position(layout, fen, rules, warnings));
    return std::make_unique<GameOf<Football>>(self, rules, position);
  };
  variant->weights = Weights::read(terms::all, weights);
  variant->inputs = network_inputs(layout);
  variant->bench_fens = fens;
  variant->bench_depth = 6;
  return variant;
}

}  // namespace

std::shared_ptr<const Variant> football_variant() {
  return describe(
      "football", "Football chess", nine_by_nine, football_weights,
      {"rnbq1knbr/9/9/9/4*4/9/9/9/RNBQ1KNBR w - - 0 1", "1n3k2r/8b/5nb1R/6*2/4N1r2/3qB4/9/4K4/RNBQ5 w - - 14 8",
       "2b4r1/6*1b/2N1knrn1/5N1Q1/3B2B2/1q7/9/4K4/R7R b - - 25 13"});
}

std::shared_ptr<const Variant> football8_variant() {
  return describe("football8", "Football chess 8x8", eight_by_eight, football8_weights,
                  {"rnbq1bnr/8/8/4*3/8/8/8/RNBQ1BNR w - - 0 1", "1nbq4/8/6nQ/6b1/7R/r2*1N1r/8/1NB2B1R w - - 14 8",
                   "r4b2/7r/2n1b3/8/4QBnq/2N5/3*4/R4BNR w - - 14 8"});
}

}  // namespace gambeta::football
