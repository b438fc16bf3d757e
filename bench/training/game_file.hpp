#pragma once

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "search/score.hpp"
#include "variants/any_game.hpp"

// The compact files of `gambeta datagen`. docs/training.md has the format.
namespace gambeta::training {

struct ScoredMove {
  Move move;
  /// For the mover. A move that no search chose has `no_score`.
  int score = search::no_score;
};

struct TrainingGame {
  std::uint32_t number = 0;
  Result result = Result::undecided;
  std::string fen = {};  ///< Empty for the start position.
  std::vector<ScoredMove> moves = {};

  /// With its length before it and a checksum after.
  std::string write() const;
  /// From the bytes between those two. Throws InputError.
  static TrainingGame read(std::string_view body);
};

/// The start of a file of games like this one. `settings` says how they were played.
std::string file_header(const AnyGame& model, std::string_view settings);

class GameFileReader {
 public:
  /// Whether the file is of this kind rather than PGN.
  static bool is_game_file(const std::string& path);

  /// Throws InputError.
  explicit GameFileReader(const std::string& path);

  /// The start position, under the file's variant and rules.
  const AnyGame& model() const { return *model_; }
  const std::string& settings() const { return settings_; }

  /// Nothing at the end, or at a last game that was cut short. Throws InputError at any other damage.
  std::optional<TrainingGame> next();
  /// Where the last whole game ends.
  std::uint64_t whole_bytes() const { return whole_bytes_; }

 private:
  std::optional<std::string> next_block();

  std::string path_;
  std::ifstream input_;
  std::unique_ptr<AnyGame> model_;
  std::string settings_;
  std::uint64_t whole_bytes_ = 0;
};

}  // namespace gambeta::training
