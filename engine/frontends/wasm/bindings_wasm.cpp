// The routes and the library as functions of a WebAssembly module. web/library/engine/host.js is the other side.
// Embind would cost more than a move does, so text crosses in two buffers. A function takes the one, fills the other,
// and returns the size of its answer, with the bits inverted if that is a refusal.
#include <emscripten/emscripten.h>

#include <sstream>

#include "engine/api/library.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/games/networks.hpp"

// clang-format off
EM_JS(bool, hear, (const char* text, std::size_t size), { return Module['hear'](text, size); })
// clang-format on

namespace gambeta::wasm {
namespace {

std::string question;
std::string answer;

api::Library library;
std::istringstream games_text;
std::optional<api::Reader> reader;

template <class Work>
int reply(Work work) {
  try {
    answer.clear();
    work();
    return static_cast<int>(answer.size());
  } catch (const InputError& error) {
    answer = api::error_json(error.message());
    return ~static_cast<int>(answer.size());
  }
}

/// The question's first line, and the rest.
std::pair<std::string_view, std::string_view> two_parts() {
  const std::string_view text = question;
  return {text.substr(0, text.find('\n')), text.substr(text.find('\n') + 1)};
}

void put(const api::Turn& turn) {
  // For so few bytes, a loop is quicker than WebAssembly's memory.copy.
  for (const char c : turn.uci()) answer += c;
  answer += ' ';
  for (const char c : turn.san()) answer += c;
  answer += ' ';
}

void hand_over(api::Game game) {
  answer = std::to_string(reinterpret_cast<std::uintptr_t>(new api::Game(std::move(game))));
}

}  // namespace

#define EXPORTED extern "C" EMSCRIPTEN_KEEPALIVE

EXPORTED char* size_question(std::size_t size) {
  question.resize(size);
  return question.data();
}

EXPORTED const char* find_answer() { return answer.data(); }

/// An instance that never searches never claims the memory of a transposition table.
EXPORTED int call_route() {
  const api::Emit emit = [](std::string_view text) { return hear(text.data(), text.size()); };
  const api::Reply accepted = api::accept(two_parts().first, two_parts().second);
  if (accepted.search) {
    static api::Engine engine;
    search::Control control;
    engine.run(accepted.search, control, emit);
  } else {
    emit(accepted.json);
  }
  return 0;
}

EXPORTED int supply_network() {
  return reply([] { network::supply(network::Network::read(question)); });
}

EXPORTED int library_version() {
  return reply([] { answer = version(); });
}

EXPORTED int library_variants() {
  return reply([] { answer = library.variants(); });
}

EXPORTED int library_define() {
  return reply([] { answer = library.define(question); });
}

EXPORTED int library_game() {
  return reply([] { hand_over(library.game(question)); });
}

EXPORTED int library_restore() {
  return reply([] { hand_over(api::restore(question)); });
}

EXPORTED int reader_open() {
  return reply([] {
    games_text = std::istringstream(std::string(two_parts().second));
    reader.emplace(games_text, "", library.how_to_read(two_parts().first));
  });
}

EXPORTED int reader_next() {
  return reply([] {
    if (std::optional<api::Game> game = reader->next()) hand_over(std::move(*game));
  });
}

/// Gives the game as text, and frees it.
EXPORTED int game_close(api::Game* game) {
  return reply([&] { answer = api::save(*std::unique_ptr<api::Game>(game)); });
}

EXPORTED int game_describe(const api::Game* game) {
  return reply([&] { answer = api::describe(*game); });
}

EXPORTED int game_pieces(const api::Game* game) {
  return reply([&] { answer = api::pieces_of(*game); });
}

EXPORTED int game_request(const api::Game* game) {
  return reply([&] { answer = api::as_request(*game); });
}

EXPORTED int game_ask(const api::Game* game) {
  return reply([&] { answer = api::ask(*game, two_parts().first, two_parts().second).json; });
}

EXPORTED int game_pgn(const api::Game* game) {
  return reply([&] { answer = api::pgn_of(*game, question); });
}

EXPORTED int game_fen(const api::Game* game) {
  return reply([&] { answer = game->position().fen(); });
}

EXPORTED int game_status(const api::Game* game) {
  return reply([&] {
    const Status status = game->status();
    answer = fmt::format("{},{},{},{}", lower_case(color_name(game->position().side_to_move())),
                         result_text(status.result), status.reason, game->is_under_threat());
  });
}

EXPORTED int game_history(const api::Game* game) {
  return reply([&] { std::ranges::for_each(game->history(), put); });
}

EXPORTED int game_legal_moves(const api::Game* game) {
  return reply([&] { std::ranges::for_each(game->legal_moves(), put); });
}

EXPORTED int game_read(const api::Game* game) {
  return reply([&] { game->read(question); });
}

EXPORTED int game_play(api::Game* game) {
  return reply([&] { put(game->play(question)); });
}

EXPORTED int game_undo(api::Game* game) {
  return reply([&] {
    if (const std::optional<api::Turn> turn = game->undo()) put(*turn);
  });
}

}  // namespace gambeta::wasm
