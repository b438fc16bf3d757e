#include <catch2/catch.hpp>

#include <filesystem>

#include "bench/training/game_file.hpp"
#include "tests/support/child.hpp"
#include "tests/support/files.hpp"
#include "variants/board/text.hpp"

namespace gambeta::test {
namespace {

using Catch::Contains;

Outcome datagen(const std::string& path, const std::string& games, std::vector<std::string> more = {}) {
  more.insert(more.begin(), {"datagen", path, "--variant", "chess", "--nodes", "30", "--games", games});
  return run_gambeta(more);
}

std::map<std::uint32_t, std::string> games_in(const std::string& path) {
  std::map<std::uint32_t, std::string> games;
  training::GameFileReader reader(path);
  while (const auto game = reader.next()) CHECK(games.emplace(game->number, game->write()).second);
  return games;
}

}  // namespace

TEST_CASE("datagen gives the same games whole, resumed after a torn write, or in shards") {
  const ScratchFolder folder;
  const std::string whole = folder.path("whole.games");
  REQUIRE(datagen(whole, "4", {"--concurrency", "2"}).status == 0);
  const auto expected = games_in(whole);
  CHECK(expected.size() == 4);

  const std::string torn = folder.path("torn.games");
  REQUIRE(datagen(torn, "2").status == 0);
  std::filesystem::resize_file(torn, std::filesystem::file_size(torn) - 9);
  REQUIRE(datagen(torn, "4").status == 0);
  CHECK(games_in(torn) == expected);

  REQUIRE(datagen(folder.path("1.games"), "4", {"--shard", "1/2"}).status == 0);
  REQUIRE(datagen(folder.path("2.games"), "4", {"--shard", "2/2"}).status == 0);
  auto shards = games_in(folder.path("1.games"));
  shards.merge(games_in(folder.path("2.games")));
  CHECK(shards == expected);

  const std::string before = read_file(whole);
  CHECK_THAT(datagen(whole, "6", {"--seed", "2"}).err, Contains("other rules or settings"));
  CHECK(read_file(whole) == before);
  CHECK_THAT(datagen(folder.write("notes.txt", "My own notes, not games"), "1").err, Contains("not a file of games"));
}

TEST_CASE("train makes a network that lowers the error, and that only its own game takes") {
  const ScratchFolder folder;
  const std::string games = folder.path("chess.games");
  const std::string network = folder.path("chess.network");
  REQUIRE(datagen(games, "21").status == 0);
  const Outcome trained = run_gambeta({"train", games, "--output", network, "--epochs", "3", "--threads", "2"});
  REQUIRE(trained.status == 0);
  const auto error_in = [&](std::string_view epoch) {
    return std::stod(std::string(split_words(lines_starting(trained.err, epoch).at(0)).at(7)));
  };
  CHECK(error_in("Epoch 3") < error_in("Epoch 1"));
  CHECK_FALSE(std::filesystem::exists(network + ".checkpoint"));

  const auto train_on = [&](const std::string& hidden) {
    return run_gambeta({"train", games, "--from", network, "--output", network, "--epochs", "1", "--hidden", hidden});
  };
  CHECK(train_on("64").status == 0);
  CHECK_THAT(train_on("32").err, Contains("has 64 hidden units"));

  CHECK_THAT(run_gambeta({"-o", "EvalFile=" + network}, "eval\n").out, Contains("\nnetwork "));
  CHECK_THAT(run_gambeta({"--variant", "witch", "-o", "EvalFile=" + network}, "go depth 2\n").out,
             Contains("the network is for the game 'chess', not witch") && Contains("bestmove"));
  const Outcome match = run_gambeta(
      {"selfplay", "--variant", "witch", "--games", "2", "--nodes", "30", "--engine", "option.EvalFile=" + network});
  CHECK(match.status == 1);
  CHECK_THAT(match.err, Contains("for the game 'chess'"));
}

TEST_CASE("spsa prints constants that the engine takes") {
  const Outcome tuned = run_gambeta({"spsa", "--variant", "chess", "--games", "2", "--nodes", "30"});
  REQUIRE(tuned.status == 0);
  CHECK_THAT(tuned.out, Contains("lmr_base="));
  const auto nodes = [](const std::string& constants) {
    return lines_starting(
               run_gambeta({"bench", "--variant", "chess", "--depth", "5", "-o", "SearchConstants=" + constants}).out,
               "Nodes searched")
        .at(0);
  };
  CHECK(nodes(tuned.out) != nodes("lmr_base=20"));
  CHECK_THAT(run_gambeta({"bench", "-o", "SearchConstants=lmr_base=0"}).err, Contains("from 20 to 160"));
}

}  // namespace gambeta::test
