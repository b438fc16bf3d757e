#include <catch2/catch.hpp>

#include "search/searcher.hpp"
#include "search/tables/solver.hpp"
#include "search/tables/tablebase.hpp"
#include "tests/support/definitions.hpp"
#include "tests/support/games.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"
#include "variants/royal/definition/variant_file.hpp"

namespace gambeta::tables {
namespace {

/// Keeps what it is given, so that a test can solve four-man endings with no files.
class Shelf final : public TableStore {
 public:
  std::string place() const override { return "shelf"; }
  bool has_any(const std::string& /*game*/) const override { return true; }
  std::unique_ptr<Table> open(const TableName& name, const Layout& /*layout*/) const override {
    return std::move(tables[name.digest]);
  }

  mutable std::map<std::uint64_t, std::unique_ptr<Table>> tables;
};

const auto shelf = std::make_shared<Shelf>();

std::shared_ptr<Tablebase> base_of(const AnyGame& game) { return Tablebase::of(game, shelf); }

const Table& solve(const AnyGame& game, const Ending& ending, int threads = 1) {
  const auto base = base_of(game);
  for (const Ending& needed : with_successors(base->rules(), ending)) {
    if (base->find(needed, false) != nullptr) continue;
    const auto solver = base->solver(needed, threads);
    std::unique_ptr<Table>& place = shelf->tables[base->name_of(needed).digest];
    while (!place) place = solver->step();
  }
  return *base->find(ending, false);
}

/// Reads a sampled position afresh from its FEN, reflections included, and holds its value to those one ply on.
void check_samples(const Variant& variant, std::string_view name, int threads = 1) {
  const auto start = new_game(variant);
  const auto base = base_of(*start);
  Random random(1);
  for (const Ending& ending : read_ending(base->rules(), name)) {
    const Table& table = solve(*start, ending, threads);
    int checked = 0;
    for (int tries = 0; tries < 600; ++tries) {
      const auto index = static_cast<Index>(random.below(table.layout.size()));
      Squares squares = table.layout.squares_at(index);
      std::sort(squares.begin(), squares.begin() + ending.size);
      if (std::adjacent_find(squares.begin(), squares.begin() + ending.size) != squares.begin() + ending.size) continue;
      std::unique_ptr<AnyGame> game;
      std::vector<Message> warnings;
      try {
        game = new_game(variant, base->fen_at(table.layout, index), {}, &warnings);
      } catch (const InputError&) {
        continue;
      }
      if (!warnings.empty() || game->legal_moves().empty()) continue;
      INFO(variant.name << ' ' << game->fen());
      CHECK(table.at(index).packed() == base->verdict(*game).value().value.packed());
      ++checked;
    }
    CHECK(checked > 50);
  }
}

std::string words_for(std::string_view setup, std::string_view fen) {
  const auto game = test::game_at(setup, fen);
  const Verdict verdict = Tablebase::of(*game, nullptr)->verdict(*game).value();
  return verdict.words(verdict.value).text();
}

}  // namespace

// With assertions on, solving is many times slower, so such a build keeps to the small boards.
#ifdef NDEBUG
TEST_CASE("The longest mates of chess are the known ones") {
  const auto [name, moves] =
      GENERATE(table<std::string, unsigned>({{"KQvK", 10}, {"KRvK", 16}, {"KPvK", 28}, {"KBNvK", 33}, {"KQvKR", 35}}));
  const auto game = test::game_at("chess");
  const Table& solved = solve(*game, read_ending(base_of(*game)->rules(), name).front(), 2);
  CHECK(solved.summary.longest[Color::white].plies == 2 * moves - 1);
}

TEST_CASE("In the built-in games, each sampled value follows from the values one ply on") {
  const auto [variant, name] = GENERATE(table<std::string, std::string>(
      {{"bulldog", "KPvK"}, {"bulldog", "KAvK"}, {"bulldog", "KJvK"}, {"bulldog10", "KGvK"}, {"witch", "KWvK"}}));
  check_samples(find_variant(variant), name);
}

TEST_CASE(
    "The search knows three-man endings with no set-up, and claims no mate that the fifty-move rule could spoil") {
  const auto report = [](std::string_view fen) {
    return search::Searcher().run(*test::game_at("chess", fen), {.depth = 20}, {}, {});
  };
  // The longest mate with a rook.
  const search::Report mate = report("7K/8/8/8/8/8/2k5/1R6 w - - 0 1");
  CHECK(search::mate_in(mate.lines.front().score) == 16);
  CHECK(mate.lines.front().moves.size() == 31);
  CHECK(mate.tb_hits > 0);
  const int late = report("7K/8/8/8/8/8/2k5/1R6 w - - 80 90").lines.front().score;
  CHECK((search::is_win(late) && !search::mate_in(late)));
  CHECK(report("k7/8/8/P7/8/8/8/4K3 w - -").lines.front().score == 0);

  CHECK(words_for("chess", "7K/8/8/8/8/8/2k5/1R6 w - - 0 1") == "White mates in 16");
  CHECK(words_for("chess", "1r6/2K5/8/8/8/8/8/7k b - - 80 90") ==
        "Black mates in 16, unless the fifty-move rule comes first");
}

TEST_CASE("A small search solves no table and loses nothing by it, and a large one gets the table") {
  const auto game = test::game_at("bulldog10", "10/10/10/10/9k/10/10/8PK/10/10 w");
  const auto base = Tablebase::of(*game, nullptr);
  const search::Limits limits =
      GENERATE(search::Limits{.depth = 12}, search::Limits{.depth = 12, .move_time = std::chrono::hours(1)});
  const search::Report with = search::Searcher().run(*game, limits, {.waits_for_tables = false}, {});
  const search::Report without =
      search::Searcher().run(*game, limits, {.evaluation = {.switched_off = {"tables"}}}, {});
  CHECK(base->solved_count() == 0);
  CHECK(with.nodes == without.nodes);
  CHECK(with.best_move() == without.best_move());

  const auto rook = test::game_at("witch", "10/10/10/10/4k5/3R6/10/K9 w");
  const search::Report large = search::Searcher().run(*rook, {.nodes = 5'000'000}, {.waits_for_tables = false}, {});
  CHECK(search::mate_in(large.lines.front().score) == 19);
}
#endif

TEST_CASE("With every trait, pawns and en passant, each sampled value follows from the values one ply on",
          "[threads]") {
  const auto [keys, name] = GENERATE(table<std::string, std::string>({{"", "KJvKP"},
                                                                      {"", "KPvKP"},
                                                                      {"", "KJvKJ"},
                                                                      {"", "KRWvK"},
                                                                      {"", "KRvKA"},
                                                                      {"", "KJvKW"},
                                                                      {"cannon = c", "KCCvK"},
                                                                      {"stalemateValue = win", "KRvKR"},
                                                                      {"customPiece4 = x:flFbrWirD", "KXvKR"},
                                                                      {"stalemateValue = loss", "KPvK"}}));
#ifndef NDEBUG
  if (name != "KPvK") return;
#endif
  static std::vector<std::shared_ptr<const Variant>> kept;
  kept.push_back(read_definition(
      "[small:chess]\nmaxFile = 4\nmaxRank = 6\ncastling = false\npromotionRegionWhite = *6\ndoubleStepRegionBlack = "
      "*5\n"
      "queen = -\nbishop = -\ncustomPiece1 = a:mQmN\ncustomPiece2 = w:mQmN\ncustomPiece3 = j:\nshieldTypes = a\n"
      "transparencyTypes = w\nimitatorTypes = j\npromotionPieceTypes = rj\nstartFen = k3/4/4/4/4/KR2 w - -\n" +
      keys));
  check_samples(*kept.back(), name, 2);
}

TEST_CASE("A joker's power decides between mate and stalemate") {
  CHECK(words_for("bulldog", "k9/2J7/1K8/10/10/10/10/10 b - - 0 1 N") == "White has won");
  CHECK(words_for("bulldog", "k9/2J7/1K8/10/10/10/10/10 b - - 0 1 K") == "Draw");
}

TEST_CASE("An ending's name is read loosely, and refused with its cause") {
  const auto base = Tablebase::of(*test::game_at("bulldog"), nullptr);
  const auto name = [&](std::string_view text) {
    return ending_name(base->rules(), read_ending(base->rules(), text).front());
  };
  CHECK(name("kgvkq") == "KQvKG");
  CHECK(name("KNBK") == "KBNvK");
  CHECK(read_ending(base->rules(), "KJvKJ").size() == 8);
  CHECK(name("KJvKJ-n") == "KJvKJ-N");
  CHECK_THROWS_WITH(name("KQRvKR"), Catch::Contains("at most 4 men"));
  CHECK_THROWS_WITH(name("KWvK"), Catch::Contains("no piece of this game has the letter 'W'"));
  CHECK_THROWS_WITH(name("KéK"), Catch::Contains("the letter 'é'"));
  CHECK(quote("a\xC3") == "'a?'");
  CHECK_THROWS_WITH(name("QvK"), Catch::Contains("each starting with one king"));
  CHECK(Tablebase::of(*test::game_at("football"), nullptr) == nullptr);
}

}  // namespace gambeta::tables
