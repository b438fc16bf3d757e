#include <catch2/catch.hpp>

#include <filesystem>

#include "bench/training/game_file.hpp"
#include "bench/training/spsa.hpp"
#include "tests/support/child.hpp"
#include "tests/support/files.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::test {
namespace {

using Catch::Contains;

Outcome datagen(const std::string& path, const std::string& games, std::vector<std::string> more = {}) {
  more.insert(more.begin(), {"datagen", path, "--variant", "chess", "--nodes", "30", "--games", games});
  return run_gambeta(more);
}

std::map<std::uint32_t, std::string> games_in(
    const std::string& path, const training::Warn& warn = [](const Message& damage) { FAIL(damage.text()); }) {
  std::map<std::uint32_t, std::string> games;
  training::GameFileReader reader(path, warn);
  while (const auto game = reader.next())
    CHECK(games.emplace(game->number, game->write(reader.model().variant())).second);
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

TEST_CASE("Football's games are mostly uneven, are replayed before their goals, and train a forecast") {
  const ScratchFolder folder;
  const std::string path = folder.path("football.games");
  REQUIRE(run_gambeta({"datagen", path, "--variant", "football", "--nodes", "60", "--games", "24"}).status == 0);
  training::GameFileReader reader(path, [](const Message& damage) { FAIL(damage.text()); });
  int better_whites = 0;
  int better_blacks = 0;
  int replays = 0;
  while (const auto game = reader.next()) {
    better_whites += game->gap > 0 ? 1 : 0;
    better_blacks += game->gap < 0 ? 1 : 0;
    replays += game->fen.empty() ? 0 : 1;
    // White makes the ninth ply, after the random ones.
    if (game->gap < 0 && game->fen.empty() && game->moves.size() > 8) CHECK(game->moves[8].score == search::no_score);
  }
  CHECK(better_whites > 0);
  CHECK(better_blacks > 0);
  CHECK(replays > 0);

  const std::string network = folder.path("new.network");
  REQUIRE(run_gambeta({"train", path, "--alone", "--epochs", "1", "--output", network}).status == 0);
  CHECK_THAT(run_gambeta({"--variant", "football", "-o", "EvalFile=" + network}, "eval\n").out,
             Contains("The next goal, discounted for the wait: White "));
}

TEST_CASE("A damaged bit costs at most its own game, and is reported with the file and the place") {
  const ScratchFolder folder;
  const std::string path = folder.path("a.games");
  REQUIRE(datagen(path, "4").status == 0);
  const std::string sound = read_file(path);
  const auto expected = games_in(path);
  const std::size_t first_game = sound.find(expected.at(0));
  const std::size_t second_game = sound.find(expected.at(1));
  constexpr std::size_t preamble = 12;
  Random random(1);
  for (std::size_t at = preamble; at < second_game + 20; ++at) {
    std::string damaged = sound;
    damaged[at] = static_cast<char>(damaged[at] ^ (1 << random.below(8)));
    write_file(path, damaged);
    auto left = expected;
    if (at >= first_game) left.erase(at < second_game ? 0 : 1);
    std::string said;
    INFO(at);
    REQUIRE(games_in(path, [&](const Message& damage) { said += damage.text(); }) == left);
    const std::size_t place = at < first_game ? at : at < second_game ? first_game : second_game;
    REQUIRE_THAT(said, Contains(path) && Contains(fmt::format(" {} ", place)));
  }

  std::string damaged = sound;
  damaged[second_game + 2] = 1;
  write_file(path, damaged);
  CHECK_THAT(datagen(path, "4").err, Contains("a.games: passed over bytes"));
  CHECK(read_file(path) == damaged + expected.at(1));

  const std::string headless = sound.substr(0, preamble) + std::string(40, '\0') + sound.substr(preamble + 40);
  write_file(path, headless);
  CHECK_THAT(datagen(path, "4").err, Contains("a.games: the header"));
  CHECK(read_file(path) == headless);
  write_file(path, sound.substr(0, first_game) + headless);
  CHECK(games_in(path, [](const Message&) {}) == expected);
}

TEST_CASE("train replaces neither an input nor a file of another kind, and checks its output first") {
  const ScratchFolder folder;
  const std::string games = folder.path("a.games");
  const std::string network = folder.path("a.network");
  REQUIRE(datagen(games, "21").status == 0);
  const auto train = [&](const std::string& output, std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"train", games, "--output", output, "--epochs", "1"});
    return run_gambeta(more);
  };
  REQUIRE(train(network).status == 0);
  CHECK(train(network).status == 0);
  for (const std::string& output : {folder.path("./a.games"), network, folder.write("notes.txt", "Mine")}) {
    const std::string before = read_file(output);
    const Outcome refused = train(output, {"--from", network});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, Contains(output) && !Contains("Epoch"));
    CHECK(read_file(output) == before);
  }
  CHECK_THAT(train(folder.path("missing/a.network")).err, Contains("cannot write") && !Contains("Epoch"));
  const std::string checkpoint = folder.write("a.network.checkpoint", "cut");
  CHECK_THAT(train(network).err, Contains(checkpoint + " is damaged"));
  CHECK(file_names(folder.path()).size() == 4);
}

