#include <catch2/catch.hpp>
#include <csignal>

#include "engine/frontends/terminal/picture.hpp"
#include "engine/records/reader.hpp"
#include "engine/records/writer.hpp"
#include "tests/support/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/talk.hpp"

using namespace gambeta;
using namespace gambeta::test;
using namespace std::chrono_literals;
using Catch::Contains;

namespace {

std::string play(const std::string& input, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"play", "--depth", "2"});
  return talk(input, flags);
}

std::string play_both(const std::string& variant, const std::string& input) {
  return play(input, {"--colour", "both", "--variant", variant});
}

/// The command that runs `gambeta play` for two people on a terminal of its own.
std::vector<std::string> on_terminal(const ScratchFolder& home, const std::string& environment = "NO_COLOR=") {
  return {"env",
          "TERM=xterm",
          "SHELL=/bin/sh",
          environment,
          "HOME=" + home.path(),
          "XDG_STATE_HOME=" + home.path(),
          "script",
          "-qec",
          std::string("exec '") + GAMBETA_EXECUTABLE + "' play --colour both",
          "/dev/null"};
}

}  // namespace

TEST_CASE("the engine answers a move, and opens the game for a person who plays Black") {
  CHECK_THAT(play("Nd3\n"), Contains("Last move: 1. Nd3\n") && Contains("Gambeta plays 1... ") && !Contains("\x1B"));
  CHECK_THAT(play("", {"--colour", "black"}), Contains("Gambeta plays 1. ") && Contains("    j  i  h "));
}

TEST_CASE("a game is played to its end, and undo reopens it") {
  CHECK_THAT(play_both("chess", "f3\ne7e5\n g4 \nqh4\na3\nundo\nfen\n"),
             Contains("Black mates: 0-1\nGame over> a3\nSorry: the game is over") &&
                 Contains("\nrnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2\n"));
  CHECK_THAT(play("undo\ne4\nundo\nfen\n"), Contains("no move to take back") && Contains("/RANBQKBNJR w KQkq - 0 1\n"));
  CHECK_THAT(play("e4\nresign\n"), Contains("White resigns: 0-1\n") && Contains("[Result \"0-1\"]"));
}

TEST_CASE("an illegal move is explained") {
  CHECK_THAT(play("Rxd5\n", {"--fen", "4k5/10/10/R2n6/3a6/10/10/5K4 w - - 0 1"}),
             Contains("(n)") && Contains("the knight on d5 is shielded by the angel on d4"));
  CHECK_THAT(play("Qd4:e9\ndance\n", {"--variant", "football"}),
             Contains("'Qd4:e9' is not legal: ") && Contains("'dance' is neither a move nor a command"));
}

