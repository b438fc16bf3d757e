#include <catch2/catch.hpp>

#include "targets.hpp"
#include "tests/support/files.hpp"

namespace gambeta::fuzz {

TEST_CASE("Every fuzz target keeps its promises on its seeds", "[fuzz]") {
  for (const Target& target : targets()) {
    const std::string folder = test::test_path("fuzz/seeds/").append(target.name) + '/';
    const std::vector<std::string> seeds = test::file_names(folder);
    CHECK_FALSE(seeds.empty());
    for (const std::string& seed : seeds) {
      INFO(folder << seed);
      CHECK_NOTHROW(target.run(test::read_file(folder + seed)));
    }
  }
}

}  // namespace gambeta::fuzz