TEST_CASE("A resumed run knows its network by content, whatever its name") {
  const ScratchFolder folder;
  const std::string games = folder.path("a.games");
  REQUIRE(datagen(games, "21").status == 0);
  const auto train = [&](const std::string& name, const std::string& epochs) {
    REQUIRE(run_gambeta({"train", games, "--output", folder.path(name), "--epochs", epochs}).status == 0);
  };
  const bool is_match = GENERATE(false, true);
  const auto play = [&](const std::string& count, const std::string& name) {
    const std::string option = "EvalFile=" + folder.path(name);
    return is_match ? run_gambeta({"selfplay", "--variant", "chess", "--nodes", "30", "--max-moves", "10", "--games",
                                   count, "--pgn", folder.path("played"), "--engine", "option." + option})
                    : datagen(folder.path("played"), count, {"-o", option});
  };
  train("first", "1");
  REQUIRE(play("2", "first").status == 0);
  std::filesystem::copy_file(folder.path("first"), folder.path("copy"));
  CHECK(play("4", "copy").status == 0);
  train("first", "2");
  const std::string before = read_file(folder.path("played"));
  const Outcome refused = play("6", "first");
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, Contains("EvalFile"));
  CHECK(read_file(folder.path("played")) == before);
}

TEST_CASE("train lowers the error on games that it has not seen, with a network that only its own game takes") {
  const ScratchFolder folder;
  const std::string games = folder.path("chess.games");
  const std::string network = folder.path("chess.network");
  REQUIRE(datagen(games, "200", {"-o", "SwitchedOff=network"}).status == 0);
  // Terms at half their worth leave the network something to learn from so few games.
  Weights crude = find_variant("chess").weights;
  for (Tapered& value : crude.values) value = Tapered(value.opening() / 2, value.ending() / 2);
  const Outcome trained =
      run_gambeta({"train", games, "--output", network, "--epochs", "3", "--threads", "2", "--decay", "10", "--lambda",
                   "0", "--weights", folder.write("crude.txt", write_weights_file(find_variant("chess"), crude))});
  REQUIRE(trained.status == 0);
  const std::vector<std::string_view> words =
      split_words(std::string_view(trained.out).substr(trained.out.find("Held")));
  INFO(trained.out);
  CHECK(std::stod(std::string(words.at(7))) < 0.9 * std::stod(std::string(words.at(2))));
  CHECK_FALSE(std::filesystem::exists(network + ".checkpoint"));

  const std::string wider = folder.path("wider.network");
  const auto train_on = [&](const std::string& from, const std::string& to, const std::string& hidden) {
    return run_gambeta({"train", games, "--from", from, "--output", to, "--epochs", "1", "--hidden", hidden});
  };
  CHECK(train_on(network, wider, "64").status == 0);
  CHECK_THAT(train_on(wider, network, "32").err, Contains("has 64 hidden units"));

  CHECK_THAT(run_gambeta({"-o", "EvalFile=" + network}, "eval\n").out, Contains("\nnetwork "));
  CHECK_THAT(run_gambeta({"--variant", "witch", "-o", "EvalFile=" + network}, "go depth 2\n").out,
             Contains("the network is for the game 'chess', not witch") && Contains("bestmove"));
  const Outcome match = run_gambeta(
      {"selfplay", "--variant", "witch", "--games", "2", "--nodes", "30", "--engine", "option.EvalFile=" + network});
  CHECK(match.status == 1);
  CHECK_THAT(match.err, Contains("for the game 'chess'"));
}

