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
    all += (all.empty() ? "" : " | ") + (game.ok() ? write_uci(game.record) : game.fault.value().text());
  }
  return all;
}

std::string notices_of(std::string_view text, const ReadOptions& options = {}) {
  return fmt::format("{}", fmt::join(read_games(text, options).at(0).notices, " | "));
}

std::string movetext(std::string_view text) {
  const ReadGame game = read_games(text).at(0);
  if (game.fault) return game.fault->text();
  const std::string pgn = write_pgn(game.record);
  CHECK(write_pgn(read_games(pgn).at(0).record) == pgn);
  return pgn.substr(pgn.find("\n\n") + 2, pgn.size() - pgn.find("\n\n") - 4);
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
  CHECK(read_games("[White \"\xD3lafsson, Fri\xF0rik\"] *").at(0).record.tag("White") == "Ólafsson, Friðrik");
  CHECK(read_games("[White \"a\xC1\xC9\xCD\"] *").at(0).record.tag("White") == "aÁÉÍ");
  const std::string russian = "[White \"\xC8\xE2\xE0\xED\xEE\xE2\"]\n[Black \"\xCF\xE5\xF2\xF0\xEE\xE2\"]\n*\n";
  const auto mixed = read_games(russian + "[White \"Muñoz\"] *");
  CHECK(mixed.at(0).record.tag("White") == "Иванов");
  CHECK(mixed.at(1).record.tag("White") == "Muñoz");
  CHECK_THAT(notices_of(russian), Contains("read as WINDOWS-1251"));
  CHECK_THROWS_WITH(read_games(std::string("PK\3\4\0\0\0\0", 8)), Contains("not text"));
}

TEST_CASE("The variant and rules come from the tags, else from the caller or the FEN", "[records]") {
  CHECK(outcome("[Variant \"BULLDOG 10\"] 1. e5 *", in("football")) == "position startpos moves e2e5");
  CHECK(outcome("1. Qd4 :g7 Qd6", in("football")) == "position startpos moves d1d4,e5g7 d9d6");
  CHECK(outcome("1. Qd1–d4:g7 Qd9->d6", in("football")) == "position startpos moves d1d4,e5g7 d9d6");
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
  CHECK_THAT(outcome("I open 1. Nf3\nd4"), StartsWith("line 2: "));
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
  CHECK_THAT(games[0].fault.value().text(), StartsWith(error));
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
  CHECK(notices_of(text) == warning);
}

