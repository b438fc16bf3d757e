#include "variants/bulldog/game.hpp"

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

/// The first FEN is the start position.
Variant describe(const Description& game, std::string_view name, std::string_view title, std::string_view weights,
                 const std::vector<std::string_view>& fens) {
  const std::span<const WeightGroup> groups = weight::groups;
  Variant variant{
      .name = name,
      .title = title,
      .family = "bulldog",
      .files = game.files,
      .ranks = game.ranks,
      .start_fen = fens.front(),
      .rule_options = {},
      .weights = Weights::read(game.fairy_pieces ? groups : groups.first(weight::orthodox_groups), weights),
      .bench_fens = fens,
  };
  if (game.fairy_pieces) {
    variant.rule_options = {
        {"Promotions", OptionSpec::Type::letters, "QRBNGAJ", "The kinds that a pawn may become"},
        {"OverProtection", OptionSpec::Type::check, "true", "An invulnerable king and angel draw the game"},
    };
  }
  return variant;
}

}  // namespace

template <>
const Variant& Bulldog::variant() {
  static const Variant variant =
      describe(bulldog_game, "bulldog", "Bulldog chess", bulldog_weights,
               {"rjnbkqbnar/gppppppppg/10/10/10/10/GPPPPPPPPG/RANBQKBNJR w KQkq - 0 1",
                "r2bkqb2r/gpp2pp1pg/2jnp1n3/3p1a1p2/3PP5/2NA1PN3/GPP3PPPG/R2BQKB1JR w KQkq - 0 8 Pp",
                "2r1k4r/1pg2ap1pg/p2n1p4/3Pj2p2/1P2A1N3/2G2P3P/P5PP1G/3R1KB2R b - - 2 24 Pn",
                "10/2k3r3/1p1a2p3/p4p2p1/P2J1P4/1P2G1P1P1/5K4/3R6 w - - 4 52 Rk"});
  return variant;
}

template <>
const Variant& Bulldog10::variant() {
  static const Variant variant =
      describe(bulldog10_game, "bulldog10", "Bulldog chess 10x10", bulldog10_weights,
               {"rjnbkqbnar/gppppppppg/10/10/10/10/10/10/GPPPPPPPPG/RANBQKBNJR w KQkq - 0 1",
                "r2bkqb2r/gpp2pp1pg/2jn2n3/4pa4/3p3p2/3PP5/3A1P4/3N2N3/GPP3PPPG/R2BQKB1JR w KQkq - 0 8 Pp",
                "10/2k3r3/3a2p3/1p6p1/p4p4/P2J1P4/1P2G3P1/6P3/5K4/3R6 w - - 4 52 Rk"});
  return variant;
}

template <>
const Variant& Chess::variant() {
  static const Variant variant = describe(chess_game, "chess", "Chess", chess_weights,
                                          {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
                                           "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 2 9",
                                           "8/2k3r1/1p2p1p1/p4p2/P4P2/1P2P1P1/5K2/3R4 w - - 4 42"});
  return variant;
}

}  // namespace gambeta::bulldog
