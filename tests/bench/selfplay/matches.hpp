#pragma once

#include <catch2/catch.hpp>
#include <chrono>
#include <map>
#include <string>
#include <thread>
#include <vector>

#include "engine/records/reader.hpp"
#include "engine/records/writer.hpp"
#include "tests/support/child.hpp"
#include "tests/support/files.hpp"
#include "variants/board/text.hpp"

namespace gambeta::test {

using Words = std::vector<std::string>;

/// `gambeta selfplay` with these flags, split at spaces, and then `more` as they are.
inline Words selfplay_words(std::string_view flags, const Words& more = {}) {
  Words words{"selfplay"};
  for (const std::string_view word : split_words(flags)) words.emplace_back(word);
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

inline Outcome run_selfplay(std::string_view flags, const Words& more = {}) {
  return run_gambeta(selfplay_words(flags, more));
}

/// The summary of a match that must succeed.
inline std::string played(std::string_view flags, const Words& more = {}) {
  const Outcome outcome = run_selfplay(flags, more);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.out;
}

/// By Round. Each must be whole, legal and there once.
inline std::map<int, records::Record> games_in(const std::string& path) {
  std::map<int, records::Record> games;
  for (const records::ReadGame& game : records::read_games(read_file(path))) {
    REQUIRE(game.ok());
    REQUIRE(game.whole);
    REQUIRE(games.emplace(std::stoi(std::string(game.record.tag("Round"))), game.record).second);
  }
  return games;
}

/// The games without their comments, whose times differ from run to run.
inline std::map<int, std::string> moves_in(const std::string& path) {
  std::map<int, std::string> moves;
  for (const auto& [round, game] : games_in(path)) moves[round] = records::write_uci(game);
  return moves;
}

inline bool soon(const auto& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(120);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

/// Short games that still differ in result and length.
inline const std::string quick = "--variant football8 -o Hash=1 -o Rounds=12 --nodes 60 --random-plies 4 ";

}  // namespace gambeta::test