TEST_CASE("A thread gives the moves that were played, and says what it skipped", "[records]") {
  const auto [text, notice] = GENERATE(table<std::string, std::string>({
      {"1.d4...d5\n2.c4...e6", ""},
      {"1. d4 d5\nSorry for the delay :[\n2. c4 e6", "holds no move"},
      {"0. d4 d5\n1. c4 e6", "move 1 is numbered 0"},
      {"1. d4\n1. d5\n2. c4\n2. e6", ""},
      {"> 1. d4 d5\n> 2. c4 e6", ""},
      {"1. d4 d5 2. c4\nConditional: dxc4, e3\n2... e6", "line 2: skipped 'Conditional: dxc4, e3'"},
      {"1. d4 d5\nIf 2. Nf3 then 2... Nf6, and if 2. e4 dxe4\n2. c4 e6", "skipped Nf3"},
      {"1. d4 d5\nHere are the moves so far: 1. d4 d5 2. c4 e6", "took 'e6' as a move"},
      {"1. d4 d5\n2. c5\nSorry, I meant 2. c4\n2... e6", "line 2: skipped 2. 'c5'"},
      {"1. d4 d5\n2. c4\nAnd I answer 2. e6\n2... e6", "took 'e6' as a move"},
      {"1. d4 :-) d5:) 2. c4 :D\n2... e6 🙂", ""},
      {"1. d4 d5 2. c4 if dxc4 then 3. e3\n2... e6", "as a comment"},
      {"1. d4 d5 2. c4 (if 2... dxc4 3. e3)\n2... e6", "kept as a comment"},
      {"1. d4 d5 2. c4\nExpecting: dxc4 e3\n2... e6", "skipped dxc4 and the moves after it"},
      {"1. d4\n1... d5\n2. c4\ne5\n2... e6", "skipped e5"},
      {"1. d4 d5\nwhy not 2. e4?\n2. c4 e6", "skipped e4"},
      {"1. d4 d5\nMy move is 2. c4\n2... e6", "took 'c4' as a move"},
      {"1. d4 d5\ne4 would be a gambit\n2. c4 e6", "skipped e4"},
      {"1. d4 d5 2. c4 e6\nI should have played 2. Nf3\n2. c4 e6", "only talks about moves"},
      {"1. d4 d5 2. c4 e6\nI once played 7. Nf3 Nc3 here", "only talks about moves"},
      {"1. d4 d5\nana wrote: 2. c4 good luck\n2... e6", "took 'good luck' as a comment"},
      {"1. d4\n1... d5\n1... d5\n2. c4\n2. c4 e6", "played already"},
      {"1. d4 d5\n1. d4 d5 2. c4\n1. d4 d5\n2. c4 e6", "played already"},
      {"1. d4 d5 2. c4\n1. d4\n2... e6", "played already"},
      {"1. d4 d5\n> 2. e4\n2. c4\n[quote=ana]2. e4\n2... c5[/quote] 2... e6", "skipped the quotation"},
      {"1. d4 d5\n2. c5!\nThat is three squares.\n2. c4\n2... e6", "line 2: skipped 2. 'c5'"},
      {"1. d4 d5\n2. c5\n2... e6\nSorry\n2. c4\n2... e6", "and the moves after it"},
      {"1. d4 d5 2. c4 e9\n2. c4 e6", "line 1: skipped 2... 'e9'"},
      {"bob12\n1. d4\nana_b4\n1... d5\nabe1\n2. c4\n5. Januar 2017\n2... e6\nbob12", "skipped 'ana_b4'"},
      {"1. d4 d5\nI lead 1-0 in our match\n* edited\n*\n2. c4\nSo far it is 0-1\n2... e6", "since the game goes on"},
  }));
  INFO(text);
  CHECK(outcome(text) == "position startpos moves d2d4 d7d5 c2c4 e7e6");
  CHECK_THAT(notices_of(text), Contains(notice));
  CHECK(read_games(text).at(0).record.result == Result::undecided);
}

TEST_CASE("Where a thread has two readings, it is refused and both are named", "[records]") {
  CHECK_THAT(outcome("1. d4 d5\n2. c4\n2. Nf3"), Contains("line 3: move 2 is given as c4 and then as 'Nf3'"));
  CHECK_THAT(outcome("1. d4 d5\n2. c4 e6\n2. Nf3\n2... Nf6"), Contains("given as c4 and then as 'Nf3'"));
  CHECK_THAT(outcome("1. d4 d5\nwhy not 2. e4"), Contains("may play 'e4' or only talk about it"));
  CHECK_THAT(outcome("1. e4 d5 2. Nc3 Nf6 3. Nxd5\n3. Nxd5"), Contains("may repeat White's move or be Black's answer"));
  CHECK_THAT(outcome("1. d4 d5\n2. c5 e6\n3. Nc3 Nf6 4. Bg5 Be7\n2. c4"), StartsWith("line 2: 2. 'c5'"));
  CHECK(outcome("1. d4 d5\n2. c4 e6\n2. Nf3\n3... Nf6") == "position startpos moves d2d4 d7d5 c2c4 e7e6 g1f3 g8f6");
  CHECK(read_games("1. d4 d5\n1. d4 d5 2. c4", {.is_list = true}).size() == 2);
}

TEST_CASE("No words make a numbered legal move be passed over", "[records]") {
  const std::string words = GENERATE("\nSorry, I meant ", "\nIf you allow it, ", "\nCorrection: ", " oops ",
                                     " no, wait, ", "\nAfter 1. d4 d5 I really wanted ");
  INFO(words);
  CHECK_THAT(outcome("1. d4 d5\n2. c4" + words + "2. Nf3\n2... e6"), Contains("given as c4 and then as 'Nf3'"));
  CHECK(outcome("1. d4 d5" + words + "2. c4\n2... e6") == "position startpos moves d2d4 d7d5 c2c4 e7e6");
  CHECK(outcome("1. d4 d5" + words + "2. c4") != "position startpos moves d2d4 d7d5");
}

