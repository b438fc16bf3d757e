#include <catch2/catch.hpp>
#include <csignal>
#include <set>
#include <thread>

#include "engine/book/book.hpp"
#include "engine/records/reader.hpp"
#include "engine/records/writer.hpp"
#include "tests/support/child.hpp"
#include "tests/support/files.hpp"
#include "variants/board/text.hpp"

using namespace gambeta;
using namespace gambeta::test;
using Catch::Contains;
using Catch::StartsWith;

namespace {

/// A line of a chess book, for the position after some moves.
std::string at(const std::string& moves, const std::string& entries) {
  const auto game = new_game(find_variant("chess"));
  for (const std::string_view move : split_words(moves)) game->play(game->read_move(move));
  return book::position_key(*game) + ';' + entries + '\n';
}

std::string chess_book(const std::string& lines) {
  return "Gambeta book 1\n" + book::identity(*new_game(find_variant("chess"))) + '\n' + lines;
}

Outcome run_book(const std::string& path, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"book", path, "-o", "Threads=1", "-o", "Hash=1"});
  return run_gambeta(flags);
}

/// The first moves, once the books have been merged and backed up.
std::string merged(const std::vector<std::string>& books) {
  const ScratchFolder folder;
  std::vector<std::string> flags{"--show"};
  for (const std::string& lines : books)
    flags.insert(flags.end(), {"--merge", folder.write(std::to_string(flags.size()), chess_book(lines))});
  return run_book(folder.path("all"), flags).out;
}

std::set<std::string> selfplay_openings(const std::string& variant, const std::string& path) {
  const ScratchFolder folder;
  run_gambeta({"selfplay", "--variant", variant, "--book", path, "--depth", "1", "--max-moves", "12", "-o", "Hash=1",
               "--engine", "depth=2", "--pgn", folder.path("games")});
  std::set<std::string> openings;
  for (records::ReadGame& game : records::read_games(read_file(folder.path("games")))) {
    std::erase_if(game.record.line.moves, [](const auto& played) { return played.comment != "book"; });
    openings.insert(records::write_uci(game.record).substr(std::string_view("position startpos moves ").size()));
  }
  return openings;
}

}  // namespace

TEST_CASE("a score is backed up along every way to its position") {
  const std::string shown =
      merged({at("", "e4 30/10;Nf3 20/10;d4 10/10") + at("e4", "e5 30/10") + at("e4 e5", "Nf3 30/10") +
              at("Nf3", "e5 20/10") + at("Nf3 e5", "e4 20/10") + at("e4 e5 Nf3", "Nc6 5/10;d6 -40/10")});
  CHECK_THAT(shown, StartsWith("d4     0.10  depth 10\n") && Contains("e4    -0.40  depth 13   1... e5 2. Nf3 d6\n") &&
                        Contains("Nf3   -0.40  depth 13"));
}

TEST_CASE("a line that only goes round is a draw, and a mate keeps its distance") {
  const std::string circle = at("Nf3", "Nf6 50/5") + at("Nf3 Nf6", "Ng1 50/5") + at("Nf3 Nf6 Ng1", "Ng8 50/5");
  CHECK_THAT(merged({at("", "Nf3 50/5;e4 -20/5") + circle}), StartsWith("Nf3    0.00"));
  CHECK_THAT(merged({at("", "Nf3 50/5;e4 20/5") + circle}), Contains("Nf3    0.20"));
  CHECK_THAT(merged({at("", "f3 0/30") + at("f3", "e5 0/1") + at("f3 e5", "g4 0/1") + at("f3 e5 g4", "Qh4 0/1")}),
             StartsWith("f3     #-2"));
}

TEST_CASE("the deeper search of a move stands, in a merge and against a shallow sequel") {
  const std::string deep = at("", "e4 25/30");
  const std::string shallow = at("", "e4 90/5;d4 10/5") + at("e4", "e5 -80/5");
  CHECK_THAT(merged({deep, shallow}), StartsWith("e4    0.25  depth 30") && Contains("\nd4    0.10"));
  CHECK(merged({shallow, deep}) == merged({deep, shallow}));
}