TEST_CASE("learn leaves a network beside the variant file, which the game then uses, and goes on when run again") {
  const ScratchFolder folder;
  const std::string rules = "[small:gardner]\nwazir = w\nstartFen = rwbqk/ppppp/5/PPPPP/RWBQK w - - 0 1\n";
  const std::vector<std::string> game{"--variant", "small", "-o", "VariantPath=" + folder.write("mine.ini", rules)};
  std::vector<std::string> learn{"learn", "--minutes", "0.001", "--concurrency", "1"};
  learn.insert(learn.end(), game.begin(), game.end());
  CHECK_THAT(run_gambeta(game, "eval\n").out, !Contains("\nnetwork "));
  const Outcome first = run_gambeta(learn);
  REQUIRE(first.status == 0);
  CHECK_THAT(first.err,
             Contains("Piece values") && Contains("Round 1: held-out error") && Contains("A related game's network"));
  CHECK_THAT(first.out, Contains(folder.path("small.network")));
  CHECK_THAT(run_gambeta(learn).err, Contains("Round 2: ") && !Contains("Round 1: ") && !Contains("Piece values"));

  folder.write("mine.ini", rules + "title = Another title\n");
  CHECK_THAT(run_gambeta(game, "eval\n").out, Contains("\nnetwork "));
  folder.write("mine.ini", rules + "nMoveRule = 30\n");
  const Outcome changed = run_gambeta(game, "eval\n");
  CHECK_THAT(changed.out, !Contains("\nnetwork "));
  CHECK_THAT(changed.out + changed.err, Contains("small.network is not used: the network is for another definition"));
}

TEST_CASE("learn goes on from a built-in network with deeper games") {
  const ScratchFolder folder;
  const Outcome outcome = run_gambeta({"learn", "--variant", "3check", "--minutes", "0.001", "--concurrency", "1",
                                       "--output", folder.path("more.network")});
  REQUIRE(outcome.status == 0);
  CHECK_THAT(outcome.err, Contains("Round 1: 40 games at 1300 nodes a move") && !Contains("Piece values"));
}

TEST_CASE("SPSA moves a constant to the value that wins") {
  const int best = GENERATE(50, 130);
  constexpr int pairs = 600;
  training::Spsa tuner(SearchStyle{}.with("lmr_base=90"), pairs);
  Random random(1);
  for (int pair = 0; pair < pairs; ++pair) {
    const training::Spsa::Signs signs = tuner.draw_signs(random);
    const auto miss = [&](int direction) {
      return std::abs(SearchStyle{}.with(tuner.constants(signs, direction)).lmr_base - best);
    };
    tuner.learn(pair, signs, miss(1) < miss(-1) ? 2 : miss(1) == miss(-1) ? 1 : 0);
  }
  CHECK(SearchStyle{}.with(tuner.constants()).lmr_base == Approx(best).margin(2));
}

TEST_CASE("spsa's games change the constants, and the engine takes them") {
  const std::string start = "history_pruning_margin=6000";
  const Outcome tuned =
      run_gambeta({"spsa", "--variant", "chess", "--games", "20", "--nodes", "200", "-o", "SearchConstants=" + start});
  REQUIRE(tuned.status == 0);
  CHECK_THAT(tuned.out, Contains("history_pruning_margin=") && !Contains(start));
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