TEST_CASE("Glyphs, null moves, forfeits and comments keep their places", "[records]") {
  const auto [text, written] = GENERATE(table<std::string, std::string>({
      {"1. d4+/= d5 =/+ 2. c4 N e6N 3. Nc3→ Nf6 =/∞ 4. e2→e3 ⇆ *",
       "1. d4 $14 d5 $15 2. c4 $146 e6 $146 3. Nc3 $40 Nf6 $44 4. e3 $132 *"},
      {"1. d4 d5 (⌓1... Nf6) {a} (1... $143 f5) {b} *", "1. d4 d5 (1... $142 Nf6) {a} (1... $143 f5) {b} *"},
      {"1. d4 d5 (1... Nf6 2. Z0 e6 (2... g6) 3. c4) 2. c4 *",
       "1. d4 d5 (1... Nf6 {2. Z0 e6 (2... g6) 3. c4}) 2. c4 *"},
      {"1. d4 (1. d5 e6) d5 *", "1. d4 {1. d5 e6} 1... d5 *"},
      {"(1. e4) 1. d4 *", "{(1. e4)} 1. d4 *"},
      {"1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 0-0", "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 *"},
      {"1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. 0-0 0-0", "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O *"},
      {"[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. d3 0-0", "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. d3 *"},
      {"+--", "1-0"},
      {"-/+", "0-1"},
      {"[Result \"+/-\"] 1. d4 +/-", "1. d4 1-0"},
      {"1. d4 +/-", "1. d4 $16 *"},
      {"[Result \"½\"] 1. d4", "1. d4 1/2-1/2"},
      {"1. d4 Black resigns", "1. d4 1-0"},
      {"1. d4 d5 resigns", "1. d4 d5 0-1"},
      {"1. d4 d5 draw agreed", "1. d4 d5 1/2-1/2"},
  }));
  CHECK(movetext("[Event \"x\"]\n" + text) == written);
  CHECK_THAT(movetext("[Event \"x\"] 1. e4 N f6"), Contains("'N'"));
}

TEST_CASE("No tag or EPD operation is dropped", "[records]") {
  const Record game =
      read_games("[Árbitro \"Ana\"]\n[White Elo \"2000\"]\n[Annotator \"X\"][Annotator \"Y\"][Result \"adjourned\"] e4")
          .at(0)
          .record;
  CHECK(game.tags ==
        std::vector<Tag>{
            {"Árbitro", "Ana"}, {"White_Elo", "2000"}, {"Annotator", "X; Y"}, {"WrittenResult", "adjourned"}});
  CHECK(read_games(write_pgn(game)).at(0).record.tag("Árbitro") == "Ana");
  CHECK(read_games("4k3/8/8/8/8/8/4P3/4K3 w - - bm Kd2 Kf2; id \"a;b\"; hmvc 3;").at(0).record.tags ==
        std::vector<Tag>{{"bm", "Kd2 Kf2"}, {"id", "a;b"}});
}

TEST_CASE("A guessed variant is the one whose reading gets furthest", "[records]") {
  const auto read = [](std::string_view text) {
    return read_games(text, {.variant = &find_variant("bulldog"), .guess_variant = true}).at(0);
  };
  const ReadGame slip = read("1. e4 e5\n2. Nf3 Nc6\n3. Bb6");
  CHECK(slip.record.variant->name == "chess");
  CHECK(slip.fault_line == 3);
  CHECK(slip.variant_is_assumed);
  CHECK(read("1. e4 e5").record.variant->name == "bulldog");
  CHECK(read("[Event \"?\"]\n1. e4 e5 *").record.variant->name == "chess");
  CHECK(read("[Event \"?\"]\n1. Qd4:g7 *").record.variant->name == "football");
  CHECK(read("7k/8/8/8/8/8/8/KR6 w").record.variant->name == "chess");
  const ReadGame habit = read("1. e4 e5 2. Nc3");
  CHECK(habit.ok());
  CHECK_THAT(habit.preferred_fault.value().text(), Contains("2. 'Nc3'") && Contains("bulldog"));
}

TEST_CASE("A missing result comes from the tag or the rules", "[records]") {
  CHECK(read_games("f3 e5 g4 Qh4").at(0).record.result == Result::black_wins);
  CHECK(read_games("[Result \"1-0\"] e4").at(0).record.result == Result::white_wins);
  CHECK(read_games("e4\nI give up 1 - 0").at(0).record.result == Result::white_wins);
  CHECK(read_games("1. e4 e5\n2. resign").at(0).record.result == Result::black_wins);
  CHECK(read_games("1. e4\nI will never resign").at(0).record.result == Result::undecided);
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
