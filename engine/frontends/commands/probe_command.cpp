#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "search/tables/tablebase.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::tables::probing {
namespace {

void declare(cli::Flags& flags) {
  cli::add_option_flags(flags);
  cli::add_fen_flag(flags);
}

std::string value_text(Value value) {
  return value.is_draw() ? "draw" : fmt::format("{} {}", value.is_win() ? "win" : "loss", value.plies());
}

Message why_unknown(const Tablebase& base, const AnyGame& game) {
  const std::vector<PieceView> men = game.view().pieces;
  if (men.size() > max_men) return Message("tables.too_many_to_probe", men.size(), max_men);
  if (split_words(game.fen())[2] != "-") return Message("tables.castling");
  Ending ending;
  for (const PieceView& man : men)
    ending.add(royal::make_piece(man.color, base.rules().game.kind_with_letter(man.letter)));
  // A name with no shared power stands for the tables of every power.
  const std::string name = ending_name(base.rules(), canonical(base.rules(), ending));
  return Message("tables.missing", game.variant().name, name.substr(0, name.find('-')));
}

int run(const cli::Flags& flags) {
  const Options options = cli::read_options(flags);
  const std::unique_ptr<AnyGame> game = cli::read_game(flags, options);
  const auto base = Tablebase::of(*game, options.search_settings().table_store);
  if (!base) throw InputError(Message("tables.no_endings", game->variant().name));
  const std::optional<Verdict> verdict = base->verdict(*game);
  for (const Message& problem : base->take_problems()) cli::warn(problem);
  if (!verdict) throw InputError(why_unknown(*base, *game));

  cli::print(value_text(verdict->value) + '\n');
  for (const auto& [move, value] : verdict->choices) {
    cli::print(
        fmt::format("{} {:<8} {:<7} {}\n", game->uci(move), value_text(value), game->san(move), verdict->words(value)));
  }
  return cli::exit_success;
}

const cli::Registration registration({"probe", "Look a position up in the endgame tables", declare, run});

}  // namespace
}  // namespace gambeta::tables::probing
