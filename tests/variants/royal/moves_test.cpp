#include <catch2/catch.hpp>

#include "tests/support/games.hpp"

namespace gambeta::test {
namespace {

struct Row {
  const char* setup;
  const char* fen;
  const char* text;
  const char* expected;
};

constexpr const char* castles = "r3k4r/10/10/10/10/10/10/R4K3R w KQkq - 0 1";
constexpr const char* black_castles = "r3k4r/10/10/10/10/10/10/R4K3R b KQkq - 0 1";
constexpr const char* promotes = "3r6/2P7/9k/10/10/10/10/K9 w - - 0 1";
constexpr const char* pawn_or_bishop = "7k/8/8/8/8/2n5/1P1B4/K7 w - - 0 1";
constexpr const char* three_queens = "1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1";
constexpr const char* two_en_passants = "9k/10/10/10/10/4Pp4/3p6/10/10/K9 b - e3e4 0 1 p";

}  // namespace

TEST_CASE("Moves are written in SAN", "[san]") {
  const Row row = GENERATE(values<Row>({
      {"bulldog", "", "b1b3", "Ab3"},
      {"bulldog", castles, "f1i1", "O-O"},
      {"bulldog", black_castles, "e8h8", "O-O"},
      {"bulldog", black_castles, "e8b8", "O-O-O"},
      {"bulldog", promotes, "c7d8a", "cxd8=A"},
      {"bulldog", "k9/10/1KA7/10/10/10/10/10 w - - 0 1", "b6b7", "Kb7#"},
      {"bulldog", "9k/10/10/3pJ5/10/10/10/K9 w - d6 0 2 P", "e5d6", "Jxd6"},
      {"bulldog10", two_en_passants, "d4e3", "dxe3"},
      {"bulldog10", "R9/10/10/10/10/9k/10/10/10/RK8 w - - 0 1", "a10a5", "R10a5+"},
      {"chess", three_queens, "h4e1", "Qh4e1"},
      {"chess", three_queens, "e4e1", "Qee1"},
      {"chess", three_queens, "h1e1", "Q1e1"},
      {"chess", "4r2k/8/8/8/8/8/4N3/1N2K3 w - - 0 1", "b1c3", "Nc3"},
  }));
  const auto game = game_at(row.setup, row.fen);
  CHECK(game->san(game->read_move(row.text)) == row.expected);
}

TEST_CASE("A loosely typed move is read where it has one meaning", "[san]") {
  const Row row = GENERATE(values<Row>({
      {"chess", "", "nf3", "g1f3"},
      {"chess", "", "NF3", "g1f3"},
      {"chess", "", "Ng1-f3", "g1f3"},
      {"chess", "", "Nxf3+!?", "g1f3"},
      {"chess", "", "E2E4", "e2e4"},
      {"chess", "", "Pe4", "e2e4"},
      {"chess", "", "B4", "b2b4"},
      {"bulldog", "", "ab3", "b1b3"},
      {"bulldog", "", "G4", "g2g4"},
      {"bulldog", "", "ga3", "a2a3"},
      {"bulldog", "", "B1C3", "b1c3"},
      {"bulldog", castles, "0-0", "f1i1"},
      {"bulldog", castles, "o-o-o+", "f1c1"},
      {"bulldog", castles, "f1j1", "f1i1"},
      {"bulldog", black_castles, "Kb8", "e8b8"},
      {"bulldog", promotes, "c8Q", "c7c8q"},
      {"bulldog", promotes, "cd8=j", "c7d8j"},
      {"bulldog", promotes, "c7xd8(G)", "c7d8g"},
      {"bulldog Promotions=R", promotes, "c8", "c7c8r"},
      {"bulldog10", two_en_passants, "fxe4e.p.", "f5e4"},
      {"chess", pawn_or_bishop, "bxc3", "b2c3"},
      {"chess", pawn_or_bishop, "Bc3", "d2c3"},
      {"chess", "7k/8/8/8/8/2n5/3B4/K7 w - - 0 1", "bxc3", "d2c3"},
      {"chess", "7k/8/8/8/8/2n5/1P6/K7 w - - 0 1", "Bxc3", "b2c3"},
  }));
  INFO(row.text);
  const auto game = game_at(row.setup, row.fen);
  CHECK(game->uci(game->read_move(row.text)) == row.expected);
}

TEST_CASE("A refused move is explained by its rule", "[san]") {
  const Row row = GENERATE(values<Row>({
      {"chess", three_queens, "Qhe1", "it is ambiguous: it could be Q1e1 or Qh4e1"},
      {"chess", pawn_or_bishop, "BXC3", "it is ambiguous: it could be Bxc3+ or bxc3"},
      {"bulldog Promotions=QRN", promotes, "c7c8", "it is ambiguous: it could be c8=N, c8=Q or c8=R"},
      {"chess", "", "hello", "a move is written like e4, Nf3, e2e4 or O-O"},
      {"chess", "", "", "a move is written like e4, Nf3, e2e4 or O-O"},
      {"chess", "", "e2e9", "this board has no square e9"},
      {"chess", "", "0000", "a player may not pass"},
      {"chess", "", "e3e4", "there is no piece on e3"},
      {"chess", "7k/8/8/8/8/8/8/K3B3 w - - 0 1", "b1c3", "there is no piece on b1"},
      {"chess", "", "e7e5", "the pawn on e7 is Black's, and White is to move"},
      {"bulldog", "", "Nb1c3", "the angel on b1 is not a knight"},
      {"bulldog", "", "a4", "you have no pawn on the a-file"},
      {"chess", "", "Ne4", "no knight of yours can reach e4"},
      {"chess", "", "g1g3", "a knight does not move from g1 to g3"},
      {"chess", "", "Bc4", "the pawn on e2 is in the way"},
      {"chess", "", "Nd2", "you already have the pawn on d2"},
      {"chess", "", "e2d3", "a pawn moves diagonally only to capture"},
      {"bulldog10", "", "e6", "a pawn moves one square, or up to three from its second rank"},
      {"bulldog", "", "Jh3", "your joker has no power yet: it copies your opponent's last move"},
      {"bulldog", "9k/10/10/10/10/10/3J6/K9 w - - 0 1 P", "Je4", "your joker moves as a pawn now"},
      {"bulldog", "9k/10/10/10/10/10/3J6/K9 w - - 0 1 P", "d2d4",
       "your joker moves as a pawn now, but one square only"},
      {"bulldog", "9k/3J6/10/10/10/10/10/K9 w - - 0 1 P", "d7d8q", "a joker does not promote"},
      {"bulldog", "9k/10/3r6/10/3J6/10/10/K9 w - - 0 1 A", "d4d6",
       "your joker moves as an angel now, and an angel never captures"},
      {"bulldog", "9k/10/10/10/10/1n8/P1A7/K9 w - - 0 1", "Axb3", "an angel never captures"},
      {"bulldog", "9k/10/10/10/9r/10/10/K9 b - - 0 1", "Rd5", "a rook does not move from j4 to d5"},
      {"bulldog", "3r5k/10/10/3N6/3A5r/10/10/K9 b - - 0 1", "Rxd5", "the knight on d5 is shielded by the angel on d4"},
      {"bulldog", "9k/10/10/3pP5/2a7/10/10/K9 w - - 0 2 P", "exd6", "the pawn on d5 is shielded by the angel on c4"},
      {"bulldog", "j8k/10/10/10/3N6/7R2/10/K9 w - - 0 1", "Rh4",
       "a rook move would let the joker on a8 capture your king"},
      {"bulldog", "4r4k/10/10/10/10/10/7P2/3AK5 w - - 0 1", "Aa1",
       "your king would lose its shield against the rook on e8"},
      {"bulldog", "4r4k/10/10/10/10/10/7P2/4K5 w - - 0 1", "h3",
       "your king would still be in check, from the rook on e8"},
      {"bulldog", "4r4k/10/10/10/10/10/10/3K6 w - - 0 1", "Ke1", "your king would be in check from the rook on e8"},
      {"chess", "4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "the knight on e2 is pinned to your king by the rook on e8"},
      {"bulldog Promotions=QRBN", promotes, "c8=A", "a pawn may not become an angel: the choice is QRBN"},
      {"bulldog", castles, "f1h1", "the king moves one square, or three when it castles"},
      {"bulldog", "", "O-O", "the bishop on g1 is in the way"},
      {"chess", "7k/8/8/8/8/8/8/5K1R b - - 0 1", "O-O", "you have lost the right to castle with the rook of h8"},
      {"chess", "4r2k/8/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O", "you may not castle out of check"},
      {"bulldog", "4k5/10/10/10/10/10/7j2/R4K3R w KQ - 0 1", "O-O",
       "your king would cross g1, which the joker on h2 attacks as a king"},
      {"bulldog", "k9/1K8/2A7/10/10/10/10/10 b - - 1 1 k", "Kb8", "the game has ended in checkmate"},
  }));
  CHECK(refusal(*game_at(row.setup, row.fen), row.text) == row.expected);
}

}  // namespace gambeta::test
