#pragma once

#include <cstdint>
#include <fstream>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "search/score.hpp"
#include "variants/any_game.hpp"

// The compact files of `gambeta datagen`. docs/training.md has the format.
namespace gambeta::training {

using Warn = std::function<void(const Message&)>;

struct ScoredMove {
  Move move;
  /// For the mover. A move that no search chose has `no_score`.
  int score = search::no_score;
};

/// The length before a block's body, and the checksum after it.
inline constexpr std::size_t frame_bytes = sizeof(std::uint32_t);
inline constexpr std::int64_t most_games = 100'000'000;

struct TrainingGame {
  std::uint32_t number = 0;
  Result result = Result::undecided;
  std::string fen = {};  ///< Empty for the start position.
  std::vector<ScoredMove> moves = {};
  /// By how many steps White was the better player. The worse one's moves have no scores.
  int gap = 0;

  /// With its length before it and a checksum after.
  std::string write(const Variant& variant) const;
  /// From the bytes between those two. Throws InputError.
  static TrainingGame read(std::string_view body, const Variant& variant);
};

/// The start of a file of games like this one. `settings` says how they were played.
std::string file_header(const AnyGame& model, std::string_view settings);

class GameFileReader {
 public:
  /// Whether the file is of this kind rather than PGN.
  static bool is_game_file(const std::string& path);

  /// `warn` hears of damage, with the file's name and the place. Throws InputError if the header is past reading.
  GameFileReader(const std::string& path, Warn warn);

  /// The start position, under the file's variant and rules.
  const AnyGame& model() const { return *model_; }
  const std::string& settings() const { return settings_; }

  /// The next sound game, past any damage. Nothing at the end.
  std::optional<TrainingGame> next();
  /// Where the last sound game ends.
  std::uint64_t whole_bytes() const { return whole_bytes_; }

 private:
  void read_header();
  /// Up to `count` bytes, which last until the next call.
  std::string_view bytes_at(std::uint64_t offset, std::size_t count);
  /// The body of the game that starts there, if one does.
  std::optional<std::string_view> game_at(std::uint64_t offset);
  void report(const Message& message) const;

  std::string path_;
  Warn warn_;
  std::ifstream input_;
  std::string window_;
  std::uint64_t window_start_ = 0;
  std::uint64_t size_ = 0;
  std::unique_ptr<AnyGame> model_;
  std::string settings_;
  std::uint64_t whole_bytes_ = 0;
};

}  // namespace gambeta::training
