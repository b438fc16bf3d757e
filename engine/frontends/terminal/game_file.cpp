#include "engine/frontends/terminal/game_file.hpp"
#include "engine/core/files.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "engine/frontends/cli/output.hpp"
#include "engine/frontends/terminal/words.hpp"
#include "engine/records/text_lines.hpp"
#include "engine/records/writer.hpp"
#include "engine/system/append_file.hpp"
#include "engine/system/folders.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::terminal {
namespace {

bool holds_at(const std::string& path, std::uint64_t offset, std::string_view bytes) {
  return system::bytes_at(path, offset, bytes.size()) == bytes;
}

/// Each game as PGN, or its fault.
std::vector<std::string> contents(const std::string& text) {
  std::vector<std::string> games;
  for (const records::ReadGame& game : records::read_games(text))
    games.push_back(game.fault ? game.fault->code() : records::write_pgn(game.record));
  return games;
}

/// What must stand between a file's first `size` bytes and a new game, for both to read back as they are. A position
/// with no result after it, for one, would take the game's tags as its own.
std::string separator(const std::string& path, std::uint64_t size, const std::string& pgn) {
  std::uint64_t last_game = 0;
  records::GameReader reader(path, {.replay = false});
  for (auto game = reader.next(); game && game->begin < size; game = reader.next()) last_game = game->begin;
  const std::string tail = system::bytes_at(path, last_game, size - last_game);
  std::vector<std::string> expected = contents(tail);
  if (expected.empty() && !trim(tail).empty() && !lower_case(path).ends_with(".pgn"))
    throw InputError(Message("file.other_kind", path));
  expected.push_back(contents(pgn).at(0));
  for (const char* between : {"\n", "\n*\n\n"}) {
    if (contents(std::string(tail).append(between).append(pgn)) == expected) return between;
  }
  throw InputError(Message("play.would_spoil", quote(path)));
}

}  // namespace

void GameSaver::save(const records::Record& record, const std::string& path) {
  system::AppendFile file(path);
  if (file.size() > 0 && records::is_utf16(system::bytes_at(path, 0, 2))) {
    throw InputError(Message("play.utf16", quote(path)));
  }
  const bool replaces = path == path_ && file.size() == offset_ + text_.size() && holds_at(path, offset_, text_);
  const std::uint64_t offset = replaces ? offset_ : file.size();
  const std::string pgn = records::write_pgn(record);
  const std::string text = offset > 0 ? separator(path, offset, pgn) + pgn : pgn;
  if (replaces) file.truncate(offset_);
  try {
    file.append(text);
  } catch (const std::runtime_error&) {
    if (replaces) file.append(text_);
    throw;
  }
  file.sync();
  path_ = path;
  offset_ = offset;
  text_ = text;
}

std::string unsaved_games_path() {
  const std::string state = system::state_folder();
  if (state.empty()) throw InputError(Message("play.no_home"));
  std::error_code ignored;
  std::filesystem::create_directories(as_path(state + "/gambeta"), ignored);
  return state + "/gambeta/unsaved.pgn";
}

records::Record load_game(const std::string& path, std::optional<std::int64_t> number,
                          const records::ReadOptions& options) {
  if (path == "-") throw InputError(Message("play.load_input"));
  records::GameReader reader(path, options);
  std::optional<records::ReadGame> chosen;
  std::int64_t count = 0;
  while (count != number) {
    std::optional<records::ReadGame> game = reader.next();
    if (!game) break;
    chosen = std::move(game);
    ++count;
  }
  if (!chosen) throw InputError(Message(number == 0 ? "play.no_such_game" : "play.no_game", quote(path)));
  if (number && count != *number) throw InputError(Message("play.game_range", quote(path), count));
  if (!chosen->ok()) throw InputError(*chosen->fault);
  for (const Message& notice : chosen->notices) cli::warn(notice);
  if (count > 1 && !number) cli::print(line_of(Message("play.last_game", count)));
  return std::move(chosen->record);
}

std::string typed_path(std::string_view text) {
  text = trim(text);
  if (text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0]) {
    text = text.substr(1, text.size() - 2);
  }
  const std::string home = system::home_folder();
  return text.starts_with("~/") && !home.empty() ? home + std::string(text.substr(1)) : std::string(text);
}

}  // namespace gambeta::terminal