TEST_CASE("games are counted once, however often they are added or merged") {
  const ScratchFolder folder;
  const std::string shared = "1. e4 e5 1-0\n\n1. e4 c5 1/2-1/2\n\n";
  run_book(folder.path("a"), {"--variant", "chess", "--games", folder.write("a.pgn", shared + "1. d4 *\n")});
  const Outcome second =
      run_book(folder.path("b"), {"--variant", "chess", "--games",
                                  folder.write("b.pgn", shared + "1. e4 e6 0-1\n\n[Variant \"witch\"]\n1. e4 *")});
  CHECK(second.status == 1);
  CHECK_THAT(second.err, Contains("b.pgn:7: this game is 'witch") && Contains("3 added"));
  const std::string shown =
      run_book(folder.path("a"), {"--merge", folder.path("b"), "--games", folder.path("a.pgn"), "--show"}).out;
  CHECK_THAT(shown, StartsWith("e4 ") && Contains("3 games +1 =1 -1") && Contains("1 game +0 =0 -0"));
  CHECK(lines_starting(run_book(folder.path("a"), {"--show", "1. e4"}).out, "").size() == 3);
}

TEST_CASE("a book of any game grows, goes on, and gives lines that can be read") {
  const std::string variant = GENERATE("witch", "football", "small");
  const ScratchFolder folder;
  const std::string defined = "VariantPath=" + test_path("../examples/small.ini");
  const auto grow = [&] {
    REQUIRE(
        run_book(folder.path("b"), {"-o", defined, "--variant", variant, "--searches", "8", "--depth", "2"}).status ==
        0);
    return std::ranges::count(read_file(folder.path("b")), ';');
  };
  CHECK(grow() == 8);
  CHECK(grow() == 16);
  CHECK_THAT(run_book(folder.path("b"), {"--depth", "9"}).err, Contains("--minutes or --searches"));
  const auto lines = records::read_games(run_book(folder.path("b"), {"-o", defined, "--pgn"}).out);
  REQUIRE(!lines.empty());
  CHECK(lines[0].ok());
  CHECK(lines[0].record.variant->name == variant);
}

TEST_CASE("growth from a position finds its mate, and links given moves to the start") {
  const ScratchFolder folder;
  const std::vector<std::string> grow{"--variant", "chess", "--searches", "9", "--depth", "3", "--show"};
  std::vector<std::string> flags = grow;
  flags.insert(flags.end(), {"--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 7 40"});
  CHECK_THAT(run_book(folder.path("b"), flags).out, StartsWith("Ra8#      #1"));
  flags = grow;
  flags.emplace_back("1. f3 e5 2. g4");
  CHECK_THAT(run_book(folder.path("b"), flags).out, StartsWith("Qh4#     #-1"));
  CHECK_THAT(run_book(folder.path("b"), {"f3", "e5"}).out, Contains("\ng4") && Contains("#-1"));
}

TEST_CASE("a named position is searched afresh, so that a longer search deepens its known move") {
  const ScratchFolder folder;
  const std::string path = folder.write("my.book", chess_book(at("", "e4 20/2") + at("e4 d5 Qg4", "Bxg4 -800/2")));
  const Outcome deepened = run_book(path, {"--searches", "1", "--depth", "7", "--fen",
                                           "rnbqkbnr/ppp1pppp/8/3p4/4P1Q1/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2", "--show"});
  CHECK_THAT(deepened.out, StartsWith("Bxg4") && Contains("depth 7"));
}

