#include "engine/records/reader.hpp"

#include <catch2/catch.hpp>

#include "engine/records/writer.hpp"
#include "variants/registry.hpp"

namespace gambeta::records {
namespace {

using Catch::Contains;
using Catch::StartsWith;

ReadOptions in(std::string_view variant, Letters letters = Letters::english) {
  return {.variant = &find_variant(variant), .letters = letters};
}

/// Each game's `position` command or error, joined by " | ".
std::string outcome(std::string_view text, const ReadOptions& options = {}) {
  std::string all;
  for (const ReadGame& game : read_games(text, options)) {
    all += (all.empty() ? "" : " | ") + (game.ok() ? write_uci(game.record) : game.error);
  }
  return all;
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    bytes += big_endian ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

}  // namespace

TEST_CASE("A game reads the same however it was typed", "[records]") {
  const std::string text = GENERATE(
      "[Event \"?\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *\n",
      "\xEF\xBB\xBF[Event \"?\"]\r\n\r\n[Site \"?\"]\r\n1.e4 e5 2.Nf3 Nc6\r\n\r\n3.Bb5 a6 4.Bxc6 dxc6 5.O-O *",
      "[Event \"?\"]\r\r1. e4 e5 2. Nf3 Nc6\r3. Bb5 a6 4. Bxc6 dxc6 5. O-O\r",
      "Smith - Jones 1-0\n=====\n\n[Event \"?\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *",
      "1. Bundesliga, 2019\n[event “x”] [Variant Standard]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *",
      "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O",
      "ana: **01. e4**\nbob: e5\nWhite: “2. Nf3” Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Black resigns",
      "Notes on 1. e4\nby Ana\n[Event \"?\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O *",
      "1. e4\n\n1... e5\n\n2. Nf3\n\n2… Nc6\n\n3. Bb5\n\n3. ... a6\n\n4.Bxc6\n\n...dxc6\n\n5) 0-0\n",
      "Our game\n\nana wrote:\nJan 5, 2017 #1\n1. e4\n\nbob42\nGood luck! :)\n[b]1... e5[/b]\n2. Nf3 Nc6 3. Bb5 a6 4. "
      "Bc6 dc6 5. OO",
      "1. E4 E5 2. NF3 nc6 3. bb5 A6 4. BXC6 DXC6 5. o-o",
      "1.\u00A0e2–e4 e7—e5 2.\u202F♘g1−f3 ♞c6 3. ♗b5 ♟a6 4. ♗×c6† d7:c6 5. 0–0",
      "1.\xA0"
      "e2\x96"
      "e4 1\x85 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O",
      "1. e4 - e5 2. Ng1 - f3 Nc6 3. Bb5 a7 - a6 4. B x c6 d x c6 5. O-O",
      "1. e2e4,e7e5, 2. g1f3, b8c6, 3. f1b5, a7a6, 4. b5c6, d7c6, 5. e1g1.",
      "1. e4! {a\ncomment} e5?! (1... c5 2. Nf3 (2. c3 ±) 1-0) 2. Nf3+- $14 Nc6 (forced) ; x\n%y\n3. Bb5 a6 4. Bxc6 "
      "dxc6 5. O-O =",
      "position startpos moves e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1\n");
  INFO(text);
  CHECK(outcome(text) == "position startpos moves e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1");
}

TEST_CASE("Every encoding gives the same names", "[records]") {
  constexpr std::u16string_view wide = u"\uFEFF[White \"Muñoz €\"]\r\n1. e4 {\U0001F600} *\r\n";
  for (const std::string& text :
       {utf16(wide, false), utf16(wide, true), utf16(wide.substr(1), false), utf16(wide.substr(1), true)}) {
    const auto games = read_games(text);
    REQUIRE(games.size() == 1);
    CHECK(games[0].record.tag("White") == "Muñoz €");
    CHECK(games[0].record.line.moves.at(0).comment == "\U0001F600");
    CHECK(games[0].end == text.size());
  }
  CHECK(read_games("[White \"Mu\xF1oz \x80\"] *").at(0).record.tag("White") == "Muñoz €");
  CHECK_THROWS_WITH(read_games(std::string("PK\3\4\0\0\0\0", 8)), Contains("not text"));
}

TEST_CASE("The variant and rules come from the tags, else from the caller or the FEN", "[records]") {
  CHECK(outcome("[Variant \"BULLDOG 10\"] 1. e5 *", in("football")) == "position startpos moves e2e5");
  CHECK(outcome("1. Qd4 :g7 Qd6", in("football")) == "position startpos moves d1d4,e5g7 d9d6");
  CHECK(outcome("1. d1d4,e5g7", in("football")) == "position startpos moves d1d4,e5g7");
  CHECK(outcome("[Variant football] [kickdirection \"Any\"] 1. Qd4:e9#") == "position startpos moves d1d4,e5e9");
  CHECK(read_games("9k/10/10/10/10/10/10/KA8 w - - 0 1").at(0).record.variant->name == "bulldog");
  CHECK_THAT(outcome("1. Ab3"), Contains("read as chess"));
  CHECK_THAT(outcome("[Event \"x\"]\n[Variant \"shogi\"]\n\n1. e4 *"), StartsWith("line 2: unknown variant 'shogi'"));
  CHECK_THAT(outcome("[Variant \"football\"]\n[Goals \"many\"]\n*"), StartsWith("line 2: bad value 'many' for Goals"));
}

TEST_CASE("Spanish letters are read only when asked for", "[records]") {
  const ReadOptions spanish = in("bulldog", Letters::spanish);
  const std::string position = "4k5/1P8/10/10/10/10/P9/R1NB1K2A1 w - - 0 1";
  const auto [text, move] = GENERATE(table<std::string, std::string>({{"Re1", "f1e1"},
                                                                      {"Tb1", "a1b1"},
                                                                      {"Cb3", "c1b3"},
                                                                      {"cb3", "c1b3"},
                                                                      {"Ab3", "d1b3"},
                                                                      {"Ái3", "i1i3"},
                                                                      {"a3", "a2a3"},
                                                                      {"A3", "a2a3"},
                                                                      {"b8=D+", "b7b8q"},
                                                                      {"b8A", "b7b8b"},
                                                                      {"b8=Á", "b7b8a"},
                                                                      {"b7b8r", "b7b8r"},
                                                                      {"♖b1", "a1b1"}}));
  CHECK(outcome(position + "\n" + text, spanish) == "position fen " + position + " moves " + move);
  CHECK_THAT(outcome(position + "\nNb3", spanish), Contains("N is not a Spanish piece letter"));
  CHECK_THAT(outcome(position + "\nTb1"), Contains("legal in Spanish"));
}

TEST_CASE("A bad move is refused with its place, its reason and what was probably meant", "[records]") {
  CHECK(outcome("1. e4 e5\n2. Nf3 Nf5") ==
        "line 2: 2... 'Nf5': no knight of yours can reach f5; did you mean Nf6 or f5? (read as chess, since no variant "
        "is named)");
  CHECK(outcome("1. d4 d5 2. Nf3 Nf6 3. Nd2", in("chess")) ==
        "line 1: 3. 'Nd2': it is ambiguous: it could be Nbd2 or Nfd2");
  CHECK_THAT(outcome("I open 1. Nf3\nd4"), StartsWith("line 1: "));
  CHECK_THAT(outcome("1. e4 banana"), Contains("1... 'banana'"));
  CHECK_THAT(outcome("1. e4\nQz9"), StartsWith("line 2: "));
  CHECK_THAT(outcome("[Event \"x\"]\n1. e4\nbanana\n*"), StartsWith("line 3: "));
  CHECK_THAT(outcome("7k/8/8/8/8/2n5/1P6/K7 w - - 0 1\n♗xc3"), StartsWith("line 2: "));
}

TEST_CASE("One bad game does not lose the next", "[records]") {
  const auto [bad, error] = GENERATE(table<std::string, std::string>({
      {"[Event \"a\"]\n1. e5 e5 {x} 1-0\n", "line 2: 1. 'e5'"},
      {"[Event \"a\"]\n1. e4 {open\nfor ever 1-0\n", "line 2: a comment is never closed"},
      {"[Event \"a\"]\n1. e4 (1. d4 1-0\n", "line 2: a variation is never closed"},
      {"[Event \"a\"]\n1. e4 e5) 1-0\n", "line 2: ')' closes no variation"},
      {"[Event \"a\"]\n[White \"An\n", "line 2: the tag '[White \"An' is never closed"},
      {"[Event \"a\"]\n[FEN \"8/8 w\"]\n1. e4 *\n", "line 2: bad FEN"},
      {"[Event \"a\"]\n1. e4 " + repeated("(1. d4 ", 101) + repeated(")", 101) + " *\n",
       "line 2: variations are nested more than 100 deep"},
  }));
  const auto games = read_games(bad + "\n[Event \"b\"]\n1. d4 0-1\n");
  REQUIRE(games.size() == 2);
  CHECK_THAT(games[0].error, StartsWith(error));
  CHECK(games[1].record.tag("Event") == "b");
  CHECK(write_uci(games[1].record) == "position startpos moves d2d4");
}

TEST_CASE("Games are told apart without tags", "[records]") {
  CHECK(outcome("1. e4 1-0 1. d4 ½–½") == "position startpos moves e2e4 | position startpos moves d2d4");
  CHECK(outcome("1. e4 e5 2. f4\n\n1. d4") == "position startpos moves e2e4 e7e5 f2f4 | position startpos moves d2d4");
  CHECK(outcome("1. e4 e5\n1. d4") == "position startpos moves e2e4 e7e5 | position startpos moves d2d4");
  CHECK(outcome("1. e4\n1. e5") == "position startpos moves e2e4 e7e5");
  CHECK(outcome("Nothing to see here.\n").empty());
}

TEST_CASE("What may be a misreading gives a warning", "[records]") {
  const auto [text, warning] = GENERATE(table<std::string, std::string>({
      {"1. e4 e5\n3. Nf3", "line 2: move 2 is numbered 3"},
      {"1. e4\nyour move\ne5", "line 2: skipped 'your move', which holds no move"},
      {"1. e4 e5; 2. Nf3 Nc6", "line 1: the moves after ';' are a comment, as PGN has it"},
      {"[Result \"1-0\"] 1. e4 0-1", "line 1: the Result tag says 1-0, but the moves end in 0-1"},
      {"1. f3 e5 2. g4 Qh4 1-0", "line 1: the result is given as 1-0, but by the rules it is 0-1"},
  }));
  CHECK(read_games(text).at(0).warnings == std::vector<std::string>{warning});
}

TEST_CASE("A missing result comes from the tag or the rules", "[records]") {
  CHECK(read_games("f3 e5 g4 Qh4").at(0).record.result == Result::black_wins);
  CHECK(read_games("[Result \"1-0\"] e4").at(0).record.result == Result::white_wins);
  CHECK(read_games("e4\nI give up 1 - 0").at(0).record.result == Result::white_wins);
  CHECK(read_games("e4").at(0).record.result == Result::undecided);
}

TEST_CASE("Each line of a FEN or EPD list is a game", "[records]") {
  CHECK(outcome("# A book\n"
                "7k/8/8/8/8/8/8/KR6 w - - bm Rb7; id \"one\"; hmvc 4; fmvn 9;\r\n\r\n"
                "7k/8/8/8/8/8/8/KR6 b - - 1 2 ;D1 3\n"
                "9k/10/10/10/10/10/10/KJ8 w - - Pn c0 \"x\";\n"
                "7k/8/8/8/8/8/8/8 w - -\n"
                "position fen 7k/8/8/8/8/8/8/KR6 w - - 0 1 moves b1b7\n") ==
        "position fen 7k/8/8/8/8/8/8/KR6 w - - 4 9 | position fen 7k/8/8/8/8/8/8/KR6 b - - 1 2 | "
        "position fen 9k/10/10/10/10/10/10/KJ8 w - - 0 1 Pn | "
        "line 6: bad FEN '7k/8/8/8/8/8/8/8 w - - 0 1' for chess: White has 0 kings, not one | "
        "position fen 7k/8/8/8/8/8/8/KR6 w - - 0 1 moves b1b7");
}

TEST_CASE("A file cut at any byte keeps its whole games and shows where the torn one begins", "[records]") {
  const std::string first = "[Event \"a\"]\n[Result \"1-0\"]\n\n1. e4 {+0.25/3 0.1s} 1-0\n";
  const std::string second = "[Event \"b\"]\n[Result \"1/2-1/2\"]\n\n1. d4 {a\nb} d5 1/2-1/2";
  const bool replay = GENERATE(true, false);
  for (std::size_t size = 1; size <= second.size(); ++size) {
    const auto games = read_games(first + "\n" + second.substr(0, size), {.replay = replay});
    INFO(second.substr(0, size));
    REQUIRE(games.size() == 2);
    CHECK((games[0].ok() && games[0].whole && games[0].end == first.size()));
    CHECK(games[0].record.line.moves.at(0).comment == "+0.25/3 0.1s");
    CHECK(games[1].begin == first.size() + 1);
    CHECK(games[1].whole == (size == second.size()));
  }
}

TEST_CASE("Input past a limit, and a file that cannot be read, are refused", "[records]") {
  CHECK_THROWS_WITH(read_games("\n" + std::string(max_line_bytes + 1, 'a')), "line 2: the line is longer than 8 MB");
  CHECK_THROWS_WITH(GameReader("no-such.pgn", {}), StartsWith("no-such.pgn: cannot read it: "));
  CHECK_THROWS_WITH(GameReader(GAMBETA_TESTS_DIR, {}).next(), Contains("cannot read it"));
}

}  // namespace gambeta::records
