#include <catch2/catch.hpp>

#include "engine/records/writer.hpp"
#include "tests/support/child.hpp"
#include "tests/support/files.hpp"
#include "tests/support/playouts.hpp"
#include "variants/registry.hpp"

namespace gambeta::test {

using Catch::Contains;

TEST_CASE("convert writes each form", "[convert]") {
  const auto convert = [](std::vector<std::string> flags, std::string_view input = "1. Nd3 e5") {
    flags.insert(flags.begin(), {"convert", "-", "--variant", "Bulldog"});
    const Outcome outcome = run_gambeta(flags, input);
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    return outcome.out;
  };
  CHECK(convert({"--to", "uci"}) == "position startpos moves c1d3 e7e5\n");
  CHECK(convert({"--to", "uci", "--letters", "spanish"}, "1. Cd3 e5") == "position startpos moves c1d3 e7e5\n");
  CHECK(convert({"--to", "fen"}) == "rjnbkqbnar/gppp1ppppg/10/4p5/10/3N6/GPPPPPPPPG/RA1BQKBNJR w KQkq - 0 2 Pn\n");
  CHECK(lines_starting(convert({"--to", "fen", "--every-position"}), "rjn").size() == 3);
  CHECK_THAT(convert({"-o", "promotions=qr"}), Contains("[Variant \"bulldog\"]\n[Promotions \"QR\"]\n\n1. Nd3 e5 *\n"));
}

TEST_CASE("convert keeps the good games and tells of the bad ones", "[convert]") {
  const ScratchFolder folder;
  const std::string file = folder.write("games.pgn", "1. e4 *\n1. e5 *\n1. d4 *\n");
  const Outcome outcome = run_gambeta({"convert", folder.path("missing.pgn"), file, "--to", "uci"});
  CHECK(outcome.status == 1);
  CHECK(outcome.out == "position startpos moves e2e4\nposition startpos moves d2d4\n");
  CHECK_THAT(outcome.err, Contains("missing.pgn: cannot read it") && Contains("games.pgn:2: 1. 'e5'") &&
                              Contains("left out 1 of 3"));
}

TEST_CASE("convert says why it can do nothing", "[convert]") {
  CHECK(run_gambeta({"convert"}).status == 2);
  CHECK(run_gambeta({"convert", "-", "--to", "pdf"}).status == 2);
  CHECK(run_gambeta({"convert", "-", "--letters", "german"}).status == 2);
  const Outcome empty = run_gambeta({"convert", "-"});
  CHECK(empty.status == 1);
  CHECK_THAT(empty.err, Contains("found no game"));
  const Outcome full_disk = run_shell(R"("$0" convert - >/dev/full)", "1. e4 *");
  CHECK(full_disk.status == 1);
  CHECK_THAT(full_disk.err, Contains("cannot write"));
}

TEST_CASE("pgn-extract accepts our chess games, and we read its own back", "[convert]") {
  std::string pgn;
  std::string moves;
  for_random_positions(find_variant("chess"), 300, [&](AnyGame& game) {
    records::Record record = records::Record::of(game);
    record.set_tag("White", R"(Ana "the \ Rook")");
    if (!record.line.moves.empty()) record.line.moves.front().comment = "{+0.25/3} 0.1s";
    pgn += records::write_pgn(record);
    moves += records::write_uci(record) + '\n';
  });
  const Outcome peer = run_shell(R"(PATH=$PATH:/usr/games; pgn-extract -s -Wlalg)", pgn);
  REQUIRE(peer.status == 0);
  CHECK(peer.err.empty());
  CHECK(run_gambeta({"convert", "-", "--to", "uci"}, peer.out).out == moves);
}

}  // namespace gambeta::test