TEST_CASE("a growing book has one writer, and survives a kill") {
  const ScratchFolder folder;
  const std::string path = folder.write("b", chess_book(at("", "e4 30/10")));
  const std::string games = folder.write("games", "1. h4 *");
  Child grower(gambeta_command({"book", path, "--games", games, "--minutes", "5", "-o", "Threads=1"}));
  const auto deadline = std::chrono::steady_clock::now() + grower.patience;
  while (read_file(path).find("h4") == std::string::npos && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  CHECK_THAT(run_book(path, {"--merge", path}).err, Contains("another process"));
  grower.signal(SIGKILL);
  grower.wait();
  CHECK_THAT(run_book(path, {"--searches", "1", "--depth", "1", "--show"}).out, Contains("e4 ") && Contains("1 game"));
}

TEST_CASE("what is no book for the game is refused, and left as it is") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"1. e4 e5 *\n", "is not a book"},
      {"Gambeta book 2\nchess\n", "version '2'"},
      {"Gambeta book 1\nchess 0123\n", "is a book for 'chess 0123'"},
      {chess_book(at("", "e4 30/x")), "b:3: '30/x'"},
      {chess_book(at("", "e5 30/1")), "b:3: "},
  }));
  const ScratchFolder folder;
  const std::string path = folder.write("b", text);
  for (const std::string flag : {"--searches=1", "--show"}) {
    const Outcome outcome = run_book(path, {flag});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, Contains(cause));
  }
  CHECK(read_file(path) == text);
}

TEST_CASE("a book remembers its rules") {
  const ScratchFolder folder;
  run_book(folder.path("b"), {"--variant", "football", "-o", "SideShots=false", "--searches", "1", "--depth", "1"});
  CHECK_THAT(run_book(folder.path("b"), {"-o", "Goals=3"}).out, Contains("depth 1"));
  CHECK_THAT(run_book(folder.path("b"), {"-o", "SideShots=true"}).err, Contains("SideShots=false"));
}

TEST_CASE("a book reads the same after a Windows editor, and in any order") {
  const ScratchFolder folder;
  std::string text = "\xEF\xBB\xBF";
  for (const char c : chess_book(at("", "e4 30/10") + at("e4", "c5 10/9"))) text += c == '\n' ? "\r\n" : std::string{c};
  CHECK(run_book(folder.write("b", text), {}).out == "e4    0.30  depth 10   1... c5\n");
}

TEST_CASE("OwnBook varies among equal moves, and leaves analysis alone") {
  const ScratchFolder folder;
  const std::string path = folder.write("b", chess_book(at("", "a3 30/40;h3 28/40;Na3 -50/40")));
  Child engine(gambeta_command({"-o", "OwnBook=true", "-o", "BookFile=" + path}));
  const auto answer = [&](const std::string& option) {
    engine.send("setoption name " + option + "\ngo depth 2");
    return engine.read_through("bestmove");
  };
  std::set<std::string> moves;
  for (int seed = 1; seed <= 20; ++seed)
    moves.insert(lines_starting(answer("Seed value " + std::to_string(seed)), "bestmove").at(0));
  CHECK(moves == std::set<std::string>{"bestmove a2a3", "bestmove h2h3"});
  CHECK_THAT(answer("UCI_AnalyseMode value true"), !Contains("depth 40"));
  engine.send("setoption name UCI_Variant value witch");
  CHECK_THAT(answer("UCI_AnalyseMode value false"), Contains("the book is not used"));
}

TEST_CASE("the built-in books fit their games") {
  for (const std::string name : {"bulldog", "witch", "football"}) {
    INFO(name << ": run scripts/books.sh");
    const auto game = new_game(find_variant(name));
    const auto built_in = book::Book::built_in(*game);
    REQUIRE(built_in);
    CHECK(built_in->moves(*game).size() > 3);
    CHECK(book::built_in_file(name + ".book").size() < 200'000);
  }
}

TEST_CASE("selfplay takes its openings from a book, from lines of one move and from whole games") {
  const ScratchFolder folder;
  const std::string book = chess_book(at("", "e4 30/9;d4 25/9;g4 -200/9") + at("e4", "c5 30/9"));
  CHECK(selfplay_openings("chess", folder.write("b", book)) == std::set<std::string>{"d2d4", "e2e4 c7c5"});
  CHECK(selfplay_openings("witch", folder.write("l", "1. e4\n1. Wd3\n1. d4\n1... d5\n")) ==
        std::set<std::string>{"b1d3", "d2d4 d7d5", "e2e4"});
  const std::string game = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 h3 h6 a4 a5 b4 b5 f3 Qh4+ g3 Qxg3+ 0-1\n";
  CHECK(selfplay_openings("chess", folder.write("g", game)) ==
        std::set<std::string>{"a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 e2e3 e7e6 h2h3 h7h6 a3a4 a6a5 b3b4 b6b5"});
}
