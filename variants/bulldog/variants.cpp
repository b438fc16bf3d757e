#include "variants/bulldog/variants.hpp"

#include "variants/bulldog/game.hpp"
#include "variants/game_of.hpp"

namespace gambeta::bulldog {
namespace {

constexpr std::string_view bulldog_weights =
#include "embedded/weights/bulldog.txt.inc"
    ;
constexpr std::string_view bulldog10_weights =
#include "embedded/weights/bulldog10.txt.inc"
    ;
constexpr std::string_view chess_weights =
#include "embedded/weights/chess.txt.inc"
    ;

std::vector<RuleNote> statement(const Description& game, const OptionValues& rules) {
  if (!game.fairy_pieces) return {{Message("rule.chess"), 'K'}, {Message("rule.draws"), 'k'}};
  std::vector<RuleNote> notes{
      {Message("rule.bulldog"), 'K'}, {Message("rule.guard"), 'G'},
      {Message("rule.angel"), 'A'},   {Message("rule.shield"), 'R'},
      {Message("rule.joker"), 'J'},   {Message("rule.promotions", rules.at("Promotions")), 'Q'}};
  if (game.long_guards) notes.push_back({Message("rule.long_steps"), 'P'});
  if (rules.at("OverProtection") == "true") notes.push_back({Message("rule.over_protection"), 'a'});
  notes.push_back({Message("rule.draws"), 'k'});
  return notes;
}

/// The first FEN is the start position.
template <const Description& D>
std::shared_ptr<const Variant> describe(std::string_view name, std::string_view title, std::string_view weights,
                                        const std::vector<std::string>& fens) {
  const std::span<const WeightGroup> groups = weight::groups;
  auto variant = std::make_shared<Variant>();
  variant->name = name;
  variant->title = title;
  variant->family = "bulldog";
  variant->files = D.files;
  variant->ranks = D.ranks;
  variant->start_fen = fens.front();
  variant->pieces = Position<D>::conventions().pieces;
  variant->promotions = D.fairy_pieces ? "QRBNGAJ" : "QRBN";
  variant->castling_steps = D.castling_steps;
  variant->is_standard = !D.fairy_pieces;
  if (D.fairy_pieces) {
    variant->rule_options = {
        {"Promotions", OptionSpec::Type::letters, variant->promotions, "The kinds that a pawn may become"},
        {"OverProtection", OptionSpec::Type::check, "true", "An invulnerable king and angel draw the game"},
    };
  }
  variant->statement = [](const OptionValues& rules) { return statement(D, rules); };
  decide_as_chess(*variant);
  variant->factory = [](const Variant& self, std::string_view fen, const OptionValues& rules, auto& warnings) {
    return std::make_unique<GameOf<Position<D>>>(
        self, rules, Position<D>::Notation::read_fen(Position<D>::conventions(), fen, rules, warnings));
  };
  variant->weights = Weights::read(D.fairy_pieces ? groups : groups.first(weight::orthodox_groups), weights);
  variant->inputs = network_inputs(D.files, D.ranks);
  variant->bench_fens = fens;
  return variant;
}

}  // namespace

std::shared_ptr<const Variant> bulldog_variant() {
  return describe<bulldog_game>("bulldog", "Bulldog chess", bulldog_weights,
                                {"rjnbkqbnar/gppppppppg/10/10/10/10/GPPPPPPPPG/RANBQKBNJR w KQkq - 0 1",
                                 "r2bkqb2r/gpp2pp1pg/2jnp1n3/3p1a1p2/3PP5/2NA1PN3/GPP3PPPG/R2BQKB1JR w KQkq - 0 8 Pp",
                                 "2r1k4r/1pg2ap1pg/p2n1p4/3Pj2p2/1P2A1N3/2G2P3P/P5PP1G/3R1KB2R b - - 2 24 Pn",
                                 "10/2k3r3/1p1a2p3/p4p2p1/P2J1P4/1P2G1P1P1/5K4/3R6 w - - 4 52 Rk"});
}

std::shared_ptr<const Variant> bulldog10_variant() {
  return describe<bulldog10_game>(
      "bulldog10", "Bulldog chess 10x10", bulldog10_weights,
      {"rjnbkqbnar/gppppppppg/10/10/10/10/10/10/GPPPPPPPPG/RANBQKBNJR w KQkq - 0 1",
       "r2bkqb2r/gpp2pp1pg/2jn2n3/4pa4/3p3p2/3PP5/3A1P4/3N2N3/GPP3PPPG/R2BQKB1JR w KQkq - 0 8 Pp",
       "10/2k3r3/3a2p3/1p6p1/p4p4/P2J1P4/1P2G3P1/6P3/5K4/3R6 w - - 4 52 Rk"});
}

std::shared_ptr<const Variant> chess_variant() {
  return describe<chess_game>("chess", "Chess", chess_weights,
                              {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                               "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 2 9",
                               "8/2k3r1/1p2p1p1/p4p2/P4P2/1P2P1P1/5K2/3R4 w - - 4 42"});
}

}  // namespace gambeta::bulldog
