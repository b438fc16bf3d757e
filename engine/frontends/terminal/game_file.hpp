#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/records/reader.hpp"

namespace gambeta::terminal {

/// Saves one game by adding it to a PGN file, so that no other game is ever overwritten.
class GameSaver {
 public:
  /// If this game was the last thing saved there, that copy is replaced. Throws std::runtime_error.
  void save(const records::Record& record, const std::string& path);
  /// The file last saved to. Empty if there is none.
  const std::string& path() const { return path_; }

 private:
  std::string path_;
  std::uint64_t offset_ = 0;
  std::string text_;
};

/// The file that takes games which are left unsaved. Its folder is made. Throws std::runtime_error.
std::string unsaved_games_path();

/// The game with this number, counted from 1, or else the last. Prints its warnings. Throws InputError.
records::Record load_game(const std::string& path, std::optional<std::int64_t> number,
                          const records::ReadOptions& options);

/// A path as it is typed at the prompt, where it may be quoted or start with `~/`.
std::string typed_path(std::string_view text);

}  // namespace gambeta::terminal
