#include <catch2/catch.hpp>
#include <set>

#include "tests/support/definitions.hpp"
#include "tests/support/games.hpp"
#include "variants/board/betza.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"
#include "variants/royal/definition/variant_file.hpp"
#include "variants/royal/evaluation/terms.hpp"

namespace gambeta::test {
namespace {

using Catch::Contains;

std::string problems_of(std::string_view text) {
  std::string all;
  for (const auto& problem : read_variant_file(text).problems) {
    all += (problem.is_fatal ? "" : "warning: ") + problem.message.text() + '\n';
  }
  return all;
}

std::unique_ptr<AnyGame> defined_game(const std::string& keys, std::string_view fen = {}, std::string_view moves = {}) {
  return play(new_game(*read_definition("[test:chess]\n" + keys), fen), moves);
}

}  // namespace

TEST_CASE("Direction words choose the leaps that the format says") {
  const auto [betza, leaps] = GENERATE(table<std::string, std::string>({{"fsW", "-1,0 0,1 1,0 "},
                                                                        {"vD", "0,-2 0,2 "},
                                                                        {"fF", "-1,1 1,1 "},
                                                                        {"flF", "-1,1 "},
                                                                        {"fN", "-1,2 1,2 "},
                                                                        {"lN", "-2,-1 -2,1 "},
                                                                        {"fsN", "-2,1 2,1 "},
                                                                        {"rvN", "1,-2 1,2 "},
                                                                        {"bhN", "-2,-1 -1,-2 1,-2 2,-1 "},
                                                                        {"rfN", "1,2 "},
                                                                        {"frN", "2,1 "},
                                                                        {"fL", "-1,3 1,3 "},
                                                                        {"fK", "-1,1 0,1 1,1 "}}));
  std::string found;
  for (const Stride& stride : read_betza(betza)) found += fmt::format("{},{} ", stride.files, stride.ranks);
  CHECK(found == leaps);
}

TEST_CASE("A mistake is named with its line, key and cause") {
  const auto [keys, problem] = GENERATE(table<std::string, std::string>(
      {{"pieceDrops = true", "line 2, game 'x': key 'pieceDrops'"},
       {"\nmaxFile = 13", "line 3, game 'x': key 'maxFile': bad value '13'"},
       {"maxRank = 7\npromotionRegionWhite = *7",
        "line 1, game 'x': key 'startFen': it has 8 ranks, but this board has 7"},
       {"customPiece1 = h:mKcY", "key 'customPiece1': 'cY' does not start with a part"},
       {"customPiece1 = h:xW", "the modifier x in 'xW' is not supported"},
       {"customPiece1 = h:nnN", "gives one modifier twice"},
       {"promotionPieceTypes =", "it has no value"},
       {"promotionPieceTypes = qñ", "the letter 'ñ'"},
       {"shieldTypes = q:R", "this power does not ride"},
       {"promotionPawnTypes = k", "the royal king may not promote"},
       {"customPiece1 = h:nH", "n is only for a single leap"},
       {"customPiece1 = h:pN", "p and g are only for R, B or Q"},
       {"customPiece1 = h", "expected a letter, a colon and Betza"},
       {"knight = n:NN", "expected one letter"},
       {"promotionPieceTypes = qz", "no piece of this game has the letter 'z'"},
       {"promotionPieceTypes = qk", "may not become a pawn or a king"},
       {"imitatorTypes = q", "the imitator q must be a piece with no moves"},
       {"castling = maybe", "expected false | true"},
       {"castling = true\ncastling = false", "line 3, game 'x': key 'castling': line 2 gives it another value"},
       {"castlingKingsideFile = j", "castling to j1 would leave the board"},
       {"promotionRegionWhite = *9", "expected a square of this 8 x 8 board"},
       {"nFoldRule = 1", "already be a draw"},
       {"startFen = kk6/8/8/8/8/8/8/K7 w - -", "Black has 2 kings"},
       {"maxFile", "line 2, game 'x': 'maxFile' is not of the form key = value"}}));
  const std::string text = "[x:chess]\n" + keys + "\n[good:chess]\n";
  CHECK_THAT(problems_of(text), Contains(problem));
  const VariantFile file = read_variant_file(text);
  REQUIRE(file.variants.size() == 1);
  CHECK(file.variants[0]->name == "good");
}

TEST_CASE("Headings and parents are checked") {
  CHECK_THAT(problems_of("maxFile = 9"), Contains("line 1: 'maxFile = 9' stands before any heading"));
  CHECK_THAT(problems_of("[witch:chess]"), Contains("a built-in game has this name"));
  CHECK_THAT(problems_of("[a:chess]\n[a:chess]"), Contains("line 2, game 'a': the game of line 1 has this name"));
  CHECK_THAT(problems_of("[a:shogi]"), Contains("the parent 'shogi' is no earlier game"));
  CHECK_THAT(problems_of("[a:chess]\nx = 1\n[b:a]"), Contains("line 3, game 'b': its parent 'a' was refused"));
  CHECK_THAT(problems_of("[a]"), Contains("the game has no pieces"));
  CHECK_THAT(problems_of("[my game:chess]"), Contains("the name 'my game' is not"));
  CHECK_THROWS_AS(read_variant_file(std::string(max_variant_file_bytes + 1, '#')), InputError);
}

TEST_CASE(
    "A board of another height is warned of the regions that it leaves unset, or refused if nothing could promote") {
  CHECK_THAT(problems_of("[a:chess]\nmaxRank = 7\nstartFen = k7/p7/8/8/8/P7/K7 w - -"),
             Contains("key 'promotionRegionWhite': the promotion region has no square"));
  const std::string problems = problems_of("[a:chess]\nmaxRank = 9\nstartFen = k7/p7/8/8/8/8/8/P7/K7 w - -");
  CHECK_THAT(problems, Contains("warning: line 1, game 'a': key 'promotionRegionWhite': it is not set"));
  CHECK_THAT(problems, Contains("warning: line 1, game 'a': key 'doubleStepRegionBlack'"));
}

TEST_CASE("A file as people save or type it gives the same game") {
  const std::string clean = read_definition("[a:chess]\ncommoner = g\npromotionPieceTypes = qg\n")->definition;
  CHECK(read_definition(
            "\xEF\xBB\xBF; note\r\n [A : Chess] \r\n\r\nCommoner=G  # a guard\r\n\tpromotionpiecetypes = Q, G")
            ->definition == clean);
  CHECK(read_definition("[a:chess]\rpromotionPieceTypes = qg\rcommoner = g\r")->definition == clean);
}

TEST_CASE("A removed piece leaves the inherited promotions, and a new piece with its letter does not join them") {
  CHECK(read_definition("[a:chess]\ncustomPiece1 = n:NN")->promotions == "QRB");
  CHECK(read_definition("[a:chess]\nknight = h\nstartFen = k7/8/8/8/8/8/8/KH6 w - -")->piece('h')->name == "knight");
}

TEST_CASE("The endings follow the keys") {
  const std::string stalemate = "7k/5Q2/8/8/8/8/8/K7 b - -";
  CHECK(defined_game("stalemateValue = loss", stalemate)->status().result == Result::white_wins);
  CHECK(defined_game("stalemateValue = win", stalemate)->status().result == Result::black_wins);
  CHECK(defined_game("nMoveRule = 2", "", "Nf3 Nf6 Nc3")->status().reason == "playing");
  CHECK(defined_game("nMoveRule = 2", "", "Nf3 Nf6 Nc3 Nc6")->status().reason == "fifty-moves");
  CHECK(defined_game("nMoveRule = 0", "k7/8/8/8/8/8/8/KR6 w - - 500 300")->status().reason == "playing");
  CHECK(defined_game("nFoldRule = 2", "", "Nf3 Nf6 Ng1 Ng8")->status().reason == "repetition");
  CHECK(defined_game("nFoldRule = 0", "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")->status().reason == "playing");
  CHECK(defined_game("", "k7/8/8/8/8/8/8/KN6 w - -")->status().reason == "material");
  CHECK(defined_game("stalemateValue = loss", "k7/8/8/8/8/8/8/KN6 w - -")->status().reason == "playing");
  CHECK(defined_game("customPiece1 = n:NN", "k7/8/8/8/8/8/8/KN6 w - -")->status().reason == "playing");
}

TEST_CASE("An illegal move of a defined game is explained") {
  CHECK(refusal(*game_at("witch", "1k3r4/10/10/10/R5w3/10/10/5K4 w - -"), "Rf4") ==
        "the rook on f8 gives check through f4, which the witch makes transparent");
  CHECK(refusal(*game_at("witch", "9k/10/10/3pn5/10/3W6/10/K9 w - -"), "Wxd5") == "a witch never captures");
  const auto game =
      defined_game("cannon = c\nhorse = h\ncustomPiece1 = g:gQ\ncustomPiece2 = u:mKcN\npieceNames = g:hopper u:hunter",
                   "k7/8/2p5/8/6U1/5P2/5HP1/K1C3G1 w - -");
  CHECK(refusal(*game, "Cxc6") == "a cannon needs a piece to jump over");
  CHECK(refusal(*game, "He4") == "the pawn on f3 is in the way");
  CHECK(refusal(*game, "Gd4") == "a hopper lands just behind the horse on f2");
  CHECK(refusal(*game, "Uh6") == "a hunter goes that way only to capture");
  CHECK(refusal(*defined_game("castling = false"), "O-O") == "this game has no castling on that side");
}

TEST_CASE("An illegal move names the piece that holds the mover, or the rule that forbids it") {
  const auto in_kennel = [](std::string_view fen, std::string_view move) {
    return refusal(*new_game(case_variant("kennel"), fen), move);
  };
  CHECK(in_kennel("11k/12/12/12/3N1z6/12/12/K11 w - -", "Ne6") == "the knight on d4 is frozen by the zombie on f4");
  CHECK(in_kennel("11k/12/12/3p8/12/3Rf7/12/K11 w - -", "Rxd5") ==
        "the rook on d3 may not capture, because of the femme fatale on e3");
  CHECK(in_kennel("11k/12/12/3d8/12/3R8/12/K11 w - -", "Rxd5") == "it takes two attackers to capture the dwarf on d5");
  CHECK(refusal(*game_at("antichess", "", "e4 d5"), "a3") == "you have a capture, and so must capture");
  CHECK(refusal(*game_at("racingkings", "8/8/8/8/8/k7/7R/7K w - -"), "Rh3") == "no move may give check in this game");
}

TEST_CASE("The catalogue's games answer to their other spellings, and a file's game takes a name's place") {
  const auto [spelling, name] = GENERATE(table<std::string, std::string>({{"Chess960", "fischerandom"},
                                                                          {"King of the Hill", "kingofthehill"},
                                                                          {"Three-check", "3check"},
                                                                          {"Racing Kings", "racingkings"}}));
  CHECK(find_variant(spelling).name == name);
  const VariantFile file = read_variant_file(fmt::format("[{}:chess]\ncastling = false", name));
  CHECK(&find_variant(spelling, file.variants) == file.variants.at(0).get());
}

TEST_CASE("A shuffled start of Chess960 has its bishops on both colours and its king between the rooks") {
  std::set<std::string> ranks;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const std::string fen = find_variant("fischerandom").shuffled_start(seed);
    const std::string rank = *ranks.insert(fen.substr(0, 8)).first;
    CHECK((rank.find('b') + rank.rfind('b')) % 2 == 1);
    CHECK((rank.find('r') < rank.find('k') && rank.find('k') < rank.rfind('r')));
    CHECK(split_words(game_at("fischerandom", fen)->fen()).at(2).size() == 4);
  }
  CHECK(ranks.size() > 200);
}

