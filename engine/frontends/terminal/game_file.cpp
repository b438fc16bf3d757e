#include "engine/frontends/terminal/game_file.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "engine/frontends/cli/output.hpp"
#include "engine/records/writer.hpp"
#include "engine/system/append_file.hpp"
#include "engine/system/folders.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::terminal {
namespace {

bool holds_at(const std::string& path, std::uint64_t offset, std::string_view bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string found(bytes.size(), '\0');
  return file.seekg(static_cast<std::streamoff>(offset)).read(found.data(), std::ssize(found)) && found == bytes;
}

}  // namespace

void GameSaver::save(const records::Record& record, const std::string& path) {
  system::AppendFile file(path);
  if (file.size() > 0 && (holds_at(path, 0, "\xFF\xFE") || holds_at(path, 0, "\xFE\xFF"))) {
    throw InputError(fmt::format("{} is in UTF-16, so the game cannot be added to it", quote(path)));
  }
  const bool replaces = path == path_ && file.size() == offset_ + text_.size() && holds_at(path, offset_, text_);
  if (replaces) file.truncate(offset_);
  const std::uint64_t offset = file.size();
  const std::string text = (offset > 0 ? "\n" : "") + records::write_pgn(record);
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
  if (state.empty()) throw InputError("there is no home folder");
  std::error_code ignored;
  std::filesystem::create_directories(state + "/gambeta", ignored);
  return state + "/gambeta/unsaved.pgn";
}

records::Record load_game(const std::string& path, std::optional<std::int64_t> number,
                          const records::ReadOptions& options) {
  if (path == "-") throw InputError("standard input is for the moves, so a game cannot be loaded from it");
  records::GameReader reader(path, options);
  std::optional<records::ReadGame> chosen;
  std::int64_t count = 0;
  while (count != number) {
    std::optional<records::ReadGame> game = reader.next();
    if (!game) break;
    chosen = std::move(game);
    ++count;
  }
  if (!chosen) throw InputError(fmt::format("{} holds no {}game", quote(path), number == 0 ? "such " : ""));
  if (number && count != *number) throw InputError(fmt::format("the games in {} are 1 to {}", quote(path), count));
  if (!chosen->ok()) throw InputError(chosen->error);
  for (const std::string& warning : chosen->warnings) cli::print_error("warning: " + warning);
  if (count > 1 && !number) cli::print(fmt::format("This is the last of the file's {} games.\n", count));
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