TEST_CASE("help, moves, hint and flip") {
  CHECK_THAT(play("help\nmoves g1\nmoves z\nflip\n", {"--variant", "chess"}),
             Contains("save [FILE]") && Contains("\nNf3 Nh3\n") && Contains("'z' is not a square") &&
                 Contains("    h  g  f "));
  CHECK_THAT(play("hint\n", {"--variant", "chess", "--level", "0", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w - -"}),
             Contains("Hint: Ra8# (wins in 1)\n"));
}

TEST_CASE("a football match runs for goals or for rounds") {
  const std::vector<std::string> football{"--variant", "football", "--colour", "both", "-o", "KickDirection=any"};
  const auto with = [&](const std::string& flag, const std::string& value) {
    std::vector<std::string> flags = football;
    flags.insert(flags.end(), {flag, value});
    return flags;
  };
  CHECK_THAT(play("Qd4:e9\nRa8\nQd4:e9\n", with("--goals", "2")),
             Contains("Goal for White!") && Contains("Score: White 1, Black 0\nRound 1, first to 2 goals\n") &&
                 Contains("White scores the winning goal: 1-0"));
  CHECK_THAT(play("Qd4:e9\nRa8\n", with("--rounds", "1")), Contains("White leads after the last round: 1-0"));
  CHECK_THAT(play("", with("--minutes", "90")), Contains("Round 1, 90:00 to play\n"));
  CHECK(run_gambeta({"play", "--minutes", "5"}).status == 2);
}

TEST_CASE("the prompt warns of a goal threat, and only of that") {
  const std::string said =
      play("Re4\nRe7\n", {"--variant", "football", "--colour", "both", "--fen", "n7n/9/r8/9/4*4/R8/9/9/9 w"});
  CHECK_THAT(said, Contains("Black to move, with a goal threatened> ") && Contains("White to move> ") &&
                       !Contains("White to move, with"));
}

TEST_CASE("a draw is offered, and accepted or declined") {
  CHECK_THAT(play_both("chess", "accept\ne4\ndraw\ne5\naccept\n"),
             Contains("no draw is on offer") && Contains("Black offers a draw") &&
                 Contains("Draw by agreement: 1/2-1/2\n") && Contains("e5 1/2-1/2"));
  CHECK_THAT(play_both("chess", "draw\ne4\ne5\naccept\n"), Contains("no draw is on offer"));
  CHECK_THAT(play("draw\n", {"--variant", "chess", "--fen", "4k3/8/8/8/8/8/8/Q3K3 w - -"}),
             Contains("Draw by agreement"));
  CHECK_THAT(play("draw\n", {"--variant", "chess", "--fen", "q3k3/8/8/8/8/8/8/4K3 w - -"}),
             Contains("declines") && !Contains("agreement"));
}

TEST_CASE("a letter or figurine that is not ASCII moves its piece in the C locale too") {
  const ScratchFolder home;
  Child game(on_terminal(home, "LC_ALL=C"));
  game.read_through("Black's joker");
  game.write("♘d3\n");
  CHECK_THAT(game.read_through("Last move"), Contains("Last move: 1. Nd3"));
}

TEST_CASE("saving adds to a file, once for each game, and loading carries on") {
  const ScratchFolder folder;
  const std::string path = folder.write("my games.pgn", "1. d4 {mine} d5 *");
  CHECK_THAT(play_both("football8", "Qd4\nsave " + path + "\nQd6\nsave\nquit\n"), !Contains("not saved"));
  const auto games = records::read_games(read_file(path));
  REQUIRE(games.size() == 2);
  CHECK(games[1].record.line.moves.size() == 2);

  CHECK_THAT(play("fen\n", {"--load", path}), Contains("rnb2bnr/8/3q4/4*3/3Q4/8/8/RNB2BNR w "));
  CHECK_THAT(play_both("chess", "load \"" + path + "\" 1\nc4\n"), Contains("1. d4 {mine} 1... d5 2. c4 *"));
  CHECK_THAT(play("load " + path + " 3\nload " + folder.path("none") + "\n"),
             Contains("are 1 to 2") && Contains("No such file"));
}

TEST_CASE("after a save the game reads back, and so does all that the file held") {
  const ScratchFolder folder;
  const std::string before = GENERATE("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "4k3/8/8/8/8/8/4P3/4K3 w - - id \"a\";\n",
                                      "[White \"Ana\"]\n", "1. d4 d5 thanks a lot");
  const std::string path = folder.write("games", before);
  CHECK_THAT(play_both("chess", "e4\nsave " + path + "\ne5\nsave\n"), Contains("Saved") && !Contains("not saved"));
  const auto games = records::read_games(read_file(path));
  REQUIRE(games.size() == 2);
  CHECK(records::write_pgn(games[0].record) == records::write_pgn(records::read_games(before).at(0).record));
  CHECK(records::write_uci(games[1].record) == "position startpos moves e2e4 e7e5");
}

TEST_CASE("a game is not saved into a file of another kind") {
  const ScratchFolder folder;
  const std::string path = folder.write("notes.txt", "Buy a board\n");
  CHECK_THAT(play_both("chess", "e4\nsave " + path + "\n"), Contains("holds something other"));
  CHECK(read_file(path) == "Buy a board\n");
}

TEST_CASE("a game that is not saved is never dropped in silence") {
  const std::string leaving = GENERATE("quit\n", "", "new\n", "save /dev/full\n");
  CHECK_THAT(play_both("bulldog", "Nd3\n" + leaving), Contains("The game was not saved") && Contains("\n1. Nd3 *\n"));
  CHECK_THAT(play_both("bulldog", leaving), !Contains("The game was not saved"));
}

TEST_CASE("Ctrl-C keeps the game, even while the engine thinks") {
  Child game(gambeta_command({"play", "--depth", "100"}));
  game.send("Nd3");
  game.read_through("Last move");
  game.signal(SIGINT);
  const Outcome outcome = game.wait();
  CHECK(outcome.status == 130);
  CHECK_THAT(outcome.out, Contains("\n1. Nd3 *\n"));
}

TEST_CASE("on a terminal the board is coloured, and an unsaved game goes to a file") {
  const ScratchFolder home;
  Child game(on_terminal(home));
  CHECK_THAT(game.read_through("Black's joker"), Contains("\x1B[") && Contains("♞"));
  game.write("Nd3\n");
  game.read_through("Last move");
  game.write("quit\n");
  CHECK_THAT(game.wait().out, Contains("kept in " + home.path("gambeta/unsaved.pgn")));
  CHECK_THAT(read_file(home.path("gambeta/unsaved.pgn")), Contains("1. Nd3 *"));

  Child plain(on_terminal(home, "NO_COLOR=1"));
  CHECK_THAT(plain.read_through("Black's joker"), Contains("(G)(P)(P)") && !Contains("\x1B["));
}

TEST_CASE("the coloured board marks shields, the last move and a joker's power") {
  const auto game = game_at("bulldog", "", "Nd3");
  const std::string board = terminal::coloured_board(*game, Color::white);
  const auto count = [&](const std::string& ground) {
    std::size_t found = 0;
    for (std::size_t at = 0; (at = board.find("48;5;" + ground + "m", at)) != std::string::npos; ++at) ++found;
    return found;
  };
  CHECK(count("74") + count("68") == 4 + 5);
  CHECK(count("178") + count("142") == 2);
  CHECK_THAT(board, Contains(" J♞"));
}

TEST_CASE("in Spanish the words and the letters are Spanish, and files stay English") {
  const ScratchFolder folder;
  const std::string file = folder.path("partida.pgn");
  const std::string said =
      play("ayuda\nreglas\ne4\ne5\nRe2\nDh4\njugadas g1\nguardar " + file + "\ncargar " + file + "\nabandonar\n",
           {"--language", "es", "--variant", "chess", "--colour", "both"});
  CHECK_THAT(said, Contains("Juegan las negras> ") && Contains("deshacer") && Contains("Ajedrez: ") &&
                       Contains(" 1  T  C  A  D  R  A  C  T\n") && Contains("Última jugada: 2. Re2") &&
                       Contains("Cf3 Ch3\n") && Contains("Las blancas abandonan") && !Contains("Lo siento"));
  CHECK_THAT(read_file(file), Contains("2. Ke2 Qh4"));
}

TEST_CASE("the locale chooses the language, unless a flag does") {
  const auto in_spain = [](const std::string& flags) {
    const Outcome outcome =
        run_shell("env -u LANGUAGE -u LC_ALL -u LC_MESSAGES LANG=es_ES.UTF-8 \"$0\" play " + flags, "moves c1\n");
    return outcome.out + outcome.err;
  };
  CHECK_THAT(in_spain(""), Contains("Escribe una jugada") && Contains("Cd3"));
  CHECK_THAT(in_spain("--letters english"), Contains("Escribe una jugada") && Contains("Nd3"));
  CHECK_THAT(in_spain("--language en"), Contains("Type a move") && Contains("Nd3"));
  CHECK_THAT(in_spain("--language fr"), Contains("debe ser en o es"));
}

TEST_CASE("a game is reviewed at full strength, whatever the level") {
  CHECK_THAT(
      play("review\nf3\ne5\ng4\nQh4\nreview\n", {"--variant", "chess", "--colour", "both", "--level", "0"}),
      Contains("no move to review") && Contains("2. g4?? Blunder. It allows mate in 1.") && Contains(", accuracy "));
}
