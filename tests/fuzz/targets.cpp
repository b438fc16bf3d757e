#include "targets.hpp"

#include <algorithm>
#include <future>
#include <stdexcept>

#include "engine/frontends/http/service.hpp"
#include "engine/frontends/protocol/protocol.hpp"
#include "engine/records/reader.hpp"
#include "engine/records/text_lines.hpp"
#include "engine/records/writer.hpp"
#include "search/searcher.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"
#include "variants/royal/definition/variant_file.hpp"

namespace gambeta::fuzz {
namespace {

void require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("broken promise: " + promise);
}

bool is_legal(const AnyGame& game, Move move) {
  const std::vector<Move> legal = game.legal_moves();
  return std::find(legal.begin(), legal.end(), move) != legal.end();
}

/// The first line is a variant and its rule options, as in "football Goals=2", and the second a FEN.
std::unique_ptr<AnyGame> game_in(const std::vector<std::string_view>& lines) {
  std::string_view setup = lines[0];
  try {
    const Variant& variant = find_variant(take_word(setup));
    OptionValues rules;
    for (const std::string_view rule : split_words(setup))
      rules.emplace(split(rule, '=').front(), split(rule, '=').back());
    return new_game(variant, lines.size() > 1 ? lines[1] : "", rules);
  } catch (const InputError&) {
    return nullptr;
  }
}

Move search_briefly(const AnyGame& game) {
  static const auto searcher = [] {
    auto small = std::make_unique<search::Searcher>();
    small->set_hash(1);
    return small;
  }();
  const Move best = searcher->run(game, {.depth = 3, .nodes = 300}, {}, {}).best_move();
  require(best ? is_legal(game, best) : game.legal_moves().empty(), "the search gives a legal move");
  return best;
}

void fen(std::string_view input) {
  const auto game = game_in(split(input, '\n'));
  if (!game) return;
  require(new_game(game->variant(), game->fen(), game->rules())->key() == game->key(), "a FEN reads back");
  game->view();
  game->status();
  game->evaluation();
  search_briefly(*game);
}

/// A variant file.
void definitions(std::string_view input) {
  constexpr int plies = 4;
  VariantFile file;
  try {
    file = read_variant_file(records::decode_text(std::string(input)));
  } catch (const InputError&) {
    return;
  }
  for (const auto& variant : file.variants) {
    const auto game = new_game(*variant);
    const std::uint64_t count = game->perft(2);
    for (int ply = 0; ply < plies && !game->status().over(); ++ply) game->play(search_briefly(*game));
    const std::string pgn = records::write_pgn(records::Record::of(*game));
    const auto again = records::read_games(pgn);
    require(again.size() == 1 && again[0].ok(), "this PGN reads back:\n" + pgn);
    const records::Record& record = again[0].record;
    require(is_same_game(*record.variant, *variant) && record.start()->perft(2) == count &&
                record.replay()->fen() == game->fen(),
            "this PGN keeps its game:\n" + pgn);
  }
}

/// Each line after the FEN is a move.
void moves(std::string_view input) {
  const std::vector<std::string_view> lines = split(input, '\n');
  const auto game = game_in(lines);
  for (std::size_t line = 2; game && line < lines.size(); ++line) {
    Move move{};
    try {
      move = records::read_typed_move(*game, lines[line],
                                      line % 4 == 1 ? records::Letters::spanish : records::Letters::english);
    } catch (const InputError& error) {
      require(!std::string_view(error.what()).starts_with("that move is not legal"), "a refusal names its rule");
      continue;
    }
    require(is_legal(*game, move), "a move that is read is legal");
    require(game->read_move(game->san(move)) == move && game->read_move(game->uci(move)) == move, "a move reads back");
    game->play(move);
  }
}

void games(std::string_view input) {
  std::vector<records::ReadGame> read;
  try {
    records::read_games(input, {.replay = false});
    read = records::read_games(input);
  } catch (const InputError&) {
    return;
  }
  for (const records::ReadGame& game : read) {
    require(game.begin < game.end && game.end <= input.size(), "a game lies within its file");
    if (!game.ok()) continue;
    const std::string pgn = records::write_pgn(game.record);
    const auto again = records::read_games(pgn);
    require(again.size() == 1 && again[0].ok() && again[0].whole, "this PGN reads back:\n" + pgn);
    require(records::write_uci(again[0].record) == records::write_uci(game.record),
            "this PGN keeps its moves:\n" + pgn);
  }
}

/// Gigabytes of table and hundreds of threads are within the rules, but would be all that a fuzzer ever found.
std::string with_small_resources(std::string_view input) {
  std::string tame;
  for (const std::string_view line : split(input, '\n')) {
    std::string letters = lower_case(line);
    std::erase_if(letters, [](char c) { return !is_lower(c); });
    const auto mentions = [&](std::string_view word) { return letters.find(word) != std::string::npos; };
    const bool is_costly = mentions("hash") || mentions("memory") || mentions("threads") || mentions("cores");
    for (const char c : line) {
      if (!is_costly || !is_digit(c) || tame.empty() || !is_digit(tame.back())) tame += c;
    }
    tame += '\n';
  }
  return tame;
}

Options small_table() {
  Options options;
  options.set(option::hash, "1");
  return options;
}

/// A search that the input leaves running is interrupted, as by Ctrl-C.
void uci(std::string_view input) {
  std::atomic<bool> interrupt = false;
  auto dialogue = std::async(std::launch::async, [&] {
    Session session(small_table());
    Channel channel(
        source_of(with_small_resources(input)), [](std::string_view) {}, &interrupt);
    run_protocol(session, channel);
  });
  dialogue.wait_for(std::chrono::milliseconds(100));
  interrupt = true;
  dialogue.get();
}

void cecp(std::string_view input) { uci(std::string("xboard\nprotover 2\n").append(input)); }

/// The first line is a method and a path, and the rest the body. The client hangs up at a search's first report.
void web(std::string_view input) {
  static gambeta::web::Service service(small_table());
  const std::string method(take_word(input));
  const std::string path(take_word(input));
  const gambeta::web::Response response = service.handle({method, path, std::string(trim(input))});
  require(response.status != 500, "a bad request is the client's fault: " + response.body);
  if (response.stream) response.stream([](std::string_view) { return false; });
}

}  // namespace

std::span<const Target> targets() {
  static constexpr Target all[] = {{"fen", fen},
                                   {"moves", moves},
                                   {"games", games},
                                   {"uci", uci},
                                   {"cecp", cecp},
                                   {"web", web},
                                   {"definitions", definitions}};
  return all;
}

}  // namespace gambeta::fuzz
