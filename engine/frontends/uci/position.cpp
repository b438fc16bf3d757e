#include "engine/frontends/uci/position.hpp"

#include "engine/frontends/uci/command.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::uci {
namespace {

/// The FEN (before), which is empty for the start position, and the moves (after).
Halves split_position(std::string_view arguments) {
  std::string_view rest = arguments;
  std::string_view word = take_word(rest);
  const bool says_fen = equal_ignoring_case(word, "fen");
  if (says_fen) {
    arguments = rest;
    word = take_word(rest);
  }
  if (equal_ignoring_case(word, "startpos")) {
    const Halves halves = cut_at(rest, "moves");
    return {{}, halves.found && halves.before.empty() ? halves.after : trim(rest)};
  }
  Halves halves = cut_at(arguments, "moves");
  std::string_view& fen = halves.before;
  if (fen.size() >= 2 && (fen[0] == '"' || fen[0] == '\'') && fen.back() == fen[0]) {
    fen = trim(fen.substr(1, fen.size() - 2));
  }
  if (fen.empty() || (!says_fen && word.find('/') == std::string_view::npos)) {
    throw InputError(Message("uci.bad_position", quote(trim(arguments))));
  }
  return halves;
}

void play_moves(AnyGame& game, std::string_view moves) {
  for (auto word = take_word(moves); !word.empty(); word = take_word(moves)) {
    Move move{};
    try {
      move = game.read_move(word);
    } catch (const InputError& error) {
      throw InputError(Message("uci.illegal_move", quote(word), game.moves().size() + 1, error.message()));
    }
    game.play(move);
  }
}

}  // namespace

void PositionReader::read(std::string_view arguments, Session& session, std::vector<Message>& warnings) {
  const Halves halves = split_position(arguments);
  const std::string_view fen = halves.before;
  const std::string_view moves = halves.after;
  const bool continues = known_ && fen == fen_ && !moves_.empty() && moves.starts_with(moves_) &&
                         (moves.size() == moves_.size() || moves[moves_.size()] == ' ');
  const Options& options = session.options();
  auto game = continues ? session.game().clone() : new_game(options.variant(), fen, options.values(), &warnings);
  play_moves(*game, moves.substr(continues ? moves_.size() : 0));
  session.set_game(std::move(game));
  fen_ = fen;
  moves_ = moves;
  known_ = true;
}

}  // namespace gambeta::uci
