#include <catch2/catch.hpp>

#include "tests/support/child.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

using namespace gambeta;
using namespace gambeta::test;

TEST_CASE("the signature is the sum of searches that each repeat alone") {
  const Outcome all = run_gambeta({"bench", "--depth", "2"});
  REQUIRE(all.status == 0);
  std::int64_t sum = 0;
  for (const Variant* variant : all_variants()) {
    const std::string name(variant->name);
    const std::string row = lines_starting(all.out, name + ' ').at(0);
    const std::string nodes(split_words(row).at(2));
    CHECK(std::stoll(nodes) > 0);
    CHECK_THAT(run_gambeta({"bench", "--depth", "2", "--variant", name}).out,
               Catch::Contains("Nodes searched: " + nodes + "\n"));
    sum += std::stoll(nodes);
  }
  CHECK_THAT(all.out, Catch::Contains("Nodes searched: " + std::to_string(sum) + "\n"));
}