TEST_CASE("A title, a name or a value is no rule") {
  const auto digest = [](const std::string& keys) { return read_definition("[a:chess]\n" + keys)->digest(); };
  CHECK(digest("title = Mine\npieceNames = n:horse\npieceValueMg = n:900") == digest(""));
  CHECK(digest("nMoveRule = 40") != digest(""));
}

TEST_CASE("Weights are refused if they are empty, cut short or another game's") {
  const Variant& witch = find_variant("witch");
  const std::string whole = write_weights_file(witch, witch.weights);
  CHECK(write_weights_file(witch, read_weights_file(witch, whole)) == whole);
  for (std::size_t size = 0; size < whole.rfind("odds"); size += 37)
    CHECK_THROWS_AS(read_weights_file(witch, whole.substr(0, size)), InputError);
  CHECK_THROWS_WITH(read_weights_file(find_variant("chess"), whole), Contains("for the game 'witch'"));
}

TEST_CASE("A pawn that steps through another is told from it") {
  const auto game = game_at("witch", "9k/10/10/10/10/2WP6/3P6/K9 w - -");
  CHECK(game->san(game->read_move("d2d4")) == "d2d4");
  CHECK_THAT(refusal(*game, "d4"), Contains("d2d4 or d3d4"));
}

TEST_CASE("The derived values of chess's pieces are near the known ones, unless the file gives its own") {
  const auto value = [](const std::string& keys, int row) {
    const Tapered pair = read_definition("[a:chess]\n" + keys)->weights.values[royal::weight::material.first + row];
    return (pair.opening() + pair.ending()) / 2;
  };
  const auto [row, known] = GENERATE(table<int, int>({{0, 100}, {1, 320}, {2, 330}, {3, 500}, {4, 950}}));
  CHECK(value("", row) == Approx(known).epsilon(0.15));
  CHECK(value("pieceValueMg = n:1300\npieceValueEg = n:1300", 1) == 500);
}

}  // namespace gambeta::test
